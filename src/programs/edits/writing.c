#include "programs/edits/writing.h"

#include <string.h>

/* For a longer way to the next token, a line marker takes the place of empty lines. */
#define MOST_EMPTY_LINES 8
/* Of a long statement that only has something put beside it, people see this much of each end. */
#define SHOWN_END 60
/* In tokens. More between two changes is left out. */
#define LONGEST_SHOWN_GAP 4

typedef struct
{
  const Code *code;
  const Change *changes;
  int count;
  GString *text;
  int line; /* that is being written, or 0 if all goes on one line */
} Writer;

static gboolean
is_word_character (char character)
{
  return g_ascii_isalnum (character) || character == '_';
}

static char
get_last_character (const GString *text)
{
  if (text->len == 0)
    return ' ';
  return text->str[text->len - 1];
}

/* New text must not run into its neighbor, as "-1" would after "x-". */
static void
append_apart (GString *text, const char *more)
{
  char last = get_last_character (text);
  gboolean joins_words = is_word_character (last) && is_word_character (*more);
  gboolean joins_signs = last == *more && (last == '+' || last == '-');

  if (joins_words || joins_signs)
    g_string_append_c (text, ' ');
  g_string_append (text, more);
}

static void
write_space (Writer *writer, int at, gboolean is_replaced)
{
  const Lexeme *token = code_at (writer->code, at);
  int distance = token->line - writer->line;

  if (writer->line == 0 || distance == 0)
    {
      gboolean has_space = code_at (writer->code, at - 1)->end < token->start;

      if (has_space && !is_replaced && get_last_character (writer->text) != ' ')
        g_string_append_c (writer->text, ' ');
      return;
    }
  if (distance < 0 || distance > MOST_EMPTY_LINES)
    g_string_append_printf (writer->text, "\n# %d \"program.cpp\"\n", token->line);
  else
    g_string_append_len (writer->text, "\n\n\n\n\n\n\n\n", distance);
  writer->line = token->line;
}

/* The change that replaces the token @at, or NULL. */
static const Change *
find_replacement (const Writer *writer, int at)
{
  for (int i = 0; i < writer->count; i++)
    {
      const Change *change = &writer->changes[i];

      if (!change_is_insertion (change) && at >= change->from && at < change->end)
        return change;
    }
  return NULL;
}

static void
open_insertion (GString *text, const Change *change)
{
  if (!statement_is_in_block (change->statement))
    g_string_append (text, "{ ");
  if (change->site.form == SITE_BEFORE)
    g_string_append_printf (text, "%s ", change->text);
}

static void
close_insertion (GString *text, const Change *change)
{
  if (change->site.form == SITE_AFTER)
    g_string_append_printf (text, " %s", change->text);
  if (!statement_is_in_block (change->statement))
    g_string_append (text, " }");
}

static void
write_tokens (Writer *writer, int from, int end)
{
  for (int at = from; at < end; at++)
    {
      const Change *replacement = find_replacement (writer, at);

      write_space (writer, at, replacement != NULL && at > replacement->from);
      for (int i = 0; i < writer->count; i++)
        if (change_is_insertion (&writer->changes[i]) && writer->changes[i].from == at)
          open_insertion (writer->text, &writer->changes[i]);
      if (replacement == NULL)
        append_apart (writer->text, code_text (writer->code, at));
      else if (at == replacement->from)
        append_apart (writer->text, replacement->text);
      for (int i = 0; i < writer->count; i++)
        if (change_is_insertion (&writer->changes[i]) && writer->changes[i].end == at + 1)
          close_insertion (writer->text, &writer->changes[i]);
    }
}

GBytes *
write_program (const Code *code, const Change *changes, int count)
{
  Writer writer = { code, changes, count, g_string_new (code->includes->str), .line = 1 };

  g_string_append (writer.text, "# 1 \"program.cpp\"\n");
  write_tokens (&writer, 0, code->count);
  g_string_append_c (writer.text, '\n');
  return g_string_free_to_bytes (writer.text);
}

