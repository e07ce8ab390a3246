/* The log is a list of entries, and each step's own entry comes after those with its values. An
 * argument or a local is whole in its entry. A variable is not: its entries hold only the bytes
 * that have changed. So the variables at a step are found by playing the log from its start.
 *
 * When the log is read, it is played once to its end. That gives each step its digest, and each
 * array the corner in which it changes. */
#include "watch/record/step-log.h"

#include <stdlib.h>
#include <string.h>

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
  guint8 *bytes; /* NULL until it is first logged */
  struct stw_form form;
  guint64 digest;
} Copy;

struct StepLog
{
  GBytes *bytes;
  LogNames *names;
  GArray *steps;
  guint sizes[STW_VARIABLES]; /* the largest of each variable */
  Corner changing[STW_VARIABLES];
};

static const Entry *
entry_at (const StepLog *self, gsize offset)
{
  return (gconstpointer) ((const guint8 *) g_bytes_get_data (self->bytes, NULL) + offset);
}

static const guint8 *
get_payload (const Entry *entry)
{
  return (const guint8 *) (entry + 1);
}

/* The payload is padded to a multiple of 4. */
static gsize
entry_size (const Entry *entry)
{
  return sizeof *entry + ((gsize) entry->length + 3) / 4 * 4;
}

static gsize
skip_entry (const StepLog *self, gsize offset)
{
  return offset + entry_size (entry_at (self, offset));
}

static const LoggedVariable *
get_variable (const StepLog *self, guint index)
{
  return &g_array_index (self->names->variables, LoggedVariable, index);
}

static gboolean
is_sound_variable (const StepLog *self, const Entry *entry)
{
  if (entry->index >= self->names->variables->len)
    return FALSE;

  guint largest = get_variable (self, entry->index)->layer != NO_LAYER ? STW_LAYER_BYTES : 1U << 20;

  return entry->form.size <= largest && (guint64) entry->offset + entry->length <= entry->form.size;
}

static gboolean
is_sound (const StepLog *self, gsize offset)
{
  gsize left = g_bytes_get_size (self->bytes) - offset;

  if (left < sizeof (Entry))
    return FALSE;

  const Entry *entry = entry_at (self, offset);

  if (entry->length > left || entry_size (entry) > left || entry->kind > STW_STEP)
    return FALSE;
  if (entry->kind == STW_STEP)
    return self->steps->len == 0
           || entry->offset > g_array_index (self->steps, LoggedStep, self->steps->len - 1).step;
  if (entry->kind == STW_VARIABLE)
    return is_sound_variable (self, entry);
  return entry->kind == STW_RESULT || entry->index < self->names->values->len;
}

static void
find_steps (StepLog *self)
{
  gsize start = 0;

  for (gsize at = 0; is_sound (self, at); at = skip_entry (self, at))
    {
      const Entry *entry = entry_at (self, at);

      if (entry->kind == STW_VARIABLE)
        self->sizes[entry->index] = MAX (self->sizes[entry->index], entry->form.size);
      if (entry->kind != STW_STEP)
        continue;

      /* The entry of a step uses its fields for other things; see layout.h. */
      LoggedStep step = { .step = entry->offset,
                          .line = (int) MIN (entry->index, G_MAXINT),
                          .check = entry->check,
                          .place = entry->place,
                          .start = start,
                          .end = at };

      g_array_append_val (self->steps, step);
      start = skip_entry (self, at);
    }
}

static void
apply_entry (const StepLog *self, Copy *copy, const Entry *entry)
{
  if (copy->bytes == NULL)
    copy->bytes = g_malloc0 (self->sizes[entry->index] + 1);
  copy->form = entry->form;
  memcpy (copy->bytes + entry->offset, get_payload (entry), entry->length);
}

/* Widens the variable's corner to the cells that @entry is about to change. */
static void
note_changed_cells (StepLog *self, const Copy *copy, const Entry *entry)
{
  Corner *corner = &self->changing[entry->index];
  guint cell_size = MAX (entry->form.cell_size, 1);
  guint columns = MAX (entry->form.columns, 1);

  for (guint byte = 0; byte < entry->length; byte++)
    {
      guint cell = entry->form.type != STW_TEXT ? (entry->offset + byte) / cell_size : 0;

      if (copy->bytes[entry->offset + byte] == get_payload (entry)[byte])
        continue;
      corner->rows = MAX (corner->rows, cell / columns + 1);
      corner->columns = MAX (corner->columns, cell % columns + 1);
    }
}

/* The digest is a sum of one scrambled number for each byte that is not 0. So when some bytes
 * change, it is enough to subtract their old share, and add their new one. */
static guint64
digest_range (const Copy *copy, guint index, guint from, guint to)
{
  guint64 sum = 0;

  for (guint at = from; copy->bytes != NULL && at < to; at++)
    {
      if (copy->bytes[at] == 0)
        continue;

      guint64 word = (((guint64) index << 40) | ((guint64) at << 8) | copy->bytes[at]) * SCRAMBLER;

      sum += ((word ^ (word >> 32)) * SCRAMBLER) >> 8;
    }
  return sum;
}

static void
apply_and_digest (const StepLog *self, Copy *copy, const Entry *entry)
{
  guint index = entry->index;
  guint old_size = copy->form.size;
  guint end = entry->offset + entry->length;

  /* A text grows and shrinks, and only the bytes within its size count. */
  copy->digest += digest_range (copy, index, old_size, entry->form.size);
  copy->digest -= digest_range (copy, index, entry->form.size, old_size);
  copy->digest -= digest_range (copy, index, entry->offset, end);
  apply_entry (self, copy, entry);
  copy->digest += digest_range (copy, index, entry->offset, end);
}

