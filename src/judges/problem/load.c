/* Loading a problem, from a folder on disk or from one among the program's resources. */
#include "config.h"

#include "document/storage.h"
#include "judges/problem/draft/drafting.h"
#include "judges/problem/headers.h"
#include "judges/problem/problem-private.h"
#include "platform/process.h"
#include "programs/case-files.h"
#include "text/decode.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define BUILT_IN_FOLDER "/org/searchtutor/SearchTutor/problems"
#define MOST_GIVEN_BYTES (512 * MIB)

/* Is generated from data/problems/. */
GResource *problems_get_resource (void);

typedef struct
{
  Problem *problem;
  char *folder; /* on disk, or among the resources */
  GStrv names;  /* of the files at its top, in order */
  gboolean has_description;
  GChecksum *checksum;
  GError **error;
} Loader;

static void
loader_clear (Loader *self)
{
  if (self->problem != NULL)
    judge_unref (&self->problem->judge);
  g_free (self->folder);
  g_strfreev (self->names);
  g_checksum_free (self->checksum);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Loader, loader_clear)

static gboolean
is_built_in (const Loader *self)
{
  return self->problem->folder == NULL;
}

/* The fingerprint takes in all that is read. @data may be NULL. */
static void
add_to_checksum (Loader *self, const char *data, gsize size)
{
  g_checksum_update (self->checksum, (const guchar *) &size, sizeof size);
  if (data != NULL)
    g_checksum_update (self->checksum, (const guchar *) data, (gssize) size);
}

static void
add_text_to_checksum (Loader *self, const char *text)
{
  add_to_checksum (self, text, text != NULL ? strlen (text) : 0);
}

static void
add_bytes_to_checksum (Loader *self, GBytes *bytes)
{
  add_to_checksum (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* The path of one of its files, for people. */
static char *
display_path (const Loader *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return g_filename_display_name (path);
}

/* Passes @cause on with the file's name, and with its place in the file if it has one. */
static gboolean
fail_in_file (const Loader *self, const char *name, const GError *cause)
{
  g_autofree char *path = display_path (self, name);
  g_autofree char *message = text_error_describe (cause, path);

  return problem_fail (self->error, "%s", message);
}

/* Windows takes no notice of case, so neither does this. */
static const char *
find_name (const Loader *self, const char *wanted)
{
  for (int i = 0; self->names[i] != NULL; i++)
    if (g_ascii_strcasecmp (self->names[i], wanted) == 0)
      return self->names[i];
  return NULL;
}

static GBytes *
read_resource (const Loader *self, const char *name)
{
  g_autofree char *path = g_strconcat (self->folder, "/", name, NULL);

  return g_resource_lookup_data (problems_get_resource (), path, 0, NULL);
}

static char *
read_text (Loader *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes =
    is_built_in (self) ? read_resource (self, name) : storage_read_regular (path, &cause);
  g_autoptr (GArray) readings = bytes != NULL ? decode_bytes (bytes, NULL, &cause) : NULL;

  if (readings == NULL)
    {
      fail_in_file (self, name, cause);
      return NULL;
    }

  const char *text = g_array_index (readings, Decoding, 0).text;

  add_text_to_checksum (self, text);
  return g_strdup (text);
}

/* Beside an output.txt, an input.txt may be one of a judge's files. It is unless it has an item. */
static gboolean
has_description (const Loader *self)
{
  const char *name = find_name (self, "input.txt");

  if (name == NULL || find_name (self, "output.txt") == NULL)
    return name != NULL;

  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *text = storage_read_input_file (file, NULL);

  return text != NULL && g_regex_match_simple ("[\\w\\]]=(\"|\\S+\\.\\.)", text, G_REGEX_RAW, 0);
}

static Program *
read_program (Loader *self, const char *name)
{
  if (is_built_in (self))
    {
      g_autoptr (GBytes) source = read_resource (self, name);

      return program_new (name, language_of_name (name), source);
    }

  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *shown = g_filename_display_name (name);
  g_autoptr (GError) cause = NULL;
  g_autoptr (Program) program = program_load (path, &cause);

  if (program == NULL)
    {
      fail_in_file (self, name, cause);
      return NULL;
    }
  headers_collect (self->problem->headers, program);
  return program_new (shown, program->language, program->source);
}

/* Of two for one role the first is taken, so reference.cpp comes before std.cpp. */
static gboolean
load_programs (Loader *self)
{
  for (int i = 0; self->names[i] != NULL; i++)
    {
      ProgramRole role = role_of_file (self->names[i]);

      if (role == N_ROLES || self->problem->programs[role] != NULL)
        continue;

      Program *program = read_program (self, self->names[i]);

      if (program == NULL)
        return FALSE;
      self->problem->programs[role] = program;
      add_text_to_checksum (self, self->names[i]);
      add_bytes_to_checksum (self, program->source);
    }
  for (int i = 0; self->names[i] != NULL; i++)
    if (g_hash_table_contains (self->problem->headers, self->names[i]))
      add_bytes_to_checksum (self, g_hash_table_lookup (self->problem->headers, self->names[i]));
  return TRUE;
}

static char *
read_case_file (Loader *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GError) cause = NULL;
  char *text = storage_read_input_file (file, &cause);

  if (text == NULL)
    problem_fail (self->error, "%s: %s", shown, cause->message);
  add_text_to_checksum (self, text);
  return text;
}

/* Adds the samples, or else the other files. */
static gboolean
load_case_files (Loader *self, const GPtrArray *files, gboolean samples)
{
  gsize total = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const CaseFile *file = files->pdata[i];

      if ((g_ascii_strncasecmp (file->name, "sample", strlen ("sample")) == 0) != samples)
        continue;
      if (self->has_description && g_ascii_strcasecmp (file->name, "input.txt") == 0)
        continue;

      g_autofree char *text = read_case_file (self, file->input);
      g_autofree char *answer = NULL;

      if (text != NULL && file->answer != NULL)
        answer = read_case_file (self, file->answer);
      if (text == NULL || (file->answer != NULL && answer == NULL))
        return FALSE;

      /* A program's output is compared in this form too. */
      g_autofree char *valid = answer != NULL ? g_utf8_make_valid (answer, -1) : NULL;

      total += strlen (text) + (valid != NULL ? strlen (valid) : 0);
      if (total > MOST_GIVEN_BYTES)
        return problem_fail (self->error,
                             _ ("The inputs and answers of “%s” take more than 512 MiB."),
                             self->problem->judge.id);
      if (answer != NULL || self->problem->programs[ROLE_REFERENCE] != NULL)
        problem_add_given (self->problem, file->name, text, valid);
    }
  return TRUE;
}

