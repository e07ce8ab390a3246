/* Changing a puzzle in the real window: the two editors, the clipboard and the bookmarks. */
#include "app/harness.h"

#include "app/dialogs/bookmarks-dialog.h"
#include "app/tabs/puzzle/banners.h"
#include "app/tabs/puzzle/picture.h"
#include "app/widgets/canvas.h"

#define HOSTILE "<b>&\"%s\\"

static char *
get_underlined (Desk *desk)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter (get_buffer (desk), &start);
  if (!gtk_text_iter_starts_tag (&start, NULL))
    gtk_text_iter_forward_to_tag_toggle (&start, NULL);
  end = start;
  gtk_text_iter_forward_to_tag_toggle (&end, NULL);
  return gtk_text_iter_get_text (&start, &end);
}

static void
assert_editor (Desk *desk, const char *text, const char *fault)
{
  g_autofree char *shown = NULL;
  g_autofree char *underlined = get_underlined (desk);

  g_object_get (get_buffer (desk), "text", &shown, NULL);
  g_assert_cmpstr (shown, ==, text);
  g_assert_cmpstr (underlined, ==, fault);
}

static void
test_text (Desk *desk)
{
  const char *broken = "3\n1 0\n2 x 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";

  act (desk, "edit");
  seek (desk, 3);
  type_text (desk, MAYAN_SAMPLE);
  settle (desk);
  assert_searches (desk, MAYAN_SAMPLE);
  g_assert_cmpuint (get_step (desk), ==, 0);
  g_assert_true (is_marked_unsaved (desk));
  seek (desk, 4);
  type_text (desk, broken);
  settle (desk);
  assert_searches (desk, MAYAN_SAMPLE);
  assert_editor (desk, broken, "x");
  g_assert_cmpuint (get_step (desk), ==, 4);
  g_assert_true (shows_text (desk->window, "Line 3, column 3"));
  type_text (desk, "\n" MAYAN_SAMPLE);
  settle (desk);
  assert_editor (desk, "\n" MAYAN_SAMPLE, "");
  g_assert_cmpuint (get_step (desk), ==, 4);
}

/* Whatever is there between the first key and the last is kept. */
static void
test_key_by_key (Desk *desk)
{
  static const char *const samples[] = { MAYAN_SAMPLE, CLASSIC_SAMPLE, REWRITE_SAMPLE,
                                         CHAIN_SAMPLE };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      show_tab (desk, puzzle_at (i)->id);
      act (desk, "edit");
      type_text (desk, "");
      for (const char *key = samples[i]; *key != '\0'; key++)
        gtk_text_buffer_insert_interactive_at_cursor (get_buffer (desk), key, 1, TRUE);
      settle (desk);
      assert_editor (desk, samples[i], "");
      assert_searches (desk, samples[i]);
    }
}

static void
test_undo (Desk *desk)
{
  g_autofree char *example = g_strdup (get_tutor (desk)->draft->typed);

  seek (desk, 3);
  type_text (desk, MAYAN_SAMPLE);
  seek (desk, 9);
  act (desk, "undo");
  assert_editor (desk, example, "");
  assert_searches (desk, example);
  g_assert_cmpuint (get_step (desk), ==, 3);
  g_assert_false (is_marked_unsaved (desk));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (desk->window), "undo"));
  act (desk, "redo");
  assert_searches (desk, MAYAN_SAMPLE);
  g_assert_cmpuint (get_step (desk), ==, 9);
  type_text (desk, "x");
  act (desk, "undo");
  assert_editor (desk, MAYAN_SAMPLE, "");
  act (desk, "redo");
  assert_editor (desk, "x", "x");
}

static void
test_grid (Desk *desk)
{
  g_free (launch_file (desk, "board.in", MAYAN_SAMPLE));
  act (desk, "edit");

  GtkWidget *picture = find_part (desk->window, ST_TYPE_PAGE, "picture");
  StCanvas *canvas = find_widget (picture, ST_TYPE_CANVAS);

  press_key (canvas, GDK_KEY_Right);
  press_key (canvas, GDK_KEY_Up);
  press_key (picture, GDK_KEY_7);
  settle (desk);
  assert_searches (desk, "3\n1 7 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n");
  assert_editor (desk, "3\n1 7 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n", "");
  press_key (canvas, GDK_KEY_Down);
  press_key (picture, GDK_KEY_Delete);
  settle (desk);
  assert_searches (desk, "3\n7 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n");
  act (desk, "undo");
  act (desk, "undo");
  assert_editor (desk, MAYAN_SAMPLE, "");
  g_assert_false (is_marked_unsaved (desk));
}

static void
paste (Desk *desk, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (desk->window)), text);
  activate (desk, "paste");
}

static void
test_paste (Desk *desk)
{
  g_autofree char *path = scratch_write (&desk->scratch, "rules.in", REWRITE_SAMPLE);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GSList files = { file };

  paste (desk, "Sample Input\r\n" CLASSIC_SAMPLE);
  wait_until (get_tutor (desk)->setup->puzzle == puzzle_find ("alphametic"));
  assert_searches (desk, CLASSIC_SAMPLE);
  g_assert_true (is_marked_unsaved (desk));
  paste (desk, "3\n1 0\n");
  respond ("clipboard:", "close");
  assert_searches (desk, CLASSIC_SAMPLE);
  gdk_clipboard_set (gtk_widget_get_clipboard (GTK_WIDGET (desk->window)), GDK_TYPE_FILE_LIST,
                     &files);
  activate (desk, "paste");
  wait_until (get_tutor (desk)->setup->puzzle == puzzle_find ("rewrite"));
  assert_searches (desk, REWRITE_SAMPLE);
  g_assert_false (is_marked_unsaved (desk));
}

