#include "plain/plain.h"

#include "support/support.h"

#include <string.h>

gboolean
plain_uses (const Plain *plain, const char *technique)
{
  return (plain->techniques & techniques_named (plain->puzzle, technique)) != 0;
}

void
plain_log (Plain *plain, const char *format, ...)
{
  va_list values;

  if (plain->log == NULL)
    return;
  va_start (values, format);
  g_string_append_vprintf (plain->log, format, values);
  va_end (values);
  g_string_append_c (plain->log, '\n');
}

gint64
plain_reach (Plain *plain, gint64 parent, const char *cut, const char *move, ...)
{
  va_list values;

  if (plain->log == NULL)
    return plain->nodes++;
  va_start (values, move);
  g_autofree char *name = g_strdup_vprintf (move, values);
  va_end (values);
  plain_log (plain, "%s: node %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT " by %s",
             cut != NULL ? cut : "visit", plain->nodes, parent, name);
  return plain->nodes++;
}

typedef struct
{
  Plain plain;
  const Setup *setup;
} Transcript;

static void
log_node (Transcript *transcript, const Search *search, const Path *path)
{
  const Setup *setup = transcript->setup;
  TreeNode node = search_get_node (search);
  g_autofree char *move =
    path->length > 0 ? setup->puzzle->move_name (setup->plan, path) : g_strdup ("root");

  transcript->plain.nodes = (gint64) node.node;
  plain_reach (&transcript->plain, (gint64) node.parent,
               IS_CUT (node.verdict) ? setup->puzzle->techniques[node.verdict].name : NULL, "%s",
               move);
}

static gboolean
log_event (const Search *search, const Event *event, gpointer data)
{
  Transcript *transcript = data;
  const char *kind = event_kind_name (event->kind);
  Place place = search_get_place (search);

  if (NODE_EVENTS & EVENT_BIT (event->kind))
    log_node (transcript, search, &place.path);
  else if (event->kind == EVENT_DONE)
    plain_log (&transcript->plain, "done");
  else if (!setup_stores_states (transcript->setup))
    plain_log (&transcript->plain, "%s %" G_GUINT64_FORMAT, kind, search_get_node (search).node);
  else
    {
      g_autofree char *string = setup_label_node (transcript->setup, &place.path);

      plain_log (&transcript->plain, "%s %s %s", kind, side_name (event->side), string);
    }
  return FALSE;
}

char *
plain_log_engine (const Setup *setup)
{
  g_autoptr (Search) search = setup_start_search (setup);
  Transcript transcript = { { .log = g_string_new (NULL) }, setup };

  search_run (search, ALL_STEPS, log_event, &transcript);
  return g_string_free (transcript.plain.log, FALSE);
}

GStrv
plain_split (const char *text)
{
  g_auto (GStrv) parts = g_strsplit_set (text, " \n+=", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_strv_builder_add (words, *part);
  return g_strv_builder_end (words);
}

int
plain_number (const char *word)
{
  return (int) g_ascii_strtoll (word, NULL, 10);
}
