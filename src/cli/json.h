/* The JSON that the commands print, made with Jansson. Members keep the order of their adding. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* As json_string(), but NULL gives null, and bytes that are not UTF-8 become U+FFFD. */
json_t *json_text (const char *text);

/* Appends @text in JSON's quotes. */
void json_quote (GString *out, const char *text);

/* Prints one compact line. */
void print_json (const json_t *root);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)
