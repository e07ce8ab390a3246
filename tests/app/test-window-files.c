/* Each way of losing work, in the real window. */
#include "app/dialogs/lessons-dialog.h"
#include "app/harness.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define OTHER_BOARD "1\n1 0\n1 0\n0\n1 0\n0\n"
#define HALF_TYPED " 2\n1 0\n1 1 \\n\t "
#define LESSON                                                                                     \
  "[Search Tutor]\nFormat=1\nPuzzle=mayan\nInput=2\\n1 0\\n1 1 0\\n0\\n1 0\\n0\\n\n"               \
  "[Bookmark 1]\nNote=Look.\nStep=1\n"

static void
assert_holds (const char *path, const char *text)
{
  g_autofree char *contents = file_read (path);

  g_assert_cmpstr (contents, ==, text);
}

static void
test_bad_file (Desk *desk)
{
  g_autofree char *missing = scratch_path (&desk->scratch, "missing.in");

  g_free (launch_file (desk, "good.in", MAYAN_SAMPLE));
  seek (desk, 6);
  g_free (launch_file (desk, "bad.in", "3\n1 0\n2 99 0\n0\n0\n0\n"));
  respond ("bad.in:3:3: ", "close");
  launch (desk, ARGUMENTS (missing));
  respond ("cannot be read", "close");
  launch (desk, ARGUMENTS (desk->scratch.path));
  respond ("folder", "close");
  launch (desk, ARGUMENTS (missing, "/dev/null"));
  respond ("a pipe or a device", "close");
  g_assert_null (find_dialog (ADW_TYPE_MESSAGE_DIALOG));
  assert_searches (desk, MAYAN_SAMPLE);
  g_assert_cmpuint (get_step (desk), ==, 6);
}

static void
test_opening_over_edits (Desk *desk)
{
  g_autofree char *first = launch_file (desk, "first.in", MAYAN_SAMPLE);
  g_autofree char *second = scratch_write (&desk->scratch, "second.in", MAYAN_SAMPLE);

  type_text (desk, OTHER_BOARD);
  launch (desk, ARGUMENTS (second));
  assert_searches (desk, MAYAN_SAMPLE);
  assert_holds (first, MAYAN_SAMPLE);
  act (desk, "tab(0)");
  assert_searches (desk, OTHER_BOARD);
  g_assert_true (is_marked_unsaved (desk));
  activate (desk, "close-tab");
  respond ("“first.in” has unsaved changes", "save");
  assert_holds (first, OTHER_BOARD);
  show_tab (desk, "mayan");
  assert_searches (desk, MAYAN_SAMPLE);
}

static void
test_opening_what_is_edited (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "board.in", MAYAN_SAMPLE);

  type_text (desk, OTHER_BOARD);
  act (desk, "tab(1)");
  launch (desk, ARGUMENTS (path));
  assert_searches (desk, OTHER_BOARD);
  act (desk, "save");
  assert_holds (path, OTHER_BOARD);
  g_assert_false (is_marked_unsaved (desk));
}

static gboolean
has_chosen (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  return file != NULL && g_str_equal (g_file_peek_path (file), path);
}

static void
test_save_as (Desk *desk)
{
  g_autofree char *suggested = scratch_path (&desk->scratch, "board.puzzle");
  g_autofree char *typed = scratch_path (&desk->scratch, "week 1.2");
  g_autofree char *path = g_strconcat (typed, ".puzzle", NULL);

#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("GTK's file chooser leaks, with stacks too short to suppress");
  return;
#endif
  g_free (launch_file (desk, "board.in", MAYAN_SAMPLE));
  seek (desk, 8);
  activate (desk, "save-as");
  wait_until (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG) != NULL);
  wait_until (has_chosen (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG), suggested));
  gtk_file_chooser_set_current_name (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG), "week 1.2");
  wait_until (has_chosen (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG), typed));
  gtk_dialog_response (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG), GTK_RESPONSE_ACCEPT);
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  act (desk, "close-tab");
  launch (desk, ARGUMENTS (path));
  settle (desk);
  assert_searches (desk, MAYAN_SAMPLE);
  g_assert_cmpuint (get_step (desk), ==, 8);
}

static gboolean
lists_lesson (Desk *desk, const char *title)
{
  activate (desk, "lessons");

  GtkWindow *dialog = find_dialog (ST_TYPE_LESSONS_DIALOG);

  wait_for_frame (dialog);
  g_assert_true (shows_text (dialog, "Backtracking"));

  gboolean listed = shows_text (dialog, "Your Lessons") && shows_text (dialog, title);

  gtk_window_close (dialog);
  return listed;
}

