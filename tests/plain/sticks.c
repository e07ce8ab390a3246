#include "plain/plain.h"

#define LARGEST_PILE 65
#define LONGEST 50

typedef struct
{
  Plain *plain;
  gboolean list_order, same_length, first_piece, last_piece, never_reopen;
  int count;
  int pieces[LARGEST_PILE];
  gboolean used[LARGEST_PILE];
  int length;
  gboolean stuck; /* the sticks after a finished one have failed */
} Pile;

/* What the pieces tried at one node have shown. */
typedef struct
{
  gboolean failed[LONGEST + 1];
  const char *given_up;
  gboolean stuck;
} Lessons;

static const char *
test_piece (const Pile *pile, const Lessons *lessons, int piece, int last)
{
  if (pile->list_order && piece < last)
    return "list-order";
  if (lessons->given_up != NULL)
    return lessons->given_up;
  if (pile->same_length && lessons->failed[pile->pieces[piece]])
    return "same-length";
  return lessons->stuck ? "never-reopen" : NULL;
}

static void
learn (const Pile *pile, Lessons *lessons, int length, int room)
{
  if (pile->first_piece && room == pile->length)
    lessons->given_up = "first-piece";
  else if (pile->last_piece && room == length)
    lessons->given_up = "last-piece";
  lessons->stuck = pile->never_reopen && pile->stuck;
}

static gboolean search (Pile *pile, int left, int room, int last, gint64 node);

static gboolean
lay (Pile *pile, int left, int room, int piece, gint64 node)
{
  gboolean finishes = room == pile->pieces[piece];

  pile->used[piece] = TRUE;
  if (search (pile, left - 1, finishes ? pile->length : room - pile->pieces[piece],
              finishes ? -1 : piece, node))
    return TRUE;
  pile->used[piece] = FALSE;
  pile->stuck |= finishes;
  return FALSE;
}

static gboolean
search (Pile *pile, int left, int room, int last, gint64 node)
{
  Lessons lessons = { 0 };

  if (left == 0)
    {
      plain_log (pile->plain, "solution %" G_GINT64_FORMAT, node);
      return TRUE;
    }
  for (int piece = 0; piece < pile->count; piece++)
    {
      int length = pile->pieces[piece];

      if (pile->used[piece] || length > room)
        continue;

      const char *cut = test_piece (pile, &lessons, piece, last);
      gint64 child = plain_reach (pile->plain, node, cut, "%d", length);

      lessons.failed[length] |= !pile->list_order || piece > last;
      if (cut != NULL)
        continue;
      if (lay (pile, left, room, piece, child))
        return TRUE;
      learn (pile, &lessons, length, room);
    }
  plain_log (pile->plain, "backtrack %" G_GINT64_FORMAT, node);
  return FALSE;
}

static int
compare_descending (gconstpointer a, gconstpointer b)
{
  return *(const int *) b - *(const int *) a;
}

static gboolean
try_length (Pile *pile, int length, gint64 root)
{
  pile->length = length;
  pile->stuck = FALSE;
  return search (pile, pile->count, length, -1,
                 plain_reach (pile->plain, root, NULL, "L=%d", length));
}

char *
plain_sticks (Plain *plain, const char *text)
{
  g_auto (GStrv) words = plain_split (text);
  Pile pile = { plain,
                plain_uses (plain, "list-order"),
                plain_uses (plain, "same-length"),
                plain_uses (plain, "first-piece"),
                plain_uses (plain, "last-piece"),
                plain_uses (plain, "never-reopen") };
  gint64 root = plain_reach (plain, NO_PARENT, NULL, "root");
  int total = 0;
  int length = 0;

  for (int i = 1; i <= plain_number (words[0]); i++)
    if (plain_number (words[i]) <= LONGEST)
      {
        total += pile.pieces[pile.count++] = plain_number (words[i]);
        length = MAX (length, plain_number (words[i]));
      }
  if (plain_uses (plain, "longest-first"))
    qsort (pile.pieces, pile.count, sizeof *pile.pieces, compare_descending);
  if (total == 0)
    plain_log (plain, "solution %" G_GINT64_FORMAT, root);
  while (length > 0 && (total % length != 0 || !try_length (&pile, length, root)))
    length++;
  plain_log (plain, "done");
  return g_strdup_printf ("%d", length);
}
