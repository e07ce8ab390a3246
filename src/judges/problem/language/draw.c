/* Uniform values make dull inputs: with x and y from 0 to 300, no two of ten points ever meet. So
 * each input picks a mood for each item, which says how its values relate, and each grid picks a
 * shape. Sizes stay small for most of the scale, since most bugs show on small inputs and those are
 * quick to run, and then rise steeply to the limits.
 */
#include "judges/problem/language/draw.h"

#include "judges/problem/language/shapes.h"

#include <math.h>

#define ATTEMPTS 30
/* A mood may be why a rule breaks, so it is dropped after so many attempts. */
#define ATTEMPTS_IN_MOOD 3
/* A grid with more different values holds heights or weights, rather than walls. */
#define MOST_KINDS_OF_CELL 30
#define MOST_CROWDED 100

typedef enum
{
  MOOD_UNIFORM,
  MOOD_NARROW, /* close to the simplest value */
  MOOD_EDGES,  /* at or next to the ends of the range */
  MOOD_DRIFT,  /* close to the item's last value */
  MOOD_SLOPE,  /* rising across a grid */
  MOOD_WINDING /* rising along a path that goes to and fro */
} Mood;

typedef struct
{
  Mood mood;
  /* If its values must all differ: those that it has had, as a set of gint64. */
  GHashTable *taken;
} ItemStyle;

/* Where the tuple of a "one" rule is to go. */
typedef struct
{
  guint repetition;
  double share_of_row;
} Spot;

typedef struct
{
  GRand *random;
  int scale;
  const Values *old;
  guint n_cases;
  gint64 width;      /* of MOOD_NARROW */
  gboolean is_whole; /* narrow decimals have nothing after the point */
  ItemStyle *styles;

  /* Of the line that is being drawn. */
  Spot *spots;
  guint8 *shape;
  gboolean is_inverted;
} Drawer;

/* How far above its lower end a size with such a @range may be. */
static gint64
get_reach (int scale, gint64 range)
{
  double share = scale / 100.0;
  double steep = pow ((double) range, share * share * share);
  int gentle = 2 + scale / 8;
  double reach = MAX (steep, gentle);

  if (reach >= (double) range)
    return range;
  return (gint64) reach;
}

static gint64
draw_size (Drawer *self, gint64 least, gint64 most)
{
  gint64 reach = get_reach (self->scale, most - least);

  if (self->scale == SCALE_WIDE_OPEN || (self->scale == 100 && random_chance (self->random, 85)))
    return most;
  if (random_chance (self->random, 60))
    return least + random_between (self->random, reach / 2, reach);
  return least + random_between (self->random, 0, reach);
}

static gint64
draw_narrow (Drawer *self, const Item *item, gint64 least, gint64 most)
{
  gint64 unit = power_of_ten (item->decimals);
  gint64 simplest = CLAMP (0, least, most);
  gint64 value = random_between (self->random, MAX (least, simplest - self->width * unit),
                                 MIN (most, simplest + self->width * unit));

  if (self->is_whole)
    value -= value % unit;
  return value;
}

static gint64
draw_edge (Drawer *self, gint64 least, gint64 most)
{
  gint64 inward = random_chance (self->random, 30);

  if (g_rand_boolean (self->random))
    return least + inward;
  return most - inward;
}

static gint64
draw_drift (Walk *walk, gint64 least, gint64 most)
{
  Drawer *self = walk->data;
  guint index = values_count (walk->values, walk->item) - walk->length + walk->place;

  if (index == 0)
    return CLAMP (0, least, most);

  gint64 step = random_between (self->random, -1, 3);

  /* Mostly 0 or 1, so that points on successive lines form a way across a board. */
  if (step > 1)
    step -= 2;
  return *values_at (walk->values, walk->item, index - 1) + step;
}

/* It may be out of range. */
static gint64
draw_in_mood (Walk *walk, gint64 least, gint64 most)
{
  Drawer *self = walk->data;
  guint along = walk->place;

  switch (self->styles[walk->item->index].mood)
    {
    case MOOD_NARROW:
      return draw_narrow (self, walk->item, least, most);
    case MOOD_EDGES:
      return draw_edge (self, least, most);
    case MOOD_DRIFT:
      return draw_drift (walk, least, most);
    case MOOD_SLOPE:
      return least + walk->repetition + walk->place;
    case MOOD_WINDING:
      if (walk->repetition % 2 == 1)
        along = walk->length - 1 - walk->place;
      return least + (gint64) walk->repetition * walk->length + along;
    case MOOD_UNIFORM:
    default:
      return random_between (self->random, least, most);
    }
}

