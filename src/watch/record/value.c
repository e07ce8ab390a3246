#include "watch/record/value.h"

#include <string.h>

#define MOST_DESCRIBED 12
#define LEAST_BOARD 3

static gboolean
is_sound (const struct stw_form *form, gsize size)
{
  guint cell = form->cell_size;

  if (form->type == STW_TEXT)
    return TRUE;
  return form->type > STW_UNKNOWN && form->type < STW_TEXT && size >= cell
         && (cell == 4 || cell == 8 || (form->type != STW_REAL && (cell == 1 || cell == 2)));
}

static GStrv
split_after_mark (const char *text, char mark)
{
  const char separator[] = { mark, '\0' };

  return text[1] != '\0' ? g_strsplit (text + 1, separator, -1)
                         : g_strdupv ((char *[]){ (char *) "", NULL });
}

/* Strings of one length, with any number of empty ones around them, are a maze or a board. */
static gboolean
is_board (GStrv items)
{
  gsize width = 0;
  int rows = 0;

  for (char **item = items; *item != NULL; item++)
    {
      if (**item == '\0')
        continue;
      if (!g_str_is_ascii (*item) || **item == '(' || (width > 0 && strlen (*item) != width))
        return FALSE;
      width = strlen (*item);
      rows++;
    }
  return rows >= LEAST_BOARD && width >= LEAST_BOARD
         && strspn (items[1], "-0123456789") < strlen (items[1]);
}

static GStrv
split_letters (const char *text)
{
  GStrv letters = g_new0 (char *, strlen (text) + 1);

  for (gsize i = 0; text[i] != '\0'; i++)
    letters[i] = g_strndup (text + i, 1);
  return letters;
}

static void
read_list (Value *self, const char *text)
{
  g_auto (GStrv) items = split_after_mark (text, STW_ROW);
  gboolean has_cells = strchr (text, STW_CELL) != NULL;

  self->dimensions = has_cells || is_board (items) ? 2 : 1;
  for (char **item = items; self->dimensions == 2 && *item != NULL; item++)
    g_ptr_array_add (self->texts, **item == STW_CELL ? split_after_mark (*item, STW_CELL)
                                                     : split_letters (has_cells ? "" : *item));
  if (self->dimensions == 1)
    g_ptr_array_add (self->texts, g_steal_pointer (&items));
}

static void
read_text (Value *self)
{
  gsize size;
  const char *bytes = g_bytes_get_data (self->bytes, &size);
  g_autofree char *text = g_utf8_make_valid (size > 0 ? bytes : "", (gssize) size);

  self->texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  if (*text == STW_ROW)
    read_list (self, text);
  else
    g_ptr_array_add (self->texts, g_strdupv ((char *[]){ text, NULL }));
  self->rows = self->texts->len;
  for (guint row = 0; row < self->rows; row++)
    self->columns = MAX (self->columns, g_strv_length (g_ptr_array_index (self->texts, row)));
}

static void
measure_numbers (Value *self)
{
  guint cells = (guint) (g_bytes_get_size (self->bytes) / self->form.cell_size);

  self->dimensions = (self->form.columns > 0) + (self->form.rows > 0);
  self->columns = CLAMP (self->form.columns, 1, cells);
  self->rows = self->dimensions == 2 ? cells / self->columns : 1;
  self->plane = self->dimensions == 2 && self->rows > self->form.rows ? self->form.rows : 0;
}

Value *
value_new (const char *name, struct stw_form form, GBytes *bytes)
{
  if (!is_sound (&form, g_bytes_get_size (bytes)))
    return NULL;

  Value *self = g_new (Value, 1);

  *self = (Value){ g_strdup (name), .form = form, .bytes = g_bytes_ref (bytes) };
  if (form.type == STW_TEXT)
    read_text (self);
  else
    measure_numbers (self);
  return self;
}

void
value_free (Value *self)
{
  g_clear_pointer (&self->texts, g_ptr_array_unref);
  g_bytes_unref (self->bytes);
  g_free (self->name);
  g_free (self);
}

static const char *
get_text (const Value *self, guint row, guint column)
{
  char **cell = row < self->rows ? g_ptr_array_index (self->texts, row) : NULL;

  for (; cell != NULL && *cell != NULL && column > 0; column--)
    cell++;
  return cell != NULL && *cell != NULL ? *cell : "";
}

static guint64
get_bits (const Value *self, guint row, guint column)
{
  const guint8 *cells = g_bytes_get_data (self->bytes, NULL);
  guint64 bits = 0;

  memcpy (&bits, cells + ((gsize) row * self->columns + column) * self->form.cell_size,
          self->form.cell_size);
  return GUINT64_FROM_LE (bits);
}

