/* What depth-first rules say of a node, outside a search. Each answer replays the node's path. */
#include "search/depth/depth-private.h"

gsize
depth_count_state_bytes (const DepthRules *rules, gconstpointer plan)
{
  if (rules->count_state_bytes != NULL)
    return rules->count_state_bytes (plan);
  return rules->state_size;
}

void
depth_apply_in_place (const DepthRules *rules, gconstpointer plan, gpointer state, Move move)
{
  if (rules->enter != NULL)
    {
      rules->enter (plan, state, move);
      return;
    }

  g_autofree gpointer parent = g_memdup2 (state, rules->state_size);

  rules->apply (plan, parent, move, state);
}

gpointer
depth_state_new (const DepthRules *rules, gconstpointer plan, const Path *path)
{
  gpointer state = g_malloc0 (depth_count_state_bytes (rules, plan));
  g_autofree Move *moves = path_list_moves (path);

  rules->root (plan, state);
  for (int i = 0; i < path->length; i++)
    depth_apply_in_place (rules, plan, state, moves[i]);
  return state;
}

/* The legal moves of @page, from @slot on. */
static Slots
get_page_from (const SearchSpec *spec, gconstpointer state, int page, int slot)
{
  const DepthRules *rules = spec->rules;
  Slots slots = page == 0 ? rules->legal_moves (spec->plan, state)
                          : rules->later_moves (spec->plan, state, page);

  if (page == slot / PAGE_SLOTS)
    slots &= ~(SLOT_BIT (slot % PAGE_SLOTS) - 1);
  return slots;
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

/* With no marks yet, these are all that could become a root. */
static void
list_roots (const SearchSpec *spec, gconstpointer state, GArray *moves)
{
  const DepthRules *rules = spec->rules;
  Move move = rules->next_root (spec->plan, state, NO_MOVE);

  while (move != NO_MOVE)
    {
      g_array_append_val (moves, move);
      move = rules->next_root (spec->plan, state, move);
    }
}

void
depth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves)
{
  const DepthRules *rules = spec->rules;
  g_autofree gpointer state = depth_state_new (rules, spec->plan, path);

  if (rules->next_root != NULL && path->length == 0)
    {
      list_roots (spec, state, moves);
      return;
    }
  for (int slot = depth_next_slot (spec, state, 0); slot >= 0;
       slot = depth_next_slot (spec, state, slot + 1))
    {
      Move move = depth_move_in_slot (rules, spec->plan, state, slot);

      g_array_append_val (moves, move);
    }
}

static Verdict
test_state (const SearchSpec *spec, gconstpointer state)
{
  const DepthRules *rules = spec->rules;
  Verdict verdict = rules->test (spec->plan, state, spec->score_to_beat);

  if (verdict == VERDICT_OPEN && rules->test_last != NULL)
    verdict = rules->test_last (spec->plan, state, spec->score_to_beat);
  return verdict;
}

/* A test may look only at what the last move changed, so every node on the way is tested. */
Verdict
depth_judge_start (const SearchSpec *spec)
{
  g_autofree gpointer state = depth_state_new (spec->rules, spec->plan, &(Path){ 0 });
  g_autofree Move *moves = path_list_moves (&spec->start);
  Verdict verdict = test_state (spec, state);

  for (int i = 0; i < spec->start.length && !IS_CUT (verdict); i++)
    {
      depth_apply_in_place (spec->rules, spec->plan, state, moves[i]);
      verdict = test_state (spec, state);
    }
  return verdict;
}

Verdict
depth_judge (const SearchSpec *spec, const Path *path)
{
  const DepthRules *rules = spec->rules;
  Path parent = path_parent (path);
  g_autofree gpointer state = depth_state_new (rules, spec->plan, &parent);
  Verdict verdict = VERDICT_OPEN;

  if (path->length == 0)
    return test_state (spec, state);
  if (rules->test_move != NULL)
    verdict = rules->test_move (spec->plan, state, path_last (path));
  if (IS_CUT (verdict))
    return verdict;
  depth_apply_in_place (rules, spec->plan, state, path_last (path));
  return test_state (spec, state);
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
