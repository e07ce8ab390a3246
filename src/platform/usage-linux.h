/* What the descendants of a process use, as /proc tells it. */
#pragma once

#include <glib.h>

/* Counting stops past this many processes. */
#define MOST_PROCESSES 64

typedef struct
{
  double cpu_seconds;
  gsize memory;
  /* One of them is running, or would be if it had a processor. */
  gboolean busy;
  int n_processes;
  GPid processes[MOST_PROCESSES + 1];
} Usage;

/* @root itself is not counted. */
Usage usage_measure (GPid root);
