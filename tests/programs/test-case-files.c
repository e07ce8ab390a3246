/* The layouts in which judges keep their inputs and answers. */
#include "programs/case-files.h"
#include "support/support.h"

#include <string.h>

/* Returns "INPUT=ANSWER" for each case among the files @names. Each file holds its own name. */
static char *
pair_up (const char *names)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  GString *pairs = g_string_new (NULL);

  for (char **name = list; *name != NULL; name++)
    g_free (scratch_write (&scratch, *name, *name));

  g_autoptr (GPtrArray) cases = case_files_list (scratch.path, NULL);

  for (guint i = 0; i < cases->len; i++)
    {
      const CaseFile *file = cases->pdata[i];
      g_autofree char *input = file_read (file->input);
      g_autofree char *answer = file->answer != NULL ? file_read (file->answer) : g_strdup ("");

      g_assert_cmpstr (input, ==, file->name);
      g_string_append_printf (pairs, "%s=%s ", input, answer);
    }
  return g_strchomp (g_string_free (pairs, FALSE));
}

static void
test_layouts (void)
{
  static const char *const layouts[][2] = {
    { "10.in 9.IN 9.OUT 10.ans 10.out 11.in", "9.IN=9.OUT 10.in=10.ans 11.in=" },
    { "data/a/a1.in data/a/a1.ans data/b/a1.in", "data/a/a1.in=data/a/a1.ans data/b/a1.in=" },
    { "input/1.in output/1.out", "input/1.in=output/1.out" },
    { "Input/1.txt Output/1.txt Input/gen.py", "Input/1.txt=Output/1.txt" },
    { "input/input0.txt output/output0.txt", "input/input0.txt=output/output0.txt" },
    { "input1.txt output1.txt in_2.txt out_2.txt", "in_2.txt=out_2.txt input1.txt=output1.txt" },
    { "x.in1 x.ou1 x.in2 x.out2", "x.in1=x.ou1 x.in2=x.out2" },
    { "1.in.txt 1.out.txt", "1.in.txt=1.out.txt" },
    { "input.txt output.txt", "input.txt=output.txt" },
    { "input.txt sample.in sample.out reference.cpp", "sample.in=sample.out" },
    { "main.txt chain1.txt in.cpp a.in.bak .b.in __MACOSX/c.in", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *pairs = pair_up (layouts[i][0]);

      g_assert_cmpstr (pairs, ==, layouts[i][1]);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/case-files/layouts", test_layouts);
  return g_test_run ();
}
