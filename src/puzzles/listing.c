#include "puzzles/listing.h"

#include "puzzles/strategies/queues.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARKER "//:"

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
read_word (const Listing *self, const char *word, ListingLine *line)
{
  int technique = puzzle_find_technique (self->puzzle, word + (word[0] == '!'));
  EventKind kind;

  if (strchr (word, '=') != NULL)
    return;
  if (g_str_equal (word, "@root"))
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

static ListingLine
read_line (const Listing *self, const char *text)
{
  ListingLine line = { g_strdup (text), .technique = -1 };
  char *marker = strstr (line.text, MARKER);

  if (marker != NULL)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (marker + strlen (MARKER)), " ", -1);

      for (int i = 0; words[i] != NULL; i++)
        read_word (self, words[i], &line);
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
      ListingLine heading = { g_strndup (line.text, strspn (line.text, " ")), line.technique,
                              line.needs, line.excludes, .is_heading = TRUE };

      g_array_append_val (self->lines, heading);
    }
  g_array_append_val (self->lines, line);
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
  for (int i = 0; texts[i] != NULL && texts[i + 1] != NULL; i++)
    if (!is_of_other_variant (self, texts[i]))
      add_line (self, read_line (self, texts[i]));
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

gboolean
listing_line_is_on (const Listing *self, int index, TechniqueSet techniques)
{
  const ListingLine *line = line_at (self, index);

  return (line->needs & ~techniques) == 0 && (line->excludes & techniques) == 0;
}

static gboolean
takes_step (const ListingLine *line, const Moment *moment)
{
  /* No move reaches a root. */
  if (moment->kind == EVENT_VISIT && moment->path.length == 0)
    return line->marks_root;
  return (line->events & EVENT_BIT (moment->kind))
         && (moment->kind != EVENT_CUT || line->technique == moment->verdict);
}

int
listing_find_line (const Listing *self, const Moment *moment)
{
  for (int i = 0; i < (int) self->lines->len; i++)
    if (takes_step (line_at (self, i), moment)
        && listing_line_is_on (self, i, moment->setup->techniques))
      return i;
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

char *
listing_format_all (const Listing *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const ListingLine *line = line_at (self, i);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line->text);
      if (line->is_heading)
        g_string_append_printf (text, "// %s", _ (self->puzzle->techniques[line->technique].title));
    }
  return g_string_free (text, FALSE);
}

char *
listing_format_program (const Listing *self, TechniqueSet techniques)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < (int) self->lines->len; i++)
    {
      const ListingLine *line = line_at (self, i);
      gboolean is_second_gap =
        line->text[0] == '\0' && !line->is_heading && g_str_has_suffix (text->str, "\n\n");

      if (!listing_line_is_on (self, i, techniques) || is_second_gap)
        continue;
      g_string_append (text, line->text);
      if (line->is_heading)
        g_string_append_printf (text, "// %s", self->puzzle->techniques[line->technique].name);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
