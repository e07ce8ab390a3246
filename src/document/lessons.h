/* The lessons that come with the program. data/lessons/lessons.xml lists their files. */
#pragma once

#include "document/document.h"

/* Their ids, in order. */
GStrv lessons_list (void);

/* The title of the topic that the lesson at @index begins, or NULL if it goes on with one. */
const char *lessons_get_new_topic (int index);

/* The lesson after @id, or NULL after the last. If @id is NULL or no lesson, the first. */
const char *lessons_get_next (const char *id);

/* NULL if there is no such lesson. */
Document *lessons_load (const char *id);

/* The id of the first lesson that switches @mistake on, or NULL. */
char *lessons_find_mistake (const Puzzle *puzzle, int mistake);
