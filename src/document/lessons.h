/* The lessons that come with the program. data/lessons/lessons.xml lists them. */
#pragma once

#include "document/document.h"

/* Their ids, in order. */
GStrv lessons_list (void);

/* NULL if there is no such lesson. */
Document *lessons_load (const char *id);

/* The id of the first lesson that switches @mistake on, or NULL. */
char *lessons_find_mistake (const Puzzle *puzzle, int mistake);