static void
add_bookmark (Desk *desk, guint64 step, const char *note)
{
  seek (desk, step);
  activate (desk, "bookmark");

  GtkWindow *dialog = find_dialog (ST_TYPE_BOOKMARKS_DIALOG);

  wait_for_frame (dialog);
  gtk_text_buffer_set_text (
    gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_window_get_focus (dialog))), note, -1);
  gtk_window_close (dialog);
}

/* @notes has a letter for each. */
static void
assert_notes (Desk *desk, const char *notes)
{
  const Document *document = tutor_get_document (get_tutor (desk));
  g_autoptr (GString) all = g_string_new (NULL);

  for (int i = 0; i < bookmarks_count (document); i++)
    {
      g_autofree char *note = bookmarks_get_note (document, i);

      g_string_append (all, note);
    }
  g_assert_cmpstr (all->str, ==, notes);
}

static void
test_bookmarks (Desk *desk)
{
  g_autofree char *path = scratch_path (&desk->scratch, "mine.puzzle");

  add_bookmark (desk, 1, "a");
  add_bookmark (desk, 3, "b");
  add_bookmark (desk, 5, "c");
  assert_notes (desk, "abc");
  activate (desk, "bookmarks");

  GtkWidget *dialog = find_dialog (ST_TYPE_BOOKMARKS_DIALOG);

  gtk_widget_activate_action (dialog, "bookmarks.raise", "i", 2);
  assert_notes (desk, "acb");
  gtk_widget_activate_action (dialog, "bookmarks.remove", "i", 0);
  assert_notes (desk, "cb");
  gtk_widget_activate_action (dialog, "bookmarks.undo", NULL);
  assert_notes (desk, "acb");
  gtk_widget_activate_action (dialog, "bookmarks.remove", "i", 0);
  gtk_widget_activate_action (dialog, "bookmarks.go", "i", 1);
  settle (desk);
  g_assert_cmpuint (get_step (desk), ==, 3);
  act (desk, "undo");
  assert_notes (desk, "acb");
  st_window_save_to (desk->window, path);
  act (desk, "close-tab");
  assert_notes (desk, "");
  launch (desk, ARGUMENTS (path));
  assert_notes (desk, "acb");
}

static void
visit_every_view (Desk *desk)
{
  static const char *const actions[] = {
    "code",          "edit", "step",       "step",        "step",
    "edit",          "swap", "mode::hand", "hand-ask",    "mode::compare",
    "mode::predict", "step", "step",       "mode::watch", "finish",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    act (desk, actions[i]);
}

/* Text taken for markup would give a warning, which is fatal. */
static void
test_hostile_words (Desk *desk)
{
  g_free (launch_file (desk, HOSTILE "_.in", HOSTILE "a " HOSTILE "</i>\na b\nb </i>\n"));
  g_assert_true (shows_text (desk->window, HOSTILE "_.in"));
  visit_every_view (desk);
  tutor_look_up (get_tutor (desk), HOSTILE);
  wait_until (shows_text (desk->window, "Neither side stored “" HOSTILE "”"));
  add_bookmark (desk, 2, "Note " HOSTILE);
  settle (desk);
  g_assert_true (shows_text (desk->window, "Note " HOSTILE));
  activate (desk, "close-tab");
  respond (HOSTILE, "cancel");
  g_free (launch_file (desk, "words.in", "3\na" HOSTILE "z\nz" HOSTILE "a\nz&amp;\na\n"));
  g_assert_cmpstr (get_tutor (desk)->setup->puzzle->id, ==, "chain");
  visit_every_view (desk);
  type_text (desk, HOSTILE);
  act (desk, "edit");
  g_assert_true (shows_text (desk->window, HOSTILE));
}

static void
test_cases (Desk *desk)
{
  g_free (launch_file (desk, "many.in", "3\n1 2 3\n4\n1 2 3 4\n0\n"));
  assert_searches (desk, "3\n1 2 3\n0\n");
  g_assert_true (shows_text (desk->window, "This input holds 2 cases."));
  gtk_drop_down_set_selected (
    find_part (st_window_get_page (desk->window), ST_TYPE_BANNERS, "case_choice"), 1);
  settle (desk);
  assert_searches (desk, "4\n1 2 3 4\n0\n");
  g_assert_false (is_marked_unsaved (desk));
  seek (desk, 3);
  act (desk, "edit");
  type_text (desk, "2\n7 7\n4\n1 2 3 4\n1\n9\n0\n");
  g_assert_cmpuint (get_step (desk), ==, 3);
  g_assert_true (shows_text (desk->window, "This input holds 3 cases."));
  type_text (desk, "2\n7 7\n");
  assert_searches (desk, "2\n7 7\n");
  g_assert_false (shows_text (desk->window, "This input holds"));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/editing/text", test_text);
  harness_add ("/editing/key-by-key", test_key_by_key);
  harness_add ("/editing/undo", test_undo);
  harness_add ("/editing/grid", test_grid);
  harness_add ("/editing/paste", test_paste);
  harness_add ("/editing/bookmarks", test_bookmarks);
  harness_add ("/editing/hostile-words", test_hostile_words);
  harness_add ("/editing/cases", test_cases);
  return harness_run ();
}
