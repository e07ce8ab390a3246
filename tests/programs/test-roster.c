/* Every file of a class gets a row under the right name, or a note. */
#include "programs/testing/roster.h"
#include "support/support.h"

#include <glib/gstdio.h>

static void
write_files (const Scratch *scratch, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (char **name = list; *name != NULL; name++)
    g_free (scratch_write (scratch, *name, "int main(){}"));
}

static Roster *
list_folder (const Scratch *scratch)
{
  return roster_new ((const char *[]){ scratch->path, NULL }, NULL, NULL);
}

static void
assert_students (const Roster *roster, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < roster_size (roster); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "|" : "", roster_get (roster, i)->student);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_layouts (void)
{
  static const char *const layouts[][2] = {
    { "s10.c s9.cpp a.b.py", "a.b|s9|s10" },
    { "li/queen.c wu/huanghou.cpp", "li|wu" },
    { "li/a.c li/b.c li/c.c wu/a.c wu/b.c wu/c.c", "li|li|li|wu|wu|wu" },
    { "source/li/a/a.c source/li/b/b.c", "li|li" },
    { "source/li.c", "li" },
    { "answers/X-1/queen/queen.c answers/X-2/queen/queen.c", "X-1|X-2" },
    { "day1/answers/X-1/queen/queen.c", "X-1" },
    { "source/s1/q/q.c source/s2/day1/q/src/q.c source/s3/q.c.txt s4.c", "s4|s1|s2|s3" },
    { "source/s1/q.c source/s2/old/q.c source/s2/new/q.c", "s1|s2|s2" },
    { "7a/li/q.c 7a/wu/q.c 7b/li/q.c 7b/xu/q.c", "li (7a)|wu (7a)|li (7b)|xu (7b)" },
    { "7a/li/q.c 7a/wu/q.c 7b/xu/q.c", "li (7a)|wu (7a)|xu (7b)" },
    { "7a/li.c 7a/wu.c 7b/ma.c 7b/xu.c", "li (7a)|wu (7a)|ma (7b)|xu (7b)" },
    { "source/7a/li/q.c source/7a/wu/q.c", "li|wu" },
    { "unzipped/week3/li.c unzipped/week3/wu.c", "li|wu" },
    { "li/p1/main.c li/p2/main.c wu/p1/main.c wu/p2/main.c", "li|li|wu|wu" },
    { "U2_P7_R0a@100.cc.cc14o2 U3_P7_R0b_S1@0.py.py3 U4_P7_R0c@5.c", "U2|U3|U4" },
#ifdef G_OS_UNIX
    { "\xD5\xC5\xC8\xFD.c", "张三" },
    { "班/\xC0\xEE\xCB\xC4/q.c 班/王五/q.c", "李四|王五" },
#endif
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_auto (Scratch) scratch = scratch_new ();

      write_files (&scratch, layouts[i][0]);

      g_autoptr (Roster) roster = list_folder (&scratch);

      assert_students (roster, layouts[i][1]);
    }
}

/* As a shell gives them for a pattern. */
static void
test_many_paths (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *first = scratch_write (&scratch, "li/queen.c", "");
  g_autofree char *second = scratch_write (&scratch, "wu/queen.c", "");
  g_autofree char *folder = scratch_path (&scratch, "wu");
  g_autoptr (Roster) files = roster_new ((const char *[]){ first, second, NULL }, NULL, NULL);
  g_autoptr (Roster) mixed = roster_new ((const char *[]){ folder, first, NULL }, NULL, NULL);

  assert_students (files, "li|wu");
  assert_students (mixed, "wu|li");
}

static void
test_files_of_one_name (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  write_files (&scratch, "source/li/p1/main.c source/li/p2/main.c source/wu/p1/main.c");

  g_autoptr (Roster) roster = list_folder (&scratch);

  g_assert_cmpstr (roster_get (roster, 1)->file, ==, "p2/main.c");
  g_assert_cmpstr (roster_get (roster, 2)->file, ==, "main.c");
}

static void
test_notes (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *empty = scratch_path (&scratch, "s6");
  g_autoptr (GString) notes = g_string_new (NULL);

  write_files (&scratch, "s1/q.c s1/q.exe s1/q.in s2/q.c.txt s3/q.java s4.zip s5/q.exe .git/x.c");
  g_mkdir (empty, 0700);

  g_autoptr (Roster) roster = list_folder (&scratch);

  for (guint i = 0; i < roster->notes->len; i++)
    g_string_append (notes, g_array_index (roster->notes, RosterNote, i).text);
  assert_students (roster, "s1|s2");
  assert_contains (notes->str, "“s2/q.c.txt” is taken for a program");
  assert_contains (notes->str, "“s3/q.java” was left out");
  assert_contains (notes->str, "“s4.zip” was left out: unpack");
  assert_contains (notes->str, "“s5” holds no program");
  assert_contains (notes->str, "“s6” holds no program");
  assert_contains (notes->str, "3 inputs, outputs or built files");
  g_assert_cmpuint (roster->notes->len, ==, 6);
}

#ifdef G_OS_UNIX
static void
test_link_in_a_circle (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_path (&scratch, "again");
  g_autoptr (GFile) link = g_file_new_for_path (path);

  write_files (&scratch, "li.c");
  g_assert_true (g_file_make_symbolic_link (link, ".", NULL, NULL));

  g_autoptr (Roster) roster = list_folder (&scratch);

  g_remove (path);
  assert_students (roster, "li");
  g_assert_cmpstr (g_array_index (roster->notes, RosterNote, 0).name, ==, "again");
}
#endif

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/roster/layouts", test_layouts);
  g_test_add_func ("/roster/many-paths", test_many_paths);
  g_test_add_func ("/roster/files-of-one-name", test_files_of_one_name);
  g_test_add_func ("/roster/notes", test_notes);
#ifdef G_OS_UNIX
  g_test_add_func ("/roster/link-in-a-circle", test_link_in_a_circle);
#endif
  return g_test_run ();
}
