/* What the files of the tutor share. */
#pragma once

#include "tutor/tutor.h"

/* Begins a search of the draft's puzzle, and heads for tutor->wanted. */
void tutor_restart (Tutor *tutor, TechniqueSet techniques, Errand errand);

/* The user has chosen to go somewhere, so the tutor stops going anywhere by itself. */
void tutor_let_go (Tutor *tutor);

/* Puts the question about the next step, if there is one and the mode asks for it. */
gboolean tutor_ask (Tutor *tutor);

/* Does nothing unless a loss has been found. */
void tutor_aim_at_loss (Tutor *tutor);

void tutor_play_on (Tutor *tutor);

/* Stops playing, and with it the cursor, which at full speed is on its way to the end. */
void tutor_pause (Tutor *tutor);

/* Takes @notice. */
void tutor_notify (Tutor *tutor, char *notice);
