/* Sticks as its two judges set it: Luogu with one case, and POJ with many and a final 0. */
#include "puzzles/sticks/parts.h"

#include <glib/gi18n.h>

#define MOST_AT_POJ 64
#define MOST_CASES 4

static void
insert_piece (Choices *choices, SticksCase *pieces, int length)
{
  int place = pieces->count - choose (choices, 0, pieces->count);

  pieces->lengths[pieces->count++] = pieces->lengths[place];
  pieces->lengths[place] = length;
}

/* Sticks of three or four pieces each are the ones that a greedy program gets wrong. */
static SticksCase
draw_case (Choices *choices, int scale, int most_pieces)
{
  int sticks = choose_scaled (choices, 3, 20, scale);
  int longest = choose_scaled (choices, 12, LONGEST_PIECE, MIN (3 * scale, 100));
  int length = choose (choices, 1, longest * (1 + scale / 50) + longest / 2);
  int shortest = choose (choices, 1, MAX (1, MIN (length, longest) / 3));
  SticksCase pieces = { 0 };

  for (int stick = 0; stick == 0 || choose_more (choices, stick, sticks); stick++)
    for (int left = length, piece = 0; left > 0 && pieces.count < most_pieces; left -= piece)
      {
        piece = choose (choices, shortest, longest);
        piece = MIN (piece, left);
        insert_piece (choices, &pieces, piece);
      }
  if (pieces.count < most_pieces && choose_chance (choices, 15))
    insert_piece (choices, &pieces, choose (choices, 1, longest));
  return pieces;
}

static char *
draw_one (Choices *choices, int scale)
{
  SticksCase pieces = draw_case (choices, scale, MAX_PIECES);

  return sticks_write_cases (&pieces, 1, FALSE);
}

/* A second case finds what the first has left in the program's globals. */
static char *
draw_many (Choices *choices, int scale)
{
  SticksCase cases[MOST_CASES];
  int wanted = choose (choices, 1, MOST_CASES);
  int count = 0;

  while (count == 0 || (count < MOST_CASES && choose_more (choices, count, wanted)))
    {
      cases[count] = draw_case (choices, count == 0 ? scale : MIN (scale, 20), MOST_AT_POJ);
      count++;
    }
  return sticks_write_cases (cases, count, TRUE);
}

static gboolean
is_one_case (const char *text, gconstpointer data)
{
  return !((const SticksInput *) data)->ends_in_zero;
}

static gboolean
is_one_of_many (const char *text, gconstpointer data)
{
  const SticksInput *input = data;
  g_autofree char *trimmed = g_strchomp (g_strdup (text));

  return input->cases[0].count <= MOST_AT_POJ && g_str_has_suffix (trimmed, "\n0");
}

static GStrv
split (const char *text)
{
  g_autoptr (Source) source = source_new_untitled (text);
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  SticksInput *input = source->lines->len > 0 ? sticks_parse (&(Reader){ source }, NULL) : NULL;

  if (input == NULL)
    return NULL;
  for (int i = 0; i < input->n_cases; i++)
    {
      g_autofree char *one = sticks_write_cases (&input->cases[i], 1, TRUE);

      g_strv_builder_add (texts, one);
    }
  g_atomic_rc_box_release (input);
  return g_strv_builder_end (texts);
}

static const char *
note_long_pieces (gconstpointer plan, const Solution *right)
{
  return ((const SticksPlan *) plan)->n_left_out > 0
           ? N_ ("Older judges’ files hold pieces longer than 50, which are to be left out.")
           : NULL;
}

#define SAMPLE "9\n5 2 1 5 2 1 5 2 1\n"
#define SECOND "4\n1 2 3 4\n"
#define THIRD "3\n13 9 4\n"
#define FOURTH "2\n20 17\n"
#define FIFTH "5\n11 8 9 10 19\n"
#define FIFTIES "50 50 50 50 50 50 50 50 50 50 50 50 50 50 50 50 "
#define ALL_BUT_ONE FIFTIES FIFTIES FIFTIES "50 50 50 50 50 50 50 50 50 50 50 50 50 50 50 "
#define TRAPS(end)                                                                                 \
  "1\n1\n" end, "1\n50\n" end, "3\n7 7 7\n" end, "3\n2 2 3\n" end, "6\n3 3 2 2 2 2\n" end,         \
    "9\n15 3 2 11 4 1 8 8 8\n" end, "64\n" ALL_BUT_ONE "49\n" end, "4\n60 2 1 3\n" end

static const char *const luogu_traps[] = { TRAPS (""), "65\n" ALL_BUT_ONE "25 25\n", NULL };
static const char *const poj_traps[] = { TRAPS ("0\n"), SAMPLE "1\n2\n" SAMPLE "0\n", NULL };

/* A program that reads many cases answers one too, so POJ comes first, to win that tie. */
const Contest sticks_contests[] = {
  {
    .hints = (const char *const[]){ "stick", "1011", "木棍", "木棒", NULL },
    .seconds = 1,
    .quick_nodes = 20000,
    .most_nodes = 2000000,
    .always_solvable = TRUE,
    .probes = { SAMPLE SECOND "0\n", SECOND THIRD "0\n", THIRD FOURTH "0\n", SECOND FIFTH "0\n",
                SAMPLE FOURTH "0\n" },
    .traps = poj_traps,
    .draw = draw_many,
    .is_legal = is_one_of_many,
    .split = split,
    .open_input = note_long_pieces,
  },
  {
    .hints = (const char *const[]){ "stick", "1120", "木棍", "木棒", NULL },
    .seconds = 1,
    .quick_nodes = 20000,
    .most_nodes = 2000000,
    .always_solvable = TRUE,
    .probes = { SAMPLE, SECOND, THIRD, FOURTH, FIFTH },
    .traps = luogu_traps,
    .draw = draw_one,
    .is_legal = is_one_case,
    .open_input = note_long_pieces,
  },
  { 0 },
};
