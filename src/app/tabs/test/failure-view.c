#include "app/tabs/test/failure-view.h"

#include "app/tabs/puzzle/pane.h"
#include "app/tabs/test/grid-picture.h"
#include "app/widgets/canvas.h"
#include "draw/label.h"
#include "judges/problem/problem.h"
#include "judges/puzzle/puzzle-judge.h"
#include "text/format.h"
#include "tools/failure.h"
#include "tools/passage.h"

#include <glib/gi18n.h>
#include <string.h>

#define CAPTION_HEIGHT 24
#define MOST_NODES 100000
#define MOST_OUTPUT_LINES 10
#define MOST_INPUT_LINES 40
#define MOST_INPUT_CHARACTERS 4000

/* So many characters fit in half of the narrowest view, and half as many beside a picture. */
#define MOST_COLUMNS 22

struct _StFailureView
{
  AdwBin parent_instance;

  GtkButton *show;
  StCanvas *picture;
  GtkLabel *input;
  GtkOrientable *outputs;
  GtkLabel *output;
  GtkLabel *expected_heading;
  GtkLabel *expected;

  /* The picture is of one of these. */
  GridPicture *grid;
  Setup *setup;
  Solution right;
};

G_DEFINE_FINAL_TYPE (StFailureView, st_failure_view, ADW_TYPE_BIN)

/* Returns the rest of @area. */
static Rect
paint_caption (Canvas *canvas, Rect area, const char *text)
{
  area = rect_inset (area, 10);
  draw_label (canvas, text, (Point){ area.x, area.y + CAPTION_HEIGHT / 3.0 },
              (Font){ 14, INK_DIM, ALIGN_LEFT, .bold = TRUE });
  area.y += CAPTION_HEIGHT;
  area.height -= CAPTION_HEIGHT;
  return area;
}

/* A puzzle that starts empty, such as Queens, is shown solved. */
static void
paint_puzzle (const Setup *setup, const Solution *right, Canvas *canvas, Rect area)
{
  Moment moment = moment_of_node (setup, &(Path){ 0 }, VERDICT_OPEN);
  const char *caption = _ (setup->puzzle->title);

  if (setup->puzzle->pictures.grows && right->outcome == OUTCOME_SOLVED)
    {
      moment = moment_of_solution (setup, right);
      caption = right->count > 1 ? _ ("The first solution") : _ ("Right answer");
    }
  setup->puzzle->pictures.views[0].paint (&moment, canvas, paint_caption (canvas, area, caption),
                                          1);
}

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StFailureView *self = data;

  if (self->grid != NULL)
    grid_picture_paint (self->grid, canvas,
                        paint_caption (canvas, area, _ ("The grid of the input")));
  else if (self->setup != NULL)
    paint_puzzle (self->setup, &self->right, canvas, area);
}

static void
clear_picture (StFailureView *self)
{
  g_clear_pointer (&self->grid, grid_picture_free);
  self->right = (Solution){ 0 };
  g_clear_pointer (&self->setup, setup_unref);
}

/* @document may be NULL. Returns whether there is a picture. */
static gboolean
choose_picture (StFailureView *self, const TestReport *report, const Document *document)
{
  clear_picture (self);
  if (report->judge != NULL && judge_is_problem (report->judge))
    {
      g_autoptr (GArray) grids = problem_find_grids (report->judge, report->input);
      int failed = failure_find_case (report, (int) grids->len);

      if (grids->len > 0)
        self->grid = grid_picture_new (report->input, g_array_index (grids, InputGrid, failed));
    }
  if (self->grid == NULL && document != NULL)
    {
      self->setup = document_get_setup (
        document, puzzle_get_preset (document->detection.puzzle, PRESET_TEXTBOOK));
      if (self->setup->puzzle->pictures.grows)
        self->right = solve_within (self->setup, MOST_NODES);
      /* The right answer lists the first solutions, and not the last. */
      if (self->right.count > 1)
        self->right.path = self->right.first[0];
    }
  st_canvas_redraw (self->picture);
  return self->grid != NULL || self->setup != NULL;
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, const Passage *passage)
{
  attribute->start_index = (guint) passage->mark_start;
  attribute->end_index = (guint) passage->mark_end;
  pango_attr_list_insert (list, attribute);
}

