/* If the input of a watched program reads as one of the puzzles, the textbook's search is run on
 * it, and its nodes are counted by depth. Both counts are then drawn as bars on one scale. Where
 * there are more depths than rows, each row sums a band of them. */
#include "tools/textbook-depths.h"

#include "document/detect.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define SECONDS 10
#define LONGEST_PUZZLE 20000
#define MOST_ROWS 48
#define ROW 18
#define GAP 8
#define TEXT_FONT ((Font){ 12, INK_TEXT, ALIGN_LEFT })

static gboolean
count_node (const Search *search, const Event *event, gpointer data)
{
  GArray *nodes = data;

  if (event->kind != EVENT_VISIT)
    return FALSE;
  if ((guint) event->depth >= nodes->len)
    g_array_set_size (nodes, event->depth + 1);
  g_array_index (nodes, guint64, event->depth)++;
  return FALSE;
}

/* A lone number is the input of many problems, so then the program must give the answer too. */
static gboolean
is_for_puzzle (const Watch *watch, const Setup *setup, const Search *search)
{
  g_autofree char *input = g_strstrip (g_strdup (watch->input));
  Solution solution = search_get_answer (search);
  g_autofree char *answer = setup_format_answer (setup, &solution);

  if (strpbrk (input, " \t\n") != NULL)
    return TRUE;
  if (answer == NULL || watch->run == NULL)
    return FALSE;

  g_autofree char *output = g_strstrip (g_strdup (watch->run->output));
  const char *last_line = strrchr (output, '\n');

  return *output != '\0' && g_str_has_suffix (answer, last_line != NULL ? last_line : output);
}

TextbookDepths *
textbook_depths_new (const Watch *watch, GCancellable *cancellable)
{
  if (strlen (watch->input) > LONGEST_PUZZLE || !g_utf8_validate (watch->input, -1, NULL))
    return NULL;

  g_autoptr (Setup) plain = setup_read (NULL, watch->input, 0, NULL, NULL);

  if (plain == NULL)
    return NULL;

  g_autoptr (Setup) setup = setup_vary_preset (plain, PRESET_TEXTBOOK);
  SearchSpec spec = setup_get_spec (setup, (Limits){ .seconds = SECONDS });
  g_autoptr (Search) search = search_new (&spec);
  g_autoptr (TextbookDepths) self = g_new (TextbookDepths, 1);

  *self = (TextbookDepths){ setup->puzzle, g_array_new (FALSE, TRUE, sizeof (guint64)) };
  self->finished =
    outcome_is_finished (search_finish (search, count_node, self->nodes, NULL, cancellable));
  return is_for_puzzle (watch, setup, search) ? g_steal_pointer (&self) : NULL;
}

void
textbook_depths_free (TextbookDepths *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}

typedef struct
{
  guint depths;
  guint band;   /* the depths in a row */
  guint64 most; /* in any row */
} Scale;

static guint64
sum_counts (const GArray *counts, guint from, guint length)
{
  guint64 sum = 0;

  for (guint depth = from; counts != NULL && depth < MIN (from + length, counts->len); depth++)
    sum += g_array_index (counts, guint64, depth);
  return sum;
}

static void
paint_bars (const Scale *scale, const GArray *counts, const char *title, Ink ink, Canvas *canvas,
            Rect area)
{
  double room = MAX (area.width - label_width (COUNT (scale->most), TEXT_FONT) - GAP, GAP);

  draw_label (canvas, title, (Point){ area.x, ROW / 2.0 },
              (Font){ 13, INK_TEXT, ALIGN_LEFT, .bold = TRUE, .max_width = area.width });
  draw_label (canvas, COUNT (sum_counts (counts, 0, counts->len)), (Point){ area.x, 1.5 * ROW },
              TEXT_FONT);
  for (guint row = 0; row * scale->band < counts->len; row++)
    {
      guint64 count = sum_counts (counts, row * scale->band, scale->band);
      Rect bar = { area.x, (row + 2) * ROW + 2,
                   MAX (room * (double) count / (double) scale->most, 1.5), ROW - 4 };

      draw_box (canvas, bar, MIN (2, bar.width / 2), ink, 1);
      draw_label (canvas, COUNT (count), (Point){ bar.x + bar.width + 4, rect_center (bar).y },
                  TEXT_FONT);
    }
}

static Scale
choose_scale (const GArray *own, const GArray *other)
{
  Scale scale = { MAX (own->len, 1), .most = 1 };

  if (other != NULL)
    scale.depths = MAX (scale.depths, other->len);
  scale.band = (scale.depths + MOST_ROWS - 1) / MOST_ROWS;
  for (guint from = 0; from < scale.depths; from += scale.band)
    {
      scale.most = MAX (scale.most, sum_counts (own, from, scale.band));
      scale.most = MAX (scale.most, sum_counts (other, from, scale.band));
    }
  return scale;
}

double
textbook_depths_paint (const Watch *watch, const TextbookDepths *textbook, Canvas *canvas,
                       double width)
{
  Scale scale = choose_scale (watch->calls_by_depth, textbook != NULL ? textbook->nodes : NULL);
  guint rows = (scale.depths + scale.band - 1) / scale.band;
  Font font = { 12, INK_DIM, ALIGN_RIGHT };
  double margin = MAX (label_width (COUNT (scale.depths), font), label_width (_ ("All"), font));
  Rect area = { margin + GAP, 0, (width - margin) / (textbook != NULL ? 2 : 1) - GAP };

  if (canvas == NULL)
    return (rows + 2) * ROW;
  draw_label (canvas, _ ("All"), (Point){ margin, 1.5 * ROW }, font);
  for (guint row = 0; row < rows; row++)
    draw_label (canvas, COUNT ((guint64) row * scale.band), (Point){ margin, (row + 2.5) * ROW },
                font);
  paint_bars (&scale, watch->calls_by_depth, _ ("Your program"), INK_ACCENT, canvas, area);
  if (textbook != NULL)
    {
      g_autofree char *title =
        g_strdup_printf (textbook->finished ? _ ("Textbook (%s)") : _ ("Textbook (%s), unfinished"),
                         _ (textbook->puzzle->title));

      area.x += area.width + GAP;
      paint_bars (&scale, textbook->nodes, title, INK_LINE, canvas, area);
    }
  return (rows + 2) * ROW;
}
