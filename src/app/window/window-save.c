/* Saving a tab, after asking about whatever a save would lose. */
#include "app/window/window-private.h"

#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  StWindow *window;
  StPage *page;
  char *path;
  gboolean may_overwrite;
  gboolean may_leave_out;
  GSourceFunc done;
  gpointer data;
  GDestroyNotify release;
} Saving;

static void proceed (Saving *saving);
static void ask (Saving *saving, const char *heading, const char *body, const char *id,
                 const char *label);

static void
clear_saving (gpointer data)
{
  Saving *saving = data;

  if (saving->release != NULL)
    saving->release (saving->data);
  g_free (saving->path);
}

static void
release_saving (gpointer saving)
{
  g_rc_box_release_full (saving, clear_saving);
}

static Tutor *
get_tutor (const Saving *saving)
{
  return st_pane_get_tutor (saving->page);
}

char *
window_suggest_name (StPage *page, const char *extension)
{
  const Tutor *tutor = st_pane_get_tutor (page);
  g_autofree char *stem = tutor_get_draft (tutor)->origin.kind == ORIGIN_FILE
                            ? draft_get_title (tutor_get_draft (tutor))
                            : g_strdup (tutor_get_puzzle (tutor)->id);
  const char *dot = strrchr (stem, '.');

  return g_strdup_printf ("%.*s%s",
                          (int) (dot != NULL && dot != stem ? dot - stem : (gssize) strlen (stem)),
                          stem, extension);
}

GFile *
window_suggest_folder (StPage *page)
{
  const Origin *origin = &tutor_get_draft (st_pane_get_tutor (page))->origin;
  g_autofree char *folder = origin->kind == ORIGIN_FILE ? g_path_get_dirname (origin->name) : NULL;

  return folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR) ? g_file_new_for_path (folder)
                                                                    : NULL;
}

static void
on_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  Saving *saving = data;
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    {
      show_error (window, _ ("Cannot Save"),
                  _ ("this is not on this computer; expected a local file"));
      return;
    }

  gboolean completes = !path_is_puzzle_file (path) && !path_is_contest_file (path)
                       && !g_file_test (path, G_FILE_TEST_EXISTS);

  g_free (saving->path);
  saving->path = g_strconcat (path, completes ? ".puzzle" : "", NULL);
  /* The chooser has asked about a file that exists, but only under the name as typed. */
  saving->may_overwrite = !completes || !g_file_test (saving->path, G_FILE_TEST_EXISTS);
  if (saving->may_overwrite)
    proceed (saving);
  else
    ask (saving, _ ("Replace the File?"), _ ("A .puzzle file of that name exists already."),
         "overwrite", _ ("_Overwrite"));
}

static void
choose (Saving *saving)
{
  g_autofree char *name = window_suggest_name (saving->page, ".puzzle");
  g_autoptr (GFile) folder = window_suggest_folder (saving->page);

  choose_file_to_save (GTK_WINDOW (saving->window), _ ("Save the Puzzle"), folder, name,
                       (const char *[]){ "*.puzzle", "*.in", "*.txt", NULL }, on_chosen,
                       g_rc_box_acquire (saving), release_saving);
}

static void
on_answer (GtkWindow *window, const char *answer, gpointer data)
{
  Saving *saving = data;

  saving->may_overwrite |= g_str_equal (answer, "overwrite");
  saving->may_leave_out |= g_str_equal (answer, "leave-out");
  if (g_str_equal (answer, "choose"))
    choose (saving);
  else
    proceed (saving);
}

static void
ask (Saving *saving, const char *heading, const char *body, const char *id, const char *label)
{
  const Response responses[] = { { id, label, TRUE }, { "choose", _ ("Save _As…") }, { NULL } };

  ask_question (GTK_WINDOW (saving->window), heading, body, responses, on_answer,
                g_rc_box_acquire (saving), release_saving);
}

static void
write_file (Saving *saving)
{
  Tutor *tutor = get_tutor (saving);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (saving->path);

  tutor_record_place (tutor);
  if (!draft_save (tutor_get_draft (tutor), saving->path, &error))
    {
      g_autofree char *message = text_error_describe (error, name);

      show_error (GTK_WINDOW (saving->window), _ ("Cannot Save"), message);
      return;
    }
  window_add_recent (saving->window, saving->path);
  tutor_update (tutor, CHANGE_DRAFT);
  st_window_toast (saving->window, path_is_puzzle_file (saving->path)
                                     ? _ ("Saved, with the techniques and the place")
                                     : _ ("Saved in the contest format"));
  if (saving->done != NULL)
    saving->done (saving->data);
}

static void
proceed (Saving *saving)
{
  const Draft *draft = tutor_get_draft (get_tutor (saving));

  if (draft->fault != NULL)
    {
      g_autofree char *fault = text_error_describe (draft->fault, _ ("editor"));
      g_autofree char *body = g_strdup_printf (
        _ ("The text is not a puzzle yet. It stays in this tab, even if you quit.\n\n%s"), fault);

      show_error (GTK_WINDOW (saving->window), _ ("Cannot Save"), body);
    }
  else if (saving->path == NULL)
    choose (saving);
  else if (!saving->may_overwrite && draft_file_has_changed (draft, saving->path))
    ask (
      saving, _ ("The File Has Changed"),
      _ (
        "Another program has changed this file since it was opened here. Saving would overwrite those changes."),
      "overwrite", _ ("_Overwrite"));
  else if (!saving->may_leave_out && !path_is_puzzle_file (saving->path)
           && document_has_extras (draft->document))
    ask (
      saving, _ ("Leave Out Notes and Bookmarks?"),
      _ (
        "The contest format holds only the puzzle, without titles, notes or bookmarks. A .puzzle file keeps them."),
      "leave-out", _ ("_Leave Out"));
  else
    write_file (saving);
}

static void
start (Saving saving)
{
  Saving *shared = g_rc_box_dup (sizeof saving, &saving);

  proceed (shared);
  release_saving (shared);
}

void
window_save_page (StWindow *self, StPage *page, gboolean choose_name, GSourceFunc done,
                  gpointer data, GDestroyNotify release)
{
  const Origin *origin = &tutor_get_draft (st_pane_get_tutor (page))->origin;

  start ((Saving){ self, page,
                   origin->kind == ORIGIN_FILE && !choose_name ? g_strdup (origin->name) : NULL,
                   .done = done, .data = data, .release = release });
}

void
st_window_save_to (StWindow *self, const char *path)
{
  start ((Saving){ self, self->page, g_strdup (path) });
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_save_page (window, st_window_get_page (window), FALSE, NULL, NULL, NULL);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_save_page (window, st_window_get_page (window), TRUE, NULL, NULL, NULL);
}

void
window_add_save_actions (StWindow *self)
{
  static const GActionEntry entries[] = { { "save", on_save }, { "save-as", on_save_as } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
