#include "tools/paper/worksheet.h"

#include "document/bookmarks.h"
#include "draw/shapes.h"
#include "puzzles/strategies/queues.h"
#include "text/format.h"
#include "tools/paper/exercises.h"
#include "tools/paper/sheets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_QUESTIONS 7
#define LONGEST_INPUT 400
#define ANSWER_HEIGHT 34
#define QUESTION_HEIGHT 84
#define LEAST_TREE_HEIGHT 260
#define MOST_STRETCH 1.4
#define RULES_SHARE 0.6
#define INDENT 16
#define TREE_ROOM ((Rect){ 0, 0, 560, 480 })

#define PLAIN ((Font){ .size = 16, .ink = INK_TEXT })
#define TYPED ((Font){ .size = 16, .ink = INK_TEXT, .mono = TRUE })
#define CODE ((Font){ .size = 15, .ink = INK_TEXT })
#define BOLD ((Font){ .size = 17, .ink = INK_TEXT, .bold = TRUE })

static int
count_bookmarks_in (const GArray *places, const Setup *setup)
{
  int count = 0;

  for (guint i = 0; i < places->len; i++)
    count += saved_place_is_in (&g_array_index (places, SavedPlace, i), setup);
  return count;
}

static GArray *
list_places (const Document *document)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (SavedPlace));

  g_array_set_clear_func (places, (GDestroyNotify) saved_place_clear);
  for (int i = 0; i < bookmarks_count (document); i++)
    {
      SavedPlace saved = bookmarks_get_place (document, i);

      g_array_append_val (places, saved);
    }
  return places;
}

Setup *
worksheet_find_search (const Document *document, const Setup *setup)
{
  g_autoptr (GArray) places = list_places (document);
  Setup *commonest = setup_ref (setup);
  int most = 0;

  for (guint i = 0; i < places->len; i++)
    {
      g_autoptr (Setup) shown =
        document_get_setup_at (document, &g_array_index (places, SavedPlace, i));
      int count = count_bookmarks_in (places, shown);

      if (count <= most)
        continue;
      most = count;
      setup_unref (commonest);
      commonest = g_steal_pointer (&shown);
    }
  return commonest;
}

static void
write_all (Sheets *sheets, const char *text, Font font)
{
  while (*text != '\0')
    text = sheets_write (sheets, text, font);
}

/* The order of a list can decide the order of the moves, and no picture shows it. The wide spaces
 * of a typewriter keep numbers apart. */
static void
write_input (Sheets *sheets, const Setup *setup)
{
  g_autofree char *input = setup->puzzle->text.format (setup->input);
  g_autoptr (GString) line = g_string_new (g_strchomp (input));

  g_string_replace (line, "\n", " / ", 0);

  g_autofree char *text = g_strdup_printf (_ ("The input, line by line: %s"), line->str);

  if (g_utf8_strlen (text, -1) <= LONGEST_INPUT)
    write_all (sheets, text, TYPED);
}

/* The task, and each technique in use by its rule alone, since its reason tells a mistake. */
static char *
list_rules (const Setup *setup)
{
  GString *text = g_string_new (NULL);
  Moment start = moment_of_node (setup, &(Path){ 0 }, VERDICT_OPEN);

  start.discreet = TRUE;

  g_autofree char *task = moment_explain (&start);

  g_string_append_printf (
    text, "%s\n%s", task,
    _ ("Each question stops the search at one step. Tick your answer, and say why."));
  if (setup_stores_states (setup))
    g_string_append_printf (text, "\n%s",
                            _ ("If a result is a duplicate, its stored copy is in the tree."));
  if (setup_is_two_way (setup))
    g_string_append_printf (text, "\n%s", _ ("The forward side goes first, and on a tie."));
  g_string_append (text, "\n• ");
  g_string_append_printf (text, _ ("%1$s: %2$s"), _ ("The order, unless a rule changes it"),
                          _ (setup->puzzle->order));
  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (setup->techniques & ~setup->strategy->unused, i))
      {
        int badge = puzzle_get_badge (setup->puzzle, i);
        const Technique *technique = &setup->puzzle->techniques[i];

        g_string_append_printf (text, "\n%s ", badge > 0 ? CIRCLED (badge) : "•");
        /* Translators: a technique's title, and its rule. */
        g_string_append_printf (text, _ ("%1$s: %2$s"), _ (technique->title), _ (technique->rule));
      }
  return g_string_free (text, FALSE);
}

/* Returns its height. With no @canvas it only measures. */
static double
paint_program (Canvas *canvas, const Setup *setup, Rect area)
{
  double y = area.y;

  for (const CodeLine *line = setup->strategy->code; line->text != NULL; line++)
    {
      Font font = CODE;

      if (!setup_runs_line (setup, line))
        continue;
      font.max_width = area.width - line->indent * INDENT;
      if (canvas != NULL)
        draw_paragraph (canvas, _ (line->text), (Point){ area.x + line->indent * INDENT, y }, font);
      y += paragraph_extent (_ (line->text), font).height;
    }
  return y - area.y;
}

/* The rules, and beside them the program that applies them. */
static void
write_preface (Sheets *sheets, const Setup *setup)
{
  g_autofree char *rules = list_rules (setup);
  double width = sheets_get_width (sheets);
  Rect program = { .width = width * (1 - RULES_SHARE) - 2 * SHEET_GAP };
  Font font = PLAIN;

  font.max_width = width * RULES_SHARE;
  write_all (sheets, _ ("Name: ______________________________"), BOLD);

  double height = MAX (paragraph_extent (rules, font).height, paint_program (NULL, setup, program));
  Rect area = sheets_take (sheets, height + SHEET_GAP);

  program.x = area.x + width - program.width;
  program.y = area.y;
  draw_paragraph (sheets_get_canvas (sheets), rules, (Point){ area.x, area.y }, font);
  paint_program (sheets_get_canvas (sheets), setup, program);
  write_input (sheets, setup);
}

