/* A scene in the DOT language. */
#include "scenes/tree/painter.h"

#include "scenes/style.h"
#include "text/format.h"
#include "text/quote.h"

#include <glib/gi18n.h>

static const char *const styles[] = {
  [LOOK_PATH] = "color=blue, penwidth=3",
  [LOOK_FINISHED] = "color=gray40",
  [LOOK_QUEUED] = "color=blue",
  [LOOK_CUT] = "color=red, style=dashed",
  [LOOK_SOLUTION] = "color=darkgreen, penwidth=3",
  [LOOK_FOLD] = "color=gray40",
};

static char *
write_label (const Scene *scene, const Item *item)
{
  if (item->look == LOOK_FOLD)
    return quote_for_dot (COUNT (item->count));
  if (item->count > 0)
    {
      g_autofree char *gap = g_strdup_printf (_ ("… %s levels …"), COUNT (item->count));

      return quote_for_dot (gap);
    }

  Path path = scene_get_path (scene, item);
  g_autofree char *label = setup_label_node (scene->setup, &path);

  if (item->look != LOOK_CUT)
    return quote_for_dot (label);

  const Technique *technique = &scene->setup->puzzle->techniques[item->node.verdict];
  g_autofree char *text = g_strconcat (label, "\n", technique->name, NULL);

  return quote_for_dot (text);
}

char *
scene_write_dot (const Scene *scene)
{
  GString *dot =
    g_string_new (scene->style->direction->sideways ? "digraph search {\n  rankdir=LR;\n"
                                                    : "digraph search {\n  ordering=out;\n");

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (item->look == LOOK_UNTRIED || item->ghost)
        continue;

      g_autofree char *label = write_label (scene, item);

      g_string_append_printf (dot, "  n%u [label=%s, %s%s%s];\n", i, label, styles[item->look],
                              item->look == LOOK_FOLD ? ", shape=triangle" : "",
                              item->starred ? ", peripheries=2" : "");
      if (item->parent != NO_ITEM && item->side == SIDE_FORWARD)
        g_string_append_printf (dot, "  n%d -> n%u [%s];\n", item->parent, i, styles[item->look]);
      else if (item->parent != NO_ITEM)
        g_string_append_printf (dot, "  n%u -> n%d [%s];\n", i, item->parent, styles[item->look]);
    }
  if (scene->twin != NO_ITEM && scene_get_item (scene, scene->twin)->starred)
    {
      gboolean forward = scene_get_item (scene, scene->current)->side == SIDE_FORWARD;

      g_string_append_printf (dot, "  n%d -> n%d [%s];\n", forward ? scene->current : scene->twin,
                              forward ? scene->twin : scene->current, styles[LOOK_SOLUTION]);
    }
  return g_string_free (g_string_append (dot, "}\n"), FALSE);
}