static void
test_own_lessons (Desk *desk)
{
  g_autofree char *path = launch_file (
    desk, "mine.puzzle",
    "[Search Tutor]\nFormat=1\nPuzzle=queens\nInput=5\nTitle=Week <1>\n[Bookmark 1]\nStep=3\n");
  g_autofree char *sheet = scratch_path (&desk->scratch, "homework.pdf");

  g_assert_false (lists_lesson (desk, "Week <1>"));
  act (desk, "save");
  g_assert_true (lists_lesson (desk, "Week <1>"));
  st_window_export_to (desk->window, EXPORT_WORKSHEET, sheet);
  g_assert_true (g_file_test (sheet, G_FILE_TEST_IS_REGULAR));
  g_assert_no_errno (g_remove (path));
  g_assert_false (lists_lesson (desk, "Week <1>"));
}

static void
test_invalid_text_is_not_saved (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "board.in", MAYAN_SAMPLE);

  type_text (desk, HALF_TYPED);
  activate (desk, "close-tab");
  respond ("Save Changes?", "save");
  respond ("not a puzzle yet", "close");
  settle (desk);
  g_assert_true (is_on (desk, "edit") != shows_text (desk->window, "Your text has a fault"));
  act (desk, "edit");
  g_assert_true (is_on (desk, "edit") != shows_text (desk->window, "Your text has a fault"));
  g_assert_cmpstr (get_tutor (desk)->draft->typed, ==, HALF_TYPED);
  assert_holds (path, MAYAN_SAMPLE);
}

static void
test_looking_is_no_edit (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "lesson.puzzle", LESSON);

  act (desk, "preset::none");
  act (desk, "finish");
  close_window (desk);
  launch (desk, NULL);
  g_assert_false (is_marked_unsaved (desk));
  act (desk, "first-bookmark");
  g_assert_cmpuint (get_tutor (desk)->setup->techniques, ==,
                    puzzle_get_preset (puzzle_find ("mayan"), PRESET_TEXTBOOK));
}

static void
test_restart (Desk *desk)
{
  for (guint i = 0; i < puzzle_count (); i++)
    {
      show_tab (desk, puzzle_at (i)->id);
      act (desk, "preset::best");
      seek (desk, 2 + i);
      type_text (desk, HALF_TYPED "?");
    }
  /* The second time, only one tab has been looked at. */
  for (int round = 0; round < 2; round++)
    {
      close_window (desk);
      launch (desk, NULL);
    }
  g_assert_true (get_tutor (desk)->setup->puzzle == puzzle_at (puzzle_count () - 1));
  for (guint i = 0; i < puzzle_count (); i++)
    {
      show_tab (desk, puzzle_at (i)->id);
      g_assert_cmpstr (get_tutor (desk)->draft->typed, ==, HALF_TYPED "?");
      g_assert_cmpuint (get_tutor (desk)->setup->techniques, ==,
                        puzzle_get_preset (puzzle_at (i), PRESET_BEST));
      g_assert_cmpuint (get_step (desk), ==, 2 + i);
      g_assert_true (is_marked_unsaved (desk));
    }
}