static gboolean
load_given (Loader *self)
{
  if (is_built_in (self))
    {
      g_autofree char *text = read_text (self, "sample.in");
      g_autofree char *answer = read_text (self, "sample.out");

      problem_add_given (self->problem, "sample.in", text, answer);
      return TRUE;
    }

  g_autoptr (GPtrArray) files = case_files_list (self->folder, self->error);

  return files != NULL && load_case_files (self, files, TRUE)
         && load_case_files (self, files, FALSE);
}

static gboolean
load_settings (Loader *self)
{
  const char *name = find_name (self, "problem.ini");

  if (name == NULL)
    return TRUE;

  g_autofree char *text = read_text (self, name);
  g_autofree char *path = display_path (self, name);

  return text != NULL && problem_read_settings (self->problem, text, path, self->error);
}

/* If the sample has another layout, every drawn input is likely to be illegal. */
static gboolean
check_sample_fits (Loader *self)
{
  const Problem *problem = self->problem;
  g_autoptr (GError) cause = NULL;

  if (problem->given->len == 0 || description_is_draft (problem->description))
    return TRUE;

  const GivenInput *sample = problem->given->pdata[0];

  if (description_check_layout (problem->description, sample->text, &cause))
    return TRUE;
  g_prefix_error (&cause, "%s ", _ ("This sample does not fit input.txt."));
  return fail_in_file (self, sample->name, cause);
}

/* If that fails, only the given files are tried. */
static void
draft_description (Problem *problem)
{
  g_autofree const char **samples = g_new0 (const char *, problem->given->len + 1);

  for (guint i = 0; i < problem->given->len; i++)
    samples[i] = ((const GivenInput *) problem->given->pdata[i])->text;
  problem->drafts = drafts_from_samples (samples, NULL);
  if (problem->drafts == NULL)
    return;
  problem->description_text = g_strdup (problem->drafts[0]);
  problem->description = description_parse (problem->description_text, NULL);
}

static gboolean
load_description (Loader *self)
{
  Problem *problem = self->problem;
  const char *name = find_name (self, "input.txt");
  g_autoptr (GError) cause = NULL;

  if (!self->has_description)
    {
      /* A coach's generator makes legal inputs, which a draft may not. */
      if (problem->programs[ROLE_GENERATOR] == NULL)
        draft_description (problem);
      return TRUE;
    }
  problem->description_text = read_text (self, name);
  if (problem->description_text == NULL)
    return FALSE;
  problem->description = description_parse (problem->description_text, &cause);
  if (problem->description == NULL)
    return fail_in_file (self, name, cause);
  return check_sample_fits (self);
}

