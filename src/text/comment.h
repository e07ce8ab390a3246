/* A puzzle that was copied out of a comment, with the comment's mark before every line. */
#pragma once

#include "text/source.h"

/* Takes that mark off the lines of @source. Returns FALSE if they have none in common. */
gboolean source_drop_comment_marks (Source *source);
