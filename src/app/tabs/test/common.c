#include "app/tabs/test/common.h"

#include "app/tabs/puzzle/puzzle-tab.h"
#include "document/lessons.h"
#include "tools/failure.h"

#include <glib/gi18n.h>

void
open_failure (StTab *tab, const TestReport *report)
{
  Document *document = failure_to_document (report);

  if (document == NULL)
    return;

  g_autoptr (StTab) other =
    g_object_ref_sink (st_puzzle_tab_new (draft_new (document, (Origin){ ORIGIN_GENERATED })));

  st_tab_spawn (tab, other);
  if (report->mistakes != 0)
    tutor_show_loss (st_pane_get_tutor (st_puzzle_tab_start (ST_PUZZLE_TAB (other))),
                     report->techniques);
}

/* To find one reads them all, and a class asks again after each program. */
static const char *
find_lesson (const Puzzle *puzzle, int mistake)
{
  static GHashTable *ids;
  gpointer key = (gpointer) &puzzle->techniques[mistake];

  if (ids == NULL)
    ids = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (ids, key))
    g_hash_table_insert (ids, key, lessons_find_mistake (puzzle, mistake));
  return g_hash_table_lookup (ids, key);
}

GtkWidget *
make_lesson_button (const Puzzle *puzzle, int mistake)
{
  const char *id = find_lesson (puzzle, mistake);

  if (id == NULL)
    return NULL;

  g_autoptr (Document) lesson = lessons_load (id);
  g_autofree char *title = document_get_note (lesson, "Title");
  g_autofree char *label = g_strdup_printf (_ ("Lesson: %s"), title);
  GtkWidget *button = gtk_button_new_with_label (label);

  st_button_let_shrink (button);
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.lesson");
  return button;
}

GtkWidget *
make_paragraph (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

const char *
report_get_style (const TestReport *report)
{
  TestVerdict verdict = report->verdict;

  if (verdict == TEST_PASSED && !report->is_at_risk)
    return "success";
  if (verdict == TEST_WRONG || verdict == TEST_CRASHED || verdict == TEST_NO_BUILD)
    return "error";
  return "warning";
}
