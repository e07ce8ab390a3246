#include "search/event.h"

static const char *const kind_names[N_EVENT_KINDS] = {
  "visit", "cut", "solution", "backtrack", "layer", "expand", "duplicate", "meet", "done",
};

const char *
event_kind_name (EventKind kind)
{
  return kind_names[kind];
}

gboolean
event_kind_from_name (const char *name, EventKind *kind)
{
  for (EventKind each = 0; each < N_EVENT_KINDS; each++)
    if (g_str_equal (name, kind_names[each]))
      {
        *kind = each;
        return TRUE;
      }
  return FALSE;
}

const char *
side_name (Side side)
{
  return side == SIDE_FORWARD ? "forward" : "backward";
}

guint64
counters_sum (const Counters *counters, EventSet kinds)
{
  guint64 sum = 0;

  for (EventKind kind = 0; kind < N_EVENT_KINDS; kind++)
    if (kinds & EVENT_BIT (kind))
      sum += counters->events[kind];
  return sum;
}

gboolean
outcome_is_finished (Outcome outcome)
{
  return outcome == OUTCOME_SOLVED || outcome == OUTCOME_NO_SOLUTION;
}
