#include "watch/record/excerpt.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_VALUE (1U << 20)
#define SCRAMBLER G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

typedef struct stw_entry Entry;

typedef struct
{
  guint rows;
  guint columns;
} Corner;

/* A variable, while the log is played. */
typedef struct
{
  guint8 *bytes;
  guint size;
  gboolean is_array;
  guint64 digest;
} Copy;

struct Excerpt
{
  GBytes *log;
  GPtrArray *argument_names;
  GPtrArray *variable_names;
  GArray *steps;
  guint sizes[STW_VARIABLES]; /* the largest of each variable */
  Corner changing[STW_VARIABLES];
};

static const Entry *
entry_at (const Excerpt *self, gsize offset)
{
  return (gconstpointer) ((const guint8 *) g_bytes_get_data (self->log, NULL) + offset);
}

static gsize
entry_size (const Entry *entry)
{
  return sizeof *entry + ((gsize) entry->length + 3) / 4 * 4;
}

static gboolean
is_sound (const Excerpt *self, gsize offset)
{
  gsize left = g_bytes_get_size (self->log) - offset;
  const Entry *entry = left >= sizeof (Entry) ? entry_at (self, offset) : NULL;

  if (entry == NULL || entry->length > left || entry_size (entry) > left)
    return FALSE;
  if (entry->kind == STW_STEP)
    return self->steps->len == 0
           || entry->offset > g_array_index (self->steps, LoggedStep, self->steps->len - 1).step;
  if (entry->kind == STW_VARIABLE)
    return entry->index < self->variable_names->len && entry->form.size <= LARGEST_VALUE
           && (guint64) entry->offset + entry->length <= entry->form.size;
  return entry->kind == STW_RESULT
         || (entry->kind == STW_ARGUMENT && entry->index < self->argument_names->len);
}

static void
include_byte (Corner *corner, const struct stw_form *form, guint offset)
{
  guint cell = form->type != STW_TEXT ? offset / MAX (form->cell_size, 1) : 0;

  corner->rows = MAX (corner->rows, cell / MAX (form->columns, 1) + 1);
  corner->columns = MAX (corner->columns, cell % MAX (form->columns, 1) + 1);
}

/* A sum over the bytes, so that a change costs no more than its own length. */
static guint64
digest_range (const Copy *copy, guint index, guint from, guint to)
{
  guint64 sum = 0;

  for (guint at = from; at < to; at++)
    {
      guint64 word = ((guint64) index << 32 | at << 8 | copy->bytes[at]) * SCRAMBLER;

      sum += (word ^ word >> 32) * SCRAMBLER >> 8;
    }
  return sum;
}

static void
update_copy (Copy *copy, const Entry *entry)
{
  guint end = entry->offset + entry->length;

  copy->digest += digest_range (copy, entry->index, copy->size, entry->form.size)
                  - digest_range (copy, entry->index, entry->form.size, copy->size)
                  - digest_range (copy, entry->index, entry->offset, end);
  memcpy (copy->bytes + entry->offset, entry + 1, entry->length);
  copy->digest += digest_range (copy, entry->index, entry->offset, end);
  copy->size = entry->form.size;
  copy->is_array = entry->form.type == STW_TEXT ? copy->size > 0 && *copy->bytes == STW_ROW
                                                : entry->form.columns > 0;
}

/* Returns what @entry adds to the digest of its step. */
static guint64
play_entry (Excerpt *self, Copy *copy, const Entry *entry, gboolean is_first)
{
  guint64 before = copy->is_array ? copy->digest : 0;

  if (copy->bytes == NULL)
    copy->bytes = g_malloc0 (self->sizes[entry->index] + 1);
  for (guint byte = 0; !is_first && byte < entry->length; byte++)
    if (copy->bytes[entry->offset + byte] != ((const guint8 *) (entry + 1))[byte])
      include_byte (&self->changing[entry->index], &entry->form, entry->offset + byte);
  update_copy (copy, entry);
  return (copy->is_array ? copy->digest : 0) - before;
}

static void
find_changes (Excerpt *self)
{
  Copy copies[STW_VARIABLES] = { 0 };
  guint64 digest = 0;

  for (guint i = 0; i < self->steps->len; i++)
    {
      LoggedStep *step = &g_array_index (self->steps, LoggedStep, i);

      for (gsize at = step->start; at < step->end; at += entry_size (entry_at (self, at)))
        if (entry_at (self, at)->kind == STW_VARIABLE)
          digest +=
            play_entry (self, &copies[entry_at (self, at)->index], entry_at (self, at), i == 0);
      step->digest = digest;
    }
  for (guint i = 0; i < STW_VARIABLES; i++)
    g_free (copies[i].bytes);
}

