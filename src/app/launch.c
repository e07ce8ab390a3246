#include "config.h"

#include "app/launch.h"

#include <glib/gi18n.h>

gboolean
launch_parse (Launch *self, const char *const *arguments, gboolean help, GError **error)
{
  g_auto (GStrv) words = g_strdupv ((char **) arguments);
  g_autofree char *step = NULL;
  const GOptionEntry entries[] = {
    { "step", 0, 0, G_OPTION_ARG_STRING, &step, N_ ("Open each file at this step"), "N" },
    { "program", 0, 0, G_OPTION_ARG_FILENAME, &self->program,
      N_ ("Watch this C or C++ program, with FILE as its input"), N_ ("PROGRAM") },
    { "function", 0, 0, G_OPTION_ARG_STRING, &self->function,
      N_ ("The function or the queue to watch; by default what carries the search"), N_ ("NAME") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files },
    G_OPTION_ENTRY_NULL
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[FILE…]"));

  g_option_context_set_summary (context, _ ("Watch a search solve a puzzle, step by step."));
  g_option_context_set_help_enabled (context, help);
  g_option_context_set_main_group (context, options_new_group (&self->options));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &words, error)
      || !options_check_switches (&self->options, self->options.hints.puzzle, error))
    return FALSE;
  if (self->program != NULL && self->files != NULL && self->files[1] != NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("“%s” is one argument too many"), self->files[1]);
      return FALSE;
    }
  self->has_step = step != NULL;
  return step == NULL || options_parse_count ("--step", step, &self->step, error);
}

void
launch_clear (Launch *self)
{
  options_clear (&self->options);
  g_clear_pointer (&self->program, g_free);
  g_clear_pointer (&self->function, g_free);
  g_clear_pointer (&self->files, g_strfreev);
}
