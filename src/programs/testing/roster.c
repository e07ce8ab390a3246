#include "programs/testing/roster.h"

#include "programs/folder-list.h"
#include "programs/testing/students.h"
#include "text/file-name.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_PROGRAMS 2000

/* What is left beside a program by building and running it. */
#define BYPRODUCT "\\.(in|out|ans|exe|o|obj|pyc)$"
#define ARCHIVE "\\.(zip|rar|7z|tar|gz)$"

static void
clear_submission (gpointer data)
{
  Submission *submission = data;

  g_free (submission->path);
  g_free (submission->name);
  g_free (submission->student);
  g_free (submission->file);
  g_clear_pointer (&submission->report, test_report_unref);
  g_clear_pointer (&submission->outdated, test_report_unref);
}

static void
clear_note (gpointer data)
{
  RosterNote *note = data;

  g_free (note->name);
  g_free (note->text);
}

Roster *
roster_new_empty (void)
{
  Roster *roster = g_new (Roster, 1);

  roster->submissions = g_array_new (FALSE, FALSE, sizeof (Submission));
  roster->notes = g_array_new (FALSE, FALSE, sizeof (RosterNote));
  g_array_set_clear_func (roster->submissions, clear_submission);
  g_array_set_clear_func (roster->notes, clear_note);
  return roster;
}

void
roster_free (Roster *roster)
{
  g_array_unref (roster->submissions);
  g_array_unref (roster->notes);
  g_free (roster);
}

static gboolean
matches (const char *pattern, const char *name)
{
  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS, 0);
}

/* Takes @text. */
static void
add_note (Roster *roster, const char *name, char *text)
{
  RosterNote note = { g_strdup (name), text };

  g_array_append_val (roster->notes, note);
}

static void
add_program (Roster *roster, const char *path, const char *name)
{
  Submission submission = { g_strdup (path), g_strdup (name) };

  g_array_append_val (roster->submissions, submission);
  if (matches ("\\.txt$", name))
    add_note (
      roster, name,
      g_strdup_printf (
        _ (
          "“%s” is taken for a program here, but a judge would not find it, since its name ends in .txt."),
        name));
}

static gboolean
is_program (const FoundFile *file)
{
  return file->kind == FOUND_FILE && language_of_name (file->path) != LANGUAGE_NONE;
}

static char *
explain_no_program (const char *folder)
{
  return g_strdup_printf (_ ("The folder “%s” holds no program."), folder);
}

static char *
explain_left_out (FoundKind kind, const char *name)
{
  if (kind == FOUND_EMPTY_FOLDER)
    return explain_no_program (name);
  if (kind == FOUND_UNREADABLE)
    return g_strdup_printf (_ ("“%s” was left out: it cannot be opened."), name);
  if (matches (ARCHIVE, name))
    return g_strdup_printf (_ ("“%s” was left out: unpack it first."), name);
  return g_strdup_printf (_ ("“%s” was left out: its name does not end in .cpp, .c, .py or .pas."),
                          name);
}