static Snippet
format_number (const struct stw_form *form, guint64 bits)
{
  union
  {
    guint64 bits;
    double wide;
    float narrow;
  } real = { bits };
  int spare = 64 - 8 * (int) form->cell_size;
  Snippet text = { "" };

  if (form->type == STW_REAL)
    g_ascii_formatd (text.text, sizeof text, "%g", spare == 0 ? real.wide : real.narrow);
  else if (form->type == STW_BOOL && form->columns == 0)
    g_strlcpy (text.text, bits != 0 ? "true" : "false", sizeof text);
  else if (form->type == STW_CHAR && bits == 0)
    g_strlcpy (text.text, "\\0", sizeof text);
  else if (form->type == STW_CHAR && bits >= ' ' && bits < 0x7f)
    text.text[0] = (char) bits;
  else if (form->type == STW_SIGNED || form->type == STW_CHAR)
    g_snprintf (text.text, sizeof text, "%" G_GINT64_FORMAT, (gint64) (bits << spare) >> spare);
  else
    g_snprintf (text.text, sizeof text, "%" G_GUINT64_FORMAT, bits);
  return text;
}

Snippet
value_get_cell (const Value *self, guint row, guint column)
{
  if (self->texts != NULL)
    return format_brief (get_text (self, row, column), BRIEF_LENGTH);
  if (row >= self->rows || column >= self->columns)
    return (Snippet){ "" };
  return format_number (&self->form, get_bits (self, row, column));
}

static gboolean
has_number_at (const Value *self, guint row, guint column)
{
  return self->texts == NULL && row < self->rows && column < self->columns;
}

gboolean
value_cells_differ (const Value *a, const Value *b, guint row, guint column)
{
  if (a->texts != NULL && b->texts != NULL)
    return !g_str_equal (get_text (a, row, column), get_text (b, row, column));
  if (has_number_at (a, row, column) && has_number_at (b, row, column))
    return get_bits (a, row, column) != get_bits (b, row, column);
  return has_number_at (a, row, column) != has_number_at (b, row, column);
}

gboolean
value_equal (const Value *a, const Value *b)
{
  return g_bytes_equal (a->bytes, b->bytes);
}

/* A short array is all in use, and its last cell is no filling. */
static gboolean
is_filling (const Value *self, guint row, guint column)
{
  if (self->texts != NULL)
    return get_text (self, row, column)[strspn (get_text (self, row, column),
                                                self->columns > MOST_DESCRIBED ? "(0, )" : "")]
           == '\0';
  if (self->columns <= 10 && self->rows <= 10)
    return FALSE;
  return get_bits (self, row, column) == get_bits (self, self->rows - 1, self->columns - 1);
}

void
value_measure_used (const Value *self, guint *rows, guint *columns)
{
  *rows = CLAMP (self->changing_rows, 1, self->rows);
  *columns = CLAMP (self->changing_columns, 1, MAX (self->columns, 1));
  for (guint row = 0; row < self->rows; row++)
    for (guint column = self->columns; column > 0; column--)
      if (!is_filling (self, row, column - 1))
        {
          *rows = MAX (*rows, row + 1);
          *columns = MAX (*columns, column);
          break;
        }
}

char *
value_name_cell (const Value *self, guint row, guint column)
{
  if (self->plane > 0)
    return g_strdup_printf ("%s[%u][%u][%u]", self->name, row / self->plane, row % self->plane,
                            column);
  if (self->dimensions == 2)
    return g_strdup_printf ("%s[%u][%u]", self->name, row, column);
  return self->dimensions == 1 ? g_strdup_printf ("%s[%u]", self->name, column)
                               : g_strdup (self->name);
}

char *
value_describe (const Value *self)
{
  guint rows, columns;

  if (self->dimensions == 0)
    return g_strdup (self->texts != NULL ? get_text (self, 0, 0)
                                         : value_get_cell (self, 0, 0).text);
  if (self->dimensions == 2)
    return g_strdup ("[…]");

  GString *text = g_string_new ("[");

  value_measure_used (self, &rows, &columns);
  for (guint column = 0; column < MIN (columns, MOST_DESCRIBED); column++)
    g_string_append_printf (text, column > 0 ? " %s" : "%s", value_get_cell (self, 0, column).text);
  return g_string_free (g_string_append (text, columns > MOST_DESCRIBED ? " …]" : "]"), FALSE);
}

const Value *
values_find (const GPtrArray *values, const char *name)
{
  for (guint i = 0; values != NULL && i < values->len; i++)
    if (g_str_equal (((const Value *) g_ptr_array_index (values, i))->name, name))
      return g_ptr_array_index (values, i);
  return NULL;
}

const Value *
values_find_changed_array (const GPtrArray *earlier, const Value *value)
{
  const Value *old = values_find (earlier, value->name);

  if (old == NULL || MAX (old->dimensions, value->dimensions) == 0 || value_equal (old, value))
    return NULL;
  return old;
}