static char *
write_one_line (const Code *code, int from, int end, const Change *changes, int count)
{
  Writer writer = { code, changes, count, g_string_new (NULL) };

  write_tokens (&writer, from, end);
  return g_strstrip (g_string_free (writer.text, FALSE));
}

char *
write_site (const Code *code, const Change *change)
{
  if (change_is_insertion (change))
    return g_strdup (change->text);
  return write_one_line (code, change->site.from, change->site.end, change, 1);
}

/* The whole of a plain statement, the head of an if or a loop, or else the whole line. */
static Site
find_shown_part (const Code *code, const Change *change)
{
  const Statement *statement = change->statement;
  Site part = { .from = change->from, .end = change->end };

  if (statement == NULL)
    {
      int line = code_at (code, change->from)->line;

      while (code_at (code, part.from - 1)->line == line)
        part.from--;
      while (code_at (code, part.end)->line == line)
        part.end++;
      return part;
    }
  if (statement->parent != NULL && statement->parent->start == statement)
    statement = statement->parent;
  if (statement->head != NOWHERE && change->end <= code_skip (code, statement->head))
    return (Site){ .from = MIN (change->from, statement->head - 1),
                   .end = code_skip (code, statement->head) };
  return (Site){ .from = statement->from, .end = statement->end };
}

static char *
leave_out_middle (const char *text, glong kept)
{
  glong length = g_utf8_strlen (text, -1);

  if (length < 3 * kept)
    return g_strdup (text);

  g_autofree char *start = g_utf8_substring (text, 0, kept);

  return g_strconcat (start, " … ", g_utf8_offset_to_pointer (text, length - kept), NULL);
}

static int
compare_parts (gconstpointer first, gconstpointer second)
{
  return ((const Site *) first)->from - ((const Site *) second)->from;
}

/* The parts around its changes, in order. Those that lie near each other become one. */
static GArray *
list_shown_parts (const Code *code, const Edit *edit)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Site));

  for (int i = 0; i < edit->n_changes; i++)
    g_array_append_vals (parts, (Site[]){ find_shown_part (code, &edit->changes[i]) }, 1);
  g_array_sort (parts, compare_parts);
  for (guint i = 1; i < parts->len;)
    {
      Site *last = &g_array_index (parts, Site, i - 1);
      Site part = g_array_index (parts, Site, i);

      if (part.from > last->end + LONGEST_SHOWN_GAP)
        {
          i++;
          continue;
        }
      last->end = MAX (last->end, part.end);
      g_array_remove_index (parts, i);
    }
  return parts;
}

static gboolean
only_deletes (const Edit *edit)
{
  for (int i = 0; i < edit->n_changes; i++)
    {
      const Change *change = &edit->changes[i];

      if (change->site.form != SITE_STATEMENT || change->from != change->site.from
          || change->end != change->site.end || strspn (change->text, ";") < strlen (change->text))
        return FALSE;
    }
  return TRUE;
}

char *
write_for_people (const Code *code, const Edit *edit, gboolean is_made)
{
  /* The braces that lie between deleted statements would say nothing. */
  if (is_made && only_deletes (edit))
    return g_strdup ("");

  const Change *last = &edit->changes[edit->n_changes - 1];
  g_autoptr (GArray) parts = list_shown_parts (code, edit);
  g_autoptr (GString) text = g_string_new (NULL);
  int count = is_made ? edit->n_changes : 0;

  for (guint i = 0; i < parts->len; i++)
    {
      Site part = g_array_index (parts, Site, i);
      g_autofree char *bytes = write_one_line (code, part.from, part.end, edit->changes, count);

      if (text->len > 0 && *bytes != '\0')
        g_string_append (text, " … ");
      g_string_append (text, bytes);
    }
  /* An edit calls the library by these names, since the program may lack the header. */
  g_string_replace (text, "__builtin_", "", 0);

  g_autofree char *valid = g_utf8_make_valid (text->str, -1);

  if (!change_is_insertion (last))
    return g_steal_pointer (&valid);
  return leave_out_middle (valid, MAX (SHOWN_END, (glong) strlen (last->text)));
}
