#include "puzzles/mayan/cascade.h"

Pose
pose_of_board (const Board *board)
{
  Pose pose = { 0 };

  for (int x = 0; x < BOARD_WIDTH; x++)
    for (int y = 0; y < board_height (board, x); y++)
      pose.sprites[pose.count++] = (Sprite){ board_get (board, CELL (x, y)), { x, y }, 1 };
  return pose;
}

static int
cell_of (const Sprite *sprite)
{
  return CELL ((int) sprite->at.x, (int) sprite->at.y);
}

static Board
board_of_pose (const Pose *pose)
{
  Board board = { 0 };

  for (const Sprite *sprite = pose->sprites; sprite < pose->sprites + pose->count; sprite++)
    if (sprite->size > 0)
      board_set (&board, cell_of (sprite), sprite->color);
  return board;
}

static gboolean
fall (Pose *pose)
{
  Board board = board_of_pose (pose);
  gboolean fell = FALSE;

  for (Sprite *sprite = pose->sprites; sprite < pose->sprites + pose->count; sprite++)
    {
      Cells below = board_blocks (&board) & COLUMN_CELLS ((int) sprite->at.x)
                    & (CELL_BIT (cell_of (sprite)) - 1);

      if (sprite->size > 0 && __builtin_popcountll (below) < (int) sprite->at.y)
        {
          sprite->at.y = __builtin_popcountll (below);
          fell = TRUE;
        }
    }
  return fell;
}

static gboolean
vanish (Pose *pose)
{
  Board board = board_of_pose (pose);
  Cells lines = board_lines (&board);

  for (Sprite *sprite = pose->sprites; sprite < pose->sprites + pose->count; sprite++)
    if (lines & CELL_BIT (cell_of (sprite)))
      sprite->size = 0;
  return lines != 0;
}

Cascade *
cascade_new (const Board *board, Push push, gboolean once)
{
  Cascade *cascade = g_new0 (Cascade, 1);
  Pose pose = pose_of_board (board);
  int rounds = once ? 1 : MAX_BLOCKS;

  cascade->poses[cascade->count++] = pose;
  for (Sprite *sprite = pose.sprites; sprite < pose.sprites + pose.count; sprite++)
    if (cell_of (sprite) == push.from)
      sprite->at.x += push_direction (push);
    else if (cell_of (sprite) == push.to)
      sprite->at.x -= push_direction (push);
  do
    {
      cascade->poses[cascade->count++] = pose;
      if (fall (&pose))
        cascade->poses[cascade->count++] = pose;
    }
  while (rounds-- > 0 && vanish (&pose));
  return cascade;
}

Pose
cascade_get_pose (const Cascade *cascade, double time)
{
  double position = CLAMP (time, 0, 1) * (cascade->count - 1);
  int stage = MIN ((int) position, cascade->count - 2);
  double share = position - stage;
  Pose pose = cascade->poses[stage];

  share = share * share * (3 - 2 * share);
  for (int i = 0; i < pose.count; i++)
    {
      const Sprite *next = &cascade->poses[stage + 1].sprites[i];

      pose.sprites[i].at = point_mix (pose.sprites[i].at, next->at, share);
      pose.sprites[i].size = mix (pose.sprites[i].size, next->size, share);
    }
  return pose;
}
