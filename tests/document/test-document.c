/* .puzzle files: what opens, what survives a save, and bookmarks. */
#include "document/bookmarks.h"
#include "document/draft.h"
#include "support/samples.h"
#include "support/support.h"
#include "text/decode.h"

#define HEAD                                                                                       \
  "[Search Tutor]\nFormat=1\nPuzzle=chain\nInput=5\\nat\\ntouch\\ncheat\\nchoose\\ntact\\na\n"
#define HOSTILE " <b>&amp; \"%s\" \\n; [Bookmark 1]\n# 語\t"

typedef struct
{
  const char *puzzle;
  const char *title;
  const char *chinese_title;
  const char *note;
  guint64 steps[3]; /* its own, and those of its bookmarks */
  gboolean jumps;
} Frozen;

static const Frozen frozen_files[] = {
  { "mayan",
    "A swap that changes nothing",
    "什么也不改变的交换",
    "With the cut on, this branch is never searched.",
    { 1, 1, 6 },
    TRUE },
  { "alphametic", "Six letters", "六个字母", "1 + 0 is not 2.", { 7, 10, 48 } },
  { "rewrite", "Three rules", "三条规则", "The sides meet.", { 6, 29, 15 } },
  { "chain",
    "At, touch, cheat",
    "单词接龙",
    "Greed passes over \"cheat\".\nIt should not.",
    { 4, 5, 0 },
    TRUE },
};

#define assert_text(expression, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *value = (expression);                                                         \
    g_assert_cmpstr (value, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static Document *
open_bytes (GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (GError) error = NULL;
  Document *document = document_from_bytes (bytes, (ReadHints){ 0 }, warnings, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, 0);
  return document;
}

static Document *
open_text (const char *text)
{
  g_autoptr (GBytes) bytes = text_encode (text, "UTF-8");

  return open_bytes (bytes);
}

static Document *
save_and_open (const Document *document)
{
  g_autofree char *text = document_write (document, "saved.puzzle");

  return open_text (text);
}

static guint64
find_step (const Document *document, const SavedPlace *saved)
{
  g_autoptr (Setup) setup = document_get_setup (document, saved->techniques);
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  saved_place_aim (saved, setup, cursor);
  cursor_settle (cursor);
  return cursor_get_step (cursor);
}

static void
assert_is_frozen (const Document *document, const Frozen *frozen)
{
  g_auto (SavedPlace) own = document_get_place (document);

  g_assert_cmpstr (document->detection.puzzle->id, ==, frozen->puzzle);
  assert_text (document_get_note (document, "Title"), frozen->title);
  assert_text (bookmarks_get_note (document, 0), frozen->note);
  g_assert_true (own.has_techniques);
  g_assert_cmpuint (find_step (document, &own), ==, frozen->steps[0]);
  g_assert_cmpint (bookmarks_count (document), ==, 2);
  g_assert_cmpint (bookmarks_get_jump (document, 0), ==, frozen->jumps);
  for (int i = 0; i < 2; i++)
    {
      g_auto (SavedPlace) bookmark = bookmarks_get_place (document, i);

      g_assert_cmpuint (find_step (document, &bookmark), ==, frozen->steps[i + 1]);
    }
}

static char *
read_frozen (const Frozen *frozen)
{
  g_autofree char *name = g_strdup_printf ("format-1/%s.puzzle", frozen->puzzle);

  return data_read (name);
}

static void
test_format_1 (gconstpointer data)
{
  const Frozen *frozen = data;
  g_autofree char *text = read_frozen (frozen);
  g_autoptr (Document) document = open_text (text);
  g_autoptr (Document) saved = save_and_open (document);

  assert_is_frozen (document, frozen);
  assert_is_frozen (saved, frozen);
  g_setenv ("LANGUAGE", "zh_CN", TRUE);
  assert_text (document_get_note (saved, "Title"), frozen->chinese_title);
  g_unsetenv ("LANGUAGE");
}

static void
test_notepad (gconstpointer frozen)
{
  static const struct
  {
    const char *encoding, *start, *line_end, *end;
  } forms[] = {
    { "UTF-8", "\uFEFF", "\r\n", "" },
    { "UTF-16LE", "\uFEFF", "\r\n", "" },
    { "UTF-16BE", "\uFEFF", "\r\n", "" },
    { "UTF-16LE", "", "\r\n", "" },
    { "GB18030", "", "\r\n", "\x1A" },
    { "UTF-8", "", "\r", "" },
    { "UTF-8", "My lesson:\n```ini\n", "\n", "```\n" },
  };
  g_autofree char *clean = read_frozen (frozen);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *lines = text_replace (clean, "\n", forms[i].line_end);
      g_autofree char *text = g_strconcat (forms[i].start, lines, forms[i].end, NULL);
      g_autoptr (GBytes) bytes = text_encode (text, forms[i].encoding);
      g_autoptr (Document) document = open_bytes (bytes);
      g_autofree char *saved = document_write (document, "saved.puzzle");

      assert_is_frozen (document, frozen);
      assert_contains (saved, ((const Frozen *) frozen)->chinese_title);
    }
}

