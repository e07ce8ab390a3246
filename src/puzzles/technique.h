/* A switch on a search, and the presets that set them all. */
#pragma once

#include "search/event.h"

typedef enum
{
  TECHNIQUE_CUT,
  TECHNIQUE_ORDER,
  TECHNIQUE_MISTAKE
} TechniqueKind;

/* Why a cut may refuse a node. A technique that refuses none has no family. */
typedef enum
{
  FAMILY_NONE,
  FAMILY_FEASIBILITY,
  FAMILY_OPTIMALITY,
  FAMILY_SYMMETRY
} Family;

typedef enum
{
  PRESET_NONE,
  PRESET_TEXTBOOK,
  PRESET_BEST,
  N_PRESETS
} Preset;

/* The texts are untranslated. */
typedef struct
{
  const char *name;
  const char *title;
  TechniqueKind kind;
  Family family;
  gboolean textbook;
  gboolean best;
  gboolean extra;
  gboolean fixed;      /* it is a rule of the puzzle, and is always on */
  gboolean only_slows; /* it is a mistake that leaves the answer right */
  const char *rule;
  const char *reason;         /* why it is safe, or why it is wrong */
  const char *counterexample; /* for a mistake: an input on which it shows */
  /* Optional, for a mistake that cuts nothing: whether it plays the last move of @path wrongly. */
  gboolean (*misplays) (gconstpointer plan, const Path *path);
  /* Whether it is a `break` in a program: once it cuts a move, it cuts all the node's later ones.
   */
  gboolean ends_loop;
} Technique;

const char *preset_name (Preset preset);
const char *preset_title (Preset preset);
gboolean preset_from_name (const char *name, Preset *preset);
gboolean technique_is_in_preset (const Technique *technique, Preset preset);

const char *technique_kind_name (TechniqueKind kind);

/* Its family, or else its kind, for people. */
const char *technique_category (const Technique *technique);
