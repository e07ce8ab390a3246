/* Added to a watched program, in C or C++: the counting and the log.
 *
 * Most steps only count, and set one bit of the shape. The tutor asks for some ranges of steps to be
 * logged, and head.alert is the next such step; so one comparison tells whether there is more to do.
 * At a logged step each variable is compared with its shadow, a copy of what was last logged, and
 * only the chunks that differ go into the log. */

#define STW_SLOW static __attribute__ ((noinline, cold, unused))
#define STW_FAST static __inline__ __attribute__ ((unused))
#define STW_CHUNK 128U
#define STW_LARGEST_ARGUMENT 1024U
#define STW_LARGE_VALUE (512U << 10)
#define STW_SMALL_VALUE (16U << 10)

/* Volatile, or a loop that never ends would keep its counts in registers. */
static volatile struct stw_record *stw_r;
#define stw_h (&stw_r->head)

/* The same without volatile, for what every call does: the compiler may then add to memory in one
 * instruction, and read a field once. STW_FLUSH must follow what is written there. */
#define stw_quick ((struct stw_record *) stw_r)
#define STW_FLUSH __asm__ __volatile__ ("" : : : "memory")

#define STW_COUNT(counter) stw_count (counter)
#define STW_REACH(at) (stw_h->line = (at), 0)
#define STW_TEST(counter, at) (stw_h->line = (at), STW_COUNT (counter))
#define STW_ALERT __builtin_expect (stw_quick->head.steps >= stw_quick->head.alert, 0)

/* It is 0, and tells GCC that its branch is the usual one. Clang has no hot labels. */
#ifdef __clang__
#define STW_USUAL 0
#else
#define STW_USUAL __extension__ ({ __label__ stw_usual; stw_usual: __attribute__ ((hot, unused)); 0; })
#endif

/* Whether the next step is logged. If so, the program's values are about to be read. */
#define STW_DUE (STW_ALERT && !stw_h->seeks && (stw_h->probing = 1, 1))

/* What was last logged of each variable. */
static struct
{
  unsigned char *bytes;
  unsigned room;
  unsigned size;
} stw_shadows[STW_VARIABLES];
static unsigned stw_shadows_used;

/* The cell of the call or the push that is about to be recorded. */
static struct stw_place stw_here = { STW_NO_PLACE, STW_NO_PLACE };

static void stw_keep_globals (void);

static __attribute__ ((constructor (101))) void
stw_start (void)
{
  stw_r = (struct stw_record *) stw_map (STW_FILE, sizeof (struct stw_record));
  if (!stw_r)
    stw_quit ();
  stw_h->started = STW_STARTED;
}

/* To add to a volatile takes three instructions, and this takes one. The empty asm makes sure that
 * the count is in memory. */
STW_FAST int
stw_count (unsigned counter)
{
  unsigned long long *count = (unsigned long long *) stw_r->counters + counter;

  *count += 1;
  __asm__ __volatile__ ("" : "+m" (*count));
  return 0;
}

STW_FAST unsigned
stw_min (unsigned long long a, unsigned b)
{
  return a < b ? (unsigned) a : b;
}

STW_SLOW void
stw_end_log (void)
{
  stw_h->alert = STW_NEVER;
  if (stw_h->quits)
    stw_quit ();
}

STW_SLOW void
stw_log (struct stw_entry entry, const void *bytes)
{
  unsigned char *at = (unsigned char *) stw_r->log + stw_h->logged;
  unsigned size = sizeof entry + (entry.length + 3) / 4 * 4;

  if (stw_h->log_full || size > STW_LOG_BYTES - stw_h->logged)
    {
      stw_h->log_full = 1;
      return;
    }
  __builtin_memcpy (at, &entry, sizeof entry);
  __builtin_memcpy (at + sizeof entry, bytes, entry.length);
  stw_h->logged = stw_h->logged + size;
}

/* Large arrays must leave room for the small ones that come after them. */
STW_SLOW void
stw_make_shadow (unsigned index, struct stw_form form)
{
  unsigned spare = STW_SHADOW_BYTES - STW_VARIABLES * STW_SMALL_VALUE;
  unsigned room = STW_SMALL_VALUE;

  if (form.type != STW_TEXT && stw_shadows_used + STW_LARGE_VALUE <= spare)
    room = STW_LARGE_VALUE;
  if (form.type != STW_TEXT && form.size < room)
    room = form.size;
  stw_shadows[index].bytes = (unsigned char *) stw_r->shadow + stw_shadows_used;
  stw_shadows[index].room = room;
  stw_shadows[index].size = ~0U;
  stw_shadows_used += room;
}

