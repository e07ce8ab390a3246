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
  g_autofree char *path = g_strdup_printf ("/proc/%d/task/%d/%s", pid, pid, name);
  g_autofree char *whole = g_strdup_printf ("/proc/%d/%s", pid, name);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (g_str_equal (name, "children") ? path : whole, &text, NULL, NULL))
    return g_new0 (char *, 1);

  char *after_name = strrchr (text, ')');

  return g_strsplit (g_strstrip (after_name != NULL ? after_name + 1 : text), " ", -1);
}

static gint64
number (const char *field)
{
  return g_ascii_strtoll (field, NULL, 10);
}

static void
add_process (Usage *usage, GPid pid)
{
  g_auto (GStrv) stat = read_fields (pid, "stat");
  g_auto (GStrv) pages = read_fields (pid, "statm");
  g_auto (GStrv) children = read_fields (pid, "children");

  if (g_strv_length (stat) <= STAT_LAST_TIME || g_strv_length (pages) <= STATM_SHARED)
    return;
  usage->busy |= *stat[STAT_STATE] == 'R' || *stat[STAT_STATE] == 'D';
  for (int i = STAT_FIRST_TIME; i <= STAT_LAST_TIME; i++)
    usage->cpu_seconds += (double) number (stat[i]) / sysconf (_SC_CLK_TCK);
  usage->memory +=
    MAX (number (pages[STATM_RESIDENT]) - number (pages[STATM_SHARED]), 0) * sysconf (_SC_PAGESIZE);
  for (char **child = children; *child != NULL && usage->n_processes <= MOST_PROCESSES; child++)
    usage->processes[usage->n_processes++] = number (*child);
}

Usage
usage_measure (GPid root)
{
  Usage usage = { .n_processes = 1, .processes = { root } };

  for (int i = 0; i < usage.n_processes; i++)
    add_process (&usage, usage.processes[i]);
  return usage;
}