/* The mark is bold and underlined, and so does not rest on its color alone. */
static void
show_passage (GtkLabel *label, const Passage *passage, Ink ink)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  Color color = palette_get_color ((Palette){ 0 }, ink);

  if (passage->mark_end > passage->mark_start)
    {
      add_attribute (list,
                     pango_attr_background_new (color.red * G_MAXUINT16, color.green * G_MAXUINT16,
                                                color.blue * G_MAXUINT16),
                     passage);
      add_attribute (list, pango_attr_background_alpha_new (G_MAXUINT16 / 3), passage);
      add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), passage);
      add_attribute (list, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), passage);
    }
  gtk_label_set_text (label, *passage->text != '\0' ? passage->text : _ ("(nothing)"));
  gtk_label_set_attributes (label, list);
  st_widget_set_class (label, "dim-label", *passage->text == '\0');
}

static gsize
measure_widest_line (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gsize widest = 0;

  for (char **line = lines; *line != NULL; line++)
    widest = MAX (widest, strlen (*line));
  return widest;
}

static void
show_outputs (StFailureView *self, const TestReport *report, gboolean has_picture)
{
  g_auto (Passages) passages = passages_of_report (report, MOST_OUTPUT_LINES, MOST_COLUMNS);
  gsize widest =
    MAX (measure_widest_line (passages.output.text), measure_widest_line (passages.expected.text));
  gboolean stacked = has_picture && widest > MOST_COLUMNS / 2;

  gtk_orientable_set_orientation (self->outputs,
                                  stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_text (self->expected_heading, name_expected_output (report));
  show_passage (self->output, &passages.output, INK_CUT);
  show_passage (self->expected, &passages.expected, INK_SOLUTION);
}

void
st_failure_view_show (StFailureView *self, const TestReport *report)
{
  st_widget_show_if (self, report->input != NULL);
  if (report->input == NULL)
    return;

  g_autoptr (Document) document = failure_to_document (report);
  g_autofree char *input = g_strchomp (g_utf8_make_valid (report->input, -1));
  gboolean has_picture = choose_picture (self, report, document);

  st_widget_show_if (self->picture, has_picture);
  st_label_take_text (self->input, format_opening (*input != '\0' ? input : _ ("(nothing)"),
                                                   MOST_INPUT_LINES, MOST_INPUT_CHARACTERS));
  show_outputs (self, report, has_picture);
  st_widget_show_if (gtk_widget_get_parent (GTK_WIDGET (self->show)), document != NULL);
  gtk_button_set_label (self->show, report->mistakes != 0 ? _ ("_Show Where It Goes Wrong")
                                                          : _ ("_Show the Right Search"));
  st_widget_set_class (self->show, "suggested-action", report->mistakes != 0);
}

static void
st_failure_view_finalize (GObject *object)
{
  clear_picture (ST_FAILURE_VIEW (object));
  G_OBJECT_CLASS (st_failure_view_parent_class)->finalize (object);
}

static void
st_failure_view_class_init (StFailureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_failure_view_finalize;
  g_type_ensure (ST_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("failure-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, StFailureView, show);
  gtk_widget_class_bind_template_child (widget_class, StFailureView, picture);
  gtk_widget_class_bind_template_child (widget_class, StFailureView, input);
  gtk_widget_class_bind_template_child (widget_class, StFailureView, outputs);
  gtk_widget_class_bind_template_child (widget_class, StFailureView, output);
  gtk_widget_class_bind_template_child (widget_class, StFailureView, expected_heading);
  gtk_widget_class_bind_template_child (widget_class, StFailureView, expected);
}

static void
st_failure_view_init (StFailureView *self)
{
  static const CanvasHandlers handlers = { paint };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_canvas_connect (self->picture, &handlers, self);
}
