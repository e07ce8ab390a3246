/* Rewrite as text: its input, its moves and its answer. */
#include "puzzles/rewrite/parts.h"

#include "text/statement.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_WARNINGS 20

/* The first arrow in @text, or NULL. Its size in bytes goes to @length, which may be NULL. */
static const char *
find_arrow (const char *text, gsize *length)
{
  static const char *const arrows[] = { "-->", "==>", "->", "=>", "→", "⇒", "⟶" };
  /* The first bytes of those. Every line of every text is asked, and a maze has a million bytes. */
  static const char openers[] = "-=\xE2";

  for (const char *at = strpbrk (text, openers); at != NULL; at = strpbrk (at + 1, openers))
    for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
      if (*at == *arrows[i] && strncmp (at, arrows[i], strlen (arrows[i])) == 0)
        {
          if (length != NULL)
            *length = strlen (arrows[i]);
          return at;
        }
  return NULL;
}

/* A line with an arrow is never a title. */
gboolean
rewrite_owns_line (const Suspect *suspect)
{
  return find_arrow (suspect_get_line (suspect, 0), NULL) != NULL;
}

static gboolean
is_separator (const Token *token)
{
  gsize length = 0;

  if (find_arrow (token->text, &length) == token->text)
    return token->text[length] == '\0';
  return token->length == 1
         && g_utf8_strchr (LIST_SEPARATORS, -1, g_utf8_get_char (token->text)) != NULL;
}

static void
add_part (GArray *strings, const Token *field, int start, int length)
{
  Token part = { g_utf8_substring (field->text, start, start + length), field->line,
                 field->start + start, length };

  g_array_append_val (strings, part);
}

/* Splits at the first arrow, if there is one. */
static void
split_at_arrow (GArray *strings, const Token *field)
{
  gsize length = 0;
  const char *arrow = find_arrow (field->text, &length);
  int before = arrow != NULL ? (int) g_utf8_pointer_to_offset (field->text, arrow) : field->length;
  int after = arrow != NULL ? (int) g_utf8_strlen (arrow + length, -1) : 0;

  if (before > 0)
    add_part (strings, field, 0, before);
  if (after > 0)
    add_part (strings, field, field->length - after, after);
}

static gboolean
ends_in_comma (const Token *field)
{
  return field->length > 1
         && g_utf8_strchr (
              LIST_SEPARATORS, -1,
              g_utf8_get_char (g_utf8_offset_to_pointer (field->text, field->length - 1)))
              != NULL;
}

/* As in "a,b c,d e,f". */
static gboolean
are_joined_by_commas (const GArray *fields)
{
  g_autoptr (GArray) strings = tokens_new ();

  for (guint i = 0; i < fields->len; i++)
    {
      const Token *field = tokens_get (fields, i);

      tokens_add_line (strings, &(Line){ .text = field->text }, LIST_SEPARATORS, "");
      if (strings->len != 2 * (i + 1) || find_arrow (field->text, NULL) != NULL)
        return FALSE;
    }
  return TRUE;
}

/* Several pairs, as in "a b c d", "a, b; c, d" or "a->b, c->d". */
static void
split_pairs (GArray *strings, const GArray *fields)
{
  guint commas = 0;

  for (guint i = 0; i < fields->len; i++)
    commas += ends_in_comma (tokens_get (fields, i));

  /* A few strings may end in commas of their own. Separators come after every pair. */
  gboolean separated =
    find_arrow (tokens_get (fields, 0)->line->text, NULL) != NULL || commas + 1 >= fields->len / 2;

  for (guint i = 0; i < fields->len; i++)
    {
      const Token *field = tokens_get (fields, i);
      int length = field->length - (separated && ends_in_comma (field));
      g_autofree char *text = g_utf8_substring (field->text, 0, length);

      if (!is_separator (field))
        split_at_arrow (strings, &(Token){ text, field->line, field->start, length });
    }
}