static void
test_unknown_keys_survive (void)
{
  g_autoptr (Document) document =
    open_text (HEAD "# Mine.\nColor=red\nTitle[fr]=Chaîne\n[Later]\nKey=1;2;\n"
                    "[Bookmark 7]\nZoom=2\nNote[fr]=Ici\n");

  document_set_note (document, "Title", "Changed");
  document_set_place (document, &(SavedPlace){ .has_step = TRUE, .step = 3 });
  bookmarks_insert (document, 0, &(SavedPlace){ 0 });
  g_assert_true (document_set_text (document, "1\naa\na\n", NULL, NULL));

  g_autoptr (Document) saved = save_and_open (document);
  g_autofree char *text = document_write (saved, "SAVED.PUZZLE");

  assert_contains (text, "# Mine.\nColor=red\nTitle[fr]=Chaîne\n");
  assert_contains (text, "[Later]\nKey=1;2;\n");
  assert_text (g_key_file_get_value (saved->keys, "Bookmark 2", "Zoom", NULL), "2");
  assert_text (g_key_file_get_value (saved->keys, "Bookmark 2", "Note[fr]", NULL), "Ici");
  assert_text (document_write (saved, "saved.in"), "1\naa\na\n");
}

static void
test_text_stays_text (void)
{
  const char *text = "# Mine\r\n2\r\n<b>\"%s\\n\r\n\\n&[x]=\r\nn\r\n";
  g_autoptr (Document) document = open_text (text);

  document_set_note (document, "Notes", HOSTILE);
  bookmarks_insert (document, 0, &(SavedPlace){ 0 });
  bookmarks_set_note (document, 0, HOSTILE);

  g_autoptr (Document) saved = save_and_open (document);

  g_assert_cmpstr (saved->text, ==, text);
  g_assert_cmpint (bookmarks_count (saved), ==, 1);
  assert_text (document_get_note (saved, "Notes"), HOSTILE);
  assert_text (bookmarks_get_note (saved, 0), HOSTILE);
}

static void
test_stray_backslash_in_note (void)
{
  g_autoptr (Document) document = open_text (HEAD "Notes=See C:\\puzzles\\\nPath=\\x\\\n");

  assert_text (document_get_note (document, "Notes"), "See C:\\puzzles\\");
}

static void
test_edit_in_own_language (void)
{
  g_autoptr (Document) document = open_text (HEAD "Title=Chain\nTitle[zh_CN]=接龙\n");

  g_setenv ("LANGUAGE", "zh_CN", TRUE);
  document_set_note (document, "Title", "新的");
  assert_text (document_get_note (document, "Title"), "新的");
  g_unsetenv ("LANGUAGE");
  assert_text (document_get_note (document, "Title"), "Chain");
}

static char *
join_notes (const Document *document)
{
  g_autoptr (Document) saved = save_and_open (document);
  GString *notes = g_string_new (NULL);

  for (int i = 0; i < bookmarks_count (saved); i++)
    {
      g_autofree char *note = bookmarks_get_note (saved, i);
      g_auto (SavedPlace) place = bookmarks_get_place (saved, i);

      g_string_append_printf (notes, "%s%" G_GUINT64_FORMAT "%s ", note, place.step,
                              bookmarks_get_jump (saved, i) ? "!" : "");
    }
  return g_strchomp (g_string_free (notes, FALSE));
}

