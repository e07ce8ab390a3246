/* A value comes from the log in one of two forms. Numbers and their arrays are the program's own
 * bytes. Everything else is text that the program has written, with STW_ROW before each item of a
 * list, and STW_CELL before each item of a list within it. Both are read here as rows and columns.
 */
#include "watch/record/value.h"

#include <string.h>

#define MOST_DESCRIBED 12
#define LEAST_BOARD 3
#define LONGEST_FULL_SIDE 10

static gboolean
is_sound (const struct stw_form *form, gsize size)
{
  guint cell = form->cell_size;

  if (form->type == STW_TEXT)
    return TRUE;
  if (form->type == STW_UNKNOWN || form->type > STW_TEXT || size < cell)
    return FALSE;
  if (cell == 1 || cell == 2)
    return form->type != STW_REAL;
  return cell == 4 || cell == 8;
}

static GStrv
make_row (const char *only_cell)
{
  return g_strdupv ((char *[]){ (char *) only_cell, NULL });
}

/* @text begins with @mark, as each of its items does. */
static GStrv
split_after_mark (const char *text, char mark)
{
  const char separator[] = { mark, '\0' };

  if (text[1] == '\0')
    return make_row ("");
  return g_strsplit (text + 1, separator, -1);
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
  if (rows < LEAST_BOARD || width < LEAST_BOARD)
    return FALSE;
  /* Numbers that happen to be of one length are no board. */
  return strspn (items[1], "-0123456789") < strlen (items[1]);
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

  if (!has_cells && !is_board (items))
    {
      self->dimensions = 1;
      g_ptr_array_add (self->texts, g_steal_pointer (&items));
      return;
    }
  self->dimensions = 2;
  for (char **item = items; *item != NULL; item++)
    if (**item == STW_CELL)
      g_ptr_array_add (self->texts, split_after_mark (*item, STW_CELL));
    else
      g_ptr_array_add (self->texts, split_letters (has_cells ? "" : *item));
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
  else if (*text == STW_EMPTY_LIST)
    {
      self->dimensions = 1;
      g_ptr_array_add (self->texts, make_row (NULL));
    }
  else
    g_ptr_array_add (self->texts, make_row (text));
  self->rows = self->texts->len;
  for (guint row = 0; row < self->rows; row++)
    self->columns = MAX (self->columns, g_strv_length (g_ptr_array_index (self->texts, row)));
}

static void
measure_numbers (Value *self)
{
  guint cells = (guint) (g_bytes_get_size (self->bytes) / self->form.cell_size);

  self->columns = CLAMP (self->form.columns, 1, cells);
  self->rows = 1;
  if (self->form.rows == 0)
    {
      self->dimensions = self->form.columns > 0 ? 1 : 0;
      return;
    }
  self->dimensions = 2;
  self->rows = cells / self->columns;
  if (self->rows > self->form.rows)
    self->plane = self->form.rows;
}

Value *
value_new (const char *name, struct stw_form form, GBytes *bytes)
{
  if (!is_sound (&form, g_bytes_get_size (bytes)))
    return NULL;

  Value *self = g_new (Value, 1);

  *self = (Value){ g_strdup (name), .layer = NO_LAYER, .form = form, .bytes = g_bytes_ref (bytes) };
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
  if (row >= self->rows)
    return "";

  char **cell = g_ptr_array_index (self->texts, row);

  for (; *cell != NULL && column > 0; column--)
    cell++;
  return *cell != NULL ? *cell : "";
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

/* The shifts copy the sign into the bytes that the cell lacks. */
static gint64
extend_sign (const struct stw_form *form, guint64 bits)
{
  int spare = 64 - 8 * (int) form->cell_size;

  return (gint64) (bits << spare) >> spare;
}

static double
read_real (const struct stw_form *form, guint64 bits)
{
  union
  {
    guint64 bits;
    double wide;
    float narrow;
  } real = { bits };

  return form->cell_size == sizeof (double) ? real.wide : real.narrow;
}

/* What programs fill an array with to say "not reached": a memset of 0x3f or 0x7f, or the largest
 * number of the type. */
static gboolean
means_infinity (const struct stw_form *form, guint64 bits)
{
  static const guint64 usual[] = {
    0x3f3f3f3f,
    0x7f7f7f7f,
    G_MAXINT32,
    G_GUINT64_CONSTANT (0x3f3f3f3f3f3f3f3f),
    G_GUINT64_CONSTANT (0x7f7f7f7f7f7f7f7f),
    G_MAXINT64,
  };

  for (gsize i = 0; form->columns > 0 && i < G_N_ELEMENTS (usual); i++)
    if (bits == usual[i])
      return TRUE;
  return FALSE;
}

static Snippet
format_number (const struct stw_form *form, guint64 bits)
{
  Snippet text = { "" };

  if (form->type == STW_REAL)
    g_ascii_formatd (text.text, sizeof text, "%g", read_real (form, bits));
  else if (means_infinity (form, bits))
    g_strlcpy (text.text, "∞", sizeof text);
  else if (form->type == STW_BOOL && form->columns == 0)
    g_strlcpy (text.text, bits != 0 ? "true" : "false", sizeof text);
  else if (form->type == STW_CHAR && bits == 0)
    g_strlcpy (text.text, "\\0", sizeof text);
  else if (form->type == STW_CHAR && bits >= ' ' && bits < 0x7f)
    text.text[0] = (char) bits;
  else if (form->type == STW_SIGNED || form->type == STW_CHAR)
    g_snprintf (text.text, sizeof text, "%" G_GINT64_FORMAT, extend_sign (form, bits));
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

gint64
value_get_number (const Value *self, guint row, guint column)
{
  if (!has_number_at (self, row, column))
    return 0;
  return extend_sign (&self->form, get_bits (self, row, column));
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

/* Whether a cell holds only what the unused rest of the array does. A short array is all in use. */
static gboolean
is_filling (const Value *self, guint row, guint column)
{
  if (self->texts != NULL)
    {
      const char *text = get_text (self, row, column);
      gboolean is_struct_of_zeros = strspn (text, "(0, )") == strlen (text);

      return *text == '\0' || (self->columns > MOST_DESCRIBED && is_struct_of_zeros);
    }
  if (self->columns <= LONGEST_FULL_SIDE && self->rows <= LONGEST_FULL_SIDE
      && self->layer == NO_LAYER)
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
  if (self->dimensions == 1)
    return g_strdup_printf ("%s[%u]", self->name, column);
  return g_strdup (self->name);
}

char *
value_describe (const Value *self)
{
  guint rows, columns;

  if (self->dimensions == 0 && self->texts != NULL)
    return g_strdup (get_text (self, 0, 0));
  if (self->dimensions == 0)
    return g_strdup (value_get_cell (self, 0, 0).text);
  if (self->dimensions == 2)
    return g_strdup ("[…]");

  GString *text = g_string_new ("[");

  value_measure_used (self, &rows, &columns);
  for (guint column = 0; column < MIN (columns, MOST_DESCRIBED); column++)
    g_string_append_printf (text, column > 0 ? " %s" : "%s", value_get_cell (self, 0, column).text);
  g_string_append (text, columns > MOST_DESCRIBED ? " …]" : "]");
  return g_string_free (text, FALSE);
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
values_find_layer (const GPtrArray *values, int layer)
{
  for (guint i = 0; values != NULL && i < values->len; i++)
    if (((const Value *) values->pdata[i])->layer == layer)
      return values->pdata[i];
  return NULL;
}

GPtrArray *
value_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) value_free);
}