/* The item's first value is open ground, and any other is a wall. */
static gint64
draw_cell (Walk *walk, gint64 least, gint64 most)
{
  Drawer *self = walk->data;

  if (self->scale == SCALE_WIDE_OPEN)
    return least;
  if (self->shape == NULL)
    self->shape = shape_draw (self->random, walk->n_repetitions, walk->length);
  if (self->shape[walk->repetition * walk->length + walk->place] == self->is_inverted)
    return least;
  return random_between (self->random, least + 1, most);
}

/* Of "x1 y1 x2 y2", the first half of the coordinates are least, and the second most. */
static gboolean
is_far_coordinate (const Item *item)
{
  guint n_before = 0;
  guint count = 0;

  for (guint i = 0; i < item->line->items->len; i++)
    {
      const Item *other = item->line->items->pdata[i];
      gboolean is_coordinate = !item_is_size (other) && expr_mentions (other->most, NULL);

      count += is_coordinate;
      n_before += is_coordinate && other->index < item->index;
    }
  return 2 * n_before >= count;
}

static gint64
draw_freely (Walk *walk, gint64 least, gint64 most)
{
  Drawer *self = walk->data;
  const Item *item = walk->item;
  gboolean is_alone = item->longest == NULL && walk->line->count == NULL;

  if (least == most)
    return least;
  /* A count that an earlier size keeps small may use all of its range, so that a small board can be
   * full of points. */
  if (item_is_size (item) && expr_mentions (item->most, NULL) && most - least <= MOST_CROWDED
      && self->scale < 100 && g_rand_boolean (self->random))
    return random_between (self->random, least, most);
  if (item_is_size (item))
    return draw_size (self, least, most);
  if (walk->attempt >= ATTEMPTS_IN_MOOD)
    return random_between (self->random, least, most);
  if (is_alone && item->kind == ITEM_NUMBERS && item->decimals == 0
      && !expr_mentions (item->most, NULL) && least >= 0)
    /* It may well be a size for the program, like the n of "print all permutations". */
    return draw_size (self, least, most);
  if (self->scale == SCALE_WIDE_OPEN && is_alone)
    return is_far_coordinate (item) ? most : least;
  if (is_alone && random_chance (self->random, 70))
    return random_between (self->random, least, most);
  if (item_is_grid (item) && most - least < MOST_KINDS_OF_CELL && self->old == NULL)
    return draw_cell (walk, least, most);

  gint64 value = draw_in_mood (walk, least, most);

  return CLAMP (value, least, most);
}

/* Whether a "one" rule wants its tuple here. If so, it sets @value. */
static gboolean
find_placed_value (const Walk *walk, gint64 *value)
{
  const Drawer *self = walk->data;

  for (guint i = 0; i < walk->line->rules->len; i++)
    {
      const Rule *rule = walk->line->rules->pdata[i];
      guint member = 0;

      if (rule->kind != RULE_ONE || walk->rules[i].n_matches > 0
          || self->spots[i].repetition != walk->repetition
          || (guint) (self->spots[i].share_of_row * walk->length) != walk->place
          || !g_ptr_array_find (rule->items, walk->item, &member))
        continue;
      *value = walk->rules[i].targets[member];
      return TRUE;
    }
  return FALSE;
}

/* Whether a rule on this item alone forbids @value here. */
static gboolean
is_forbidden (const Walk *walk, gint64 value)
{
  const Drawer *self = walk->data;
  GHashTable *taken = self->styles[walk->item->index].taken;

  for (guint i = 0; i < walk->line->rules->len; i++)
    {
      const Rule *rule = walk->line->rules->pdata[i];

      if (rule->kind == RULE_ONE && rule->items->len == 1 && rule->items->pdata[0] == walk->item
          && walk->rules[i].targets[0] == value)
        return TRUE;
    }
  return taken != NULL && g_hash_table_contains (taken, &value);
}

/* Tries at random, and then each value in turn, so that a permutation gets its last ones too. */
static gint64
draw_allowed (Walk *walk, gint64 least, gint64 most)
{
  Drawer *self = walk->data;
  gint64 value = draw_freely (walk, least, most);

  for (int i = 0; i < ATTEMPTS && is_forbidden (walk, value); i++)
    if (self->shape != NULL && i < ATTEMPTS / 2)
      value = draw_freely (walk, least, most);
    else
      value = random_between (self->random, least, most);
  for (gint64 i = least; i < most && is_forbidden (walk, value); i++)
    {
      value = value < most ? value + 1 : least;
      walk->work++;
    }
  return value;
}