static void
test_bookmarks (void)
{
  g_autoptr (Document) document =
    open_text (HEAD "[Bookmark 10]\nNote=c\nStep=3\n[Bookmark 2]\nNote=b\nStep=2\nJump=true\n"
                    "[Bookmark 0]\nNote=a\nStep=1\n[Bookmark x]\nNote=none\n");

  assert_text (join_notes (document), "a1 b2! c3");
  bookmarks_insert (document, 1, &(SavedPlace){ .has_step = TRUE, .step = 9 });
  bookmarks_set_note (document, 1, "n");
  assert_text (join_notes (document), "a1 n9 b2! c3");
  bookmarks_swap (document, 0, 2);
  assert_text (join_notes (document), "b2! n9 a1 c3");
  bookmarks_swap (document, 1, 1);
  assert_text (join_notes (document), "b2! n9 a1 c3");
  bookmarks_remove (document, 0);
  bookmarks_set_jump (document, 2, TRUE);
  bookmarks_set_place (document, 0, &(SavedPlace){ .has_step = TRUE, .step = 8 });
  assert_text (join_notes (document), "n8 a1 c3!");
}

static void
test_nearest_sensible_state (void)
{
  static const struct
  {
    const char *keys, *warning;
    guint64 step;
  } cases[] = {
    { "Techniques=magic;greedy;\nPath=1;2;4;\n", "F:5:12: “magic” is no technique", 6 },
    { "Step=5\nPath=1;2;1;3;\nEvent=backtrack\n", "F:6:6: move 3 of this path is not legal", 3 },
    { "Step=-4\n", "F:5:6: “-4” is not the number of a step", 0 },
    { "Path=1;2;\nEvent=leap\n", "F:6:7: “leap” is not the name of an event", 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) warnings = text_warnings_new ();
      g_autofree char *text = g_strconcat (HEAD, cases[i].keys, NULL);
      g_autoptr (Document) document = document_from_text (text, NULL, warnings, NULL);
      g_auto (SavedPlace) saved = document_get_place (document);

      g_assert_cmpuint (warnings->len, ==, 1);

      g_autofree char *warning = text_error_describe (warnings->pdata[0], "F");

      assert_contains (warning, cases[i].warning);
      g_assert_cmpuint (find_step (document, &saved), ==, cases[i].step);
    }
}

static int
count_legal_moves (const Setup *setup, const char *list)
{
  g_auto (GStrv) keys = g_strsplit (list, ";", -1);
  Path path;
  gboolean whole = setup_read_path (setup, (const char *const *) keys, &path);

  g_assert_cmpint (whole, ==, path.length + 1 == (int) g_strv_length (keys));
  return path.length;
}

static void
test_places_count_characters (void)
{
  g_autoptr (Setup) setup = setup_from_text ("rewrite", "语é语 x\né b\n语 é\n", "none");

  g_assert_cmpint (count_legal_moves (setup, "forward;2@2;1@2;1@1"), ==, 3);
  g_assert_cmpint (count_legal_moves (setup, "forward;2@2;1@5"), ==, 1);
  g_assert_cmpint (count_legal_moves (setup, "forward;1@0"), ==, 0);
  g_assert_cmpint (count_legal_moves (setup, "forward;0@1"), ==, 0);
  g_assert_cmpint (count_legal_moves (setup, "forward;3@1"), ==, 0);
  g_assert_cmpint (count_legal_moves (setup, "forward;1@1x"), ==, 0);
  g_assert_cmpint (count_legal_moves (setup, "forward;1"), ==, 0);
}

static void
test_invalid_edit_changes_nothing (void)
{
  g_autoptr (Document) document = open_text (CHAIN_SAMPLE);

  g_assert_false (document_set_text (document, MAYAN_SAMPLE, NULL, NULL));
  g_assert_cmpstr (document->text, ==, CHAIN_SAMPLE);
  assert_text (document_write (document, "saved.txt"), CHAIN_SAMPLE);
}

static gboolean
has_extras (const char *text)
{
  g_autoptr (Document) document = open_text (text);

  return document_has_extras (document);
}

