#include "watch/record/caption.h"

#include <glib/gi18n.h>

static char *
describe_choice (const StepLog *log, const LoggedStep *logged)
{
  g_autoptr (GPtrArray) choices = step_log_get_values (log, logged, STW_CHOICE);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    {
      const Value *choice = choices->pdata[i];
      g_autofree char *value = value_describe (choice);

      if (i > 0)
        g_string_append (text, ", ");
      if (g_str_equal (choice->name, CHOICE_OF_LINE))
        /* Translators: it labels a branch of the tree with the line that made the call. */
        g_string_append_printf (text, _ ("line %s"), value);
      else
        g_string_append_printf (text, "%s = %s", choice->name, value);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_step (const StepLog *log, const LoggedStep *logged, gboolean of_queue)
{
  g_autoptr (GPtrArray) parts = step_log_get_values (log, logged, STW_ARGUMENT);
  g_autofree char *text = step_log_describe (log, logged);

  if (of_queue && parts->len > 1)
    return g_strconcat ("(", text, ")", NULL);
  return g_steal_pointer (&text);
}

Caption *
caption_new (const StepLog *log, const LoggedStep *logged, gboolean of_queue)
{
  Caption *caption = g_new (Caption, 1);

  caption->line = logged->line;
  caption->place = logged->place;
  caption->text = describe_step (log, logged, of_queue);
  caption->choice = describe_choice (log, logged);
  return caption;
}

void
caption_free (gpointer data)
{
  Caption *caption = data;

  g_free (caption->text);
  g_free (caption->choice);
  g_free (caption);
}