static void
find_changes (StepLog *self)
{
  Copy copies[STW_VARIABLES] = { 0 };
  gboolean was_logged[STW_VARIABLES] = { FALSE }; /* at an earlier step */

  for (guint i = 0; i < self->steps->len; i++)
    {
      LoggedStep *step = &g_array_index (self->steps, LoggedStep, i);

      for (gsize at = step->start; at < step->end; at = skip_entry (self, at))
        {
          const Entry *entry = entry_at (self, at);

          if (entry->kind != STW_VARIABLE)
            continue;
          if (was_logged[entry->index] && copies[entry->index].bytes != NULL)
            note_changed_cells (self, &copies[entry->index], entry);
          if (get_variable (self, entry->index)->suspicion != SUSPECT_NOT)
            apply_and_digest (self, &copies[entry->index], entry);
          else
            apply_entry (self, &copies[entry->index], entry);
        }
      for (guint index = 0; index < self->names->variables->len; index++)
        {
          was_logged[index] = copies[index].bytes != NULL;
          step->digest += copies[index].digest;
        }
    }
  for (guint index = 0; index < STW_VARIABLES; index++)
    g_free (copies[index].bytes);
}

StepLog *
step_log_new (GBytes *bytes, LogNames *names)
{
  StepLog *self = g_new0 (StepLog, 1);

  self->bytes = g_bytes_ref (bytes);
  self->names = log_names_ref (names);
  self->steps = g_array_new (FALSE, FALSE, sizeof (LoggedStep));
  find_steps (self);
  find_changes (self);
  return self;
}

void
step_log_free (StepLog *self)
{
  g_bytes_unref (self->bytes);
  log_names_unref (self->names);
  g_array_unref (self->steps);
  g_free (self);
}

const GArray *
step_log_get_steps (const StepLog *self)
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
step_log_find (const StepLog *self, guint step)
{
  LoggedStep wanted = { step };

  if (self->steps->len == 0)
    return NULL;
  return bsearch (&wanted, self->steps->data, self->steps->len, sizeof wanted, compare_steps);
}

GPtrArray *
step_log_get_values (const StepLog *self, const LoggedStep *step, guint kind)
{
  GPtrArray *values = value_array_new ();

  for (gsize at = step->start; at < step->end; at = skip_entry (self, at))
    {
      const Entry *entry = entry_at (self, at);

      if (entry->kind != kind)
        continue;

      const char *name = kind == STW_RESULT ? "" : self->names->values->pdata[entry->index];
      g_autoptr (GBytes) bytes = g_bytes_new (get_payload (entry), entry->length);
      Value *value = value_new (name, entry->form, bytes);

      if (value != NULL)
        g_ptr_array_add (values, value);
    }
  return values;
}

char *
step_log_describe (const StepLog *self, const LoggedStep *step)
{
  g_autoptr (GPtrArray) values = step_log_get_values (self, step, STW_ARGUMENT);
  GString *text = g_string_new (NULL);

  g_ptr_array_extend_and_steal (values, step_log_get_values (self, step, STW_RESULT));
  for (guint i = 0; i < values->len; i++)
    {
      g_autofree char *value = value_describe (values->pdata[i]);

      if (i > 0)
        g_string_append (text, ", ");
      g_string_append (text, *value != '\0' ? value : "\"\"");
    }
  return g_string_free (text, FALSE);
}

/* Takes the bytes of the copies. */
static GPtrArray *
make_values (const StepLog *self, Copy *copies)
{
  GPtrArray *values = value_array_new ();

  for (guint index = 0; index < STW_VARIABLES; index++)
    {
      if (copies[index].bytes == NULL)
        continue;

      const LoggedVariable *variable = get_variable (self, index);
      g_autoptr (GBytes) bytes = g_bytes_new_take (copies[index].bytes, copies[index].form.size);
      Value *value = value_new (variable->name, copies[index].form, bytes);

      if (value == NULL)
        continue;
      value->changing_rows = self->changing[index].rows;
      value->changing_columns = self->changing[index].columns;
      value->suspicion = variable->suspicion;
      value->layer = variable->layer;
      g_ptr_array_add (values, value);
    }
  return values;
}

GPtrArray *
step_log_get_variables (const StepLog *self, const LoggedStep *step)
{
  Copy copies[STW_VARIABLES] = { 0 };

  for (gsize at = 0; at < step->end; at = skip_entry (self, at))
    {
      const Entry *entry = entry_at (self, at);

      if (entry->kind == STW_VARIABLE)
        apply_entry (self, &copies[entry->index], entry);
    }
  return make_values (self, copies);
}

GPtrArray *
step_log_get_first_layers (const StepLog *self)
{
  Copy copies[STW_VARIABLES] = { 0 };
  gsize ends[STW_VARIABLES] = { 0 }; /* of the step that first logs it */

  for (guint i = 0; i < self->steps->len; i++)
    {
      const LoggedStep *step = &g_array_index (self->steps, LoggedStep, i);

      for (gsize at = step->start; at < step->end; at = skip_entry (self, at))
        {
          const Entry *entry = entry_at (self, at);

          if (entry->kind != STW_VARIABLE || get_variable (self, entry->index)->layer == NO_LAYER)
            continue;
          if (ends[entry->index] == 0)
            ends[entry->index] = step->end;
          if (at < ends[entry->index])
            apply_entry (self, &copies[entry->index], entry);
        }
    }
  return make_values (self, copies);
}

gsize
step_log_weigh_variables (const StepLog *self)
{
  gsize weight = 0;

  for (guint i = 0; i < STW_VARIABLES; i++)
    weight += self->sizes[i];
  return weight;
}
