/* Turning HTML into the Markdown that the rest of the reading knows.
 *
 * A judge's HTML is seldom well-formed XML, which GMarkup needs: <br> and <p> are left open. Only
 * the order of the text matters here, and not the nesting, so one regular expression finds the
 * tags, and each is replaced by a little text. GMarkup decodes the entities.
 */
#include "text/html.h"

#include <string.h>

#define IS_HTML "(?i)</(?:pre|code|p|div|h[1-6]|li|td|body|html)>"
#define HIDDEN "<!--.*?(?:-->|$)|<(script|style)\\b.*?(?:</\\1>|$)"
#define CODE_BLOCK "<pre\\b[^<>]*+>\\s*+<code\\b[^<>]*+>"
#define MARKUP "(?is)" HIDDEN "|" CODE_BLOCK "|<[/!]?[a-z][^<>]*+>|&#?[a-z0-9]{1,8};"

/* The first row that a piece of markup matches says what it becomes. Other tags vanish. */
static const struct
{
  const char *pattern;
  const char *text;
} replacements[] = {
  { "(?i)^<(?:pre|code)\\b.*language-input", "\n```input\n" },
  { "(?i)^<(?:pre|code)\\b.*language-output", "\n```output\n" },
  { "(?i)^</?pre\\b", "\n```\n" },
  { "(?i)^<h[1-6]\\b", "\n## " },
  { "(?i)^</?(?:p|div|br|hr|h[1-6]|li|tr|td|th|dt|dd|title|section)\\b", "\n" },
  { "^&(?:nb|en|em)sp;", " " },
};

typedef struct
{
  const char *at; /* the first byte of the HTML that is not yet taken */
  Span place;     /* and its place */
  GString *text;
  GArray *places; /* of Span, for each character of @text */
} Conversion;

/* Goes on to @end, and keeps the text on the way if @keeps. */
static void
advance (Conversion *self, const char *end, gboolean keeps)
{
  for (; self->at < end; self->at = g_utf8_next_char (self->at))
    {
      if (keeps)
        {
          g_string_append_unichar (self->text, g_utf8_get_char (self->at));
          g_array_append_val (self->places, self->place);
        }
      self->place = span_step (self->place, self->at);
    }
}

static void
insert (Conversion *self, const char *text)
{
  g_string_append (self->text, text);
  for (glong left = g_utf8_strlen (text, -1); left > 0; left--)
    g_array_append_val (self->places, self->place);
}

static void
on_decoded (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
            GError **error)
{
  g_autofree char *whole = g_strndup (text, length);

  insert (data, whole);
}

/* An entity that XML does not know stays as it is. */
static void
insert_entity (Conversion *self, const char *entity)
{
  static const GMarkupParser parser = { .text = on_decoded };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, self, NULL);
  g_autofree char *element = g_strdup_printf ("<p>%s</p>", entity);

  if (!g_markup_parse_context_parse (context, element, -1, NULL))
    insert (self, entity);
}

static void
insert_replacement (Conversion *self, const char *markup)
{
  static GRegex *compiled[G_N_ELEMENTS (replacements)];

  for (gsize i = 0; i < G_N_ELEMENTS (replacements); i++)
    if (title_matches (replacements[i].pattern, &compiled[i], markup))
      {
        insert (self, replacements[i].text);
        return;
      }
  if (*markup == '&')
    insert_entity (self, markup);
}

Source *
html_read_source (const char *text)
{
  static GRegex *is_html;

  if (strstr (text, "</") == NULL || !title_matches (IS_HTML, &is_html, text))
    return NULL;

  /* As bytes: else each match would check anew that all of the text is UTF-8. */
  g_autoptr (GRegex) markup = g_regex_new (MARKUP, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Span));
  Conversion self = { text, START_OF_TEXT, plain, places };

  g_regex_match (markup, text, 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *found = g_match_info_fetch (match, 0);
      int start = 0;
      int end = 0;

      g_match_info_fetch_pos (match, 0, &start, &end);
      advance (&self, text + start, TRUE);
      insert_replacement (&self, found);
      advance (&self, text + end, FALSE);
    }
  advance (&self, text + strlen (text), TRUE);
  return source_new_at_places (plain->str, (const Span *) (gpointer) places->data);
}
