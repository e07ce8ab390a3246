#include "support/toy.h"

#include "programs/edits/kinds.h"
#include "support/support.h"

typedef struct
{
  Judge judge;
  int n_inputs;
  int n_copies;
} ToyJudge;

typedef struct
{
  GPtrArray *reports;
  /* If not NULL, it is cancelled at the first report. */
  GCancellable *stop;
} Listener;

static TestInput *
make_input (int n)
{
  g_autofree char *text = g_strdup_printf ("%d\n", n);
  g_autofree char *answer = g_strdup_printf ("%d\n", n * (n + 1) / 2);

  return test_input_new (text, answer);
}

static TestInput *
draw (JudgeSession *session, const DrawRequest *request)
{
  return make_input (FIRST_DRAWN + (int) request->number);
}

static GPtrArray *
list_probes (const Judge *judge)
{
  GPtrArray *inputs = test_inputs_new ();

  for (int n = 1; n <= ((const ToyJudge *) judge)->n_inputs; n++)
    g_ptr_array_add (inputs, make_input (n));
  for (int i = 0; i < ((const ToyJudge *) judge)->n_copies; i++)
    {
      g_autofree char *text = g_strdup_printf ("1 %d\n", i);

      g_ptr_array_add (inputs, test_input_new (text, "1\n"));
    }
  return inputs;
}

static GPtrArray *
list_fixed (JudgeSession *session)
{
  return list_probes (session->judge);
}

static void
keep_report (guint index, TestReport *report, gpointer data)
{
  Listener *listener = data;

  g_ptr_array_add (listener->reports, test_report_ref (report));
  g_cancellable_cancel (listener->stop);
}

GPtrArray *
test_toy (Toy toy, GCancellable *stop)
{
  static const JudgeFunctions functions = { .list_probes = list_probes, .list_fixed = list_fixed };
  static const JudgeFunctions drawing = { .list_probes = list_probes,
                                          .list_fixed = list_fixed,
                                          .draw = draw };
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *source =
    g_strdup_printf ("#include <stdio.h>\n#define FIRST 1\n"
                     "%s int main() { int n, s = 0; scanf(\"%%d\", &n);\n"
                     "%s\nprintf(\"%%d\\n\", s); }\n",
                     toy.definitions != NULL ? toy.definitions : "", toy.body);
  g_autofree char *path = scratch_write (&scratch, toy.name != NULL ? toy.name : "a.c", source);
  g_autoptr (GPtrArray) judges = judges_new ();
  Judge *judge = judge_new (sizeof (ToyJudge), toy.has_more ? &drawing : &functions);
  Listener listener = { g_ptr_array_new_with_free_func ((GDestroyNotify) test_report_unref), stop };
  TestOptions options = { judges, .finds_lines = TRUE, .done = keep_report, .data = &listener };

  judge->id = "sum";
  judge->title = "Sum";
  judge->seconds = 5;
  ((ToyJudge *) judge)->n_inputs = toy.n_inputs != 0 ? toy.n_inputs : N_INPUTS;
  ((ToyJudge *) judge)->n_copies = toy.n_copies;
  g_ptr_array_add (judges, judge);
  test_programs ((const char *[]){ path, NULL }, &options, stop, NULL);
  return listener.reports;
}

/* The verdict comes first, in a report of its own. */
TestReport *
find_line_of (Toy toy)
{
  g_autoptr (GPtrArray) reports = test_toy (toy, NULL);

  g_assert_cmpuint (reports->len, ==, 2);

  const TestReport *first = reports->pdata[0];
  TestReport *second = reports->pdata[1];

  g_assert_true (first->awaits_line);
  g_assert_null (first->suspect);
  g_assert_false (second->awaits_line);
  g_assert_cmpstr (second->input, ==, first->input);
  return test_report_ref (second);
}

TestReport *
find_line (const char *body)
{
  return find_line_of ((Toy){ body });
}

void
assert_first_edit (const TestReport *report, int line, const char *kind)
{
  g_assert_nonnull (report->suspect);
  g_assert_cmpint (suspect_line_get_number (report->suspect), ==, line);
  g_assert_cmpstr (suspect_line_get_edit (report->suspect, 0)->kind->name, ==, kind);
}