/* Two strings are taken as they are, even where they look as if they hold separators. */
static void
add_pair (const Reader *reader, GArray *strings, const Token *first, const Token *second)
{
  gsize length = 0;
  const char *arrow = find_arrow (first->text, &length);
  const char *next_arrow = find_arrow (second->text, NULL);
  gboolean is_odd = second == first + 1
                      ? ends_in_comma (first) || next_arrow == second->text
                          || (arrow != NULL && (arrow[length] == '\0' || next_arrow != NULL))
                      : ends_in_comma (second);

  if (is_odd)
    text_warn (
      reader->warnings, line_get_span (first->line),
      _ (
        "this line was read as the two strings “%1$s” and “%2$s”; put a space on both sides of a separator, or on neither"),
      BRIEF (first->text), BRIEF (second->text));
  tokens_add (strings, first->line, first->start, first->length);
  tokens_add (strings, second->line, second->start, second->length);
}

static void
collect_strings (Reader *reader, const Line *line, GArray *strings)
{
  g_autoptr (GArray) fields = tokens_new ();

  tokens_add_line (fields, line, "", "");
  reader->loose |= fields->len != 2;
  if (fields->len == 2 || (fields->len == 3 && is_separator (tokens_get (fields, 1))))
    add_pair (reader, strings, tokens_get (fields, 0), tokens_get (fields, fields->len - 1));
  else if (fields->len > 2 && !are_joined_by_commas (fields))
    split_pairs (strings, fields);
  else if (find_arrow (line->text, NULL) != NULL)
    split_at_arrow (strings, tokens_get (fields, 0));
  else
    tokens_add_line (strings, line, LIST_SEPARATORS, "");
}

