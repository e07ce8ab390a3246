/* Each report is a file of its own, named by a checksum of the program's path, so that a class
 * keeps what is finished whenever it is stopped. A file is one GVariant dictionary, which is safe
 * to read however it is damaged. It holds the source as it was tested, to tell whether that has
 * changed. */
#include "tools/kept-reports.h"

#include "programs/edits/kinds.h"
#include "programs/folder-list.h"
#include "tools/test-target.h"

#include <glib/gstdio.h>
#include <string.h>

#define MOST_KEPT 6000
#define MOST_KEPT_BYTES ((gint64) 256 * 1024 * 1024)

static const struct
{
  const char *key;
  glong offset;
} texts[] = {
  { "reason", G_STRUCT_OFFSET (TestReport, reason) },
  { "input", G_STRUCT_OFFSET (TestReport, input) },
  { "expected", G_STRUCT_OFFSET (TestReport, expected) },
  { "output", G_STRUCT_OFFSET (TestReport, output) },
  { "failed-case", G_STRUCT_OFFSET (TestReport, failed_case) },
};

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "search-tutor", "reports", NULL);
}

static char *
get_file (const char *program)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *absolute = g_canonicalize_filename (program, NULL);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, absolute, -1);

  return g_build_filename (folder, name, NULL);
}

static GVariant *
pack_judges (const Judge *const *judges, gsize most)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < most && judges[i] != NULL; i++)
    g_ptr_array_add (targets, target_of_judge (judges[i]));
  return g_variant_new_bytestring_array ((const char *const *) targets->pdata, targets->len);
}

/* Its three counts, and for each edit its kind, its line and its two texts. */
static GVariant *
pack_suspect (const SuspectLine *suspect)
{
  GVariantBuilder edits;

  g_variant_builder_init (&edits, G_VARIANT_TYPE ("a(siss)"));
  for (guint i = 0; i < suspect->edits->len; i++)
    {
      const SuspectEdit *edit = suspect_line_get_edit (suspect, i);

      g_variant_builder_add (&edits, "(siss)", edit->kind->name, edit->line, edit->before,
                             edit->after);
    }
  return g_variant_new ("(uuua(siss))", suspect->fixes, suspect->failures, suspect->passes, &edits);
}

static GVariant *
pack_report (const TestReport *report)
{
  g_auto (GStrv) mistakes = test_report_list_mistakes (report, FALSE);
  GVariantDict fields;

  g_variant_dict_init (&fields, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const char *text = G_STRUCT_MEMBER (const char *, report, texts[i].offset);

      if (text != NULL)
        g_variant_dict_insert (&fields, texts[i].key, "^ay", text);
    }
  g_variant_dict_insert (&fields, "verdict", "s", test_verdict_name (report->verdict));
  g_variant_dict_insert (&fields, "at-risk", "b", report->is_at_risk);
  g_variant_dict_insert (&fields, "line", "i", report->line);
  g_variant_dict_insert (&fields, "mistakes", "^as", mistakes);
  g_variant_dict_insert (&fields, "techniques", "u", report->techniques);
  g_variant_dict_insert (&fields, "tried", "u", report->tried);
  g_variant_dict_insert (&fields, "seconds", "d", report->seconds);
  g_variant_dict_insert_value (&fields, "judge", pack_judges (&report->judge, 1));
  g_variant_dict_insert_value (&fields, "likely",
                               pack_judges (report->likely, G_N_ELEMENTS (report->likely)));
  g_variant_dict_insert_value (&fields, "notes",
                               g_variant_new_bytestring_array (
                                 (const char *const *) report->notes->pdata, report->notes->len));
  g_variant_dict_insert_value (
    &fields, "source", g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, report->source, TRUE));
  if (report->suspect != NULL)
    g_variant_dict_insert_value (&fields, "suspect", pack_suspect (report->suspect));
  return g_variant_ref_sink (g_variant_dict_end (&fields));
}

void
kept_reports_add (const TestReport *report)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *path = get_file (report->path);

  if (report->source == NULL)
    {
      g_remove (path);
      return;
    }

  g_autoptr (GVariant) packed = pack_report (report);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, g_variant_get_data (packed), (gssize) g_variant_get_size (packed),
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                            0600, NULL);
}

/* @known leads from a target to its judges, so that a class reads its problem once. NULL if the
 * problem is gone. */
static const Judge *
find_judge (GHashTable *known, const char *target)
{
  GPtrArray *judges = g_hash_table_lookup (known, target);

  if (judges == NULL)
    {
      judges = target_list_judges (target, NULL);
      if (judges == NULL)
        judges = judges_new ();
      g_hash_table_insert (known, g_strdup (target), judges);
    }
  return judges->len > 0 ? judge_ref (judges->pdata[0]) : NULL;
}

static void
unpack_judges (GVariant *fields, const char *key, GHashTable *known, const Judge **judges,
               gsize most)
{
  g_auto (GStrv) targets = NULL;
  gsize count = 0;

  if (!g_variant_lookup (fields, key, "^aay", &targets))
    return;
  for (char **target = targets; *target != NULL && count < most; target++)
    {
      judges[count] = find_judge (known, *target);
      if (judges[count] != NULL)
        count++;
    }
}

