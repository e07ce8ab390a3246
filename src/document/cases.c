#include "document/cases.h"

#include "document/keys.h"

#include <glib/gi18n.h>

int
cases_count (const Document *document)
{
  const PuzzleCases *cases = &document->detection.puzzle->cases;

  return cases->count != NULL ? cases->count (document->detection.input) : 1;
}

/* An edit may have left fewer cases than the key says. */
int
cases_get_chosen (const Document *document)
{
  int number = g_key_file_get_integer (document->keys, MAIN_GROUP, CASE_KEY, NULL);

  return CLAMP (number, 1, cases_count (document)) - 1;
}

void
cases_choose (Document *document, int index)
{
  g_key_file_set_integer (document->keys, MAIN_GROUP, CASE_KEY, index + 1);
}

gboolean
cases_has_choice (const Document *document)
{
  return g_key_file_has_key (document->keys, MAIN_GROUP, CASE_KEY, NULL);
}

gboolean
cases_choose_number (Document *document, int number, GError **error)
{
  int count = cases_count (document);

  if (number > count)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   ngettext ("--case cannot be %1$d, since the input holds %2$d case",
                             "--case cannot be %1$d, since the input holds %2$d cases", count),
                   number, count);
      return FALSE;
    }
  if (number == 0 || count == 1)
    return TRUE;
  /* The saved place belongs to the case that was chosen before. */
  if (number - 1 != cases_get_chosen (document))
    {
      g_auto (SavedPlace) saved = document_get_place (document);

      saved.has_place = saved.has_step = FALSE;
      document_set_place (document, &saved);
    }
  cases_choose (document, number - 1);
  return TRUE;
}

gpointer
cases_get_input (const Document *document)
{
  const Detection *detection = &document->detection;

  if (cases_count (document) == 1)
    return g_atomic_rc_box_acquire (detection->input);
  return detection->puzzle->cases.pick (detection->input, cases_get_chosen (document));
}
