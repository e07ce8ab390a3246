#include "programs/testing/roster.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_DEPTH_OF_FOLDERS 3
#define MOST_PROGRAMS 2000
#define MOST_ENTRIES 50000

typedef struct
{
  GArray *roster;
  guint first;
  int entries;
} Listing;

static void
clear_submission (gpointer data)
{
  Submission *submission = data;

  g_free (submission->path);
  g_free (submission->student);
  g_free (submission->file);
  g_clear_pointer (&submission->report, test_report_unref);
}

GArray *
roster_new (void)
{
  GArray *roster = g_array_new (FALSE, FALSE, sizeof (Submission));

  g_array_set_clear_func (roster, clear_submission);
  return roster;
}

/* With no folder of its own, a file is named after its student. */
static void
add (GArray *roster, const char *path, const char *student)
{
  Submission submission = { g_strdup (path), .file = g_filename_display_basename (path) };
  const char *dot = strrchr (submission.file, '.');

  submission.student = student != NULL ? g_filename_display_name (student)
                       : dot != NULL   ? g_strndup (submission.file, dot - submission.file)
                                       : g_strdup (submission.file);
  g_array_append_val (roster, submission);
}

void
roster_add_file (GArray *roster, const char *path)
{
  add (roster, path, NULL);
}

static int
compare_names (gconstpointer first, gconstpointer second)
{
  g_autofree char *a = g_filename_display_name (*(char *const *) first);
  g_autofree char *b = g_filename_display_name (*(char *const *) second);
  g_autofree char *key_a = g_utf8_collate_key_for_filename (a, -1);
  g_autofree char *key_b = g_utf8_collate_key_for_filename (b, -1);

  return strcmp (key_a, key_b);
}

static gboolean
is_too_large (const Listing *listing)
{
  return listing->roster->len - listing->first > MOST_PROGRAMS || listing->entries > MOST_ENTRIES;
}

static gboolean
walk (Listing *listing, const char *path, const char *student, int depth, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL
                         && listing->entries++ <= MOST_ENTRIES;)
    if (*name != '.' && !g_str_equal (name, "__MACOSX"))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  for (guint i = 0; i < names->len && !is_too_large (listing); i++)
    {
      const char *name = names->pdata[i];
      g_autofree char *inner = g_build_filename (path, name, NULL);

      if (!g_file_test (inner, G_FILE_TEST_IS_DIR) && language_of_name (name) != LANGUAGE_NONE)
        add (listing->roster, inner, student);
      else if (depth < MOST_DEPTH_OF_FOLDERS)
        walk (listing, inner, student != NULL ? student : name, depth + 1, NULL);
    }
  return folder != NULL;
}

gboolean
roster_add_folder (GArray *roster, const char *path, GError **error)
{
  g_autofree char *source = g_build_filename (path, "source", NULL);
  Listing listing = { roster, roster->len };

  if (!walk (&listing, g_file_test (source, G_FILE_TEST_IS_DIR) ? source : path, NULL, 0, error))
    return FALSE;
  if (is_too_large (&listing))
    g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                 _ ("This folder holds too much to be a class. The limit is %d programs."),
                 MOST_PROGRAMS);
  else if (roster->len == listing.first)
    g_set_error_literal (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                         _ ("This folder holds no file that ends in .cpp, .c, .py or .pas."));
  else
    return TRUE;
  g_array_set_size (roster, listing.first);
  return FALSE;
}

GStrv
roster_list_paths (const GArray *roster)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < roster->len; i++)
    g_strv_builder_add (paths, roster_get (roster, i)->path);
  return g_strv_builder_end (paths);
}

static Tally
count_mistake (const GArray *roster, const Puzzle *puzzle, int mistake)
{
  Tally tally = { puzzle, mistake };

  for (guint i = 0; i < roster->len; i++)
    {
      const TestReport *report = roster_get (roster, i)->report;

      tally.total += report != NULL && report->puzzle == puzzle;
      tally.count +=
        report != NULL && report->puzzle == puzzle && HAS_TECHNIQUE (report->mistakes, mistake);
    }
  return tally;
}

static int
compare_tallies (gconstpointer first, gconstpointer second)
{
  return (int) ((const Tally *) second)->count - (int) ((const Tally *) first)->count;
}

GArray *
roster_tally (const GArray *roster)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (Tally));

  for (guint i = 0; i < puzzle_count (); i++)
    for (int mistake = 0; mistake < puzzle_at (i)->n_techniques; mistake++)
      {
        Tally tally = count_mistake (roster, puzzle_at (i), mistake);

        if (tally.count > 0)
          g_array_append_val (tallies, tally);
      }
  g_array_sort (tallies, compare_tallies);
  return tallies;
}

guint
roster_count (const GArray *roster, TestVerdict verdict)
{
  guint count = 0;

  for (guint i = 0; i < roster->len; i++)
    count +=
      roster_get (roster, i)->report != NULL && roster_get (roster, i)->report->verdict == verdict;
  return count;
}
