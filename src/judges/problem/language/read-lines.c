/* Reading the lines of a description: their repeats, their items and their rules. */
#include "judges/problem/language/scanner.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_RULES 20

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->name);
  g_clear_pointer (&item->symbols, g_ptr_array_unref);
  g_free (item);
}

static void
rule_free (gpointer data)
{
  Rule *rule = data;

  g_ptr_array_unref (rule->items);
  g_ptr_array_unref (rule->targets);
  g_free (rule);
}

static void
input_line_free (gpointer data)
{
  InputLine *line = data;

  g_ptr_array_unref (line->items);
  g_ptr_array_unref (line->rules);
  g_free (line);
}

void
description_free (Description *description)
{
  g_strfreev (description->source);
  g_ptr_array_unref (description->lines);
  g_ptr_array_unref (description->items);
  g_ptr_array_unref (description->exprs);
  g_free (description->closing_line);
  g_free (description);
}

/* Steps over the spaces after an item or a name, and says whether another follows. */
static gboolean
has_more_in_list (Scanner *scanner)
{
  scanner_skip_spaces (scanner);
  return !scanner_is_at_end (scanner) && scanner_peek (scanner) != ';';
}

static gboolean
expect_gap (const Scanner *scanner)
{
  if (scanner_is_at_end (scanner) || strchr (" ;", scanner_peek (scanner)) != NULL)
    return TRUE;
  return scanner_fail (scanner, _ ("Expected a space or the end of the line here."));
}

static gboolean
scan_target (Scanner *scanner, Rule *rule)
{
  if (!scanner_expect (scanner, "="))
    return FALSE;

  const Expr *target = scan_expr (scanner);

  if (target == NULL)
    return FALSE;
  for (guint i = 0; i < scanner->line->items->len; i++)
    if (expr_mentions (target, scanner->line->items->pdata[i]))
      return text_fail (scanner->error, target->span,
                        _ ("The values of “one” may use only names from earlier lines."));
  g_ptr_array_add (rule->targets, (gpointer) target);
  return TRUE;
}

/* One name of "distinct", or one name and its value of "one". */
static gboolean
scan_listed_name (Scanner *scanner, Rule *rule)
{
  int start = scanner->at;
  Item *item = scan_known_name (scanner);

  if (item == NULL)
    return FALSE;
  g_ptr_array_add (rule->items, item);

  const Item *first = rule->items->pdata[0];
  gboolean has_row = first->longest != NULL || item->longest != NULL;

  if (item->line != scanner->line || item_has_free_length (item)
      || (has_row && rule->items->len > 1))
    return text_fail (
      scanner->error, scanner_span_from (scanner, start),
      _ (
        "This rule takes either single values or one row of fixed length, all from its own line."));
  if (rule->kind == RULE_ONE && item->decimals > 0)
    return text_fail (scanner->error, scanner_span_from (scanner, start),
                      _ ("“%s” has decimals, so it cannot be used in an expression."), item->name);
  if (rule->kind == RULE_ONE && !scan_target (scanner, rule))
    return FALSE;
  return expect_gap (scanner);
}

static gboolean
scan_rule_body (Scanner *scanner, Rule *rule)
{
  scanner_skip_spaces (scanner);
  if (rule->kind == RULE_WHERE)
    {
      scanner->allows_spaces = TRUE;
      rule->condition = scan_expr (scanner);
      scanner->allows_spaces = FALSE;
      return rule->condition != NULL;
    }
  do
    {
      if (!scan_listed_name (scanner, rule))
        return FALSE;
    }
  while (has_more_in_list (scanner));
  return TRUE;
}

static gboolean
scan_rule (Scanner *scanner)
{
  static const char *const keywords[] = {
    [RULE_WHERE] = "where", [RULE_DISTINCT] = "distinct", [RULE_ONE] = "one"
  };
  int start = scanner->at;
  g_autofree char *word = scanner_take_word (scanner);
  guint kind = 0;

  while (kind < G_N_ELEMENTS (keywords) && g_strcmp0 (word, keywords[kind]) != 0)
    kind++;
  if (kind == G_N_ELEMENTS (keywords))
    return text_fail (scanner->error, scanner_span_from (scanner, start),
                      _ ("Expected “where”, “distinct” or “one” here."));
  if (scanner->line->rules->len == MOST_RULES)
    return text_fail (scanner->error, scanner_span_from (scanner, start),
                      _ ("A line may have at most 20 rules."));

  Rule *rule = g_new0 (Rule, 1);

  rule->index = scanner->line->rules->len;
  rule->kind = kind;
  rule->items = g_ptr_array_new ();
  rule->targets = g_ptr_array_new ();
  g_ptr_array_add (scanner->line->rules, rule);
  if (!scan_rule_body (scanner, rule))
    return FALSE;
  rule->span = scanner_span_from (scanner, start);
  return TRUE;
}

/* Whether the second word from here is @keyword, with or without the colon that it needs. */
static gboolean
is_count_of (const Scanner *scanner, const char *keyword)
{
  Scanner ahead = *scanner;

  ahead.at += (int) strcspn (ahead.text + ahead.at, " ");
  scanner_skip_spaces (&ahead);

  g_autofree char *word = scanner_take_word (&ahead);

  return g_strcmp0 (word, keyword) == 0 && strchr (": ", scanner_peek (&ahead)) != NULL;
}

/* Such as "n lines:". */
static const Expr *
scan_count (Scanner *scanner, const char *keyword)
{
  const Expr *count = scan_expr (scanner);

  if (count == NULL || !expect_gap (scanner))
    return NULL;
  scanner_skip_spaces (scanner);
  if (!scanner_expect (scanner, keyword) || !scanner_expect (scanner, ":"))
    return NULL;
  scanner_skip_spaces (scanner);
  mark_sizes (scanner->description, count, TRUE);
  return count;
}

