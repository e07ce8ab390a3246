/* The store of drafts, as one instance uses it, and as two do that know nothing of each other. */
#include "document/draft-store.h"
#include "support/support.h"

#include <glib/gstdio.h>

static Scratch home;

static void
run_in_empty_folder (gconstpointer test)
{
  g_auto (Scratch) folder = { scratch_path (&home, "search-tutor") };

  g_assert_no_errno (g_mkdir (folder.path, 0700));
  (*(void (*const *) (void)) test) ();
}

static DraftStore *
start (void)
{
  DraftStore *store = draft_store_new ();

  g_ptr_array_unref (draft_store_load (store));
  return store;
}

static void
keep (DraftStore *store, const char *id, const char *work, const char *text)
{
  KeptTab tab = { (char *) id, (char *) "test", (char *) work, (char *) text };

  g_assert_true (draft_store_keep_now (store, &tab, NULL));
}

static void
keep_and_quit (const char *id, const char *work, const char *text)
{
  g_autoptr (DraftStore) store = start ();

  keep (store, id, work, text);
}

/* The texts that the next start finds, each with a space after it. */
static void
assert_restores (const char *expected)
{
  g_autoptr (DraftStore) store = draft_store_new ();
  g_autoptr (GPtrArray) tabs = draft_store_load (store);
  g_autoptr (GString) texts = g_string_new (NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < tabs->len; i++)
    {
      const KeptTab *tab = g_ptr_array_index (tabs, i);

      g_string_append_printf (texts, "%s ", tab->text);
      g_assert_true (g_hash_table_add (ids, tab->id));
    }
  g_assert_cmpstr (texts->str, ==, expected);
}

static void
test_order (void)
{
  DraftStore *store = start ();

  g_assert_false (draft_store_has_order (store));
  keep (store, "a", "1", "old");
  keep (store, "b", "", "two\nlines");
  keep (store, "c", "3", "closed");
  draft_store_keep (store,
                    &(KeptTab){ (char *) "a", (char *) "test", (char *) "2", (char *) "new" });
  draft_store_forget (store, "c");
  draft_store_keep_order (store, (const char *[]){ "a", "b", NULL });
  draft_store_free (store);
  assert_restores ("new two\nlines ");
}

static void
test_only_one_edits (void)
{
  keep_and_quit ("a", "1", "old");

  g_autoptr (DraftStore) editor = start ();
  g_autoptr (DraftStore) onlooker = start ();

  keep (editor, "a", "2", "edited");
  keep (onlooker, "a", "1", "old");
  keep (onlooker, "a", "1", "old, a step on");
  assert_restores ("edited ");
}

static void
test_both_edit (void)
{
  keep_and_quit ("a", "1", "old");

  g_autoptr (DraftStore) first = start ();
  g_autoptr (DraftStore) second = start ();

  keep (first, "a", "2", "first");
  g_usleep (20000);
  keep (second, "a", "3", "second");
  assert_restores ("second first ");
  assert_restores ("second first ");
}

static void
test_both_start_afresh (void)
{
  g_autoptr (DraftStore) editor = start ();
  g_autoptr (DraftStore) onlooker = start ();

  keep (editor, "a", "1", "edited");
  keep (onlooker, "a", "", "example");
  assert_restores ("edited ");
}

static void
test_closed_by_the_other (void)
{
  g_autoptr (DraftStore) author = start ();

  keep (author, "a", "1", "mine");

  DraftStore *other = start ();

  draft_store_forget (other, "a");
  draft_store_free (other);
  keep (author, "a", "1", "mine");
  assert_restores ("mine ");
}

static void
test_crash_within_a_write (void)
{
  g_free (scratch_write (&home, "search-tutor/a.1-0.tab", "# test 1 \nold"));
  g_free (scratch_write (&home, "search-tutor/a.2-0.tab", "# test 2 a.1-0.tab\nnew"));
  g_free (scratch_write (&home, "search-tutor/a.3-0.tab.QX41Z0", "# test 3 a.2-0.tab\nha"));
  assert_restores ("new ");
}

static void
test_damaged (void)
{
  g_autofree char *path = scratch_write (&home, "search-tutor/a.1-0.tab", "# tes");
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  g_free (scratch_write (&home, "search-tutor/b.1-0.tab", ""));
  keep_and_quit ("c", "1", "sound");
  assert_restores ("sound ");

  g_autofree char *saved = file_read (aside);

  g_assert_cmpstr (saved, ==, "# tes");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (void);
  } tests[] = {
    { "/drafts/order", test_order },
    { "/drafts/only-one-edits", test_only_one_edits },
    { "/drafts/both-edit", test_both_edit },
    { "/drafts/both-start-afresh", test_both_start_afresh },
    { "/drafts/closed-by-the-other", test_closed_by_the_other },
    { "/drafts/crash-within-a-write", test_crash_within_a_write },
    { "/drafts/damaged", test_damaged },
  };

  home = scratch_new ();
  g_setenv ("XDG_STATE_HOME", home.path, TRUE);
  support_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i].run, run_in_empty_folder);

  int status = g_test_run ();

  scratch_clear (&home);
  return status;
}
