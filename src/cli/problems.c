/* search-tutor-cli problems, and describe */
#include "cli/cli.h"

#include "cli/consent.h"
#include "document/storage.h"
#include "judges/problem/authoring.h"
#include "judges/problem/problem.h"
#include "platform/process.h"

#include <glib/gi18n.h>

static json_t *
describe_problem (const Judge *judge)
{
  json_t *object = json_object ();

  json_object_set_new (object, "name", json_text (judge->id));
  json_object_set_new (object, "title", json_text (judge->title));
  json_object_set_new (object, "summary", json_text (problem_get_summary (judge)));
  json_object_set_new (object, "time_limit", json_real (judge->seconds));
  json_object_set_new (object, "memory_limit", json_integer (judge->memory / MIB));
  json_object_set_new (object, "description", json_text (problem_get_description_text (judge)));
  json_object_set_new (object, "sample", json_text (problem_get_sample (judge)));
  return object;
}

static void
print_as_json (const GPtrArray *judges)
{
  g_autoptr (json_t) root = json_object ();
  json_t *list = json_array ();

  for (guint i = 0; i < judges->len; i++)
    json_array_append_new (list, describe_problem (judges->pdata[i]));
  json_object_set_new (root, "problems", list);
  print_json (root);
}

static void
print_problem (const Judge *judge)
{
  /* Translators: a problem's limits of time and memory. */
  g_autofree char *limits =
    g_strdup_printf (_ ("%1$g s, %2$u MiB"), judge->seconds, (guint) (judge->memory / MIB));

  print_result ("%-11s%s (%s)\n", judge->id, judge->title, limits);
  print_result ("%-11s%s\n", "", problem_get_summary (judge));
}

Status
run_problems (Invocation *call, char ***arguments)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON, with each problem’s description"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  Status status = invocation_parse (call, entries, FALSE, arguments);

  if (status != STATUS_DONE)
    return status;

  g_autoptr (GPtrArray) judges = problems_list_built_in ();

  if (json)
    print_as_json (judges);
  else
    for (guint i = 0; i < judges->len; i++)
      print_problem (judges->pdata[i]);
  return STATUS_DONE;
}

static Status
report_error_in_file (const GError *error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return report_error (error, name);
}

static Status
print_draft (GStrv paths, const char *reference_path)
{
  g_auto (GStrv) samples = g_new0 (char *, g_strv_length (paths) + 1);
  g_autoptr (Program) reference = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; paths[i] != NULL; i++)
    {
      samples[i] = storage_read_input (paths[i], &error);
      if (samples[i] == NULL)
        return report_error_in_file (error, paths[i]);
    }
  if (reference_path != NULL)
    {
      reference = program_load (reference_path, &error);
      if (reference == NULL)
        return report_error_in_file (error, reference_path);
    }

  g_autofree char *draft =
    problem_draft_description ((const char *const *) samples, reference, NULL, &error);

  if (draft == NULL)
    return report_error (error, "search-tutor-cli");
  print_result ("%s", draft);
  return STATUS_DONE;
}

Status
run_describe (Invocation *call, char ***arguments)
{
  g_autofree char *reference = NULL;
  g_auto (GStrv) paths = NULL;
  const GOptionEntry entries[] = {
    { "reference", 0, 0, G_OPTION_ARG_FILENAME, &reference,
      N_ ("Run this right program, to choose among the drafts"), N_ ("PROGRAM") },
    NO_SANDBOX_OPTION,
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, N_ ("SAMPLE…") },
    G_OPTION_ENTRY_NULL,
  };
  Status status = invocation_parse (call, entries, FALSE, arguments);

  if (status == STATUS_DONE && reference != NULL)
    status = consent_check ();
  if (status != STATUS_DONE)
    return status;
  if (paths == NULL)
    return print_draft ((char *[]){ (char *) "-", NULL }, reference);
  return print_draft (paths, reference);
}
