/* Keeping every tab on the shelf, so that it comes back however the program ends. */
#include "app/window/window-private.h"

#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

/* Milliseconds after an edit, and after a step. */
#define URGENT_DELAY 100
#define USUAL_DELAY 500

static Draft *
prepare_draft (StWindow *self, guint index)
{
  Tutor *tutor = st_pane_get_tutor (st_window_get_page_of (self, puzzle_at (index)));

  tutor_record_place (tutor);
  return tutor_get_draft (tutor);
}

static void
warn_of_failure (StWindow *self)
{
  if (!draft_store_is_failing (self->shelf) || self->warned_of_shelf
      || !draft_is_unsaved (tutor_get_draft (st_window_get_tutor (self))))
    return;
  self->warned_of_shelf = TRUE;
  st_window_toast (self, _ ("Your tabs cannot be kept for the next start, so save what you need"));
}

/* Comes again until the writes are done, to see how they went. */
static gboolean
keep_drafts (gpointer data)
{
  StWindow *self = data;

  for (guint i = 0; i < puzzle_count (); i++)
    if (self->unkept & (1U << i))
      draft_store_keep (self->shelf, prepare_draft (self, i));
  self->unkept = 0;
  self->keep_is_urgent = FALSE;
  self->keep_timer =
    draft_store_is_writing (self->shelf) ? g_timeout_add (USUAL_DELAY, keep_drafts, self) : 0;
  warn_of_failure (self);
  return G_SOURCE_REMOVE;
}

void
window_keep_soon (StWindow *self, StPage *page, gboolean urgent)
{
  for (guint i = 0; i < puzzle_count (); i++)
    if (tutor_get_puzzle (st_pane_get_tutor (page)) == puzzle_at (i))
      self->unkept |= 1U << i;
  if (urgent && !self->keep_is_urgent)
    g_clear_handle_id (&self->keep_timer, g_source_remove);
  self->keep_is_urgent |= urgent;
  if (self->keep_timer == 0)
    self->keep_timer = g_timeout_add (urgent ? URGENT_DELAY : USUAL_DELAY, keep_drafts, self);
}

static void
close_anyway (GtkWindow *window, const char *answer, gpointer data)
{
  ST_WINDOW (window)->may_close = TRUE;
  gtk_window_close (window);
}

/* Closing loses nothing, and so asks nothing, as long as the drafts can be written. */
gboolean
window_keep_before_closing (StWindow *self)
{
  const Response responses[] = { { "quit", _ ("_Quit Anyway"), TRUE }, { NULL } };

  for (guint i = 0; i < puzzle_count () && !self->may_close; i++)
    {
      g_autoptr (GError) error = NULL;
      const Draft *draft = prepare_draft (self, i);

      if (!draft_store_keep_now (self->shelf, draft, &error) && draft_is_unsaved (draft))
        {
          g_autofree char *body = g_strdup_printf (
            _ (
              "The tab “%1$s” has unsaved changes, and they cannot be kept for the next start (%2$s)."),
            _ (puzzle_at (i)->title), error->message);

          ask_question (GTK_WINDOW (self), _ ("Quit Without Saving?"), body, responses,
                        close_anyway, NULL, NULL);
          return FALSE;
        }
    }
  return TRUE;
}