/* A choice stays on one line. No-break spaces would not see to that in Chinese. */
static char *
list_choices (const Question *question, double width)
{
  GString *text = g_string_new (NULL);
  double used = 0;

  for (guint i = 0; i < question->choices->len; i++)
    {
      g_autofree char *choice = g_strdup_printf (
        "□ %c. %s      ", 'A' + i, (const char *) g_ptr_array_index (question->choices, i));
      double needed = label_width (choice, PLAIN);

      if (i > 0 && used + needed > width)
        {
          g_string_append_c (text, '\n');
          used = 0;
        }
      g_string_append (text, choice);
      used += needed;
    }
  return g_string_free (text, FALSE);
}

static void
paint_exercise (Sheets *sheets, const Exercise *exercise, guint number, double height)
{
  g_autofree char *question = g_strdup_printf ("%u. %s", number, exercise->question->text);
  Canvas *canvas = sheets_get_canvas (sheets);
  Rect area = sheets_take (sheets, height);
  g_autofree char *choices = list_choices (exercise->question, area.width);
  Point blank = { area.x, area.y + area.height - 10 };

  sheets_paint_text (sheets, question, BOLD, &area);
  sheets_paint_text (sheets, choices, PLAIN, &area);
  area.height -= ANSWER_HEIGHT;
  if (exercise_is_pictured (exercise))
    sheets_paint_tree (sheets, exercise->scene,
                       sheets_paint_pictures (sheets, &exercise->shown, FALSE, area));
  blank.x += draw_label (canvas, _ ("Why?"), blank, (Font){ 16, INK_TEXT, ALIGN_LEFT }) + 8;
  draw_line (canvas, (Point){ blank.x, blank.y + 8 }, (Point){ area.x + area.width, blank.y + 8 },
             (Pen){ INK_LINE, 0.8, TRUE });
}

static double
measure_block (const GPtrArray *exercises, guint index)
{
  const Exercise *exercise = g_ptr_array_index (exercises, index);
  double least = exercise_is_pictured (exercise) ? LEAST_TREE_HEIGHT : 0;
  Rect tree = exercise_measure_tree (exercise);

  return QUESTION_HEIGHT + CLAMP (tree.height, least, TREE_ROOM.height) + ANSWER_HEIGHT;
}

/* Paints as many as fit, from @first on, and stretches them to the foot. Returns the next. */
static guint
fill_page (Sheets *sheets, const GPtrArray *exercises, guint first)
{
  /* All that is left of the page, however little. */
  double room = sheets_share_rest (sheets, 1, 100);
  double needed = 0;
  guint end = first;

  while (end < exercises->len && needed + measure_block (exercises, end) <= room)
    needed += measure_block (exercises, end++);
  for (guint i = first; i < end; i++)
    paint_exercise (sheets, g_ptr_array_index (exercises, i), i + 1,
                    floor (measure_block (exercises, i) * MIN (room / needed, MOST_STRETCH)));
  sheets_break (sheets, NULL);
  return end;
}

static void
write_key (Sheets *sheets, const Exercise *exercise, guint number)
{
  const Question *question = exercise->question;
  g_autofree char *sentence = moment_explain (&exercise->outcome);
  g_autofree char *reason = g_strdup_printf ("%s %s\n", sentence, question->reason);
  /* Translators: a question's number, the letter and the text of the right choice, and a step. */
  g_autofree char *answer =
    g_strdup_printf (_ ("%1$u. %2$c: %3$s (step %4$s)"), number, 'A' + question->right,
                     (const char *) g_ptr_array_index (question->choices, question->right),
                     COUNT (exercise->outcome.counters.steps - 1));

  write_all (sheets, answer, BOLD);
  write_all (sheets, reason, PLAIN);
}

static GBytes *
write_pages (const char *name, const Setup *setup, const GPtrArray *exercises, GError **error)
{
  g_autofree char *title = g_strdup_printf (_ ("Worksheet: %s"), name);
  g_autofree char *key_title = g_strdup_printf (_ ("Key: %s"), name);
  g_autoptr (Sheets) sheets = sheets_new (title);

  write_preface (sheets, setup);
  for (guint next = 0; next < exercises->len;)
    next = fill_page (sheets, exercises, next);
  sheets_break (sheets, key_title);
  for (guint i = 0; i < exercises->len; i++)
    write_key (sheets, g_ptr_array_index (exercises, i), i + 1);
  return sheets_finish (sheets, error);
}

GBytes *
worksheet_write (const Document *document, const Setup *setup, Limits limits, GError **error)
{
  g_autoptr (Setup) asked = worksheet_find_search (document, setup);
  g_autoptr (Walk) walk = walk_new_whole (asked, limits);
  g_autoptr (GPtrArray) exercises =
    setup_can (asked, CAN_PREDICT) ? exercises_choose (walk, MOST_QUESTIONS, TREE_ROOM) : NULL;
  g_autofree char *title = document_get_note (document, "Title");

  if (exercises != NULL && exercises->len > 0)
    return write_pages (*title != '\0' ? title : _ (asked->puzzle->title), asked, exercises, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _ ("this search has no step to ask about; expected a larger puzzle"));
  return NULL;
}
