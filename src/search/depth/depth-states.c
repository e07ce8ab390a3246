/* What depth-first rules say of a node, outside a search. */
#include "search/depth/depth-private.h"

void
depth_apply_in_place (const DepthRules *rules, gconstpointer plan, gpointer state, Move move)
{
  g_autofree gpointer parent = g_memdup2 (state, rules->state_size);

  rules->apply (plan, parent, move, state);
}

gpointer
depth_state_new (const DepthRules *rules, gconstpointer plan, const Path *path)
{
  gpointer state = g_malloc0 (rules->state_size);

  rules->root (plan, state);
  for (int i = 0; i < path->length; i++)
    depth_apply_in_place (rules, plan, state, path_get (path, i));
  return state;
}

static Slots
get_page (const SearchSpec *spec, gconstpointer state, int page)
{
  const DepthRules *rules = spec->rules;

  return page == 0 ? rules->legal_moves (spec->plan, state)
                   : rules->later_moves (spec->plan, state, page);
}

static Slots
get_page_from (const SearchSpec *spec, gconstpointer state, int page, int slot)
{
  return get_page (spec, state, page)
         & (page == slot / PAGE_SLOTS ? -SLOT_BIT (slot % PAGE_SLOTS) : G_MAXUINT64);
}

int
depth_next_slot (const SearchSpec *spec, gconstpointer state, int slot)
{
  const DepthRules *rules = spec->rules;

  for (int page = slot / PAGE_SLOTS; page <= rules->later_pages; page++)
    {
      Slots slots = get_page_from (spec, state, page, slot);

      if (slots != 0)
        return page * PAGE_SLOTS + FIRST_SLOT (slots);
    }
  return -1;
}

int
depth_count_slots (const SearchSpec *spec, gconstpointer state, int slot)
{
  const DepthRules *rules = spec->rules;
  int count = 0;

  for (int page = slot / PAGE_SLOTS; page <= rules->later_pages; page++)
    count += COUNT_SLOTS (get_page_from (spec, state, page, slot));
  return count;
}

int
depth_count_moves (const DepthRules *rules, gconstpointer plan, const Path *path)
{
  g_autofree gpointer state = depth_state_new (rules, plan, path);

  return depth_count_slots (&(SearchSpec){ .rules = rules, .plan = plan }, state, 0);
}

void
depth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves)
{
  g_autofree gpointer state = depth_state_new (spec->rules, spec->plan, path);

  for (int slot = -1;
       path->length < MAX_DEPTH && (slot = depth_next_slot (spec, state, slot + 1)) >= 0;)
    {
      Move move = depth_move_in_slot (spec->rules, spec->plan, state, slot);

      g_array_append_val (moves, move);
    }
}

Verdict
depth_test_state (const SearchSpec *spec, gconstpointer state)
{
  const DepthRules *rules = spec->rules;
  Verdict verdict = rules->test (spec->plan, state, spec->score_to_beat);

  return verdict == VERDICT_OPEN && rules->test_last != NULL
           ? rules->test_last (spec->plan, state, spec->score_to_beat)
           : verdict;
}

Verdict
depth_judge (const SearchSpec *spec, const Path *path)
{
  const DepthRules *rules = spec->rules;
  gconstpointer plan = spec->plan;
  Path above = path_prefix (path, path->length - 1);
  g_autofree gpointer state = depth_state_new (rules, plan, &above);

  if (path->length > 0)
    {
      Verdict verdict =
        rules->test_move != NULL ? rules->test_move (plan, state, path_last (path)) : VERDICT_OPEN;

      if (IS_CUT (verdict))
        return verdict;
      depth_apply_in_place (rules, plan, state, path_last (path));
    }
  return depth_test_state (spec, state);
}

gboolean
depth_get_score (const SearchSpec *spec, const Path *path, int *score)
{
  const DepthRules *rules = spec->rules;

  if (rules->score == NULL)
    return FALSE;

  g_autofree gpointer state = depth_state_new (rules, spec->plan, path);

  *score = rules->score (state);
  return TRUE;
}
