/* A sign of life on a terminal, while a command waits for work that cannot count its own steps. */
#pragma once

#include <glib.h>

#define CLEAR_LINE "\r\033[K"

typedef struct Ticker Ticker;

/* Whether standard error is a terminal that can clear a line. */
gboolean terminal_shows_progress (void);

/* After a second, and until it is stopped, a line of standard error counts the seconds. Nothing
 * else may be printed meanwhile. NULL without a terminal. */
Ticker *ticker_start (void);

/* Clears the line. @ticker may be NULL. */
void ticker_stop (Ticker *ticker);
