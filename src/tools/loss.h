/* With a mistake on: the sound search beside it, and the step at which its answer is thrown away.
 */
#pragma once

#include "scenes/walk.h"

typedef enum
{
  LOSS_SEARCHING,
  LOSS_UNKNOWN,
  LOSS_NONE,
  LOSS_FOUND
} LossState;

typedef struct
{
  Walk *sound;
  LossState state;
  Solution right;
  Solution wrong;
} Loss;

Loss *loss_new (const Setup *mistaken, Limits limits);
void loss_free (Loss *loss);

/* Returns whether the state has changed. */
gboolean loss_poll (Loss *loss, const Walk *mistaken);

/* Sends the cursor of @mistaken to where the answer is lost. The state must be LOSS_FOUND. */
void loss_aim (const Loss *loss, Walk *mistaken);

char *loss_describe (const Loss *loss, const Setup *mistaken);

/* The first mistake that is on. */
const Technique *setup_get_first_mistake (const Setup *setup);

/* Where several answers are right, @given need not be the same as @right. Both searches have ended.
 */
gboolean answer_is_as_good (const Setup *setup, const Solution *given, const Setup *sound,
                            const Solution *right);

/* Whether a mistake is on that can change the answer, and not only waste work. */
gboolean setup_may_be_wrong (const Setup *setup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Loss, loss_free)
