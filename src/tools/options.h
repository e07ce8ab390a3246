/* The options that the window and the command share. */
#pragma once

#include "document/document.h"

typedef struct
{
  /* Set before parsing, by a command that runs a student's program and no search of the tutor's. */
  gboolean for_program;
  ReadHints hints;
  Limits limits;
  const char *strategy; /* its name, or NULL */
  gboolean has_preset;
  Preset preset;
  GPtrArray *switches; /* "+name" and "-name", in the order given */
  gboolean version;
} Options;

/* The group fills in @options as it is parsed. */
GOptionGroup *options_new_group (Options *options);
void options_clear (Options *options);

/* Fails on a switch or a strategy that is not one of @puzzle or, if that is NULL, of any puzzle. */
gboolean options_check_switches (const Options *options, const Puzzle *puzzle, GError **error);

/* Fails if @setup, which options_get_setup() made, could not do as the options say. */
gboolean options_check_setup (const Options *options, const Setup *setup, GError **error);

/* From the preset, or else the document, or else @fallback; and then the switches. */
TechniqueSet options_get_techniques (const Options *options, const Document *document,
                                     Preset fallback);

/* With those techniques. The strategy is the one named, or else the document's, or else the usual
 * one or, if @fallback is "best", the quickest. */
Setup *options_get_setup (const Options *options, const Document *document, Preset fallback);

gboolean options_name_techniques (const Options *options);

/* Reads a number of steps, or a seed, for the option @name. */
gboolean options_parse_count (const char *name, const char *value, guint64 *count, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)
