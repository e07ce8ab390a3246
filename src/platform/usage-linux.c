#include "platform/usage-linux.h"

#include <string.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, counted from the one after the name, and of /proc/PID/statm. */
enum
{
  STAT_STATE = 0,
  STAT_FIRST_TIME = 11,
  STAT_LAST_TIME = 14,
  STATM_RESIDENT = 1,
  STATM_SHARED = 2
};

/* No fields, if the process has just ended. */
static GStrv
read_fields (GPid pid, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/%s", pid, name);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return g_new0 (char *, 1);

  /* A process's name is in brackets, and may hold spaces. */
  char *bracket = strrchr (text, ')');
  char *fields = bracket != NULL ? bracket + 1 : text;

  return g_strsplit (g_strstrip (fields), " ", -1);
}

static gint64
number (const char *field)
{
  return g_ascii_strtoll (field, NULL, 10);
}

static void
add_children (Usage *usage, GPid pid)
{
  g_autofree char *name = g_strdup_printf ("task/%d/children", pid);
  g_auto (GStrv) children = read_fields (pid, name);

  for (char **child = children; *child != NULL && usage->n_processes <= MOST_PROCESSES; child++)
    usage->processes[usage->n_processes++] = (GPid) number (*child);
}

static void
add_use (Usage *usage, GPid pid)
{
  g_auto (GStrv) stat = read_fields (pid, "stat");
  g_auto (GStrv) pages = read_fields (pid, "statm");

  if (g_strv_length (stat) <= STAT_LAST_TIME || g_strv_length (pages) <= STATM_SHARED)
    return;

  char state = *stat[STAT_STATE];
  gint64 own_pages = number (pages[STATM_RESIDENT]) - number (pages[STATM_SHARED]);

  /* It is running, or waiting for the disk. */
  if (state == 'R' || state == 'D')
    usage->busy = TRUE;
  for (int i = STAT_FIRST_TIME; i <= STAT_LAST_TIME; i++)
    usage->cpu_seconds += (double) number (stat[i]) / (double) sysconf (_SC_CLK_TCK);
  usage->memory += MAX (own_pages, 0) * sysconf (_SC_PAGESIZE);
}

Usage
usage_measure (GPid root)
{
  Usage usage = { 0 };

  add_children (&usage, root);
  for (int i = 0; i < usage.n_processes; i++)
    {
      add_use (&usage, usage.processes[i]);
      add_children (&usage, usage.processes[i]);
    }
  return usage;
}
