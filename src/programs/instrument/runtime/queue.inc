/* Added to a program whose queue is watched: what every kind of queue shares.
 *
 * Each item that is pushed becomes a node. Its parent is the item that the program is working on,
 * here called the current one. There is a current item only inside the search's loop, so what is
 * pushed outside the loop is a root. One pass through the loop's body is a round.
 *
 * Whenever the program does something that leaves the parent of a push unclear, the line is noted as
 * a doubt, and the tutor then draws no tree at all. */

/* In the depth of a node with no number: an item that the program has put in place without a push.
 * It becomes a root when it is first used. */
#define STW_PREPARED 0xffffffffU

struct stw_node
{
  unsigned number; /* from 1, or 0 for none */
  unsigned depth;  /* of its children */
};

/* What holds within one run of the loop. */
struct stw_search
{
  int is_running;
  int is_fresh;   /* it has not used an item yet */
  int is_unclear; /* a push now would have no sure parent */
  struct stw_node current;
  int is_used;            /* the current item was more than compared */
  unsigned line;          /* where the current item was looked at */
  struct stw_node peeked; /* looked at after the current one was taken */
  const void *taken_from; /* the queue that the current item has left in this round, or 0 */
  unsigned taken_parts;   /* in this round */
};

static struct stw_search stw_now;
static unsigned stw_expanded;
static unsigned stw_pushes;
static int stw_pushed_parts; /* of an item that is not complete yet */

STW_SLOW void
stw_doubt (unsigned line)
{
  if (!stw_h->doubt)
    stw_h->doubt = line;
}

STW_FAST void
stw_queue_step (unsigned word, unsigned line)
{
  unsigned long long step = stw_h->steps;

  if (__builtin_expect (step >= stw_h->alert, 0))
    stw_note_step (line, word);
  if (step < stw_h->kept)
    stw_r->shape.words[step] = word;
  stw_h->steps = step + 1;
}

/* Returns the state outside the loop, for stw_leave_search() to put back. */
STW_FAST struct stw_search
stw_enter_search (void)
{
  struct stw_search outside = stw_now;
  struct stw_search fresh = { 1, 1 };

  stw_now = fresh;
  return outside;
}

STW_FAST void
stw_leave_search (const struct stw_search *outside)
{
  stw_now = *outside;
  stw_pushed_parts = 0;
}

STW_FAST void
stw_begin_round (unsigned line)
{
  struct stw_node none = { 0, 0 };

  if (stw_pushed_parts != 0)
    stw_doubt (line);
  /* A loop may fetch its next item at the end of its body. */
  if (stw_now.taken_from)
    stw_now.current = stw_now.is_unclear ? stw_now.peeked : none;
  stw_now.peeked = none;
  stw_now.taken_from = 0;
  stw_now.taken_parts = 0;
  stw_now.is_unclear = 0;
}

STW_FAST int
stw_owes_expansion (void)
{
  return stw_now.current.number != 0 && stw_now.current.number != stw_expanded;
}

STW_FAST void
stw_expand (void)
{
  stw_expanded = stw_now.current.number;
  stw_queue_step (STW_EXPAND | (stw_expanded - 1), stw_now.line);
}

/* The node that the item which is being pushed will be. */
STW_FAST struct stw_node
stw_next_node (void)
{
  struct stw_node node = { stw_pushes + 1, stw_now.current.depth + 1 };

  return node;
}

STW_FAST void
stw_push (unsigned line, int has_place)
{
  if (stw_now.is_unclear)
    stw_doubt (line);
  if (has_place)
    stw_place_node (stw_pushes, stw_here);
  stw_pushes++;
  stw_count_depth (stw_now.current.depth);
  stw_queue_step (stw_now.current.number, line);
  STW_FLUSH;
}

/* The next push is a root, though the loop is running. */
STW_FAST void
stw_begin_root (void)
{
  stw_now.current.number = stw_now.current.depth = 0;
  stw_now.is_unclear = 0;
}
