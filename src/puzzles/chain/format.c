/* Word chain as text: its input, its moves and its answer. */
#include "puzzles/chain/parts.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
read_word (const Token *token, Word *word, GError **error)
{
  if (token->length > MAX_WORD_LENGTH)
    return text_fail (error, token_get_span (token),
                      _ ("this word has %d letters; expected at most 200, which is the limit"),
                      token->length);
  g_strlcpy (word->text, token->text, sizeof word->text);
  word->length = token->length;
  return TRUE;
}

static gboolean
check_count (const Reader *reader, const GArray *tokens, guint count, GError **error)
{
  const Token *last = tokens_get (tokens, tokens->len - 1);
  guint listed = tokens->len - 1 - (last->length == 1 && tokens->len > 1);

  if (tokens->len == count + 1 && last->length > 1)
    return text_fail (error, source_get_end (reader->source),
                      _ ("the text ends here; expected the start letter"));
  if (tokens->len < count + 2)
    return text_fail (
      error, source_get_end (reader->source),
      ngettext (
        "the list ends after %1$u word; expected %2$u, as its first line says, and then the start letter",
        "the list ends after %1$u words; expected %2$u, as its first line says, and then the start letter",
        listed),
      listed, count);

  const Token *start = tokens_get (tokens, count + 1);

  if (start->length != 1)
    return text_fail (
      error, token_get_span (start),
      ngettext (
        "“%1$s” is not one letter; expected the start letter, since the list has %2$u word",
        "“%1$s” is not one letter; expected the start letter, since the list has %2$u words",
        count),
      BRIEF (start->text), count);
  if (start != last)
    return text_fail (error, token_get_span (start + 1),
                      _ ("“%s” comes after the start letter; expected the end of the text"),
                      BRIEF (start[1].text));
  return TRUE;
}

static void
fold_case (Word *word)
{
  g_autoptr (GString) folded = g_string_new (NULL);

  for (const char *at = word->text; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_unichar (folded, g_unichar_tolower (g_utf8_get_char (at)));
  g_strlcpy (word->text, folded->str, sizeof word->text);
}

static void
warn_of_case (const Reader *reader, const ChainInput *input, const GArray *tokens)
{
  g_autofree ChainInput *folded = g_memdup2 (input, sizeof *input);
  gboolean has_capitals = FALSE;

  for (int word = 0; word <= MAX_WORDS; word++)
    {
      fold_case (&folded->words[word]);
      has_capitals |= !g_str_equal (folded->words[word].text, input->words[word].text);
    }
  if (!has_capitals)
    return;

  g_autofree ChainPlan *strict = chain_prepare (input, 0);
  g_autofree ChainPlan *lenient = chain_prepare (folded, 0);

  for (int to = 0; to < input->n_words; to++)
    for (int from = 0; from <= MAX_WORDS; from++)
      if (strict->gains[from][to] != lenient->gains[from][to])
        {
          text_warn (
            reader->warnings, token_get_span (tokens_get (tokens, to + 1)),
            _ (
              "letter case matters, and changes how “%1$s” follows “%2$s”; write both in one case if it should not"),
            WORD (strict, to), WORD (strict, from));
          return;
        }
}

static gboolean
has_sign_of_sum (const GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++)
    if (strpbrk (tokens_get (tokens, i)->text, "+=") != NULL)
      return TRUE;
  return FALSE;
}

/* A word on each line and then a letter, with the count forgotten. */
static gboolean
is_bare_list (const GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++)
    if (!token_is_whole_line (tokens_get (tokens, i)))
      return FALSE;
  return tokens_get (tokens, tokens->len - 1)->length == 1;
}

static gboolean
looks_like_list (const GArray *tokens)
{
  return tokens->len >= 2 && !tokens_are_mostly_numbers (tokens) && !has_sign_of_sum (tokens)
         && (token_is_number (tokens_get (tokens, 0)) || is_bare_list (tokens));
}

/* Three words, or capitals in rows as long as the count, are more likely a sum with a fault. */
static gboolean
resembles_rows (const GArray *tokens, int count)
{
  int rows = 0;

  for (guint i = 1; i < MIN (tokens->len, 4); i++)
    rows += (int) strspn (tokens_get (tokens, i)->text, G_CSET_A_2_Z) == count;
  return rows >= 2 || (tokens->len == 4 && tokens_get (tokens, 3)->length > 1 && count > 3);
}

