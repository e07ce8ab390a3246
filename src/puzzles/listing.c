#include "puzzles/listing.h"

#include "puzzles/listing-comments.h"
#include "puzzles/strategies/queues.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARKER "//:"
#define BLOCK_START MARKER " if "
#define BLOCK_END MARKER " end"
#define COMMENT "// "

/* Is generated from listings.xml. */
GResource *listings_get_resource (void);

static ListingLine *
line_at (const Listing *self, guint index)
{
  return &g_array_index (self->lines, ListingLine, index);
}

static char *
find_file (const Puzzle *puzzle, const char *name)
{
  g_autofree char *path =
    g_strdup_printf ("/org/searchtutor/SearchTutor/listings/%s/%s.cpp", puzzle->id, name);

  if (!g_resource_get_info (listings_get_resource (), path, 0, NULL, NULL, NULL))
    return NULL;
  return g_steal_pointer (&path);
}

static char *
find_path (const Setup *setup)
{
  const Strategy *strategy = setup->strategy;
  const char *name = strategy->program != NULL ? strategy->program : strategy->name;
  char *own = find_file (setup->puzzle, name);

  if (own == NULL && !setup_is_two_way (setup))
    own = find_file (setup->puzzle, "one-way");
  return own != NULL ? own : find_file (setup->puzzle, "textbook");
}

static const char *
find_variant (const Setup *setup)
{
  const PuzzleText *text = &setup->puzzle->text;

  return text->variant != NULL ? text->variant (setup->input) : NULL;
}

static gboolean
is_of_other_variant (const Listing *self, const char *text)
{
  const char *marker = strstr (text, MARKER);

  if (marker == NULL || strchr (marker, '=') == NULL)
    return FALSE;
  return self->variant == NULL || strstr (marker, self->variant) == NULL;
}

static void
read_alternatives (const Listing *self, const char *word, ListingLine *line)
{
  g_auto (GStrv) names = g_strsplit (word, "|", -1);

  for (char **name = names; *name != NULL; name++)
    {
      gboolean is_negated = **name == '!';
      int technique = puzzle_find_technique (self->puzzle, *name + is_negated);

      if (technique < 0)
        g_critical ("%s: unknown marker %s", self->path, word);
      else if (is_negated)
        line->one_off |= TECHNIQUE_BIT (technique);
      else
        line->one_on |= TECHNIQUE_BIT (technique);
    }
}

static void
read_word (const Listing *self, const char *word, ListingLine *line)
{
  int technique = puzzle_find_technique (self->puzzle, word + (word[0] == '!'));
  EventKind kind;

  if (strchr (word, '=') != NULL)
    return;
  if (strchr (word, '|') != NULL)
    read_alternatives (self, word, line);
  else if (g_str_equal (word, "@root"))
    line->marks_root = TRUE;
  else if (word[0] == '@' && event_kind_from_name (word + 1, &kind))
    line->events |= EVENT_BIT (kind);
  else if (technique < 0)
    g_critical ("%s: unknown marker %s", self->path, word);
  else if (word[0] == '!')
    line->excludes |= TECHNIQUE_BIT (technique);
  else
    {
      line->technique = line->needs == 0 ? technique : line->technique;
      line->needs |= TECHNIQUE_BIT (technique);
    }
}

static void
read_words (const Listing *self, const char *text, ListingLine *line)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      read_word (self, *word, line);
}

/* @block has the words of the "if" that the line stands in. */
static ListingLine
read_line (const Listing *self, const char *text, const char *block)
{
  ListingLine line = { g_strdup (text), .technique = -1 };
  char *marker = strstr (line.text, MARKER);

  read_words (self, block, &line);
  if (marker != NULL)
    {
      read_words (self, g_strchomp (marker + strlen (MARKER)), &line);
      *marker = '\0';
    }
  g_strchomp (line.text);
  return line;
}

static void
add_line (Listing *self, ListingLine line)
{
  int before = self->lines->len > 0 ? line_at (self, self->lines->len - 1)->technique : -1;

  if (line.technique >= 0 && line.technique != before
      && !self->puzzle->techniques[line.technique].fixed)
    {
      ListingLine heading = line;

      heading.text = g_strndup (line.text, strspn (line.text, " "));
      heading.is_heading = TRUE;
      g_array_append_val (self->lines, heading);
    }
  g_array_append_val (self->lines, line);
}

