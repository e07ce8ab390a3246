#include "puzzles/chain/islands.h"

#include "puzzles/chain/assignment.h"
#include "puzzles/chain/bounds.h"

/* The cases of one bound, times the size of each. It keeps a step short with any number of words.
 */
#define MOST_WORK 2000000

/* A row is a use, and its column the use before it. A use that is left out takes itself. The chain
 * so far is the last row and column, and its row closes the chain into one more loop. */
static Assignment *
assign_uses (const ChainPlan *plan, const Uses *uses)
{
  Assignment *assignment = assignment_new (uses->count + 1);

  for (int use = 0; use < uses->count; use++)
    {
      gint16 *gains = assignment_row (assignment, use);
      int word = uses->words[use];

      for (int before = 0; before <= uses->count; before++)
        {
          int gain = plan->gains[uses->words[before]][word];
          gboolean is_later_use =
            before > use && before < uses->count && uses->words[before] == word;

          gains[before] = (gint16) (gain > 0 && !is_later_use ? gain : BARRED);
        }
      gains[use] = 0;
    }
  assignment_solve (assignment);
  return assignment;
}

static Words
spread (const Words neighbors[MAX_WORDS], Words fresh)
{
  Words group = 0;

  while (fresh != 0)
    {
      int word = FIRST_SLOT (fresh);

      group |= SLOT_BIT (word);
      fresh = (fresh | neighbors[word]) & ~group;
    }
  return group;
}

static Words
find_smallest_island (const Uses *uses, const Assignment *assignment)
{
  Words next[MAX_WORDS + 1] = { 0 };
  Words in_use = 0;
  Words smallest = 0;
  int last = uses->words[uses->count];

  for (int before = 0; before <= uses->count; before++)
    {
      int use = assignment->owners[before];

      if (use == before || use == uses->count)
        continue;
      next[uses->words[before]] |= SLOT_BIT (uses->words[use]);
      in_use |= SLOT_BIT (uses->words[use]);
    }
  for (Words rest = in_use & ~spread (next, next[last]); rest != 0;)
    {
      Words island = spread (next, SLOT_BIT (FIRST_SLOT (rest)));

      if (smallest == 0 || COUNT_SLOTS (island) < COUNT_SLOTS (smallest))
        smallest = island;
      rest &= ~island;
    }
  return smallest;
}

static gboolean
is_on (const Uses *uses, int use, Words island)
{
  return use < uses->count && (island & SLOT_BIT (uses->words[use])) != 0;
}

/* Lets @use follow only a use on the island, itself included, or only one off it. */
static void
confine (Assignment *assignment, const Uses *uses, int use, Words island, gboolean on)
{
  for (int before = 0; before <= uses->count; before++)
    if (is_on (uses, before, island) != on)
      assignment_bar (assignment, use, before);
}

static void
leave_out (Assignment *assignment, int use)
{
  for (int before = 0; before < assignment->size; before++)
    if (before != use)
      assignment_bar (assignment, use, before);
}

/* The best case is kept last, and of equal ones the newest. Takes @assignment. */
static void
add_case (GPtrArray *cases, Assignment *assignment)
{
  guint place = cases->len;

  assignment_solve (assignment);
  while (place > 0 && ((Assignment *) cases->pdata[place - 1])->total > assignment->total)
    place--;
  g_ptr_array_insert (cases, (int) place, assignment);
}

/* A chain comes onto the island at the first use of some word. Takes @rest, which is what the
 * cases so far do not cover. */
static void
split (GPtrArray *cases, const Uses *uses, Assignment *rest, Words island)
{
  for (int use = 0; use < uses->count; use++)
    if (is_on (uses, use, island) && (use == 0 || uses->words[use - 1] != uses->words[use]))
      {
        Assignment *entered = assignment_copy (rest);

        confine (entered, uses, use, island, FALSE);
        add_case (cases, entered);
        confine (rest, uses, use, island, TRUE);
      }
  for (int use = 0; use < uses->count; use++)
    if (is_on (uses, use, island))
      leave_out (rest, use);
  add_case (cases, rest);
}

int
chain_island_bound (const ChainPlan *plan, const ChainState *state)
{
  Uses uses = chain_list_uses (plan, state);
  g_autoptr (GPtrArray) cases = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (cases, assign_uses (plan, &uses));
  for (;;)
    {
      Assignment *best = cases->pdata[cases->len - 1];
      Words island = find_smallest_island (&uses, best);

      if (island == 0 || cases->len * best->size * best->size > MOST_WORK)
        return best->total;
      split (cases, &uses, g_ptr_array_steal_index (cases, cases->len - 1), island);
    }
}

Words
chain_find_island (const ChainPlan *plan, const ChainState *state)
{
  Uses uses = chain_list_uses (plan, state);
  g_autofree Assignment *assignment = assign_uses (plan, &uses);

  return find_smallest_island (&uses, assignment);
}
