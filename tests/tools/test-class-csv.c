/* In the table of a class, text stays text. */
#include "support/support.h"
#include "tools/class-csv.h"

/* The table of one student, whose program printed @output. */
static char *
write_table (const char *output)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_path (&scratch, "table.csv");

  g_free (scratch_write (&scratch, "007.c", ""));
  g_free (scratch_write (&scratch, "8.c", ""));
  g_free (scratch_write (&scratch, "9.rar", ""));

  g_autoptr (Roster) roster = roster_new ((const char *[]){ scratch.path, NULL }, NULL, NULL);
  Submission *first = roster_get (roster, 0);

  first->report = test_report_new (first->path);
  first->report->output = g_strdup (output);
  g_assert_true (class_csv_save (roster, path, NULL));
  return file_read (path);
}

static void
assert_cell (const char *text, const char *prefix)
{
  g_autofree char *table = write_table (text);
  g_autofree char *cell = g_strdup_printf (",\"%s%s\",", prefix, text);

  assert_contains (table, cell);
}

static void
test_guarded (void)
{
  static const char *const texts[] = {
    "023184765",    "7-12",  "1/2", "1 2/3", "12:30", "1e5",    "1.50",
    "123456789012", "1,234", "50%", "(3)",   "Mar-5", "5月3日", "3 PM",
    "true",         " 7",    "-1",  "=1+1",  "＝A1",  "\t@x",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_cell (texts[i], "'");
}

static void
test_plain (void)
{
  static const char *const texts[] = { "0", "42", "2 4 1 3", "1\n2", "NO ANSWER!", "s12", "May" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_cell (texts[i], "");
}

static void
test_rows (void)
{
  g_autofree char *huge = g_strnfill (40000, 'x');
  g_autofree char *table = write_table (huge);

  assert_contains (table, "\r\n\"'007\",\"007.c\",");
  assert_contains (table, "x…\",\"0\",\"0.00\"");
  assert_contains (table, "\r\n\"8\",\"8.c\",\"\",\"Not tested\",");
  assert_contains (table, "\r\n\"\",\"9.rar\",");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/class-csv/guarded", test_guarded);
  g_test_add_func ("/class-csv/plain", test_plain);
  g_test_add_func ("/class-csv/rows", test_rows);
  return g_test_run ();
}