Excerpt *
excerpt_new (GBytes *log, GPtrArray *argument_names, GPtrArray *variable_names)
{
  Excerpt *self = g_new (Excerpt, 1);
  gsize start = 0;

  *self =
    (Excerpt){ g_bytes_ref (log), g_ptr_array_ref (argument_names),
               g_ptr_array_ref (variable_names), g_array_new (FALSE, FALSE, sizeof (LoggedStep)) };
  for (gsize at = 0; is_sound (self, at); at += entry_size (entry_at (self, at)))
    {
      const Entry *entry = entry_at (self, at);
      LoggedStep step = { entry->offset, (int) MIN (entry->index, G_MAXINT), entry->check, start,
                          at };

      if (entry->kind == STW_VARIABLE)
        self->sizes[entry->index] = MAX (self->sizes[entry->index], entry->form.size);
      if (entry->kind != STW_STEP)
        continue;
      g_array_append_val (self->steps, step);
      start = at + entry_size (entry);
    }
  find_changes (self);
  return self;
}

void
excerpt_free (Excerpt *self)
{
  g_bytes_unref (self->log);
  g_ptr_array_unref (self->argument_names);
  g_ptr_array_unref (self->variable_names);
  g_array_unref (self->steps);
  g_free (self);
}

const GArray *
excerpt_get_steps (const Excerpt *self)
{
  return self->steps;
}

static int
compare_steps (gconstpointer first, gconstpointer second)
{
  const LoggedStep *a = first;
  const LoggedStep *b = second;

  return (a->step > b->step) - (a->step < b->step);
}

const LoggedStep *
excerpt_find (const Excerpt *self, guint step)
{
  if (self->steps->len == 0)
    return NULL;
  return bsearch (&(LoggedStep){ step }, self->steps->data, self->steps->len, sizeof (LoggedStep),
                  compare_steps);
}

static void
add_value (GPtrArray *values, const char *name, struct stw_form form, GBytes *bytes,
           Corner changing)
{
  Value *value = value_new (name, form, bytes);

  g_bytes_unref (bytes);
  if (value == NULL)
    return;
  value->changing_rows = changing.rows;
  value->changing_columns = changing.columns;
  g_ptr_array_add (values, value);
}

GPtrArray *
excerpt_get_arguments (const Excerpt *self, const LoggedStep *step)
{
  GPtrArray *values = g_ptr_array_new_with_free_func ((GDestroyNotify) value_free);

  for (gsize at = step->start; at < step->end; at += entry_size (entry_at (self, at)))
    {
      const Entry *entry = entry_at (self, at);

      if (entry->kind != STW_VARIABLE)
        add_value (
          values,
          entry->kind == STW_RESULT ? "" : g_ptr_array_index (self->argument_names, entry->index),
          entry->form, g_bytes_new (entry + 1, entry->length), (Corner){ 0 });
    }
  return values;
}

char *
excerpt_describe (const Excerpt *self, const LoggedStep *step)
{
  g_autoptr (GPtrArray) values = excerpt_get_arguments (self, step);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < values->len; i++)
    {
      g_autofree char *value = value_describe (g_ptr_array_index (values, i));

      g_string_append_printf (text, i > 0 ? ", %s" : "%s", *value != '\0' ? value : "\"\"");
    }
  return g_string_free (text, FALSE);
}

/* The log holds only what changes, so it is played from its start. */
GPtrArray *
excerpt_get_variables (const Excerpt *self, const LoggedStep *step)
{
  GPtrArray *values = g_ptr_array_new_with_free_func ((GDestroyNotify) value_free);
  guint8 *bytes[STW_VARIABLES] = { NULL };
  struct stw_form forms[STW_VARIABLES] = { 0 };

  for (gsize at = 0; at < step->end; at += entry_size (entry_at (self, at)))
    {
      const Entry *entry = entry_at (self, at);

      if (entry->kind != STW_VARIABLE)
        continue;
      if (bytes[entry->index] == NULL)
        bytes[entry->index] = g_malloc0 (self->sizes[entry->index] + 1);
      forms[entry->index] = entry->form;
      memcpy (bytes[entry->index] + entry->offset, entry + 1, entry->length);
    }
  for (guint i = 0; i < STW_VARIABLES; i++)
    if (bytes[i] != NULL)
      add_value (values, g_ptr_array_index (self->variable_names, i), forms[i],
                 g_bytes_new_take (bytes[i], forms[i].size), self->changing[i]);
  return values;
}

gsize
excerpt_weigh_variables (const Excerpt *self)
{
  gsize weight = 0;

  for (guint i = 0; i < STW_VARIABLES; i++)
    weight += self->sizes[i];
  return weight;
}