static void
test_extras (void)
{
  g_assert_false (has_extras (CHAIN_SAMPLE));
  g_assert_false (has_extras (HEAD "Step=3\n"));
  g_assert_true (has_extras ("# Mine\n" CHAIN_SAMPLE));
  g_assert_true (has_extras ("My own list\n" CHAIN_SAMPLE));
  g_assert_true (has_extras (HEAD "Title=Mine\n"));
  g_assert_true (has_extras (HEAD "Notes=Mine\n"));
  g_assert_true (has_extras (HEAD "[Bookmark 1]\n"));
}

#define NOTED(number, name) "# Above " name ".\n[Bookmark " number "]\n  # Within.\nNote=" name "\n"
#define COMMENTED "# First.\n\n# Second.\n" HEAD "# Mine.\nTechniques=\n\n"

static void
test_comments (void)
{
  g_autoptr (Document) document = open_text (COMMENTED NOTED ("20", "b") "\n" NOTED ("7", "a"));
  const char *renumbered = COMMENTED NOTED ("1", "a") "\n" NOTED ("2", "b");
  g_autoptr (Document) again = save_and_open (document);

  assert_text (document_write (again, "a.puzzle"), renumbered);
  bookmarks_swap (document, 0, 1);
  bookmarks_insert (document, 0, &(SavedPlace){ 0 });
  assert_text (document_write (document, "a.puzzle"),
               COMMENTED "[Bookmark 1]\nNote=\n\n" NOTED ("2", "b") "\n" NOTED ("3", "a"));
  bookmarks_remove (document, 1);
  assert_text (document_write (document, "a.puzzle"),
               COMMENTED "[Bookmark 1]\nNote=\n\n" NOTED ("2", "a"));
}

static void
test_comments_in_a_draft (void)
{
  const char *text = COMMENTED "[Mine]\nKey=1\n# Last.\n";
  g_autoptr (Draft) draft = draft_new (open_text (text), (Origin){ ORIGIN_GENERATED });
  g_autofree char *kept = draft_write (draft);
  g_autoptr (Draft) restored = draft_read (kept, NULL);

  g_assert_false (draft_is_unsaved (restored));
  assert_text (document_write (restored->document, "a.puzzle"), text);
}

static void
test_what_is_saved_opens (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_path (&scratch, "large.puzzle");
  g_autofree char *padding = g_strnfill (MAX_FILE_SIZE / 2, '\n');
  g_autofree char *text = g_strconcat (CHAIN_SAMPLE, padding, NULL);
  g_autoptr (Draft) draft = draft_new (open_text (text), (Origin){ ORIGIN_UNSAVED });
  g_autoptr (GError) error = NULL;

  g_assert_false (draft_save (draft, path, NULL, &error));
  assert_contains (error->message, "more than 1 MiB");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (const Frozen *file = frozen_files; file < frozen_files + G_N_ELEMENTS (frozen_files); file++)
    {
      g_autofree char *format = g_strconcat ("/document/format-1/", file->puzzle, NULL);
      g_autofree char *notepad = g_strconcat ("/document/notepad/", file->puzzle, NULL);

      g_test_add_data_func (format, file, test_format_1);
      g_test_add_data_func (notepad, file, test_notepad);
    }
  g_test_add_func ("/document/unknown-keys-survive", test_unknown_keys_survive);
  g_test_add_func ("/document/text-stays-text", test_text_stays_text);
  g_test_add_func ("/document/stray-backslash-in-note", test_stray_backslash_in_note);
  g_test_add_func ("/document/edit-in-own-language", test_edit_in_own_language);
  g_test_add_func ("/document/bookmarks", test_bookmarks);
  g_test_add_func ("/document/nearest-sensible-state", test_nearest_sensible_state);
  g_test_add_func ("/document/places-count-characters", test_places_count_characters);
  g_test_add_func ("/document/invalid-edit-changes-nothing", test_invalid_edit_changes_nothing);
  g_test_add_func ("/document/extras", test_extras);
  g_test_add_func ("/document/comments", test_comments);
  g_test_add_func ("/document/comments-in-a-draft", test_comments_in_a_draft);
  g_test_add_func ("/document/what-is-saved-opens", test_what_is_saved_opens);
  return g_test_run ();
}
