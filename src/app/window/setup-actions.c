/* The actions that choose a mode, a strategy and techniques, and those within Predict and Try It.
 */
#include "app/window/actions.h"
#include "app/window/search-actions.h"

static void
on_mode (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  for (Mode mode = 0; mode < N_MODES; mode++)
    if (g_str_equal (mode_name (mode), g_variant_get_string (parameter, NULL)))
      tutor_set_mode (st_workspace_get_tutor (workspace), mode);
}

static void
on_preset (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  Preset preset = PRESET_NONE;

  if (preset_from_name (g_variant_get_string (parameter, NULL), &preset))
    tutor_set_techniques (tutor, puzzle_get_preset (tutor->setup->puzzle, preset));
}

static void
on_strategy (GSimpleAction *action, GVariant *name, gpointer data)
{
  Tutor *tutor = st_workspace_get_tutor (data);
  const Strategy *strategy =
    puzzle_find_strategy (tutor->setup->puzzle, g_variant_get_string (name, NULL));

  if (strategy != NULL)
    tutor_set_strategy (tutor, strategy);
}

static void
on_technique (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  int technique =
    puzzle_find_technique (tutor->setup->puzzle, g_variant_get_string (parameter, NULL));

  if (technique >= 0)
    tutor_set_techniques (tutor, tutor->setup->techniques ^ TECHNIQUE_BIT (technique));
}

static void
on_answer (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_answer (st_workspace_get_tutor (workspace), g_variant_get_int32 (parameter));
}

/* NULL outside play by hand. */
static Hand *
get_hand (const Tutor *tutor)
{
  return tutor->mode == MODE_HAND ? tutor->sides.hand : NULL;
}

static void
on_hand_move (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  Hand *hand = get_hand (tutor);

  if (hand == NULL)
    return;
  hand_play (hand, g_variant_get_int32 (parameter));
  tutor_update (tutor, CHANGE_HAND);
}

static void
on_hand_ask (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  Hand *hand = get_hand (tutor);

  if (hand == NULL || !hand_follows_search (hand))
    return;
  hand_ask (hand);
  tutor_update (tutor, CHANGE_HAND);
}

static void
on_hand_undo (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  Hand *hand = get_hand (tutor);

  if (hand == NULL)
    return;
  hand_undo (hand);
  tutor_update (tutor, CHANGE_HAND);
}

static void
on_hand_reset (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  Hand *hand = get_hand (tutor);

  if (hand == NULL)
    return;
  hand_reset (hand);
  tutor_update (tutor, CHANGE_HAND);
}

static void
on_hand_show (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_hand (st_workspace_get_tutor (workspace));
}

/* The preset that has just the techniques of @setup, or "". */
static const char *
name_preset (const Setup *setup)
{
  Preset preset = PRESET_NONE;

  if (!puzzle_match_preset (setup->puzzle, setup->techniques, &preset))
    return "";
  return preset_name (preset);
}

static const GActionEntry entries[] = {
  { "mode", NULL, "s", "'watch'", on_mode },
  { "preset", NULL, "s", "''", on_preset },
  { "strategy", NULL, "s", "''", on_strategy },
  { "technique", on_technique, "s" },
  { "answer", on_answer, "i" },
  { "hand-move", on_hand_move, "i" },
  { "hand-ask", on_hand_ask },
  { "hand-undo", on_hand_undo },
  { "hand-reset", on_hand_reset },
  { "hand-show", on_hand_show },
};

static void
update (GActionMap *map, StPage *page, Change changes)
{
  const Tutor *tutor = st_pane_get_tutor (page);
  const Hand *hand = get_hand (tutor);
  gboolean has_moved = hand != NULL && hand->path.length > 0;

  if (changes & CHANGE_MODE)
    actions_set_state (map, "mode", g_variant_new_string (mode_name (tutor->mode)));
  if (changes & CHANGE_SETUP)
    {
      actions_set_state (map, "preset", g_variant_new_string (name_preset (tutor->setup)));
      actions_set_state (map, "strategy", g_variant_new_string (tutor->setup->strategy->name));
    }
  actions_enable (map, "hand-undo", has_moved);
  actions_enable (map, "hand-reset", has_moved);
}

const ActionSet setup_actions = { entries, G_N_ELEMENTS (entries), update };