static gboolean
draft_store_has (const char *tab_id, const char *text)
{
  g_autofree char *folder = state_path (NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = state_path (name);
      g_autofree char *contents = NULL;

      if (g_str_has_prefix (name, tab_id) && g_str_has_suffix (name, ".tab")
          && g_file_get_contents (path, &contents, NULL, NULL) && strstr (contents, text) != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
test_killed (Desk *desk)
{
  g_autofree char *path = scratch_write (&desk->scratch, "sum.in", CLASSIC_SAMPLE);

  type_text (desk, HALF_TYPED);
  wait_until (draft_store_has ("mayan", "Typed=\\s2"));
  close_window (desk);

  g_autoptr (GSubprocess) program =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, g_getenv ("SEARCH_TUTOR"), "--step",
                      "37", "--preset", "best", path, NULL);

  wait_until (draft_store_has ("alphametic", "Step=37")
              || g_subprocess_get_identifier (program) == NULL);
  g_subprocess_force_exit (program);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (program), ==, SIGKILL);
  g_assert_no_errno (g_remove (path));
  launch (desk, NULL);
  g_assert_cmpstr (get_tutor (desk)->draft->typed, ==, HALF_TYPED);
  show_tab (desk, "alphametic");
  assert_searches (desk, CLASSIC_SAMPLE);
  g_assert_cmpuint (get_step (desk), ==, 37);
  g_assert_cmpuint (get_tutor (desk)->setup->techniques, ==,
                    puzzle_get_preset (puzzle_find ("alphametic"), PRESET_BEST));
}

static void
test_damaged_state (Desk *desk)
{
  g_autofree char *mayan = state_path ("mayan.puzzle");
  g_autofree char *sum = state_path ("alphametic.puzzle");
  g_autofree char *rewrite = state_path ("rewrite.puzzle");
  g_autofree char *chain = state_path ("chain.puzzle");
  g_autofree char *broken = state_path ("broken.1-0.tab");
  g_autofree char *later = state_path ("later.1-0.tab");
  g_autofree char *aside = g_strconcat (sum, ".damaged", NULL);

  close_window (desk);
  forget_tabs ();
  g_file_set_contents (broken, "# puzzle work \nno puzzle", -1, NULL);
  g_file_set_contents (later, "# hologram work \n", -1, NULL);
  g_file_set_contents (mayan,
                       LESSON "Path=9 9 9;\n[Search Tutor]\nStep=-1\nTechniques=what;\n"
                              "[Search Tutor Draft]\nOrigin=file\nName=%zz\nTyped=\\q\n",
                       -1, NULL);
  g_file_set_contents (sum, "\xff\xfe[Search", -1, NULL);
  g_file_set_contents (rewrite, LESSON, -1, NULL);
  g_assert_no_errno (g_mkdir (chain, 0700));
  g_settings_set_string (desk->settings, "visible-tab", "chess");
  g_settings_set_strv (desk->settings, "recent-files", ARGUMENTS ("", "%", "file:///%ff"));
  launch (desk, NULL);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      show_tab (desk, puzzle_at (i)->id);
      act (desk, "finish");
      g_assert_cmpint (get_tutor (desk)->moment.kind, ==, EVENT_DONE);
    }
  assert_holds (aside, "\xff\xfe[Search");
  assert_holds (later, "# hologram work \n");
  g_assert_false (g_file_test (broken, G_FILE_TEST_EXISTS));
}

static void
test_quitting_without_drafts (Desk *desk)
{
  g_autofree char *path = state_path (NULL);

  close_window (desk);
  forget_tabs ();
  g_assert_no_errno (g_rmdir (path));
  g_assert_true (g_file_set_contents (path, "in the folder's way", -1, NULL));
  launch (desk, NULL);
  type_text (desk, HALF_TYPED);
  wait_until (shows_text (desk->window, "cannot be kept for the next start"));
  gtk_window_close (GTK_WINDOW (desk->window));
  respond ("Quit Without Saving?", "cancel");
  g_assert_cmpstr (get_tutor (desk)->draft->typed, ==, HALF_TYPED);
  gtk_window_close (GTK_WINDOW (desk->window));
  respond ("Quit Without Saving?", "quit");
  wait_until (desk->window == NULL);
}

static void
save_to_a_full_disk (Desk *desk)
{
  struct rlimit usual;

  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max }));
  activate (desk, "save");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
}

static void
test_failed_save (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "board.in", MAYAN_SAMPLE);

  type_text (desk, OTHER_BOARD);
  save_to_a_full_disk (desk);
  respond ("cannot be written", "close");
  assert_holds (path, MAYAN_SAMPLE);
  g_assert_true (is_marked_unsaved (desk));
  act (desk, "save");
  assert_holds (path, OTHER_BOARD);
  g_assert_false (is_marked_unsaved (desk));
}

static void
test_changed_by_another (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "board.in", MAYAN_SAMPLE);

  type_text (desk, OTHER_BOARD);
  close_window (desk);
  g_file_set_contents (path, "theirs", -1, NULL);
  launch (desk, NULL);
  activate (desk, "save");
  respond ("Another program", "cancel");
  assert_holds (path, "theirs");
  activate (desk, "save");
  respond ("Another program", "overwrite");
  assert_holds (path, OTHER_BOARD);
  type_text (desk, MAYAN_SAMPLE);
  act (desk, "save");
  act (desk, "undo");
  g_assert_true (is_marked_unsaved (desk));
  act (desk, "save");
  assert_holds (path, OTHER_BOARD);
}

static void
test_contest_format (Desk *desk)
{
  g_autofree char *path = scratch_path (&desk->scratch, "board.in");

  g_free (launch_file (desk, "lesson.puzzle", LESSON));
  st_window_save_to (desk->window, path);
  respond ("Leave Out Notes and Bookmarks?", "cancel");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  st_window_save_to (desk->window, path);
  respond ("Leave Out Notes and Bookmarks?", "leave-out");
  assert_holds (path, "2\n1 0\n1 1 0\n0\n1 0\n0\n");
  g_assert_cmpint (tutor_count_bookmarks (get_tutor (desk)), ==, 1);
}

