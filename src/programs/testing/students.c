/* A path alone does not say which of its parts names the student: zhang/queen.cpp and
 * class1/zhang.cpp look alike. The other paths tell, so they are all put in one tree, which is read
 * from the top. The top is a group of students. A file in a group is named after its student. The
 * folders in a group are either students or smaller groups, and they vote on that by what they
 * hold: a student's folder has a few tasks, named like the classmates' tasks, while a group has
 * many names of its own, or the same file again and again. */
#include "programs/testing/students.h"

#include <glib/gi18n.h>
#include <string.h>

/* As many as a contest has. */
#define USUAL_TASKS 4

typedef struct
{
  char *name;             /* of a file, without its suffix */
  GPtrArray *children;    /* of Node */
  Submission *submission; /* NULL for a folder */
} Node;

static Node *
get_child (const Node *node, guint index)
{
  return node->children->pdata[index];
}

static void
node_free (Node *node)
{
  g_free (node->name);
  g_ptr_array_unref (node->children);
  g_free (node);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Node, node_free)

static Node *
node_new (const char *name, Submission *submission)
{
  Node *node = g_new (Node, 1);

  node->name = g_strdup (name);
  node->children = g_ptr_array_new_with_free_func ((GDestroyNotify) node_free);
  node->submission = submission;
  return node;
}

static Node *
enter_folder (Node *parent, const char *name)
{
  for (guint i = 0; i < parent->children->len; i++)
    if (get_child (parent, i)->submission == NULL
        && g_str_equal (get_child (parent, i)->name, name))
      return get_child (parent, i);

  Node *folder = node_new (name, NULL);

  g_ptr_array_add (parent->children, folder);
  return folder;
}

/* Hydro exports U12_P4_R0a02_S1@100.cc, where U12 is the user. */
static char *
find_stem (const char *file)
{
  g_autofree char *stem = g_strdup (file);
  char *dot = strrchr (stem, '.');

  if (g_regex_match_simple ("^U[0-9]+_P[^_]+_R", file, 0, 0))
    return g_strndup (file, strcspn (file, "_"));
  while (dot != NULL && language_of_name (stem) != LANGUAGE_NONE)
    {
      *dot = '\0';
      dot = strrchr (stem, '.');
    }
  return g_steal_pointer (&stem);
}

static void
add_submission (Node *top, Submission *submission)
{
  g_auto (GStrv) parts = g_strsplit (submission->name, "/", -1);
  guint last = g_strv_length (parts) - 1;
  g_autofree char *stem = find_stem (parts[last]);
  Node *folder = top;

  for (guint i = 0; i < last; i++)
    folder = enter_folder (folder, parts[i]);
  g_ptr_array_add (folder->children, node_new (stem, submission));
  submission->file = g_strdup (parts[last]);
}

/* A table of counts, by names in any case. */
static GHashTable *
counts_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static int
counts_get (GHashTable *counts, const char *name)
{
  g_autofree char *key = g_utf8_casefold (name, -1);

  return GPOINTER_TO_INT (g_hash_table_lookup (counts, key));
}

static void
counts_add (GHashTable *counts, const char *name)
{
  int count = counts_get (counts, name) + 1;

  g_hash_table_insert (counts, g_utf8_casefold (name, -1), GINT_TO_POINTER (count));
}

/* In queen/queen.cpp the name counts once. */
static void
count_names (const Node *node, GHashTable *uses)
{
  for (guint i = 0; i < node->children->len; i++)
    {
      if (!g_str_equal (get_child (node, i)->name, node->name))
        counts_add (uses, get_child (node, i)->name);
      count_names (get_child (node, i), uses);
    }
}

static void
collect_submissions (const Node *node, GPtrArray *submissions)
{
  if (node->submission != NULL)
    g_ptr_array_add (submissions, node->submission);
  for (guint i = 0; i < node->children->len; i++)
    collect_submissions (get_child (node, i), submissions);
}

static guint
count_folders (const Node *node)
{
  guint count = 0;

  for (guint i = 0; i < node->children->len; i++)
    if (get_child (node, i)->submission == NULL)
      count++;
  return count;
}

/* The folder in which a contest's software collects the students. */
static gboolean
is_collection (const Node *node)
{
  return node->submission == NULL
         && g_regex_match_simple ("^(sources?|answers?|submissions?|players?)$", node->name,
                                  G_REGEX_CASELESS, 0);
}

