/* The order of the overlap graph's vertices: what a chain reaches earlier stands earlier. */
#include "puzzles/chain/graph.h"

typedef struct
{
  const ChainPlan *plan;
  GraphOrder order;
  Words members[N_VERTICES]; /* by group, which is named after its first word */
  gboolean entered[N_VERTICES];
  int finished[N_VERTICES]; /* groups, each after all that it leads to */
  int n_finished;
  int ranks[N_VERTICES];
} Sorting;

/* A word of one letter can follow no other word, so it stands alone. */
static int
find_group (const ChainInput *input, int word)
{
  for (int other = 0; other < word && input->words[word].length > 1; other++)
    if (input->words[other].length > 1
        && g_utf8_get_char (input->words[other].text) == g_utf8_get_char (input->words[word].text))
      return other;
  return word;
}

static void
enter_groups (Sorting *sorting, Words words)
{
  for (; words != 0; words &= words - 1)
    {
      int group = sorting->order.groups[FIRST_SLOT (words)];

      if (sorting->entered[group])
        continue;
      sorting->entered[group] = TRUE;
      for (Words members = sorting->members[group]; members != 0; members &= members - 1)
        enter_groups (sorting, sorting->plan->followers[FIRST_SLOT (members)]);
      sorting->finished[sorting->n_finished++] = group;
    }
}

/* Ranks the groups that @words lead to and that have no rank yet, in topological order. */
static void
rank_groups (Sorting *sorting, Words words)
{
  int first = sorting->n_finished;

  enter_groups (sorting, words);
  for (int i = first; i < sorting->n_finished; i++)
    sorting->ranks[sorting->finished[i]] = first + sorting->n_finished - i;
}

/* Within a group, the words that lead out of it stand last. */
static int
get_sort_key (const Sorting *sorting, int vertex)
{
  int farthest = 0;

  for (Words words = sorting->plan->followers[vertex]; words != 0; words &= words - 1)
    farthest = MAX (farthest, sorting->ranks[sorting->order.groups[FIRST_SLOT (words)]]);
  return sorting->ranks[sorting->order.groups[vertex]] * (N_VERTICES + 1) + farthest;
}

static int
compare_vertices (gconstpointer a, gconstpointer b, gpointer sorting)
{
  return get_sort_key (sorting, *(const int *) a) - get_sort_key (sorting, *(const int *) b);
}

GraphOrder
graph_find_order (const ChainPlan *plan)
{
  Sorting sorting = { .plan = plan };
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (int));

  for (int word = 0; word < plan->input->n_words; word++)
    {
      sorting.order.groups[word] = find_group (plan->input, word);
      sorting.members[sorting.order.groups[word]] |= SLOT_BIT (word);
      g_array_append_val (vertices, word);
    }
  rank_groups (&sorting, plan->followers[START_VERTEX]);
  for (int word = 0; word < plan->input->n_words; word++)
    rank_groups (&sorting, SLOT_BIT (word));
  g_array_sort_with_data (vertices, compare_vertices, &sorting);
  sorting.order.groups[START_VERTEX] = START_VERTEX;
  sorting.order.vertices[sorting.order.count++] = START_VERTEX;
  for (guint i = 0; i < vertices->len; i++)
    sorting.order.vertices[sorting.order.count++] = g_array_index (vertices, int, i);
  return sorting.order;
}
