#include "app/tabs/tab-kinds.h"

#include "app/tabs/puzzle/puzzle-tab.h"
#include "app/tabs/test/class-tab.h"
#include "app/tabs/test/problem-tab.h"
#include "app/tabs/test/program-tab.h"
#include "app/tabs/watch/watch-tab.h"

static const TabKind *const kinds[] = {
  &puzzle_tab_kind, &program_tab_kind, &problem_tab_kind, &class_tab_kind, &watch_tab_kind,
};

const TabKind *
tab_kind_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i]->name, name))
      return kinds[i];
  return NULL;
}

const TabKind *
tab_kind_of_tab (StTab *tab)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (G_OBJECT_TYPE (tab) == kinds[i]->get_type ())
      return kinds[i];
  return NULL;
}

const TabKind *
tab_kind_of_path (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->accepts != NULL && kinds[i]->accepts (path))
      return kinds[i];
  return NULL;
}

GStrv
tab_kinds_list_patterns (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->patterns != NULL)
      g_strv_builder_addv (builder, (const char **) kinds[i]->patterns);
  return g_strv_builder_end (builder);
}
