/* Reading a puzzle from text, and finding out which kind it is. */
#pragma once

#include "puzzles/setup.h"

typedef struct
{
  const Puzzle *puzzle;
  gpointer input;
  const Puzzle *rival; /* another kind that reads the text as well, or NULL */
  gboolean has_extras; /* the text holds titles or labels besides the puzzle */
} Detection;

/* @kind is NULL to try every reader. @warnings may be NULL. */
gboolean detect_puzzle (const char *text, const Puzzle *kind, Detection *detection,
                        GPtrArray *warnings, GError **error);
void detection_clear (Detection *detection);

/* The setup in @text, with @techniques. */
Setup *setup_read (const Puzzle *kind, const char *text, TechniqueSet techniques,
                   GPtrArray *warnings, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Detection, detection_clear)