/* One student may have a main.cpp for each task. */
static gboolean
repeats_a_file (const Node *folder)
{
  g_autoptr (GPtrArray) submissions = g_ptr_array_new ();
  g_autoptr (GHashTable) files = counts_new ();

  collect_submissions (folder, submissions);
  for (guint i = 0; i < submissions->len; i++)
    {
      const char *file = ((const Submission *) submissions->pdata[i])->file;

      counts_add (files, file);
      if (counts_get (files, file) > 1 && g_ascii_strncasecmp (file, "main.", 5) != 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_names_of_its_own (const Node *folder, GHashTable *uses)
{
  guint own = 0;

  for (guint i = 0; i < folder->children->len; i++)
    if (counts_get (uses, get_child (folder, i)->name) == 1)
      own++;
  return 2 * own > folder->children->len;
}

static gboolean
looks_like_group (const Node *folder, const Node *parent, GHashTable *uses)
{
  guint size = folder->children->len;
  guint siblings = count_folders (parent);

  for (guint i = 0; i < size; i++)
    if (is_collection (get_child (folder, i)) && count_folders (get_child (folder, i)) > 0)
      return TRUE;
  if (size == 1)
    return count_folders (folder) == 1 && looks_like_group (get_child (folder, 0), parent, uses);
  if (repeats_a_file (folder))
    return TRUE;
  if (is_collection (parent))
    return FALSE;
  if (size > MAX (siblings, USUAL_TASKS))
    return TRUE;
  return size >= siblings && has_names_of_its_own (folder, uses);
}

static gboolean
holds_groups (const Node *group, GHashTable *uses)
{
  guint votes = 0;

  for (guint i = 0; i < group->children->len; i++)
    if (get_child (group, i)->submission == NULL
        && looks_like_group (get_child (group, i), group, uses))
      votes++;
  if (is_collection (group))
    return 2 * votes > count_folders (group);
  return 2 * votes >= count_folders (group);
}

/* @node is a student's folder or file, at @depth folders below the top. @group may be empty. */
static void
name_student (const Node *node, guint depth, const char *group)
{
  g_autoptr (GPtrArray) submissions = g_ptr_array_new ();
  g_autoptr (GHashTable) files = counts_new ();

  collect_submissions (node, submissions);
  for (guint i = 0; i < submissions->len; i++)
    counts_add (files, ((const Submission *) submissions->pdata[i])->file);
  for (guint i = 0; i < submissions->len; i++)
    {
      Submission *submission = submissions->pdata[i];

      if (*group == '\0')
        submission->student = g_strdup (node->name);
      else
        /* Translators: a student, and the folder of that student's class. */
        submission->student = g_strdup_printf (C_ ("student", "%1$s (%2$s)"), node->name, group);

      /* Two files of one name are told apart by their paths within the student's folder. */
      if (counts_get (files, submission->file) > 1)
        {
          g_auto (GStrv) parts = g_strsplit (submission->name, "/", (int) depth + 2);

          g_free (submission->file);
          submission->file = g_strdup (parts[depth + 1]);
        }
    }
}

/* @label names the classes that lead to @group, where there are others beside them. */
static void
name_group (const Node *group, guint depth, const char *label, GHashTable *uses)
{
  gboolean has_groups = holds_groups (group, uses);

  for (guint i = 0; i < group->children->len; i++)
    {
      const Node *child = get_child (group, i);
      gboolean is_group = is_collection (child);

      if (has_groups && child->submission == NULL && !is_group)
        is_group =
          count_folders (child) == child->children->len || looks_like_group (child, group, uses);

      if (!is_group)
        name_student (child, depth, label);
      else if (is_collection (child) || group->children->len == 1)
        name_group (child, depth + 1, label, uses);
      else
        {
          g_autofree char *longer = g_build_path ("/", label, child->name, NULL);

          name_group (child, depth + 1, longer, uses);
        }
    }
}

void
students_assign (GArray *submissions)
{
  g_autoptr (Node) top = node_new ("", NULL);
  g_autoptr (GHashTable) uses = counts_new ();

  for (guint i = 0; i < submissions->len; i++)
    add_submission (top, &g_array_index (submissions, Submission, i));
  count_names (top, uses);
  name_group (top, 0, "", uses);
}