static gboolean
scan_input_line (Scanner *scanner)
{
  InputLine *line = g_new0 (InputLine, 1);

  line->is_in_case = scanner->description->cases != CASES_NONE;
  line->items = g_ptr_array_new ();
  line->rules = g_ptr_array_new_with_free_func (rule_free);
  g_ptr_array_add (scanner->description->lines, line);
  scanner->line = line;
  if (is_count_of (scanner, "lines"))
    {
      line->count = scan_count (scanner, "lines");
      if (line->count == NULL)
        return FALSE;
    }
  do
    {
      if (!scan_item (scanner) || !expect_gap (scanner))
        return FALSE;
    }
  while (has_more_in_list (scanner));
  while (scanner_take (scanner, ";"))
    {
      scanner_skip_spaces (scanner);
      if (!scan_rule (scanner))
        return FALSE;
    }
  if (!scanner_is_at_end (scanner))
    return scanner_fail (scanner, _ ("Expected an operator, “;” or the end of the line here."));
  return TRUE;
}

/* The numbers of "cases until 0 0:". */
static gboolean
scan_closing_line (Scanner *scanner)
{
  g_autoptr (GString) closing = g_string_new (NULL);

  do
    {
      gboolean is_negative = scanner_take (scanner, "-");
      gint64 number = 0;

      if (!scan_integer (scanner, &number))
        return FALSE;
      if (is_negative)
        number = -number;
      g_string_append_printf (closing, "%" G_GINT64_FORMAT " ", number);
      scanner_skip_spaces (scanner);
    }
  while (scanner_peek (scanner) != ':' && !scanner_is_at_end (scanner));
  closing->str[closing->len - 1] = '\n';
  scanner->description->closing_line = g_strdup (closing->str);
  return TRUE;
}

/* What follows "cases ". */
static gboolean
scan_until (Scanner *scanner)
{
  scanner_skip_spaces (scanner);
  if (!scanner_expect (scanner, "until"))
    return FALSE;
  scanner_skip_spaces (scanner);
  scanner->description->cases = CASES_UNTIL_END;
  if (!scanner_take (scanner, "end"))
    {
      scanner->description->cases = CASES_UNTIL_LINE;
      if (!scan_closing_line (scanner))
        return FALSE;
    }
  return scanner_expect (scanner, ":");
}

static gboolean
scan_cases (Scanner *scanner)
{
  Description *description = scanner->description;
  int start = scanner->at;

  if (description->cases != CASES_NONE)
    return scanner_fail (scanner, _ ("A description may have only one line of “cases”."));
  if (!is_count_of (scanner, "cases") && scanner_take (scanner, "cases "))
    {
      if (!scan_until (scanner))
        return FALSE;
    }
  else
    {
      description->cases = CASES_COUNTED;
      description->n_cases = scan_count (scanner, "cases");
      if (description->n_cases == NULL)
        return FALSE;
    }
  description->cases_span = scanner_span_from (scanner, start);
  scanner_skip_spaces (scanner);
  if (!scanner_is_at_end (scanner))
    return scanner_fail (scanner, _ ("The lines of a case go below this one."));
  return TRUE;
}

static gboolean
is_draft_line (const Scanner *scanner)
{
  Scanner ahead = *scanner;

  if (!scanner_take (&ahead, "draft"))
    return FALSE;
  scanner_skip_spaces (&ahead);
  return scanner_is_at_end (&ahead);
}

static gboolean
scan_line (Scanner *scanner)
{
  Description *description = scanner->description;

  scanner_skip_spaces (scanner);
  if (scanner_is_at_end (scanner))
    return TRUE;
  if (is_draft_line (scanner))
    {
      if (description->is_draft || description->lines->len > 0 || description->cases != CASES_NONE)
        return scanner_fail (scanner, _ ("Only the first line may be “draft”."));
      description->is_draft = TRUE;
      return TRUE;
    }
  if (is_count_of (scanner, "cases") || g_str_has_prefix (scanner->text + scanner->at, "cases "))
    return scan_cases (scanner);
  return scan_input_line (scanner);
}

static gboolean
check_is_whole (const Description *description, GError **error)
{
  const InputLine *last = NULL;

  if (description->lines->len > 0)
    last = description->lines->pdata[description->lines->len - 1];
  if (description->cases != CASES_NONE && (last == NULL || !last->is_in_case))
    return text_fail (error, description->cases_span, _ ("The lines of a case go below this one."));
  if (last == NULL)
    return text_fail (error, START_OF_TEXT, _ ("Expected an item here, such as n=1..100."));
  return TRUE;
}

Description *
description_read (const char *text, GError **error)
{
  if (strlen (text) > MOST_DESCRIPTION_BYTES)
    {
      text_fail (error, START_OF_TEXT, _ ("A description may be at most 20,000 bytes long."));
      return NULL;
    }

  g_autoptr (Description) description = g_new0 (Description, 1);

  description->source = split_plain_lines (text);
  description->lines = g_ptr_array_new_with_free_func (input_line_free);
  description->items = g_ptr_array_new_with_free_func (item_free);
  description->exprs = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; description->source[i] != NULL; i++)
    {
      Scanner scanner = { description, .text = description->source[i], .number = i + 1,
                          .error = error };

      if (!scan_line (&scanner))
        return NULL;
    }
  if (!check_is_whole (description, error))
    return NULL;
  return g_steal_pointer (&description);
}

char *
description_confirm (const char *text)
{
  g_autoptr (GRegex) draft_line =
    g_regex_new ("^(\xEF\xBB\xBF)?[ \t]*draft[ \t]*(//.*)?(\r?\n|\\z)",
                 G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal (draft_line, text, -1, 0, "", 0, NULL);
}
