/* No output replaces a source, an input, or a file of the user's own. */
#include "support/support.h"
#include "tools/class-csv.h"
#include "tools/failure.h"
#include "tools/output-files.h"

static void
test_sources_and_inputs (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *source = scratch_write (&scratch, "a.CPP", "int main(){}");
  g_autofree char *input = scratch_write (&scratch, "a.puzzle", "8");
  g_autofree char *other_name = scratch_path (&scratch, "./a.puzzle");
  g_autofree char *fresh = scratch_path (&scratch, "b.cpp");

  g_assert_false (output_check (source, NULL, NULL));
  g_assert_false (output_check (other_name, (const char *[]){ input, NULL }, NULL));
  g_assert_true (output_check (input, NULL, NULL));
  g_assert_true (output_check (fresh, NULL, NULL));
}

static void
test_own_files (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_path (&scratch, "a.in");
  g_autofree char *twin = scratch_write (&scratch, "b.in", "6\n");

  g_assert_true (output_write (path, "6\n", NULL));
  g_assert_true (output_check_is_own (path, NULL, NULL));
  g_assert_false (output_check_is_own (twin, NULL, NULL));
  g_free (scratch_write (&scratch, "a.in", "7\n"));
  g_assert_false (output_check_is_own (path, NULL, NULL));
}

static void
test_table (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *table = scratch_write (&scratch, "old.csv", "a,b");
  g_autofree char *input = scratch_write (&scratch, "1.in", "8");
  g_autofree char *program = scratch_write (&scratch, "a", "\177ELF");

  g_assert_true (class_csv_check_path (table, NULL));
  g_assert_false (class_csv_check_path (input, NULL));
  g_assert_false (class_csv_check_path (program, NULL));
}

static void
assert_stem (const Scratch *scratch, const char *const *inputs, const char *expected)
{
  const Submission submission = { .student = (char *) "queen", .file = (char *) "queen.c" };
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *stem = failure_choose_stem (&submission, scratch->path, inputs, taken);
  g_autofree char *name = g_path_get_basename (stem);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_saved_failures (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *saved = scratch_path (&scratch, "queen-3.in");

  assert_stem (&scratch, NULL, "queen");
  g_free (scratch_write (&scratch, "queen.in", "8"));
  g_free (scratch_write (&scratch, "queen-2.puzzle", "8"));
  g_assert_true (output_write (saved, "6\n", NULL));
  assert_stem (&scratch, NULL, "queen-3");
  assert_stem (&scratch, (const char *[]){ saved, NULL }, "queen-4");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/output-files/sources-and-inputs", test_sources_and_inputs);
  g_test_add_func ("/output-files/own-files", test_own_files);
  g_test_add_func ("/output-files/table", test_table);
  g_test_add_func ("/output-files/saved-failures", test_saved_failures);
  return g_test_run ();
}