static gboolean
check_has_inputs (const Loader *self)
{
  const Problem *problem = self->problem;
  g_autofree char *path = g_filename_display_name (self->folder);

  if (problem->given->len > 0)
    return TRUE;
  /* With only a description, it can at least be drawn from. */
  if (problem->programs[ROLE_REFERENCE] == NULL && problem->description == NULL)
    return problem_fail (
      self->error,
      _ ("“%s” is not a problem: it has neither a reference.cpp nor inputs with their answers."),
      path);
  if (problem->description == NULL && problem->programs[ROLE_GENERATOR] == NULL)
    return problem_fail (
      self->error, _ ("“%s” has no inputs. Add a sample.in, an input.txt or a gen.cpp."), path);
  return TRUE;
}

static int
compare_names (gconstpointer first, gconstpointer second)
{
  return g_ascii_strcasecmp (*(char *const *) first, *(char *const *) second);
}

static const Judge *
finish_loading (Loader *self, const char *id)
{
  Problem *problem = self->problem;
  Judge *judge = &problem->judge;

  judge->id = g_strdup (id);
  judge->seconds = 1;
  judge->memory = 128 * MIB;
  problem->settings = g_key_file_new ();
  problem->headers = headers_new ();
  problem->given = g_ptr_array_new ();
  qsort (self->names, g_strv_length (self->names), sizeof (char *), compare_names);
  self->has_description = has_description (self);
  if (!load_programs (self) || !load_given (self) || !load_settings (self)
      || !load_description (self) || !check_has_inputs (self))
    return NULL;
  if (judge->title == NULL)
    judge->title = g_strdup (id);

  /* Without a reference nothing is drawn, and there is nothing to keep in the cache. */
  if (problem->programs[ROLE_REFERENCE] != NULL)
    {
      judge->is_draft = problem->description != NULL && description_is_draft (problem->description);
      /* The remarks that are kept with the inputs are in the user's language. */
      judge->fingerprint = g_strjoin (" ", g_checksum_get_string (self->checksum), PACKAGE_VERSION,
                                      g_get_language_names ()[0], NULL);
    }
  return judge_ref (judge);
}

static Loader
loader_new (const char *folder, GError **error)
{
  return (Loader){ .problem = judge_new (sizeof (Problem), &problem_functions),
                   .folder = g_strdup (folder),
                   .checksum = g_checksum_new (G_CHECKSUM_MD5),
                   .error = error };
}

static const Judge *
load_folder (const char *folder, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);

  if (listing == NULL)
    return NULL;

  g_auto (Loader) self = loader_new (folder, error);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const char *name = g_dir_read_name (listing); name != NULL; name = g_dir_read_name (listing))
    g_strv_builder_add (names, name);
  self.names = g_strv_builder_end (names);
  self.problem->folder = g_canonicalize_filename (folder, NULL);

  g_autofree char *id = g_filename_display_basename (self.problem->folder);

  return finish_loading (&self, id);
}

/* The tests load every one, so an error is a bug. */
static const Judge *
load_built_in (const char *name)
{
  g_autofree char *folder = g_strconcat (BUILT_IN_FOLDER "/", name, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (Loader) self = loader_new (folder, &error);

  self.names = g_resource_enumerate_children (problems_get_resource (), folder, 0, NULL);

  const Judge *judge = finish_loading (&self, name);

  if (judge == NULL)
    g_error ("%s", error->message);
  return judge;
}

static gpointer
load_all_built_in (gpointer unused)
{
  g_auto (GStrv) names =
    g_resource_enumerate_children (problems_get_resource (), BUILT_IN_FOLDER, 0, NULL);
  GPtrArray *judges = judges_new ();

  qsort (names, g_strv_length (names), sizeof (char *), compare_names);
  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *name = g_strndup (names[i], strcspn (names[i], "/"));

      g_ptr_array_add (judges, (gpointer) load_built_in (name));
    }
  return judges;
}

GPtrArray *
problems_list_built_in (void)
{
  static GOnce once = G_ONCE_INIT;
  const GPtrArray *all = g_once (&once, load_all_built_in, NULL);
  GPtrArray *judges = judges_new ();

  for (guint i = 0; i < all->len; i++)
    g_ptr_array_add (judges, (gpointer) judge_ref (all->pdata[i]));
  return judges;
}

static const Judge *
find_built_in (const char *name)
{
  g_autoptr (GPtrArray) judges = problems_list_built_in ();

  for (guint i = 0; i < judges->len; i++)
    {
      const Judge *judge = judges->pdata[i];

      if (g_ascii_strcasecmp (judge->id, name) == 0)
        return judge_ref (judge);
    }
  return NULL;
}

const Judge *
problem_load (const char *name, GError **error)
{
  if (problem_is_folder (name))
    return load_folder (name, error);

  /* A teacher may well keep the class's programs for P1605 in a folder of that name. */
  const Judge *built_in = find_built_in (name);

  if (built_in != NULL)
    return built_in;
  if (g_file_test (name, G_FILE_TEST_IS_DIR))
    return load_folder (name, error);

  g_autofree char *shown = g_filename_display_name (name);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("“%s” is neither a folder nor a built-in problem."), shown);
  return NULL;
}