static gboolean
read_list (Reader *reader, ChainInput *input, GError **error)
{
  guint first_line = reader_skip_words (reader);
  g_autoptr (GArray) tokens = source_split (reader->source, first_line, LIST_SEPARATORS, "");

  reader->likeness = looks_like_list (tokens) ? LIKENESS_FAIR : LIKENESS_NONE;
  if (!reader_get_number (reader, tokens, 0, 1, MAX_WORDS,
                          _ ("expected the number of words, from 1 to 64"), &input->n_words, error))
    return FALSE;
  if (reader->guessing && tokens_are_mostly_numbers (tokens))
    return text_fail (error, token_get_span (tokens_get (tokens, 0)),
                      _ ("these are numbers; expected words"));
  if (resembles_rows (tokens, input->n_words))
    reader->likeness = LIKENESS_NONE;
  if (!check_count (reader, tokens, input->n_words, error))
    return FALSE;
  for (int word = 0; word <= input->n_words; word++)
    if (!read_word (tokens_get (tokens, word + 1),
                    &input->words[word < input->n_words ? word : START_VERTEX], error))
      return FALSE;
  reader->loose |= tokens->len != reader->source->lines->len - first_line;
  warn_of_case (reader, input, tokens);
  if (!g_unichar_isalpha (g_utf8_get_char (input->words[START_VERTEX].text)))
    reader_admit_guess (reader, _ ("this was read as Word Chain, though its start is no letter"));
  return TRUE;
}

gpointer
chain_parse (Reader *reader, GError **error)
{
  g_autofree ChainInput *input = g_new0 (ChainInput, 1);

  return read_list (reader, input, error) ? g_atomic_rc_box_dup (sizeof *input, input) : NULL;
}

/* A bare "output" is one more word where a count at the top still waits for words, and a single
 * letter is yet to come. */
gboolean
chain_owns_line (const Suspect *suspect)
{
  const char *line = suspect_get_line (suspect, 0);
  gssize above = suspect->above->len;
  guint64 count = g_ascii_strtoull (suspect_get_line (suspect, -above), NULL, 10);

  if (above == 0 || (guint64) above > count || count > MOST_PIECES || strchr (line, ' ') != NULL)
    return FALSE;

  const char *last = suspect_get_line (suspect, (gssize) count + 1 - above);

  return g_utf8_strlen (last, -1) == 1 && !g_ascii_isdigit (*last) && title_ends_puzzle (line);
}

/* Whether @word, alone on a line, would be read as a fence or as the label that ends the puzzle. */
static gboolean
needs_comma (const ChainInput *input, const Word *word)
{
  return title_classify (word->text) == TITLE_FENCE
         || (title_ends_puzzle (word->text) && g_ascii_isdigit (*input->words[START_VERTEX].text));
}

char *
chain_format (gconstpointer data)
{
  const ChainInput *input = data;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d\n", input->n_words);
  for (int word = 0; word < input->n_words; word++)
    g_string_append_printf (text, "%s%s\n", needs_comma (input, &input->words[word]) ? "," : "",
                            input->words[word].text);
  g_string_append_printf (text, "%s\n", input->words[START_VERTEX].text);
  return g_string_free (text, FALSE);
}

char *
chain_answer (gconstpointer plan, const Solution *solution)
{
  return g_strdup_printf ("%d", solution->score);
}

char *
chain_move_name (gconstpointer plan, const Path *path)
{
  return g_strdup (((const ChainPlan *) plan)->input->words[path_last (path)].text);
}

/* A word can be listed twice, so a file names it by its number. */
char *
chain_move_key (gconstpointer plan, const Path *path)
{
  return g_strdup_printf ("%d", path_last (path) + 1);
}

char *
chain_spell (const ChainPlan *plan, const Path *path)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < path->length; i++)
    {
      const Word *word = &plan->input->words[path_get (path, i)];

      g_string_append (
        text, g_utf8_offset_to_pointer (
                word->text,
                word->length - plan->gains[chain_vertex_before (path, i)][path_get (path, i)]));
    }
  return g_string_free (text, FALSE);
}

Snippet
chain_shared_letters (const ChainPlan *plan, int from, int to)
{
  g_autofree char *letters =
    g_utf8_substring (plan->input->words[to].text, 0, chain_overlap (plan, from, to));

  return format_brief (letters, BRIEF_LENGTH / 2);
}
