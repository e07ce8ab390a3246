#include "puzzles/technique.h"

#include <glib/gi18n.h>

const char *
preset_name (Preset preset)
{
  static const char *const names[N_PRESETS] = { "none", "textbook", "best" };

  return names[preset];
}

const char *
preset_title (Preset preset)
{
  static const char *const titles[N_PRESETS] = { N_ ("None"), N_ ("Textbook"), N_ ("Best") };

  return _ (titles[preset]);
}

gboolean
preset_from_name (const char *name, Preset *preset)
{
  for (Preset each = 0; each < N_PRESETS; each++)
    if (g_str_equal (name, preset_name (each)))
      {
        *preset = each;
        return TRUE;
      }
  return FALSE;
}

gboolean
technique_is_in_preset (const Technique *technique, Preset preset)
{
  return technique->fixed || (preset == PRESET_TEXTBOOK && technique->textbook)
         || (preset == PRESET_BEST && technique->best);
}

const char *
technique_kind_name (TechniqueKind kind)
{
  static const char *const names[] = { "cut", "order", "mistake" };

  return names[kind];
}

const char *
technique_category (const Technique *technique)
{
  static const char *const families[] = {
    [FAMILY_NONE] = N_ ("search order"),
    [FAMILY_FEASIBILITY] = N_ ("feasibility cut"),
    [FAMILY_OPTIMALITY] = N_ ("optimality cut"),
    [FAMILY_SYMMETRY] = N_ ("symmetry and duplicates"),
  };

  return technique->kind == TECHNIQUE_MISTAKE ? _ ("mistake") : _ (families[technique->family]);
}
