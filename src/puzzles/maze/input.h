/* A maze as it was read, and its text. */
#pragma once

#include "draw/lattice.h"
#include "text/reader.h"
#include "text/trimming.h"

#define MOST_SIDE 1000

typedef enum
{
  ASK_WAY,
  ASK_PATHS,
  ASK_REGIONS,
  N_ASKS
} Ask;

/* The moves that a cell has. */
typedef enum
{
  GAIT_FOUR,
  GAIT_EIGHT,
  GAIT_KNIGHT,
  N_GAITS
} Gait;

typedef struct
{
  Ask ask;
  Gait gait;
  int rows;
  int columns;
  Spot start;
  Spot goal;
  int later_cases; /* how many more mazes follow this one in its box */
  guint8 walls[];  /* row by row: 1 for a wall, and 0 for an open cell */
} MazeInput;

/* As the line "ask=way moves=4" has them. Each list ends with NULL. */
extern const char *const maze_ask_names[N_ASKS + 1];
extern const char *const maze_gait_names[N_GAITS + 1];

/* An open maze that asks for the way from corner to corner, in a box of g_atomic_rc_box_alloc(). */
MazeInput *maze_input_new (int rows, int columns);
MazeInput *maze_input_copy (const MazeInput *input);
void maze_input_unref (MazeInput *input);

/* One input of all the @cases, which are of MazeInput. Copying it gives only the first. */
MazeInput *maze_input_join (const GPtrArray *cases);
int maze_count_cases (gconstpointer data);
gpointer maze_pick_case (gconstpointer data, int index);

static inline gboolean
spot_equal (Spot a, Spot b)
{
  return a.row == b.row && a.column == b.column;
}

static inline gboolean
maze_holds (const MazeInput *input, Spot spot)
{
  return spot.row >= 0 && spot.row < input->rows && spot.column >= 0
         && spot.column < input->columns;
}

/* The place of a cell in @walls, which is also the id of its region in a picture. */
static inline int
maze_index (const MazeInput *input, Spot spot)
{
  return spot.row * input->columns + spot.column;
}

static inline Spot
maze_spot_at (const MazeInput *input, guint64 index)
{
  return (Spot){ (int) (index / input->columns), (int) (index % input->columns) };
}

static inline gboolean
maze_is_wall (const MazeInput *input, Spot spot)
{
  return input->walls[maze_index (input, spot)] != 0;
}

/* parse.c */
gpointer maze_parse (Reader *reader, GError **error);
gboolean maze_owns_line (const Suspect *suspect);

/* Reads a row and a column, which count from @origin, at @index of @tokens. */
gboolean maze_read_spot (const Reader *reader, const GArray *tokens, guint index, int origin,
                         const MazeInput *input, Spot *spot, GError **error);

/* parse-rows.c: the forms that draw the maze, in the lines from @first up to, but without, @end. */
MazeInput *maze_parse_rows (Reader *reader, guint first, guint end, int origin, GError **error);

/* parse-cases.c: the forms with many mazes, from the line @first on. */
gboolean maze_has_cases (const Source *source, guint first);
GPtrArray *maze_parse_cases (Reader *reader, guint first, GError **error);

/* How many numbers @line has, or 0 if it has anything else or is too long to be a size or the ends.
 */
guint maze_count_numbers (const Line *line);

/* format.c. The first is in a judge's form where there is one, and the second is always a drawing.
 */
char *maze_format (gconstpointer data);
char *maze_format_drawing (const MazeInput *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeInput, maze_input_unref)
