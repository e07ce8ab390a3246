#include "config.h"

#include "tools/options.h"

#include "text/decode.h"

#include <glib/gi18n.h>

#define MOST_MEBIBYTES (1 << 20)
#define MOST_SECONDS 1e9

static gboolean
refuse (const char *name, const char *value, const char *expected, GError **error)
{
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%1$s cannot be “%2$s”; expected %3$s"), name, value, expected);
  return FALSE;
}

gboolean
options_parse_count (const char *name, const char *value, guint64 *count, GError **error)
{
  return g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT64, count, NULL)
         || refuse (name, value, _ ("a whole number, 0 or more"), error);
}

static gboolean
set_puzzle (const char *name, const char *value, Options *options, GError **error)
{
  g_autofree char *ids = puzzle_list_ids ();

  options->hints.puzzle = puzzle_find (value);
  return options->hints.puzzle != NULL || refuse (name, value, ids, error);
}

static gboolean
set_preset (const char *name, const char *value, Options *options, GError **error)
{
  options->has_preset = preset_from_name (value, &options->preset);
  return options->has_preset || refuse (name, value, "none, textbook, best", error);
}

static gboolean
set_strategy (const char *name, const char *value, Options *options, GError **error)
{
  options->strategy = g_intern_string (value);
  return TRUE;
}

static gboolean
add_switch (const char *name, const char *value, Options *options, GError **error)
{
  g_ptr_array_add (options->switches,
                   g_strconcat (g_str_has_suffix (name, "without") ? "-" : "+", value, NULL));
  return TRUE;
}

static gboolean
set_memory (const char *name, const char *value, Options *options, GError **error)
{
  guint64 mebibytes = 0;

  if (!g_ascii_string_to_unsigned (value, 10, 1, MOST_MEBIBYTES, &mebibytes, NULL))
    return refuse (name, value, _ ("a whole number of MiB, 1 or more"), error);
  options->limits.max_memory = MIN (mebibytes, G_MAXSIZE / MEBIBYTE) * MEBIBYTE;
  return TRUE;
}

static gboolean
set_time (const char *name, const char *value, Options *options, GError **error)
{
  char *end = NULL;
  double seconds = g_ascii_strtod (value, &end);

  if (*end != '\0' || !(seconds > 0))
    return refuse (name, value, _ ("a number of seconds above 0"), error);
  options->limits.seconds = MIN (seconds, MOST_SECONDS);
  return TRUE;
}

static gboolean
set_encoding (const char *name, const char *value, Options *options, GError **error)
{
  options->hints.encoding = g_intern_string (value);
  return encoding_is_known (value)
         || refuse (name, value, _ ("an encoding such as UTF-8, GB18030 or Big5"), error);
}

static gboolean
set_case (const char *name, const char *value, Options *options, GError **error)
{
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXINT, &number, NULL))
    return refuse (name, value, _ ("a whole number, 1 or more"), error);
  options->hints.case_number = (int) number;
  return TRUE;
}

