#include "tools/failure.h"

#include "document/storage.h"
#include "tools/loss.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SECONDS 5

static void
settle (Walk *walk)
{
  for (cursor_work (walk->cursor, G_MAXINT64); cursor_get_goal (walk->cursor) != NULL;)
    {
      g_usleep (G_TIME_SPAN_MILLISECOND);
      cursor_work (walk->cursor, G_MAXINT64);
    }
  walk_poll (walk);
}

static void
go_to_loss (Walk *walk, Limits limits)
{
  g_autoptr (Loss) loss = loss_new (walk->setup, limits);

  for (; loss->state == LOSS_SEARCHING; g_usleep (G_TIME_SPAN_MILLISECOND))
    {
      walk_poll (walk);
      loss_poll (loss, walk);
    }
  if (loss->state != LOSS_FOUND)
    return;
  loss_aim (loss, walk);
  settle (walk);
}

static SavedPlace
find_place (const Setup *setup, const TestReport *report)
{
  Limits limits = { .seconds = MOST_SECONDS };
  g_autoptr (Walk) walk = walk_new_whole (setup, limits);

  if (report->mistakes != 0)
    go_to_loss (walk, limits);
  else
    {
      cursor_go_to_step (walk->cursor, ALL_STEPS);
      settle (walk);
    }
  return saved_place_of_search (setup, walk_get_search (walk));
}

Document *
failure_to_document (const TestReport *report)
{
  Document *document = report->failed_case != NULL
                         ? document_from_text (report->failed_case, report->puzzle, NULL, NULL)
                         : NULL;

  if (document == NULL)
    return NULL;

  g_autofree char *name = g_filename_display_basename (report->path);
  g_autofree char *title = g_strdup_printf (_ ("Input for %s"), name);

  document_set_place (document,
                      &(SavedPlace){ .has_techniques = TRUE, .techniques = report->techniques });
  document_set_note (document, "Title", title);
  return document;
}

static char *
write_at_loss (Document *document, const TestReport *report, const char *path)
{
  g_autoptr (Setup) setup = document_get_setup (document, report->techniques);
  g_auto (SavedPlace) place = find_place (setup, report);

  document_set_place (document, &place);
  return document_write (document, path);
}

gboolean
failure_save (const TestReport *report, const char *folder, const char *name, GError **error)
{
  g_autofree char *stem = g_build_filename (folder, name, NULL);
  g_autofree char *plain = g_strconcat (stem, ".in", NULL);
  g_autofree char *whole = g_strconcat (stem, ".puzzle", NULL);
  g_autoptr (Document) document = failure_to_document (report);
  g_autofree char *text = document != NULL ? write_at_loss (document, report, whole) : NULL;

  return storage_write (plain, report->input, strlen (report->input), error)
         && (text == NULL || storage_write (whole, text, strlen (text), error));
}
