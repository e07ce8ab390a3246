#include "app/tabs/puzzle/counters.h"

#include "scenes/style.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

char *
st_describe_step (const Tutor *tutor)
{
  const Progress *ahead = &tutor->walk->status.progress;
  guint64 step = walk_get_step (tutor->walk);

  if (tutor_keeps_secrets (tutor) || !outcome_is_finished (ahead->outcome))
    return g_strdup_printf (_ ("Step %s"), COUNT (step));
  return g_strdup_printf (_ ("Step %1$s of %2$s"), COUNT (step), COUNT (ahead->counters.steps - 1));
}

char *
st_describe_counts (const Tutor *tutor)
{
  return style_of (tutor->setup)->describe_counts (&tutor->moment);
}

/* Chinese may break between any two characters, so spaces that do not break are not enough. */
void
st_label_take_phrases (GtkLabel *label, char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *phrase = text; phrase != NULL;)
    {
      const char *separator = strstr (phrase, PHRASE_SEPARATOR);
      const char *next = separator != NULL ? separator + strlen (PHRASE_SEPARATOR) : NULL;
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = phrase - text;
      whole->end_index = next != NULL ? (gsize) (next - 1 - text) : strlen (text);
      pango_attr_list_insert (attributes, whole);
      phrase = next;
    }
  if (g_strcmp0 (text, gtk_label_get_text (label)) != 0)
    gtk_label_set_attributes (label, attributes);
  st_label_take_text (label, text);
}
