#include "app/window/saver.h"

#include "app/dialogs/dialogs.h"
#include "app/settings.h"
#include "app/tabs/puzzle/puzzle-tab.h"
#include "app/tabs/test/problem-tab.h"
#include "app/tabs/watch/watch-tab.h"
#include "app/window/actions.h"
#include "document/bookmarks.h"

#include <glib/gi18n.h>

struct Saver
{
  StWorkspace *workspace;
  GActionMap *map;
  GSettings *settings;
};

/* One save, which may have to wait for answers. */
typedef struct
{
  Saver *saver;
  StTab *tab;
  char *path;
  gboolean then_close;
  gboolean may_overwrite;
  gboolean may_leave_out;
} Saving;

static void proceed (Saving *saving);
static void ask (Saving *saving, const char *heading, const char *body, const char *id,
                 const char *label);

static void
clear_saving (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->tab);
  g_free (saving->path);
}

static void
release_saving (gpointer saving)
{
  g_rc_box_release_full (saving, clear_saving);
}

static GtkWindow *
get_window (const Saving *saving)
{
  return st_workspace_get_window (saving->saver->workspace);
}

char *
suggest_file_name (StTab *tab, const char *extension)
{
  g_auto (TabInfo) info = st_tab_describe (tab);
  const Tutor *tutor = st_tab_get_tutor (tab);
  g_autofree char *stem = info.path != NULL
                            ? g_filename_display_basename (info.path)
                            : g_strdup (tutor != NULL ? tutor->setup->puzzle->id : info.title);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem)
    *dot = '\0';
  return g_strconcat (stem, extension, NULL);
}

GFile *
suggest_folder (StTab *tab)
{
  g_auto (TabInfo) info = st_tab_describe (tab);
  g_autofree char *folder = info.path != NULL ? g_path_get_dirname (info.path) : NULL;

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

  /* A watched program has no contest format. */
  gboolean is_for_contest = path_is_contest_file (path) || g_file_test (path, G_FILE_TEST_EXISTS);
  gboolean completes =
    !path_is_puzzle_file (path) && (!is_for_contest || ST_IS_WATCH_TAB (saving->tab));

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
  g_autofree char *name = suggest_file_name (saving->tab, ".puzzle");
  g_autoptr (GFile) folder = suggest_folder (saving->tab);
  const char *patterns[] = { "*.puzzle", "*.in", "*.txt", NULL };
  const char *title = _ ("Save the Puzzle");

  if (ST_IS_WATCH_TAB (saving->tab))
    {
      title = _ ("Save the Program with Its Input");
      patterns[1] = NULL;
    }
  choose_file_to_save (get_window (saving), title, folder, name, patterns, on_chosen,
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

  ask_question (get_window (saving), heading, body, responses, on_answer, g_rc_box_acquire (saving),
                release_saving);
}

static const char *
describe_save (StTab *tab, const char *path, gboolean recoded)
{
  if (ST_IS_WATCH_TAB (tab))
    return _ ("Saved, with a copy of the source, the input and the place");
  if (recoded)
    return _ ("Saved as UTF-8. The file had another encoding before.");
  return path_is_puzzle_file (path) ? _ ("Saved, with the techniques and the place")
                                    : _ ("Saved in the contest format");
}

/* The tab's draft, with the place on screen in it. */
static Draft *
prepare_draft (StTab *tab, GError **error)
{
  if (ST_IS_WATCH_TAB (tab))
    return st_watch_tab_prepare_save (ST_WATCH_TAB (tab), error);

  Tutor *tutor = st_pane_get_tutor (st_puzzle_tab_start (ST_PUZZLE_TAB (tab)));

  tutor_record_place (tutor);
  return tutor->draft;
}

static void
tell_of_save (StTab *tab)
{
  if (st_tab_get_tutor (tab) != NULL)
    tutor_update (st_tab_get_tutor (tab), CHANGE_DRAFT);
  else
    st_tab_tell (tab, CHANGE_DRAFT);
  if (ST_IS_PUZZLE_TAB (tab))
    st_puzzle_tab_check_file (ST_PUZZLE_TAB (tab));
}

static void
write_file (Saving *saving)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (saving->path);
  Draft *draft = prepare_draft (saving->tab, &error);
  gboolean recoded = FALSE;

  if (draft == NULL || !draft_save (draft, saving->path, &recoded, &error))
    {
      g_autofree char *message = text_error_describe (error, name);

      show_error (get_window (saving), _ ("Cannot Save"), message);
      return;
    }
  settings_add_recent (saving->saver->settings, saving->path);
  if (path_is_puzzle_file (saving->path) && bookmarks_count (draft->document) > 0)
    settings_add_own_lesson (saving->saver->settings, saving->path);
  st_workspace_toast (saving->saver->workspace, describe_save (saving->tab, saving->path, recoded));
  tell_of_save (saving->tab);
  if (saving->then_close)
    st_workspace_discard (saving->saver->workspace, saving->tab);
}

