#include "programs/testing/tallies.h"

static Tally
count_mistake (const Roster *roster, const Judge *judge, int mistake)
{
  Tally tally = { judge, mistake };

  for (guint i = 0; i < roster_size (roster); i++)
    {
      const TestReport *report = roster_get (roster, i)->report;

      if (report == NULL || !judge_is_same (report->judge, judge))
        continue;
      tally.total++;
      if ((report->mistakes & 1U << mistake) != 0)
        tally.count++;
    }
  return tally;
}

static int
compare_tallies (gconstpointer first, gconstpointer second)
{
  return (int) ((const Tally *) second)->count - (int) ((const Tally *) first)->count;
}

static gboolean
is_tallied (const GArray *tallies, const Judge *judge, int mistake)
{
  for (guint i = 0; i < tallies->len; i++)
    {
      const Tally *tally = &g_array_index (tallies, Tally, i);

      if (tally->mistake == mistake && judge_is_same (tally->judge, judge))
        return TRUE;
    }
  return FALSE;
}

GArray *
roster_tally (const Roster *roster)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (Tally));

  for (guint i = 0; i < roster_size (roster); i++)
    for (int mistake = 0; mistake < MOST_MISTAKES; mistake++)
      {
        const TestReport *report = roster_get (roster, i)->report;

        if (report == NULL || (report->mistakes & 1U << mistake) == 0
            || is_tallied (tallies, report->judge, mistake))
          continue;

        Tally tally = count_mistake (roster, report->judge, mistake);

        g_array_append_val (tallies, tally);
      }
  g_array_sort (tallies, compare_tallies);
  return tallies;
}

static void
clear_group (gpointer data)
{
  g_array_unref (((FailureGroup *) data)->members);
}

static int
compare_groups (gconstpointer first, gconstpointer second)
{
  return (int) ((const FailureGroup *) second)->members->len
         - (int) ((const FailureGroup *) first)->members->len;
}

/* What the members of a group have in common, as a text. NULL for a report that joins no group. */
typedef const char *(*GetTrait) (const TestReport *report);

static const char *
get_unexplained_input (const TestReport *report)
{
  return report->mistakes == 0 ? report->input : NULL;
}

static const char *
get_kind_of_edit (const TestReport *report)
{
  if (report->suspect == NULL)
    return NULL;
  return suspect_edit_get_title (suspect_line_get_edit (report->suspect, 0));
}

/* The group for @report, which is added if there is none yet. */
static FailureGroup *
find_group (GArray *groups, const TestReport *report, GetTrait get_trait)
{
  for (guint i = 0; i < groups->len; i++)
    {
      FailureGroup *group = &g_array_index (groups, FailureGroup, i);

      if (judge_is_same (group->report->judge, report->judge)
          && g_strcmp0 (get_trait (group->report), get_trait (report)) == 0)
        return group;
    }

  FailureGroup group = { report, g_array_new (FALSE, FALSE, sizeof (guint)) };

  g_array_append_val (groups, group);
  return &g_array_index (groups, FailureGroup, groups->len - 1);
}

static GArray *
group_by (const Roster *roster, GetTrait get_trait)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (FailureGroup));

  g_array_set_clear_func (groups, clear_group);
  for (guint i = 0; i < roster_size (roster); i++)
    {
      const TestReport *report = roster_get (roster, i)->report;

      if (report != NULL && report->judge != NULL && get_trait (report) != NULL)
        g_array_append_val (find_group (groups, report, get_trait)->members, i);
    }
  g_array_sort (groups, compare_groups);

  guint shared = 0;

  for (; shared < groups->len && g_array_index (groups, FailureGroup, shared).members->len > 1;
       shared++)
    {
      FailureGroup *group = &g_array_index (groups, FailureGroup, shared);

      group->total = count_mistake (roster, group->report->judge, 0).total;
    }
  return g_array_set_size (groups, shared);
}

GArray *
roster_group_failures (const Roster *roster)
{
  return group_by (roster, get_unexplained_input);
}

GArray *
roster_group_suspects (const Roster *roster)
{
  return group_by (roster, get_kind_of_edit);
}