static void
test_form_of_the_file (Desk *desk)
{
  g_autofree char *marked = launch_file (desk, "notepad.in", "\uFEFF1\r\nab\r\na\r\n");

  act (desk, "save");
  assert_holds (marked, "\uFEFF1\r\nab\r\na\r\n");
  g_assert_false (shows_text (desk->window, "another encoding"));

  g_autofree char *gbk = launch_file (desk, "gbk.in", "1\r\n\xD2\xBB\xB6\xFE\r\n\xD2\xBB\r\n");

  act (desk, "save");
  assert_holds (gbk, "1\r\n一二\r\n一\r\n");
  wait_until (shows_text (desk->window, "Saved as UTF-8"));
  g_assert_false (is_marked_unsaved (desk));
}

/* Runs the real program in @folder until it has kept @expected in a draft. */
static void
run_until_kept (Desk *desk, const char *folder, const char *script, const char *expected)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (0);

  if (desk->window != NULL)
    close_window (desk);
  forget_tabs ();
  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "PWD", folder, TRUE);

  g_autoptr (GSubprocess) program =
    g_subprocess_launcher_spawn (launcher, NULL, "bash", "-c", script, NULL);

  wait_until (draft_store_has ("", expected) || g_subprocess_get_identifier (program) == NULL);
  g_assert_nonnull (g_subprocess_get_identifier (program));
  g_subprocess_force_exit (program);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));
}

static void
test_arguments (Desk *desk)
{
  g_autofree char *inner = scratch_path (&desk->scratch, "real/inner");
  g_autofree char *link = scratch_path (&desk->scratch, "link");

  g_assert_no_errno (g_mkdir_with_parents (inner, 0700));
  g_assert_no_errno (symlink (inner, link));
  g_free (scratch_write (&desk->scratch, "x.in", "1\nwrong\nw\n"));
  g_free (scratch_write (&desk->scratch, "real/x.in", "1\nright\nr\n"));
  g_free (scratch_write (&desk->scratch, "real/inner/P1019:a.in", "1\ncolon\nc\n"));
  g_free (scratch_write (&desk->scratch, "real/inner/-d.in", "1\ndash\nd\n"));
  run_until_kept (desk, link, "exec \"$SEARCH_TUTOR\" ../x.in P1019:a.in -- -d.in", "\\ndash");
  g_assert_true (draft_store_has ("", "\\nright"));
  g_assert_true (draft_store_has ("", "\\ncolon"));
  run_until_kept (desk, link, "exec \"$SEARCH_TUTOR\" - < ../x.in", "\\nright");
}

/* The second command starts once the first has kept a draft, and so has the bus. */
static void
test_piping_to_a_running_instance (Desk *desk)
{
  run_until_kept (desk, desk->scratch.path,
                  "(until [[ -f $XDG_STATE_HOME/search-tutor/order ]]; do sleep 0.05; done;"
                  " printf '1\\npiped\\np\\n' | \"$SEARCH_TUTOR\" /dev/stdin) &"
                  " exec \"$SEARCH_TUTOR\"",
                  "\\npiped");
}

static void
test_older_schema (Desk *desk)
{
  g_free (scratch_write (&desk->scratch, "old.gschema.xml",
                         "<schemalist><schema id='org.searchtutor.SearchTutor' "
                         "path='/org/searchtutor/SearchTutor/'/></schemalist>"));
  run_until_kept (desk, desk->scratch.path,
                  "glib-compile-schemas . && GSETTINGS_SCHEMA_DIR=. exec \"$SEARCH_TUTOR\"",
                  "Puzzle=mayan");
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/files/bad-file", test_bad_file);
  harness_add ("/files/opening-over-edits", test_opening_over_edits);
  harness_add ("/files/opening-what-is-edited", test_opening_what_is_edited);
  harness_add ("/files/save-as", test_save_as);
  harness_add ("/files/own-lessons", test_own_lessons);
  harness_add ("/files/invalid-text-is-not-saved", test_invalid_text_is_not_saved);
  harness_add ("/files/looking-is-no-edit", test_looking_is_no_edit);
  harness_add ("/files/restart", test_restart);
  harness_add ("/files/killed", test_killed);
  harness_add ("/files/damaged-state", test_damaged_state);
  harness_add ("/files/quitting-without-drafts", test_quitting_without_drafts);
  harness_add ("/files/failed-save", test_failed_save);
  harness_add ("/files/changed-by-another", test_changed_by_another);
  harness_add ("/files/contest-format", test_contest_format);
  harness_add ("/files/form-of-the-file", test_form_of_the_file);
  harness_add ("/files/arguments", test_arguments);
  harness_add ("/files/piping-to-a-running-instance", test_piping_to_a_running_instance);
  harness_add ("/files/older-schema", test_older_schema);
  return harness_run ();
}