/* NULL for a tab that cannot be saved. */
static const Draft *
get_draft (StTab *tab)
{
  if (ST_IS_WATCH_TAB (tab))
    return st_watch_tab_get_draft (ST_WATCH_TAB (tab));
  return st_puzzle_tab_get_draft (tab);
}

static void
proceed (Saving *saving)
{
  const Draft *draft = get_draft (saving->tab);

  if (draft->fault != NULL)
    {
      g_autofree char *fault = text_error_describe (draft->fault, _ ("editor"));
      g_autofree char *body = g_strdup_printf (
        _ ("The text is not a puzzle yet. It stays in this tab, even if you quit.\n\n%s"), fault);

      show_error (get_window (saving), _ ("Cannot Save"), body);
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

/* @path may be NULL, to have the user choose one. */
static Saving *
saving_new (Saver *self, StTab *tab, const char *path)
{
  Saving *saving = g_rc_box_new (Saving);

  *saving = (Saving){ self, g_object_ref (tab), g_strdup (path) };
  return saving;
}

void
saver_save_to (Saver *self, const char *path)
{
  Saving *saving = saving_new (self, st_workspace_get_tab (self->workspace), path);

  proceed (saving);
  release_saving (saving);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  StTab *tab = st_workspace_get_tab (((Saver *) self)->workspace);
  g_auto (TabInfo) info = st_tab_describe (tab);

  /* A problem is a folder, which its tab writes. */
  if (ST_IS_PROBLEM_TAB (tab))
    gtk_widget_activate_action (GTK_WIDGET (tab), "problem.save", NULL);
  else
    saver_save_to (self, info.path);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  saver_save_to (self, NULL);
}

static void
on_close_answer (GtkWindow *window, const char *answer, gpointer data)
{
  Saving *saving = data;

  saving->then_close = TRUE;
  if (g_str_equal (answer, "save"))
    proceed (saving);
  else
    st_workspace_discard (saving->saver->workspace, saving->tab);
}

static void
on_confirm_close (Saver *self, StTab *tab)
{
  const Response responses[] = { { "discard", _ ("_Discard"), TRUE },
                                 { get_draft (tab) != NULL ? "save" : NULL, _ ("_Save") },
                                 { NULL } };
  g_auto (TabInfo) info = st_tab_describe (tab);
  g_autofree char *body = g_strdup_printf (_ ("“%s” has unsaved changes."), info.name);

  st_workspace_select (self->workspace, tab);
  ask_question (st_workspace_get_window (self->workspace), _ ("Save Changes?"), body, responses,
                on_close_answer, saving_new (self, tab, info.path), release_saving);
}

static const GActionEntry entries[] = { { "save", on_save }, { "save-as", on_save_as } };

static void
on_switched (Saver *self)
{
  StTab *tab = st_workspace_get_tab (self->workspace);
  gboolean has_draft = get_draft (tab) != NULL;
  gboolean has_problem = ST_IS_PROBLEM_TAB (tab) && st_problem_tab_can_save (ST_PROBLEM_TAB (tab));

  actions_enable (self->map, "save", has_draft || has_problem);
  actions_enable (self->map, "save-as", has_draft);
}

static void
on_tab_changed (Saver *self, StTab *tab, Change changes)
{
  if (changes & CHANGE_DRAFT)
    on_switched (self);
}

Saver *
saver_new (StWorkspace *workspace, GActionMap *map, GSettings *settings)
{
  Saver *self = g_new (Saver, 1);

  *self = (Saver){ workspace, map, settings };
  actions_add (map, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (workspace, "confirm-close", G_CALLBACK (on_confirm_close), self);
  g_signal_connect_swapped (workspace, "switched", G_CALLBACK (on_switched), self);
  g_signal_connect_swapped (workspace, "tab-changed", G_CALLBACK (on_tab_changed), self);
  on_switched (self);
  return self;
}

void
saver_free (Saver *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_free (self);
}
