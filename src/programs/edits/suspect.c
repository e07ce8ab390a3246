#include "programs/edits/suspect.h"

#include "programs/edits/kinds.h"

#include <glib/gi18n.h>

static void
clear_edit (gpointer data)
{
  SuspectEdit *edit = data;

  g_free (edit->before);
  g_free (edit->after);
}

SuspectLine *
suspect_line_new (void)
{
  SuspectLine *suspect = g_new0 (SuspectLine, 1);

  suspect->edits = g_array_new (FALSE, FALSE, sizeof (SuspectEdit));
  g_array_set_clear_func (suspect->edits, clear_edit);
  return suspect;
}

void
suspect_line_free (SuspectLine *suspect)
{
  g_array_unref (suspect->edits);
  g_free (suspect);
}

void
suspect_line_add_edit (SuspectLine *suspect, const EditKind *kind, int line, const char *before,
                       const char *after)
{
  SuspectEdit edit = { kind, line, g_strdup (before), g_strdup (after) };

  g_array_append_val (suspect->edits, edit);
}

static char *
describe_mended (const SuspectLine *suspect)
{
  guint failures = suspect->failures;

  if (suspect->fixes < failures)
    return g_strdup_printf (ngettext ("One change here mends %1$u of the %2$u failing input.",
                                      "One change here mends %1$u of the %2$u failing inputs.",
                                      failures),
                            suspect->fixes, failures);
  if (failures == 1)
    return g_strdup (_ ("One change here mends the only failing input."));
  if (suspect->edits->len == 1)
    return g_strdup_printf (ngettext ("One change here mends all %u failing input.",
                                      "One change here mends all %u failing inputs.", failures),
                            failures);
  /* Translators: there are two or three changes. */
  return g_strdup_printf (ngettext ("%1$u changes, the first of them here, mend all %2$u failing "
                                    "input.",
                                    "%1$u changes, the first of them here, mend all %2$u failing "
                                    "inputs.",
                                    failures),
                          suspect->edits->len, failures);
}

char *
suspect_line_describe (const SuspectLine *suspect)
{
  g_autofree char *mended = describe_mended (suspect);

  if (suspect->passes == 0)
    return g_steal_pointer (&mended);

  g_autofree char *kept =
    g_strdup_printf (ngettext ("The %u other input still passes.",
                               "The %u other inputs still pass.", suspect->passes),
                     suspect->passes);

  return g_strdup_printf (C_ ("sentences", "%1$s %2$s"), mended, kept);
}

const char *
suspect_edit_get_title (const SuspectEdit *edit)
{
  return _ (edit->kind->title);
}
