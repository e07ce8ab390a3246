#include "search/timeline/survey.h"

#include <string.h>

/* A range of fewer checkpoints than this is replayed, and so is one of few steps. */
#define FEW_CHECKPOINTS 64
#define FEW_STEPS 4096

struct Surveyor
{
  Survey shown;
  Survey draft;
  Seeker seeker;
  gboolean refining;
};

Surveyor *
surveyor_new (Timeline *timeline)
{
  Surveyor *self = g_new0 (Surveyor, 1);

  seeker_init (&self->seeker, timeline);
  return self;
}

void
surveyor_free (Surveyor *self)
{
  seeker_clear (&self->seeker);
  g_free (self);
}

void
surveyor_set_range (Surveyor *self, guint64 from, guint64 to)
{
  Survey *shown = &self->shown;

  if (from >= to || (from == shown->from && to == shown->to))
    return;
  memset (shown, 0, sizeof *shown);
  shown->from = from;
  shown->to = to;
  shown->n_stretches = (int) MIN (to - from, MAX_STRETCHES);
  self->draft = *shown;
  timeline_survey (self->seeker.timeline, from, to, shown->stretches, shown->n_stretches);

  guint64 spacing = timeline_get_status (self->seeker.timeline).spacing;

  self->refining = to - from < MAX (FEW_CHECKPOINTS * spacing, FEW_STEPS);
  if (self->refining)
    seeker_rewind (&self->seeker, from);
}

const Survey *
surveyor_get_survey (const Surveyor *self)
{
  return &self->shown;
}

static gboolean
add_step (const Search *search, const Event *event, gpointer data)
{
  Survey *draft = data;
  guint64 step = search_get_step (search);

  if (step < draft->from)
    return FALSE;

  Stretch *stretch =
    &draft->stretches[(step - draft->from) * draft->n_stretches / (draft->to - draft->from)];

  if (stretch->steps == 0 || event->depth < stretch->least_depth)
    stretch->least_depth = event->depth;
  stretch->greatest_depth = MAX (stretch->greatest_depth, event->depth);
  stretch->steps++;
  if (SOLUTION_EVENTS & EVENT_BIT (event->kind))
    stretch->solutions++;
  if (event->kind == EVENT_CUT)
    stretch->cuts[event->verdict]++;
  return FALSE;
}

gboolean
surveyor_work (Surveyor *self, gint64 deadline)
{
  const Counters *counters = &self->seeker.search->progress.counters;

  if (!self->refining)
    return FALSE;
  search_run_until (self->seeker.search, self->draft.to - counters->steps, deadline, add_step,
                    &self->draft);
  self->refining = counters->steps < self->draft.to;
  if (!self->refining)
    self->shown = self->draft;
  return TRUE;
}