static gboolean
give_value (Walk *walk, gint64 least, gint64 most, gint64 *value)
{
  Drawer *self = walk->data;
  GHashTable *taken = self->styles[walk->item->index].taken;

  *value = VALUE_TO_DRAW;
  if (self->old != NULL)
    {
      ValueRow row = values_get_row (self->old, walk->item, walk->case_index, walk->repetition);

      if (walk->place < row.length)
        *value = *values_at (self->old, walk->item, row.start + walk->place);
    }
  else
    find_placed_value (walk, value);
  if (*value == VALUE_TO_DRAW)
    *value = draw_allowed (walk, least, most);
  *value = CLAMP (*value, least, most);
  if (taken == NULL)
    return TRUE;

  /* When the range is used up, the rule is bound to break, so the set starts again. */
  gboolean is_new = g_hash_table_add (taken, g_memdup2 (value, sizeof *value));

  if (!is_new)
    g_hash_table_remove_all (taken);
  return TRUE;
}

static gboolean
give_length (Walk *walk, gint64 least, gint64 most, gint64 *length)
{
  Drawer *self = walk->data;

  if (self->old != NULL)
    *length = values_get_row (self->old, walk->item, walk->case_index, walk->repetition).length;
  else
    *length = draw_size (self, least, most);
  *length = CLAMP (*length, least, most);
  return TRUE;
}

static gboolean
has_case (Walk *walk)
{
  const Drawer *self = walk->data;

  return walk->case_index < self->n_cases;
}

/* The corners are likelier than other places, since the longest ways join them. */
static Spot
draw_spot (Drawer *self, const Rule *rule, guint n_repetitions)
{
  Spot corners[] = { { 0, 0 }, { n_repetitions - 1, nextafter (1, 0) } };
  Spot spot = { 0 };

  if (self->scale == SCALE_WIDE_OPEN)
    return corners[rule->index % 2];
  if (random_chance (self->random, 30))
    return corners[g_rand_boolean (self->random)];
  spot.repetition = (guint) (g_rand_double (self->random) * n_repetitions);
  spot.share_of_row = g_rand_double (self->random);
  return spot;
}

static void
begin_line (Walk *walk)
{
  Drawer *self = walk->data;
  const GPtrArray *rules = walk->line->rules;

  g_clear_pointer (&self->shape, g_free);
  self->is_inverted = random_chance (self->random, 20);
  self->spots = g_renew (Spot, self->spots, rules->len);
  for (guint i = 0; i < rules->len; i++)
    {
      const Rule *rule = rules->pdata[i];

      self->spots[i] = draw_spot (self, rule, walk->n_repetitions);
      if (rule->kind != RULE_DISTINCT || rule->items->len > 1)
        continue;

      const Item *item = rule->items->pdata[0];
      ItemStyle *style = &self->styles[item->index];

      g_clear_pointer (&style->taken, g_hash_table_unref);
      style->taken = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
    }
}

static Mood
draw_mood (GRand *random)
{
  static const Mood moods[] = { MOOD_NARROW,  MOOD_NARROW,  MOOD_NARROW, MOOD_NARROW, MOOD_UNIFORM,
                                MOOD_UNIFORM, MOOD_UNIFORM, MOOD_DRIFT,  MOOD_DRIFT,  MOOD_EDGES };

  return moods[g_rand_int_range (random, 0, G_N_ELEMENTS (moods))];
}

/* Most items share one mood, as the x and the y of a point should. */
static void
choose_moods (Drawer *self, const Description *description)
{
  Mood shared = draw_mood (self->random);

  for (guint i = 0; i < description->items->len; i++)
    {
      Mood *mood = &self->styles[i].mood;

      *mood = shared;
      if (random_chance (self->random, 15))
        *mood = draw_mood (self->random);
      if (item_is_grid (description->items->pdata[i]) && random_chance (self->random, 25))
        *mood = g_rand_boolean (self->random) ? MOOD_SLOPE : MOOD_WINDING;
      if (item_is_grid (description->items->pdata[i]) && self->scale == SCALE_WIDE_OPEN)
        *mood = MOOD_SLOPE;
    }
}

Values *
draw_values (Walk *walk, GRand *random, int scale, const Values *old)
{
  Supplier supplier = { ATTEMPTS, has_case, give_length, give_value, begin_line };
  guint n_items = walk->description->items->len;
  Drawer self = { random, scale, old, .styles = g_new0 (ItemStyle, n_items) };

  self.n_cases = g_rand_int_range (random, 1, 4 + scale / 25);
  self.width = random_between (random, 1, 3 + scale / 5);
  self.is_whole = g_rand_boolean (random);
  choose_moods (&self, walk->description);
  if (old != NULL)
    {
      self.n_cases = old->n_cases;
      supplier.attempts = 1;
    }
  walk->supplier = &supplier;
  walk->data = &self;

  Values *values = walk_run (walk);

  walk->supplier = NULL;
  walk->data = NULL;
  for (guint i = 0; i < n_items; i++)
    g_clear_pointer (&self.styles[i].taken, g_hash_table_unref);
  g_free (self.styles);
  g_free (self.spots);
  g_free (self.shape);
  return values;
}