/* Without a named kind, one long line is far more often another puzzle with a fault. */
static gboolean
may_hold_all_pairs (const Reader *reader, const GArray *fields)
{
  if (reader->source->lines->len != 1)
    return FALSE;
  for (guint i = 0; i < fields->len && reader->guessing; i++)
    {
      const Token *field = tokens_get (fields, i);

      if ((i == 0 && token_is_number (field)) || g_str_equal (field->text, "+")
          || g_str_equal (field->text, "="))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_two_fields (const Line *line)
{
  const char *space = strchr (line->text, ' ');

  return space != NULL && strchr (space + 1, ' ') == NULL;
}

static gboolean
is_mostly_pairs (const Source *source)
{
  guint pairs = 0;

  for (guint i = 0; i < source->lines->len; i++)
    pairs += has_two_fields (source_get_line (source, i))
             && !g_ascii_isdigit (*source_get_line (source, i)->text)
             && *source_get_line (source, i)->text != '+';
  return 2 * pairs > source->lines->len;
}

static gboolean
split_line (Reader *reader, const Line *line, GArray *strings, GError **error)
{
  guint before = strings->len;

  collect_strings (reader, line, strings);

  guint count = strings->len - before;

  /* A spreadsheet writes an empty row as commas. */
  if (count == 0 && before > 0 && find_arrow (line->text, NULL) == NULL)
    return TRUE;
  if (count == 2 || (count > 2 && count % 2 == 0 && may_hold_all_pairs (reader, strings)))
    return TRUE;
  if (before == 0 && !is_mostly_pairs (reader->source))
    reader->likeness = LIKENESS_NONE;
  if (count > 2)
    return text_fail (error, token_get_span (tokens_get (strings, before + 2)),
                      _ ("“%s” is a third string on this line; expected two"),
                      BRIEF (tokens_get (strings, before + 2)->text));
  return text_fail (
    error, line_get_span (line),
    before == 0
      ? _ ("“%s” stands alone; expected the start and the target")
      : _ ("“%s” is half a rule; expected two strings, what to find and what to put there"),
    BRIEF (line->text));
}

static gboolean
store_strings (RewriteInput *input, const GArray *strings, GError **error)
{
  for (guint i = 0; i < strings->len; i++)
    {
      const Token *token = tokens_get (strings, i);

      if (i / 2 > MAX_RULES)
        return text_fail (error, token_get_span (token),
                          _ ("this is rule 65; expected at most 64, which is the limit"));
      if (token->length > MAX_STRING_LENGTH)
        return text_fail (
          error, token_get_span (token),
          _ ("this string has %d characters; expected at most 200, which is the limit"),
          token->length);

      String *string = &(i < 2 ? &input->ends : &input->rules[i / 2 - 1])->sides[i % 2];

      string->length = g_strlcpy (string->text, token->text, sizeof string->text);
    }
  input->n_rules = (int) strings->len / 2 - 1;
  return TRUE;
}

/* A title of two words could have been the start and the target. */
static void
warn_of_titles (const Reader *reader)
{
  for (guint i = 0; i < reader->source->skipped->len && reader->warnings->len < MOST_WARNINGS; i++)
    {
      const Line *line = g_ptr_array_index (reader->source->skipped, i);
      gboolean is_plain_label =
        line->title == TITLE_SAMPLE || title_is_trimming (line->text)
        || (line->title == TITLE_INPUT && !g_str_is_ascii (line->text))
        || (line->title == TITLE_OUTPUT
            && (strstr (line->text, "ample") != NULL || !g_str_is_ascii (line->text)));

      if (has_two_fields (line) && !is_plain_label)
        text_warn (
          reader->warnings, line_get_span (line),
          _ (
            "“%s” was taken for a label, and not for two strings; write “->” between them if they are"),
          BRIEF (line->text));
    }
}

/* A label that was not known for one would become a pair without a word. */
static void
warn_of_prose (const Reader *reader)
{
  for (guint i = 0; i < reader->source->lines->len && reader->warnings->len < MOST_WARNINGS; i++)
    {
      const Line *line = source_get_line (reader->source, i);

      if (!line->owned && statement_has_line (line->text))
        text_warn (
          reader->warnings, line_get_span (line),
          _ (
            "“%s” was read as two strings; delete it if it is a label, or else write “->” between them"),
          BRIEF (line->text));
    }
}

static gboolean
has_first_move (const GArray *strings)
{
  for (guint i = 2; i < strings->len; i += 2)
    if (strstr (tokens_get (strings, 0)->text, tokens_get (strings, i)->text) != NULL)
      return TRUE;
  return FALSE;
}

/* Any lines of two words read as a Rewrite. An arrow shows that one is meant. */
static void
warn_of_guess (const Reader *reader, const GArray *strings)
{
  for (guint i = 0; i < strings->len; i += 2)
    if (find_arrow (tokens_get (strings, i)->line->text, NULL) != NULL)
      return;
  if (tokens_are_mostly_numbers (strings))
    reader_admit_guess (reader, _ ("this was read as Rewrite, though its strings are numbers"));
  else if (!has_first_move (strings))
    reader_admit_guess (reader,
                        _ ("this was read as Rewrite, though no rule applies to the start"));
}

/* Many other problems begin with two sizes. */
static gboolean
begins_with_two_numbers (const Source *source)
{
  const char *text = source_get_line (source, 0)->text;

  return text[strspn (text, G_CSET_DIGITS " -")] == '\0';
}

static gboolean
read_pairs (Reader *reader, RewriteInput *input, GError **error)
{
  g_autoptr (GArray) strings = tokens_new ();

  for (guint i = 0; i < reader->source->lines->len && strings->len <= 2 * (MAX_RULES + 1); i++)
    if (!split_line (reader, source_get_line (reader->source, i), strings, error))
      return FALSE;
  if (reader->guessing && reader->loose && tokens_are_mostly_numbers (strings)
      && find_arrow (source_get_line (reader->source, 0)->text, NULL) == NULL)
    {
      reader->likeness = LIKENESS_NONE;
      return text_fail (error, token_get_span (tokens_get (strings, 0)),
                        _ ("these are numbers; expected pairs of strings"));
    }
  reader->trivial = strings->len == 2;
  warn_of_titles (reader);
  warn_of_prose (reader);
  if (reader->warnings->len < MOST_WARNINGS)
    warn_of_guess (reader, strings);
  return store_strings (input, strings, error);
}

gpointer
rewrite_parse (Reader *reader, GError **error)
{
  g_autofree RewriteInput *input = g_new0 (RewriteInput, 1);

  reader->likeness = begins_with_two_numbers (reader->source) ? LIKENESS_WEAK : LIKENESS_FAIR;
  reader->yields_ties = reader->takes_prose = TRUE;
  return read_pairs (reader, input, error) ? g_atomic_rc_box_dup (sizeof *input, input) : NULL;
}

/* A pair that would be taken for a title, for prose or for the head of a .puzzle file, needs an
 * arrow. */
static void
write_pair (GString *text, const Pair *pair, gboolean is_first)
{
  g_autofree char *line = g_strdup_printf ("%s %s", pair->sides[0].text, pair->sides[1].text);
  TitleKind title = title_classify (line);
  gboolean needs_arrow = (title != TITLE_NONE && (is_first || title != TITLE_HEADING))
                         || statement_has_line (line) || g_str_equal (line, "[Search Tutor]");

  g_string_append_printf (text, "%s %s%s\n", pair->sides[0].text, needs_arrow ? "-> " : "",
                          pair->sides[1].text);
}

char *
rewrite_format (gconstpointer data)
{
  const RewriteInput *input = data;
  GString *text = g_string_new (NULL);

  write_pair (text, &input->ends, TRUE);
  for (int rule = 0; rule < input->n_rules; rule++)
    write_pair (text, &input->rules[rule], FALSE);
  return g_string_free (text, FALSE);
}

char *
rewrite_answer (gconstpointer plan, const Solution *solution)
{
  return solution->outcome == OUTCOME_SOLVED ? g_strdup_printf ("%d", solution->score)
                                             : g_strdup ("NO ANSWER!");
}

int
rewrite_place_of (const RewritePlan *plan, const Path *path, int index)
{
  g_autofree char *before = rewrite_string_at (plan, path, index);

  return (int) g_utf8_strlen (before, MOVE_PLACE (path_get (path, index)));
}

char *
rewrite_move_name (gconstpointer plan, const Path *path)
{
  return g_strdup_printf ("%d@%d", MOVE_RULE (path_last (path)) + 1,
                          rewrite_place_of (plan, path, path->length - 1));
}

Move
rewrite_read_move (gconstpointer plan, const Path *path, const char *key)
{
  g_autofree char *string = rewrite_string_at (plan, path, path->length);
  char *sign = NULL;
  guint64 rule = g_ascii_strtoull (key, &sign, 10) - 1;
  guint64 place = *sign == '@' ? g_ascii_strtoull (sign + 1, NULL, 10) : G_MAXUINT64;

  if (rule >= MAX_RULES || place > (guint64) g_utf8_strlen (string, -1))
    return NO_MOVE;
  return REWRITE_MOVE ((int) rule,
                       (int) (g_utf8_offset_to_pointer (string, (glong) place) - string));
}

char *
rewrite_write_rule (const RewritePlan *plan, int rule, Side side, int most)
{
  const String *sides = plan->input->rules[rule].sides;

  return g_strdup_printf (
    "%s%s → %s", side == SIDE_BACKWARD ? "↶ " : "",
    format_difference (sides[SIDE_FORWARD].text, sides[SIDE_BACKWARD].text, most).text,
    format_difference (sides[SIDE_BACKWARD].text, sides[SIDE_FORWARD].text, most).text);
}

char *
rewrite_move_label (gconstpointer plan, const Path *path)
{
  g_autofree char *rule =
    rewrite_write_rule (plan, MOVE_RULE (path_last (path)), SIDE_FORWARD, BRIEF_LENGTH / 3);

  /* Translators: a rule, and the place in the string where it is applied. */
  return g_strdup_printf (path->side == SIDE_FORWARD ? _ ("%1$s at %2$d")
                                                     : _ ("%1$s in reverse at %2$d"),
                          rule, rewrite_place_of (plan, path, path->length - 1));
}

/* A backward move and the forward one that undoes it have the same rule and the same place. */
Path
rewrite_join (const Solution *solution)
{
  Path path = solution->path;

  for (int i = solution->other_half.length - 1; i >= 0; i--)
    path_append (&path, path_get (&solution->other_half, i));
  return path;
}