/* The set of the folders that have a program in them or below them. */
static GHashTable *
find_folders_with_programs (const Roster *roster)
{
  GHashTable *folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add (folders, g_strdup ("."));
  for (guint i = 0; i < roster_size (roster); i++)
    {
      const char *name = roster_get (roster, i)->name;

      for (const char *slash = strchr (name, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
        g_hash_table_add (folders, g_strndup (name, slash - name));
    }
  return folders;
}

/* Every student may have some byproducts, so those share one note. A folder with nothing else gets
 * its own, since it may be a student who handed in no program. */
static void
note_other_files (Roster *roster, const GPtrArray *others)
{
  g_autoptr (GHashTable) accounted_for = find_folders_with_programs (roster);
  const char *example = NULL;
  guint byproducts = 0;

  for (guint i = 0; i < others->len; i++)
    {
      const FoundFile *file = others->pdata[i];

      if (file->kind != FOUND_FILE || !matches (BYPRODUCT, file->name))
        {
          add_note (roster, file->name, explain_left_out (file->kind, file->name));
          continue;
        }

      char *folder = g_path_get_dirname (file->name);

      if (!g_hash_table_contains (accounted_for, folder))
        add_note (roster, folder, explain_no_program (folder));
      g_hash_table_add (accounted_for, folder);
      if (example == NULL)
        example = file->name;
      byproducts++;
    }
  if (byproducts > 0)
    add_note (
      roster, NULL,
      g_strdup_printf (
        ngettext ("%1$u input, output or built file was left out: “%2$s”.",
                  "%1$u inputs, outputs or built files were left out, such as “%2$s”.", byproducts),
        byproducts, example));
}

/* Adds the files that are no programs to @others. All names begin with @prefix. */
static gboolean
add_folder (Roster *roster, const char *path, const char *prefix, GPtrArray *others, GError **error)
{
  g_autoptr (GPtrArray) files = folder_list (path, error);

  if (files == NULL)
    return FALSE;
  for (guint i = 0; i < files->len; i++)
    {
      const FoundFile *file = files->pdata[i];
      g_autofree char *name = g_build_path ("/", prefix, file->name, NULL);

      if (is_program (file))
        add_program (roster, file->path, name);
      else
        g_ptr_array_add (others, found_file_new (file->kind, file->path, name));
    }
  if (files->len == 0)
    g_ptr_array_add (others, found_file_new (FOUND_EMPTY_FOLDER, path, prefix));
  if (roster_size (roster) > MOST_PROGRAMS)
    {
      g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                   _ ("This folder holds too much to be a class. The limit is %d programs."),
                   MOST_PROGRAMS);
      return FALSE;
    }
  return TRUE;
}

/* The lowest folder that holds all of @paths, or is the only one of them. NULL if they are on
 * different drives. */
static GFile *
find_top (const char *const *paths)
{
  GFile *top = g_file_new_for_path (paths[0]);

  if (paths[1] == NULL && g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    return top;
  for (int i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);

      while (top != NULL && !g_file_has_prefix (file, top))
        {
          g_autoptr (GFile) lower = top;

          top = g_file_get_parent (lower);
        }
    }
  return top;
}

static char *
name_within (GFile *top, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (top == NULL)
    return file_basename_to_text (path);
  if (g_file_equal (top, file))
    return g_strdup ("");

  g_autofree char *relative = g_file_get_relative_path (top, file);

  return file_name_to_text (g_strdelimit (relative, G_DIR_SEPARATOR_S, '/'));
}

static gboolean
add_path (Roster *roster, GFile *top, const char *path, GPtrArray *others, GError **error)
{
  g_autofree char *name = name_within (top, path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return add_folder (roster, path, name, others, error);

  g_autoptr (Program) program = program_load (path, error);

  if (program == NULL)
    return FALSE;
  add_program (roster, path, name);
  return TRUE;
}

Roster *
roster_new (const char *const *paths, const char **culprit, GError **error)
{
  g_autoptr (Roster) roster = roster_new_empty ();
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func ((GDestroyNotify) found_file_free);
  g_autoptr (GFile) top = find_top (paths);

  for (int i = 0; paths[i] != NULL; i++)
    {
      if (culprit != NULL)
        *culprit = paths[i];
      if (!add_path (roster, top, paths[i], others, error))
        return NULL;
    }
  if (roster_size (roster) == 0)
    {
      g_set_error_literal (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                           _ ("This folder holds no file that ends in .cpp, .c, .py or .pas."));
      return NULL;
    }
  students_assign (roster->submissions);
  note_other_files (roster, others);
  return g_steal_pointer (&roster);
}

GStrv
roster_list_paths (const Roster *roster)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < roster_size (roster); i++)
    g_strv_builder_add (paths, roster_get (roster, i)->path);
  return g_strv_builder_end (paths);
}

void
roster_take_reports (Roster *roster, Roster *old)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < roster_size (old); i++)
    g_hash_table_insert (by_path, roster_get (old, i)->path, roster_get (old, i));
  for (guint i = 0; i < roster_size (roster); i++)
    {
      Submission *submission = roster_get (roster, i);
      Submission *earlier = g_hash_table_lookup (by_path, submission->path);

      if (earlier != NULL && earlier->report != NULL)
        submission->report = g_steal_pointer (&earlier->report);
      else if (earlier != NULL)
        submission->report = g_steal_pointer (&earlier->outdated);
    }
}

guint
roster_count_tested (const Roster *roster)
{
  guint count = 0;

  for (guint i = 0; i < roster_size (roster); i++)
    if (roster_get (roster, i)->report != NULL)
      count++;
  return count;
}

guint
roster_count (const Roster *roster, TestVerdict verdict)
{
  guint count = 0;

  for (guint i = 0; i < roster_size (roster); i++)
    {
      const TestReport *report = roster_get (roster, i)->report;

      if (report != NULL && report->verdict == verdict)
        count++;
    }
  return count;
}
