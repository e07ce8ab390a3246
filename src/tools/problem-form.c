#include "tools/problem-form.h"

#include "document/storage.h"
#include "judges/problem/authoring.h"
#include "judges/problem/problem.h"
#include "programs/case-files.h"
#include "programs/folder-list.h"
#include "programs/testing/tester.h"
#include "text/decode.h"

#include <string.h>

#define REFERENCE_NAME "^(reference|std)\\.[^./]+$"
#define OWN_PROGRAM_NAME "^(reference|std|gen|checker)\\.[^./]+$"

ProblemForm
problem_form_new (void)
{
  return (ProblemForm){ g_strdup (""),
                        g_strdup (""),
                        g_strdup (""),
                        g_strdup (""),
                        g_strdup (""),
                        g_strdup (""),
                        1,
                        (int) (DEFAULT_TEST_MEMORY / MIB) };
}

void
problem_form_clear (ProblemForm *form)
{
  g_clear_pointer (&form->folder, g_free);
  g_clear_pointer (&form->reference, g_free);
  g_clear_pointer (&form->sample, g_free);
  g_clear_pointer (&form->answer, g_free);
  g_clear_pointer (&form->description, g_free);
  g_clear_pointer (&form->title, g_free);
}

/* Leaves the field as it is if @text is NULL. */
static void
set_field (char **field, const char *text)
{
  if (text == NULL)
    return;
  g_free (*field);
  *field = g_strdup (text);
}

static void
read_field (char **field, const char *path)
{
  g_autoptr (GBytes) bytes = storage_read_regular (path, NULL);

  if (bytes == NULL)
    return;

  g_autoptr (GArray) readings = decode_bytes (bytes, NULL, NULL);

  if (readings == NULL)
    return;

  g_autoptr (GString) text = g_string_new (g_array_index (readings, Decoding, 0).text);

  g_string_replace (text, "\r\n", "\n", 0);
  g_string_replace (text, "\uFEFF", "", 0);
  set_field (field, text->str);
}

static gboolean
is_program_named (const FoundFile *file, const char *pattern)
{
  return language_of_name (file->path) != LANGUAGE_NONE
         && g_regex_match_simple (pattern, file->name, G_REGEX_CASELESS, 0);
}

static void
find_reference (ProblemForm *form)
{
  g_autoptr (GPtrArray) files = folder_list (form->folder, NULL);

  for (guint i = 0; files != NULL && i < files->len && *form->reference == '\0'; i++)
    if (is_program_named (files->pdata[i], REFERENCE_NAME))
      set_field (&form->reference, ((const FoundFile *) files->pdata[i])->path);
}

/* sample.in, or else the first input. */
static void
read_sample (ProblemForm *form)
{
  g_autoptr (GPtrArray) cases = case_files_list (form->folder, NULL);

  if (cases == NULL || cases->len == 0)
    return;

  const CaseFile *sample = cases->pdata[0];

  for (guint i = 0; i < cases->len; i++)
    if (g_str_equal (((const CaseFile *) cases->pdata[i])->name, "sample.in"))
      sample = cases->pdata[i];
  read_field (&form->sample, sample->input);
  if (sample->answer != NULL)
    read_field (&form->answer, sample->answer);
}

ProblemForm
problem_form_load (const char *folder)
{
  ProblemForm form = problem_form_new ();
  g_autofree char *description = g_build_filename (folder, "input.txt", NULL);
  const Judge *judge = problem_load (folder, NULL);

  set_field (&form.folder, folder);
  find_reference (&form);
  read_sample (&form);
  if (judge == NULL)
    {
      read_field (&form.description, description);
      return form;
    }
  set_field (&form.description, problem_get_description_text (judge));
  set_field (&form.title, judge->title);
  form.seconds = judge->seconds;
  if (judge->memory != 0)
    form.mebibytes = (int) (judge->memory / MIB);
  judge_unref (judge);
  return form;
}

gboolean
problem_form_save (const ProblemForm *form, const ProblemForm *saved, const char *folder,
                   GError **error)
{
  g_autoptr (Program) reference = program_load (form->reference, error);
  ProblemParts parts = { reference, form->description, form->sample };

  if (reference == NULL)
    return FALSE;
  if (*form->answer != '\0')
    parts.sample_answer = form->answer;
  if (!g_str_equal (form->title, saved->title))
    parts.title = form->title;
  if (form->seconds != saved->seconds)
    parts.seconds = form->seconds;
  if (form->mebibytes != saved->mebibytes)
    parts.memory = (gsize) form->mebibytes * MIB;
  return problem_save (folder, &parts, error);
}

GVariant *
problem_form_pack (const ProblemForm *form)
{
  return g_variant_new ("(^ay^ayssssdi)", form->folder, form->reference, form->sample, form->answer,
                        form->description, form->title, form->seconds, form->mebibytes);
}

ProblemForm
problem_form_unpack (GVariant *packed)
{
  ProblemForm form = { NULL };

  g_variant_get (packed, "(^ay^ayssssdi)", &form.folder, &form.reference, &form.sample,
                 &form.answer, &form.description, &form.title, &form.seconds, &form.mebibytes);
  return form;
}

gboolean
problem_form_equal (const ProblemForm *form, const ProblemForm *other)
{
  g_autoptr (GVariant) first = g_variant_ref_sink (problem_form_pack (form));
  g_autoptr (GVariant) second = g_variant_ref_sink (problem_form_pack (other));

  return g_variant_equal (first, second);
}

gboolean
folder_is_only_a_problem (const char *folder)
{
  g_autoptr (GPtrArray) files = folder_list (folder, NULL);

  if (files == NULL)
    return FALSE;
  for (guint i = 0; i < files->len; i++)
    {
      const FoundFile *file = files->pdata[i];

      if (language_of_name (file->path) != LANGUAGE_NONE
          && !is_program_named (file, OWN_PROGRAM_NAME))
        return FALSE;
    }
  if (problem_is_folder (folder))
    return TRUE;

  g_autoptr (GPtrArray) cases = case_files_list (folder, NULL);

  /* With no right program, only an input that has its answer can test anything. */
  for (guint i = 0; cases != NULL && i < cases->len; i++)
    {
      const CaseFile *file = cases->pdata[i];

      if (file->answer != NULL)
        return TRUE;
    }
  return FALSE;
}
