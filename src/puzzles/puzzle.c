#include "puzzles/puzzle.h"

const Puzzle *
puzzle_find (const char *id)
{
  for (guint i = 0; i < puzzle_count (); i++)
    if (g_str_equal (puzzle_at (i)->id, id))
      return puzzle_at (i);
  return NULL;
}

char *
puzzle_list_ids (void)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < puzzle_count (); i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", puzzle_at (i)->id);
  return g_string_free (ids, FALSE);
}

const Strategy *
strategies_find (const Strategy *strategies, const char *name)
{
  for (const Strategy *strategy = strategies; strategy->name != NULL; strategy++)
    if (g_str_equal (strategy->name, name))
      return strategy;
  return NULL;
}

const Strategy *
puzzle_find_strategy (const Puzzle *puzzle, const char *name)
{
  return strategies_find (puzzle->strategies, name);
}

const Strategy *
puzzle_get_strategies (const Puzzle *puzzle, gconstpointer input)
{
  return puzzle->strategies_for != NULL ? puzzle->strategies_for (input) : puzzle->strategies;
}

gboolean
puzzle_has_strategies (const Puzzle *puzzle)
{
  return puzzle->strategies[1].name != NULL;
}

int
puzzle_find_technique (const Puzzle *puzzle, const char *name)
{
  for (int i = 0; i < puzzle->n_techniques; i++)
    if (g_str_equal (puzzle->techniques[i].name, name))
      return i;
  return -1;
}

TechniqueSet
puzzle_get_preset (const Puzzle *puzzle, Preset preset)
{
  TechniqueSet set = 0;

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (technique_is_in_preset (&puzzle->techniques[i], preset))
      set |= TECHNIQUE_BIT (i);
  return set;
}

/* Where the textbook has no technique, that set is called after it. */
gboolean
puzzle_match_preset (const Puzzle *puzzle, TechniqueSet techniques, Preset *preset)
{
  static const Preset order[N_PRESETS] = { PRESET_TEXTBOOK, PRESET_BEST, PRESET_NONE };

  for (int i = 0; i < N_PRESETS; i++)
    if (puzzle_get_preset (puzzle, order[i]) == techniques)
      {
        *preset = order[i];
        return TRUE;
      }
  return FALSE;
}

TechniqueSet
puzzle_get_fixed (const Puzzle *puzzle)
{
  return puzzle_get_preset (puzzle, PRESET_NONE);
}

TechniqueSet
puzzle_get_kind (const Puzzle *puzzle, TechniqueKind kind)
{
  TechniqueSet set = 0;

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (puzzle->techniques[i].kind == kind)
      set |= TECHNIQUE_BIT (i);
  return set;
}

int
puzzle_get_badge (const Puzzle *puzzle, int technique)
{
  int badge = 0;

  for (int i = 0; i <= technique; i++)
    badge += puzzle->techniques[i].family != FAMILY_NONE;
  return puzzle->techniques[technique].family != FAMILY_NONE ? badge : 0;
}

Judgement
judgement_new (Ruling ruling, const char *format, ...)
{
  Judgement judgement = { .ruling = ruling };
  va_list values;

  va_start (values, format);
  judgement.reason = g_strdup_vprintf (format, values);
  va_end (values);
  return judgement;
}

void
judgement_clear (Judgement *judgement)
{
  g_clear_pointer (&judgement->reason, g_free);
}
