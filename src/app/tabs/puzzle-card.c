#include "app/tabs/puzzle-card.h"

#include "app/tabs/puzzle/pane.h"
#include "app/widgets/canvas.h"

#include <glib/gi18n.h>

#define PICTURED_MOVES 2
#define PICTURED_STEPS 100

struct _StPuzzleCard
{
  GtkFlowBoxChild parent_instance;

  GtkActionable *open;
  StCanvas *picture;
  GtkLabel *title;
  GtkLabel *judges;
  GtkLabel *goal;
  GMenu *examples;
  Setup *setup; /* the first example */
  Path path;
  Search *search; /* part of the way, for a picture that shows the search; or NULL */
};

G_DEFINE_FINAL_TYPE (StPuzzleCard, st_puzzle_card, GTK_TYPE_FLOW_BOX_CHILD)

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  const StPuzzleCard *self = data;
  const Setup *setup = self->setup;
  Moment moment = self->search != NULL ? moment_of_search (setup, self->search)
                                       : moment_of_node (setup, &self->path, VERDICT_OPEN);

  setup->puzzle->pictures.views[0].paint (&moment, canvas, area, 1);
}

/* Adds the last move that no technique would cut. */
static gboolean
add_sound_move (const Setup *setup, Path *path)
{
  g_autoptr (GArray) moves = setup_list_moves (setup, path);

  for (guint i = moves->len; i-- > 0;)
    {
      Path longer = path_child (path, g_array_index (moves, Move, i));

      if (!IS_CUT (setup_judge (setup, &longer, 0)))
        {
          *path = longer;
          return TRUE;
        }
    }
  return FALSE;
}

/* A puzzle whose moves are animated has a full picture from the start. Others fill in move by move.
 */
static Path
choose_path (const Setup *setup)
{
  Path path = { 0 };
  gboolean goes_on = setup->puzzle->pictures.duration == NULL;

  while (goes_on && path.length < PICTURED_MOVES)
    goes_on = add_sound_move (setup, &path);
  return path;
}

static Search *
search_a_while (const Setup *setup)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  Search *search = search_new (&spec);

  search_run (search, PICTURED_STEPS, NULL, NULL);
  return search;
}

/* The rest of a goal tells how to play by hand. */
static char *
get_first_sentence (const char *text)
{
  int count = (int) g_utf8_strlen (text, -1);
  g_autofree PangoLogAttr *attributes = g_new (PangoLogAttr, count + 1);
  int end = MIN (1, count);

  pango_get_log_attrs (text, -1, -1, NULL, attributes, count + 1);
  while (end < count && !attributes[end].is_sentence_end)
    end++;
  return g_utf8_substring (text, 0, end);
}

static void
list_examples (StPuzzleCard *self, const Puzzle *puzzle)
{
  for (int i = 0; puzzle->examples[i].text != NULL; i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (puzzle->examples[i].title), NULL);

      g_menu_item_set_action_and_target (item, "win.open-example", "(si)", puzzle->id, i);
      g_menu_append_item (self->examples, item);
    }
}

GtkWidget *
st_puzzle_card_new (const Puzzle *puzzle)
{
  static const CanvasHandlers handlers = { paint };
  StPuzzleCard *self = g_object_new (ST_TYPE_PUZZLE_CARD, NULL);
  g_autoptr (Document) first = document_from_text (puzzle->examples->text, puzzle, NULL, NULL);

  self->setup = document_get_setup (first, puzzle_get_preset (puzzle, PRESET_TEXTBOOK));
  self->path = choose_path (self->setup);
  if (puzzle->pictures.leads)
    self->search = search_a_while (self->setup);
  st_canvas_connect (self->picture, &handlers, self);
  gtk_label_set_text (self->title, _ (puzzle->title));
  st_label_take_text (self->goal, get_first_sentence (_ (puzzle->goal)));
  st_label_take_text (self->judges, puzzle->judges != NULL ? g_strdup (_ (puzzle->judges)) : NULL);
  st_widget_set_label (self->open, _ (puzzle->title));
  gtk_actionable_set_action_target (self->open, "(si)", puzzle->id, 0);
  gtk_actionable_set_action_name (self->open, "win.open-example");
  list_examples (self, puzzle);
  return GTK_WIDGET (self);
}

static void
st_puzzle_card_finalize (GObject *object)
{
  g_clear_pointer (&ST_PUZZLE_CARD (object)->search, search_free);
  setup_unref (ST_PUZZLE_CARD (object)->setup);
  G_OBJECT_CLASS (st_puzzle_card_parent_class)->finalize (object);
}

static void
st_puzzle_card_class_init (StPuzzleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_puzzle_card_finalize;
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("puzzle-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, StPuzzleCard, open);
  gtk_widget_class_bind_template_child (widget_class, StPuzzleCard, picture);
  gtk_widget_class_bind_template_child (widget_class, StPuzzleCard, title);
  gtk_widget_class_bind_template_child (widget_class, StPuzzleCard, judges);
  gtk_widget_class_bind_template_child (widget_class, StPuzzleCard, goal);
  gtk_widget_class_bind_template_child (widget_class, StPuzzleCard, examples);
}

static void
st_puzzle_card_init (StPuzzleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
