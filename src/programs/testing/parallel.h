/* A loop whose rounds share the processors. */
#pragma once

#include <glib.h>

typedef void (*Round) (guint index, gpointer data);

/* Begins the rounds in order, on at most @n_threads threads, and returns when all have ended. */
void parallel_for (guint count, guint n_threads, Round round, gpointer data);