static MistakeSet
unpack_mistakes (GVariant *fields, const Judge *judge)
{
  g_auto (GStrv) names = NULL;
  MistakeSet mistakes = 0;

  if (judge == NULL || !g_variant_lookup (fields, "mistakes", "^as", &names))
    return 0;
  for (int i = 0; i < MOST_MISTAKES; i++)
    if (judge->mistakes[i].name != NULL
        && g_strv_contains ((const char *const *) names, judge->mistakes[i].name))
      mistakes |= (MistakeSet) 1 << i;
  return mistakes;
}

/* N_TEST_VERDICTS if there is none. */
static TestVerdict
unpack_verdict (GVariant *fields)
{
  g_autofree char *name = NULL;
  TestVerdict verdict = 0;

  g_variant_lookup (fields, "verdict", "s", &name);
  while (verdict < N_TEST_VERDICTS && g_strcmp0 (name, test_verdict_name (verdict)) != 0)
    verdict++;
  return verdict;
}

static void
unpack_texts (GVariant *fields, TestReport *report)
{
  g_auto (GStrv) notes = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *bytes = NULL;

      if (g_variant_lookup (fields, texts[i].key, "^ay", &bytes))
        G_STRUCT_MEMBER (char *, report, texts[i].offset) = g_utf8_make_valid (bytes, -1);
    }
  if (g_variant_lookup (fields, "notes", "^aay", &notes))
    for (char **note = notes; *note != NULL; note++)
      g_ptr_array_add (report->notes, g_utf8_make_valid (*note, -1));
}

/* NULL if there is none. */
static SuspectLine *
unpack_suspect (GVariant *fields)
{
  g_autoptr (SuspectLine) suspect = suspect_line_new ();
  g_autoptr (GVariant) edits = NULL;

  if (!g_variant_lookup (fields, "suspect", "(uuu@a(siss))", &suspect->fixes, &suspect->failures,
                         &suspect->passes, &edits))
    return NULL;
  for (gsize i = 0; i < g_variant_n_children (edits); i++)
    {
      const char *kind, *before, *after;
      int line;

      g_variant_get_child (edits, i, "(&si&s&s)", &kind, &line, &before, &after);
      if (edit_kind_find (kind) == NULL)
        return NULL;
      suspect_line_add_edit (suspect, edit_kind_find (kind), line, before, after);
    }
  return suspect->edits->len > 0 ? g_steal_pointer (&suspect) : NULL;
}

static TestReport *
load_report (const char *program, GHashTable *known)
{
  g_autofree char *path = get_file (program);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  if (bytes == NULL)
    return NULL;

  g_autoptr (GVariant) fields =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, bytes, FALSE));
  g_autoptr (GVariant) source =
    g_variant_lookup_value (fields, "source", G_VARIANT_TYPE_BYTESTRING);
  g_autoptr (TestReport) report = test_report_new (program);

  report->verdict = unpack_verdict (fields);
  unpack_texts (fields, report);
  if (source == NULL || report->verdict == N_TEST_VERDICTS || report->reason == NULL)
    return NULL;
  report->source = g_bytes_new (g_variant_get_data (source), g_variant_get_size (source));
  unpack_judges (fields, "judge", known, &report->judge, 1);
  unpack_judges (fields, "likely", known, report->likely, G_N_ELEMENTS (report->likely));
  report->mistakes = unpack_mistakes (fields, report->judge);
  report->suspect = unpack_suspect (fields);
  g_variant_lookup (fields, "at-risk", "b", &report->is_at_risk);
  g_variant_lookup (fields, "line", "i", &report->line);
  g_variant_lookup (fields, "techniques", "u", &report->techniques);
  g_variant_lookup (fields, "tried", "u", &report->tried);
  g_variant_lookup (fields, "seconds", "d", &report->seconds);
  return g_steal_pointer (&report);
}

static gboolean
is_outdated (const TestReport *report)
{
  g_autoptr (Program) program = program_load (report->path, NULL);

  if (program == NULL || report->source == NULL)
    return program != NULL || report->source != NULL;
  return !g_bytes_equal (program->source, report->source);
}

void
kept_reports_fill (Roster *roster)
{
  g_autoptr (GHashTable) known =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < roster_size (roster); i++)
    {
      Submission *submission = roster_get (roster, i);
      TestReport *kept = load_report (submission->path, known);

      if (kept != NULL)
        {
          g_clear_pointer (&submission->report, test_report_unref);
          submission->report = kept;
        }
      if (submission->report != NULL && is_outdated (submission->report))
        submission->outdated = g_steal_pointer (&submission->report);
    }
}

typedef struct
{
  const char *path;
  gint64 time;
  gint64 size;
} KeptFile;

static int
compare_newest_first (gconstpointer first, gconstpointer second)
{
  gint64 a = ((const KeptFile *) first)->time;
  gint64 b = ((const KeptFile *) second)->time;

  return (a < b) - (a > b);
}

void
kept_reports_prune (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GPtrArray) found = folder_list (folder, NULL);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (KeptFile));
  gint64 total = 0;

  for (guint i = 0; found != NULL && i < found->len; i++)
    {
      KeptFile file = { ((const FoundFile *) found->pdata[i])->path };
      GStatBuf status;

      if (g_stat (file.path, &status) != 0)
        continue;
      file.time = status.st_mtime;
      file.size = status.st_size;
      g_array_append_val (files, file);
    }
  g_array_sort (files, compare_newest_first);
  for (guint i = 0; i < files->len; i++)
    {
      total += g_array_index (files, KeptFile, i).size;
      if (i >= MOST_KEPT || total > MOST_KEPT_BYTES)
        g_remove (g_array_index (files, KeptFile, i).path);
    }
}
