/* search-tutor-cli techniques */
#include "cli/cli.h"

#include <glib/gi18n.h>

static void
print_technique (const Technique *technique)
{
  g_autoptr (GString) presets = g_string_new (NULL);

  for (Preset preset = 0; preset < N_PRESETS; preset++)
    if (technique_is_in_preset (technique, preset))
      g_string_append_printf (presets, "%s%s", presets->len > 0 ? "," : "", preset_name (preset));
  print_result ("  %-18s %-8s %-14s %s\n", technique->name, technique_kind_name (technique->kind),
                presets->len > 0 ? presets->str : "-", _ (technique->rule));
}

Status
run_techniques (Invocation *call, char ***arguments)
{
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  Status status = invocation_parse (call, entries, FALSE, arguments);

  for (guint i = 0; i < puzzle_count () && status == STATUS_DONE; i++)
    {
      const Puzzle *puzzle = puzzle_at (i);

      if (call->options.hints.puzzle != NULL && call->options.hints.puzzle != puzzle)
        continue;
      print_result ("%s\n", puzzle->id);
      for (int technique = 0; technique < puzzle->n_techniques; technique++)
        print_technique (&puzzle->techniques[technique]);
    }
  return status;
}
