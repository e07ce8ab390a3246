#include "tools/loss.h"

#include "scenes/style.h"
#include "text/format.h"

#include <glib/gi18n.h>

/* Sound cuts never change which answer comes first, so the quickest ones may help. */
Loss *
loss_new (const Setup *mistaken, Limits limits)
{
  const Puzzle *puzzle = mistaken->puzzle;
  TechniqueSet quick =
    puzzle_get_preset (puzzle, PRESET_BEST) & puzzle_get_kind (puzzle, TECHNIQUE_CUT);
  g_autoptr (Setup) sound =
    setup_vary (mistaken, (mistaken->techniques & ~setup_get_mistakes (mistaken)) | quick);
  Loss *self = g_new0 (Loss, 1);

  self->sound = walk_new_whole (sound, limits);
  return self;
}

void
loss_free (Loss *self)
{
  walk_free (self->sound);
  g_free (self);
}

gboolean
answer_is_as_good (const Setup *setup, const Solution *given, const Setup *sound,
                   const Solution *right)
{
  g_autofree char *answer = setup_format_answer (setup, given);
  g_autoptr (Source) source = source_new_untitled (answer);
  g_autoptr (GArray) words = source_split (source, 0, "", "");
  g_auto (Judgement) judgement = sound->puzzle->text.judge (sound->plan, words, right);

  return judgement.ruling == RULING_RIGHT;
}

static LossState
compare_answers (Loss *self, const Walk *mistaken)
{
  self->right = walk_get_answer (self->sound);
  self->wrong = walk_get_answer (mistaken);
  return answer_is_as_good (mistaken->setup, &self->wrong, self->sound->setup, &self->right)
           ? LOSS_NONE
           : LOSS_FOUND;
}

static gboolean
is_finished (const Walk *walk)
{
  return outcome_is_finished (walk->status.progress.outcome);
}

gboolean
loss_poll (Loss *self, const Walk *mistaken)
{
  LossState old = self->state;

  if (old == LOSS_NONE || old == LOSS_FOUND)
    return FALSE;
  walk_poll (self->sound);
  if (is_finished (self->sound) && is_finished (mistaken))
    self->state = compare_answers (self, mistaken);
  else if ((is_finished (self->sound) || walk_goes_on (self->sound))
           && (is_finished (mistaken) || walk_goes_on (mistaken)))
    self->state = LOSS_SEARCHING;
  else
    self->state = LOSS_UNKNOWN;
  return self->state != old;
}

void
loss_aim (const Loss *self, Walk *mistaken)
{
  style_of (mistaken->setup)->aim_at_loss (mistaken, self->sound->setup, &self->right);
}

gboolean
setup_may_be_wrong (const Setup *setup)
{
  TechniqueSet mistakes = setup_get_mistakes (setup);

  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (mistakes, i) && !setup->puzzle->techniques[i].only_slows)
      return TRUE;
  return FALSE;
}

char *
loss_describe (const Loss *self, const Setup *mistaken)
{
  g_autofree char *right = setup_describe_answer (self->sound->setup, &self->right);
  g_autofree char *wrong = setup_describe_answer (mistaken, &self->wrong);

  switch (self->state)
    {
    case LOSS_FOUND:
      return g_strdup_printf (
        _ ("With this mistake the answer is “%1$s”. Without it, the answer is “%2$s”."), wrong,
        right);
    case LOSS_NONE:
      if (!setup_may_be_wrong (mistaken))
        return g_strdup_printf (
          _ ("This mistake leaves the answer right, but can waste work. Steps without it: %s."),
          COUNT (self->sound->status.progress.counters.steps - 1));
      return g_strdup (_ (
        "A mistake is on, but this input does not expose it: the answer is right all the same."));
    case LOSS_UNKNOWN:
      return g_strdup (_ (
        "A mistake is on. A search was stopped, so it is not known whether the answer is lost."));
    default:
      return g_strdup (_ (
        "A mistake is on, so the answer is not to be trusted. Checking it against a sound search…"));
    }
}

const Technique *
setup_get_first_mistake (const Setup *setup)
{
  TechniqueSet mistakes = setup_get_mistakes (setup);

  return mistakes != 0 ? &setup->puzzle->techniques[g_bit_nth_lsf (mistakes, -1)] : NULL;
}