STW_SLOW void
stw_log_changes (struct stw_entry entry, const unsigned char *bytes)
{
  unsigned char *shadow = stw_shadows[entry.index].bytes;
  unsigned size = entry.form.size;

  /* An entry without bytes announces the variable, or its new size. */
  if (size != stw_shadows[entry.index].size)
    stw_log (entry, bytes);
  stw_shadows[entry.index].size = size;
  if (__builtin_memcmp (shadow, bytes, size) == 0)
    return;
  for (; entry.offset < size; entry.offset += STW_CHUNK)
    {
      entry.length = stw_min (size - entry.offset, STW_CHUNK);
      if (__builtin_memcmp (shadow + entry.offset, bytes + entry.offset, entry.length) == 0)
        continue;
      __builtin_memcpy (shadow + entry.offset, bytes + entry.offset, entry.length);
      stw_log (entry, bytes + entry.offset);
    }
}

STW_SLOW void
stw_keep_bytes (unsigned kind, unsigned index, const void *bytes, unsigned type, unsigned cell_size,
                unsigned columns, unsigned rows, unsigned long long size)
{
  struct stw_entry entry = { kind, index, 0, 0, 0, { type, cell_size, columns, rows, 0 } };

  if (type == STW_UNKNOWN)
    return;
  entry.form.size = stw_min (size, STW_LARGE_VALUE);
  if (kind != STW_VARIABLE)
    {
      entry.length = entry.form.size = stw_min (entry.form.size, STW_LARGEST_ARGUMENT);
      stw_log (entry, bytes);
      return;
    }
  if (!stw_shadows[index].bytes)
    stw_make_shadow (index, entry.form);
  entry.form.size = stw_min (entry.form.size, stw_shadows[index].room);
  stw_log_changes (entry, (const unsigned char *) bytes);
}

/* Looks for the first step after the counter head.sought has changed. */
STW_SLOW void
stw_seek (void)
{
  if (stw_h->steps == stw_h->seek_from)
    stw_h->seek_base = stw_r->counters[stw_h->sought];
  else if (stw_r->counters[stw_h->sought] != stw_h->seek_base)
    stw_h->seek_found = stw_h->steps;
  if (stw_h->seek_found != STW_NEVER || stw_h->steps + 1 >= stw_h->seek_to)
    stw_end_log ();
}

STW_SLOW void
stw_note_step (unsigned line, unsigned check)
{
  struct stw_entry entry = { STW_STEP, line, (unsigned) stw_h->steps, 0, check, { 0 }, stw_here };

  if (stw_h->seeks)
    {
      stw_seek ();
      return;
    }
  stw_h->probing = 1;
  stw_keep_globals ();
  stw_h->probing = 0;
  stw_log (entry, "");
  if (stw_h->steps + 1 >= stw_h->ranges[stw_h->range][1])
    stw_h->range = stw_h->range + 1;
  if (stw_h->log_full || stw_h->range >= stw_h->n_ranges)
    stw_end_log ();
  else
    stw_h->alert = stw_h->ranges[stw_h->range][0];
}

STW_FAST void
stw_count_depth (unsigned depth)
{
  if (__builtin_expect (depth >= STW_DEEPEST, 0))
    {
      depth = STW_DEEPEST - 1;
      if (stw_h->steps < stw_h->kept)
        stw_h->kept = stw_h->steps;
    }
  stw_quick->by_depth[depth] += 1;
}

STW_FAST void
stw_place_node (unsigned long long node, struct stw_place place)
{
  if (node < STW_PLACED_NODES)
    ((struct stw_place *) stw_r->places)[node] = place;
}

/* Comes before stw_enter(). calls - returns = depth, and calls + returns = step, so the number of
 * this call is (step + depth) / 2. */
STW_FAST void
stw_place_call (int row, int column)
{
  struct stw_place place = { (short) row, (short) column };

  stw_place_node ((stw_quick->head.steps + stw_quick->head.depth) / 2, place);
  if (STW_ALERT)
    stw_here = place;
}

STW_FAST void
stw_enter (unsigned line)
{
  if (STW_ALERT)
    stw_note_step (line, stw_h->depth + 1);

  struct stw_head *head = &stw_quick->head;
  unsigned long long step = head->steps;
  unsigned depth = head->depth;

  stw_count_depth (depth);
  if (step < head->kept)
    stw_quick->shape.bits[step / 8] |= (unsigned char) (1U << step % 8);
  head->depth = depth + 1;
  head->steps = step + 1;
  /* Or a read that crashes could be moved to before its call is recorded. */
  STW_FLUSH;
}

/* The cleanup of a variable that holds the line of the return, so it runs however the call ends. */
STW_FAST void
stw_leave (const unsigned *line)
{
  if (STW_ALERT)
    stw_note_step (*line, stw_h->depth - 1);
  stw_quick->head.depth -= 1;
  stw_quick->head.steps += 1;
  STW_FLUSH;
}
