/* What the files of the tutor share. */
#pragma once

#include "tutor/tutor.h"

/* Begins a search of the draft's puzzle or the fixed one, and heads for the wanted place. @strategy
 * may be NULL. */
void tutor_restart (Tutor *tutor, const Strategy *strategy, TechniqueSet techniques, Errand errand);

/* The same, for the place that is on screen. */
void tutor_restart_in_place (Tutor *tutor, const Setup *setup);

/* Begins a search of the draft's puzzle, with the techniques and at the place that it holds. */
void tutor_start_document (Tutor *tutor);

/* The listener hears of it with the next update. */
void tutor_enter_mode (Tutor *tutor, Mode mode);

/* Forgets all that belongs to the step that was on screen. */
void tutor_leave_step (Tutor *tutor);

/* Lets each search run only as far ahead as is of use. */
void tutor_set_pace (Tutor *tutor);

/* The user has chosen to go somewhere, so the tutor stops going anywhere by itself. */
void tutor_let_go (Tutor *tutor);

/* Puts the question about the next step, if there is one and the mode asks for it. */
gboolean tutor_ask (Tutor *tutor);

/* Does nothing unless a loss has been found. */
void tutor_aim_at_loss (Tutor *tutor);

void tutor_finish_errand (Tutor *tutor, Arrival arrival);

void tutor_play_on (Tutor *tutor);

/* Stops playing, and with it the cursor, which at full speed is on its way to the end. */
void tutor_pause (Tutor *tutor);

/* Takes @notice. */
void tutor_notify (Tutor *tutor, char *notice);