static void
read_lines (Listing *self, char **texts)
{
  const char *block = "";

  for (int i = 0; texts[i] != NULL && texts[i + 1] != NULL; i++)
    if (strstr (texts[i], BLOCK_START) != NULL)
      block = g_strchomp (strstr (texts[i], BLOCK_START)) + strlen (BLOCK_START);
    else if (strstr (texts[i], BLOCK_END) != NULL)
      block = "";
    else if (!is_of_other_variant (self, texts[i]))
      add_line (self, read_line (self, texts[i], block));
}

Listing *
listing_new (const Setup *setup)
{
  char *path = find_path (setup);

  if (path == NULL)
    return NULL;

  g_autoptr (GBytes) bytes = g_resource_lookup_data (listings_get_resource (), path, 0, NULL);
  g_auto (GStrv) texts = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  Listing *self = g_new0 (Listing, 1);

  *self = (Listing){ setup->puzzle, path, find_variant (setup),
                     g_array_new (FALSE, FALSE, sizeof (ListingLine)) };
  read_lines (self, texts);
  return self;
}

void
listing_free (Listing *self)
{
  for (guint i = 0; i < self->lines->len; i++)
    g_free (line_at (self, i)->text);
  g_array_unref (self->lines);
  g_free (self->path);
  g_free (self);
}

gboolean
listing_serves (const Listing *self, const Setup *setup)
{
  g_autofree char *path = find_path (setup);

  return g_strcmp0 (self->path, path) == 0 && g_strcmp0 (self->variant, find_variant (setup)) == 0;
}

static gboolean
is_on (const ListingLine *line, TechniqueSet techniques)
{
  if ((line->needs & ~techniques) != 0 || (line->excludes & techniques) != 0)
    return FALSE;
  if (line->one_on == 0 && line->one_off == 0)
    return TRUE;
  return (line->one_on & techniques) != 0 || (line->one_off & ~techniques) != 0;
}

/* The lines of the program with these techniques, with no two empty ones in a row. */
static GPtrArray *
list_lines (const Listing *self, TechniqueSet techniques)
{
  GPtrArray *lines = g_ptr_array_new ();
  gboolean follows_gap = FALSE;

  for (guint i = 0; i < self->lines->len; i++)
    {
      ListingLine *line = line_at (self, i);
      gboolean is_gap = line->text[0] == '\0' && !line->is_heading;

      if (!is_on (line, techniques) || (is_gap && follows_gap))
        continue;
      g_ptr_array_add (lines, line);
      follows_gap = is_gap;
    }
  return lines;
}

static gboolean
takes_step (const ListingLine *line, const Moment *moment)
{
  if (line->is_heading)
    return FALSE;
  /* No move reaches a root. */
  if (moment->kind == EVENT_VISIT && moment->path.length == 0)
    return line->marks_root;
  return (line->events & EVENT_BIT (moment->kind))
         && (moment->kind != EVENT_CUT || line->technique == moment->verdict);
}

int
listing_find_line (const Listing *self, const Moment *moment)
{
  g_autoptr (GPtrArray) lines = list_lines (self, moment->setup->techniques);

  for (guint i = 0; i < lines->len; i++)
    if (takes_step (g_ptr_array_index (lines, i), moment))
      return (int) i;
  return NO_LISTING_LINE;
}

TechniqueSet
listing_get_techniques (const Listing *self)
{
  TechniqueSet techniques = 0;

  for (guint i = 0; i < self->lines->len; i++)
    techniques |= line_at (self, i)->needs | line_at (self, i)->excludes;
  return techniques;
}

static const char *
translate_comment (const char *comment)
{
  return g_strv_contains (listing_comments, comment) ? _ (comment) : comment;
}

char *
listing_format_shown (const Listing *self, TechniqueSet techniques)
{
  g_autoptr (GPtrArray) lines = list_lines (self, techniques);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const ListingLine *line = g_ptr_array_index (lines, i);
      g_auto (GStrv) parts = g_strsplit (line->text, COMMENT, 2);

      if (i > 0)
        g_string_append_c (text, '\n');
      if (line->is_heading)
        g_string_append_printf (text, "%s" COMMENT "%s", line->text,
                                _ (self->puzzle->techniques[line->technique].title));
      else if (g_strv_length (parts) == 2)
        g_string_append_printf (text, "%s" COMMENT "%s", parts[0], translate_comment (parts[1]));
      else
        g_string_append (text, line->text);
    }
  return g_string_free (text, FALSE);
}

char *
listing_format_program (const Listing *self, TechniqueSet techniques)
{
  g_autoptr (GPtrArray) lines = list_lines (self, techniques);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const ListingLine *line = g_ptr_array_index (lines, i);

      g_string_append (text, line->text);
      if (line->is_heading)
        g_string_append_printf (text, COMMENT "%s", self->puzzle->techniques[line->technique].name);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
