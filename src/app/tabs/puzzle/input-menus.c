#include "app/tabs/puzzle/input-menus.h"

#include <glib/gi18n.h>

struct _StInputMenus
{
  StPane parent_instance;
};

G_DEFINE_FINAL_TYPE (StInputMenus, st_input_menus, ST_TYPE_PANE)

static const InputMenu *
get_menu (gpointer drop_down)
{
  return g_object_get_data (drop_down, "menu");
}

static void
on_selected (StInputMenus *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  Tutor *tutor = st_pane_get_tutor (self);
  const InputMenu *menu = get_menu (drop_down);
  gconstpointer input = tutor->setup->input;
  int choice = (int) gtk_drop_down_get_selected (drop_down);

  if (choice == menu->get (input))
    return;

  g_autofree char *text = menu->choose (input, choice);

  tutor_set_text (tutor, text, FALSE);
}

static void
add_menu (StInputMenus *self, const InputMenu *menu)
{
  GtkStringList *titles = gtk_string_list_new (NULL);

  for (int i = 0; menu->choices[i] != NULL; i++)
    gtk_string_list_append (titles, _ (menu->choices[i]));

  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);

  gtk_widget_set_tooltip_text (drop_down, _ (menu->title));
  gtk_widget_set_focus_on_click (drop_down, FALSE);
  st_widget_set_label (drop_down, _ (menu->title));
  g_object_set_data (G_OBJECT (drop_down), "menu", (gpointer) menu);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_selected), self);
  gtk_box_append (GTK_BOX (self), drop_down);
}

static void
st_input_menus_bind (StPane *pane, Tutor *tutor)
{
  const InputMenu *menus = tutor->setup->puzzle->menus;

  for (int i = 0; menus != NULL && menus[i].title != NULL; i++)
    add_menu (ST_INPUT_MENUS (pane), &menus[i]);
}

static void
st_input_menus_update (StPane *pane, Tutor *tutor, Change changes)
{
  if (!(changes & CHANGE_SETUP))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (pane)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (child), get_menu (child)->get (tutor->setup->input));
}

static void
st_input_menus_class_init (StInputMenusClass *klass)
{
  ST_PANE_CLASS (klass)->bind = st_input_menus_bind;
  ST_PANE_CLASS (klass)->update = st_input_menus_update;
}

static void
st_input_menus_init (StInputMenus *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 6);
}
