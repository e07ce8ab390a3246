/* The step and the counts in words, for the transport and for the scoreboard. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define PHRASE_SEPARATOR " · "

char *st_describe_step (const Tutor *tutor);
char *st_describe_counts (const Tutor *tutor);

/* Takes @text. A line may break after each PHRASE_SEPARATOR, and nowhere else. */
void st_label_take_phrases (GtkLabel *label, char *text);
