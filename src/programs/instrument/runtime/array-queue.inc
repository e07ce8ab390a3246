/* Added to a program that keeps its queue in arrays, with a head and a tail of its own.
 *
 * A table gives the node in each slot of the arrays. The added code reports every store at the tail,
 * every move of the tail and every read at the head. An item is pushed once the tail has moved and
 * its fields are stored, in the slot of the last store. So it does not matter whether the program
 * counts from 0 or from 1, moves the tail first or last, or wraps around. */

#define STW_SLOTS (1U << 22)
#define STW_SLOT(slot) stw_slots[(unsigned long long) (slot) % STW_SLOTS]

static struct stw_node stw_slots[STW_SLOTS];
static long long stw_stored_slot;
static int stw_has_stored;
static long long stw_pushed_slot = -1;
static long long stw_read_slot;
static struct stw_node stw_read_node;

STW_FAST long long
stw_store (long long slot)
{
  /* As in "q[1].x = 1; tail = 1;". A late store into the newest item prepares nothing. */
  if (!stw_now.is_running && slot != stw_pushed_slot)
    {
      STW_SLOT (slot).number = 0;
      STW_SLOT (slot).depth = STW_PREPARED;
    }
  stw_stored_slot = slot;
  stw_has_stored = 1;
  return slot;
}

/* @change is 1, or -1 where the program takes back an item that it has only tried. */
STW_FAST void
stw_move_tail (int change)
{
  stw_pushed_parts += change;
}

/* An item takes @width slots. A round that takes more has several items in hand. */
STW_FAST void
stw_move_head (unsigned width, unsigned line)
{
  stw_now.taken_parts++;
  if (stw_now.is_running && stw_now.taken_parts > width)
    stw_doubt (line);
}

/* Whether an item is ready to be pushed. Its last slot is then stw_stored_slot. */
STW_FAST int
stw_has_item (int width, unsigned line)
{
  int has_stored = stw_has_stored;

  if (stw_pushed_parts >= 0 && stw_pushed_parts < width)
    return 0;
  if (stw_now.is_running && (stw_pushed_parts != width || !has_stored))
    stw_doubt (line);
  has_stored = has_stored && stw_pushed_parts > 0;
  stw_pushed_parts = 0;
  stw_has_stored = 0;
  return has_stored;
}

STW_FAST void
stw_push_slot (long long slot, unsigned line, int has_place)
{
  STW_SLOT (slot) = stw_next_node ();
  stw_pushed_slot = slot;
  stw_push (line, has_place);
}

/* Only the first read of a round tells which item the program works on. */
STW_FAST int
stw_is_first_read (void)
{
  return stw_now.is_running && !stw_now.taken_from;
}

/* Whether @slot holds a start that was never pushed. The first slot that a search reads is one even
 * if nothing was stored there, since an array begins with zeros. */
STW_FAST int
stw_holds_start (long long slot)
{
  return STW_SLOT (slot).number == 0 && (stw_now.is_fresh || STW_SLOT (slot).depth == STW_PREPARED);
}

/* The slot is emptied, so that a later search does not find this one's nodes in it. */
STW_FAST void
stw_take_slot (long long slot, unsigned line)
{
  struct stw_node none = { 0, 0 };

  if (STW_SLOT (slot).number != 0 || slot != stw_read_slot)
    stw_read_node = STW_SLOT (slot);
  STW_SLOT (slot) = none;
  stw_read_slot = slot;
  stw_now.current = stw_read_node;
  stw_now.line = line;
  stw_now.taken_from = stw_slots;
  stw_now.is_fresh = 0;
  /* It has read past the tail. That does no harm to the tree, unless it goes on from there. */
  stw_now.is_unclear = stw_read_node.number == 0;
}

/* Within the loop, each push must come after a read at the head. */
STW_FAST void
stw_expect_parent (void)
{
  if (stw_now.is_running && !stw_now.is_fresh && !stw_now.taken_from)
    stw_now.is_unclear = 1;
}
