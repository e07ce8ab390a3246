/* The JSON that the commands print, made with Jansson. Members keep the order of their adding. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* A NULL @value gives null. Bytes that are not UTF-8 become U+FFFD. */
void json_add_string (json_t *object, const char *key, const char *value);
void json_add_count (json_t *object, const char *key, guint64 value);
void json_add_number (json_t *object, const char *key, double value);
void json_add_boolean (json_t *object, const char *key, gboolean value);
void json_add_null (json_t *object, const char *key);
void json_append_string (json_t *array, const char *value);

/* These return the new, empty value, which belongs to its parent. */
json_t *json_add_object (json_t *object, const char *key);
json_t *json_add_array (json_t *object, const char *key);
json_t *json_append_object (json_t *array);

/* Appends @text in JSON's quotes. */
void json_quote (GString *out, const char *text);

/* Prints one compact line. */
void print_json (const json_t *root);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)