GOptionGroup *
options_new_group (Options *options)
{
  int for_search = options->for_program ? G_OPTION_FLAG_HIDDEN : G_OPTION_FLAG_NONE;
  const GOptionEntry entries[] = {
    { "puzzle", 0, 0, G_OPTION_ARG_CALLBACK, set_puzzle,
      N_ ("The kind of puzzle; by default it is detected"), N_ ("KIND") },
    { "strategy", 0, for_search, G_OPTION_ARG_CALLBACK, set_strategy,
      N_ ("How to search, where the puzzle has several ways"), N_ ("NAME") },
    { "case", 0, for_search, G_OPTION_ARG_CALLBACK, set_case,
      N_ ("Of a file with many cases, take this one"), N_ ("N") },
    { "preset", 0, for_search, G_OPTION_ARG_CALLBACK, set_preset,
      N_ ("Start from the techniques of none, textbook or best"), N_ ("NAME") },
    { "with", 0, for_search, G_OPTION_ARG_CALLBACK, add_switch, N_ ("Switch a technique on"),
      N_ ("NAME") },
    { "without", 0, for_search, G_OPTION_ARG_CALLBACK, add_switch, N_ ("Switch a technique off"),
      N_ ("NAME") },
    { "max-memory", 0, 0, G_OPTION_ARG_CALLBACK, set_memory,
      options->for_program ? N_ ("Stop the program at this size")
                           : N_ ("Stop a search at this size (512 by default)"),
      N_ ("MIB") },
    { "time-limit", 0, 0, G_OPTION_ARG_CALLBACK, set_time,
      options->for_program ? N_ ("Stop the program after this much CPU time")
                           : N_ ("Stop a search after this time"),
      N_ ("SECONDS") },
    { "encoding", 0, 0, G_OPTION_ARG_CALLBACK, set_encoding,
      N_ ("The file’s encoding, where the guess is wrong"), N_ ("NAME") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  GOptionGroup *group = g_option_group_new ("search", "", "", options, NULL);

  options->switches = g_ptr_array_new_with_free_func (g_free);
  g_option_group_add_entries (group, entries);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  return group;
}

void
options_clear (Options *options)
{
  g_clear_pointer (&options->switches, g_ptr_array_unref);
}

static guint
count_switches (const Options *options)
{
  return options->switches != NULL ? options->switches->len : 0;
}

/* Puzzles share some names. */
static void
list_once (GString *list, const char *name)
{
  g_auto (GStrv) listed = g_strsplit (list->str, ", ", -1);

  if (!g_strv_contains ((const char *const *) listed, name))
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
}

static gboolean
check_switch (const char *name, const Puzzle *puzzle, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < puzzle_count (); i++)
    {
      if (puzzle != NULL && puzzle != puzzle_at (i))
        continue;
      if (puzzle_find_technique (puzzle_at (i), name + 1) >= 0)
        return TRUE;
      for (int technique = 0; technique < puzzle_at (i)->n_techniques; technique++)
        list_once (known, puzzle_at (i)->techniques[technique].name);
    }
  return refuse (*name == '+' ? "--with" : "--without", name + 1, known->str, error);
}

static gboolean
check_strategy (const char *name, const Puzzle *puzzle, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < puzzle_count (); i++)
    {
      if (puzzle != NULL && puzzle != puzzle_at (i))
        continue;
      if (puzzle_find_strategy (puzzle_at (i), name) != NULL)
        return TRUE;
      for (const Strategy *each = puzzle_at (i)->strategies; each->name != NULL; each++)
        if (puzzle != NULL || puzzle_has_strategies (puzzle_at (i)))
          list_once (known, each->name);
    }
  return refuse ("--strategy", name, known->str, error);
}

gboolean
options_check_switches (const Options *options, const Puzzle *puzzle, GError **error)
{
  for (guint i = 0; i < count_switches (options); i++)
    if (!check_switch (g_ptr_array_index (options->switches, i), puzzle, error))
      return FALSE;
  return options->strategy == NULL || check_strategy (options->strategy, puzzle, error);
}

gboolean
options_check_setup (const Options *options, const Setup *setup, GError **error)
{
  const Strategy *strategies = puzzle_get_strategies (setup->puzzle, setup->input);
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < count_switches (options); i++)
    {
      const char *name = g_ptr_array_index (options->switches, i);
      int technique = puzzle_find_technique (setup->puzzle, name + 1);

      if (*name == '+' || technique < 0 || !setup->puzzle->techniques[technique].fixed)
        continue;
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” is a rule of the puzzle, and cannot be switched off"), name + 1);
      return FALSE;
    }
  if (options->strategy == NULL || strategies_find (strategies, options->strategy) != NULL)
    return TRUE;
  for (const Strategy *each = strategies; each->name != NULL; each++)
    list_once (known, each->name);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("the strategy “%1$s” cannot answer what this input asks; expected one of: %2$s"),
               options->strategy, known->str);
  return FALSE;
}

gboolean
options_name_techniques (const Options *options)
{
  return options->strategy != NULL || options->has_preset || count_switches (options) > 0;
}

TechniqueSet
options_get_techniques (const Options *options, const Document *document, Preset fallback)
{
  const Puzzle *puzzle = document->detection.puzzle;
  g_auto (SavedPlace) saved = document_get_place (document);
  TechniqueSet set =
    saved.has_techniques && !options->has_preset
      ? saved.techniques
      : puzzle_get_preset (puzzle, options->has_preset ? options->preset : fallback);

  for (guint i = 0; i < count_switches (options); i++)
    {
      const char *name = g_ptr_array_index (options->switches, i);
      int technique = puzzle_find_technique (puzzle, name + 1);

      if (technique >= 0)
        set = *name == '+' ? set | TECHNIQUE_BIT (technique) : set & ~TECHNIQUE_BIT (technique);
    }
  return set;
}

Setup *
options_get_setup (const Options *options, const Document *document, Preset fallback)
{
  g_auto (SavedPlace) saved = document_get_place (document);
  const Strategy *named = options->strategy != NULL
                            ? puzzle_find_strategy (document->detection.puzzle, options->strategy)
                            : NULL;
  g_autoptr (Setup) setup = document_get_setup_at (
    document, &(SavedPlace){ .techniques = options_get_techniques (options, document, fallback),
                             .strategy = named });

  if (named == NULL && saved.strategy == NULL && fallback == PRESET_BEST)
    return setup_vary_quickest (setup);
  return g_steal_pointer (&setup);
}
