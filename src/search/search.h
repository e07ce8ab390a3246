/* A running search, whichever engine drives it.
 *
 * A search is deterministic and resumable. The one made by search_new() is the leader: it alone
 * writes to the tables of seen states and stored strings. A follower replays steps that its leader
 * has taken, and may do so on another thread.
 */
#pragma once

#include "search/event.h"

#include <gio/gio.h>

#define MEBIBYTE ((gsize) 1024 * 1024)
#define DEFAULT_MAX_MEMORY (512 * MEBIBYTE)
#define NO_NODE G_MAXUINT64
#define ALL_STEPS G_MAXUINT64

typedef struct Search Search;
typedef struct DepthRules DepthRules;
typedef struct BreadthRules BreadthRules;

typedef struct
{
  gsize max_memory; /* bytes, or 0 for the default */
  double seconds;   /* or 0 for no limit */
} Limits;

/* What to search. Exactly one of the two tables of rules is set. */
typedef struct
{
  const DepthRules *depth;
  const BreadthRules *breadth;
  gconstpointer plan; /* the puzzle and its techniques, which only the rules understand */
  Limits limits;
  Path start;        /* the root is the node at the end of this path */
  int score_to_beat; /* for rules with a score */
  gboolean one_side; /* breadth first: only the side of @start moves */
} SearchSpec;

/* How far a search has got. Every checkpoint begins with it. */
typedef struct
{
  Event event; /* the latest, whose number is counters.steps - 1 */
  Counters counters;
  Outcome outcome;
  int score; /* of the best solution so far, or the moves of a meeting */
} Progress;

/* A node, with what is known of it so far. */
typedef struct
{
  guint64 node;
  guint64 parent; /* or NO_NODE */
  guint64 step;   /* the one that reached it */
  guint64 end;    /* depth first: the first node past its subtree */
  Move move;
  int depth;
  Verdict verdict;
} TreeNode;

/* A place, translated into an engine's own order of search. */
typedef struct
{
  Place place;
  guint8 slots[MAX_DEPTH];
} Position;

/* Is told of each step. Returns TRUE to pause the search after it. */
typedef gboolean (*Observer) (const Search *search, const Event *event, gpointer data);

/* Is called about ten times a second by search_finish(). */
typedef void (*Heartbeat) (const Search *search, double seconds);

typedef struct
{
  Search *(*follow) (const Search *leader);
  void (*free) (Search *search);
  gboolean (*run) (Search *search, guint64 steps, Observer observer, gpointer data);
  GBytes *(*save) (const Search *search);
  void (*restore) (Search *search, GBytes *checkpoint);
  void (*get_path) (const Search *search, Path *path);
  void (*get_node) (const Search *search, TreeNode *node);
  void (*get_solution) (const Search *search, Path *path, Path *other_half);
  void (*locate) (const Search *search, Position *position);
  int (*compare) (const Search *search, const Position *position);
  double (*estimate) (const Search *search);
} Engine;

struct Search
{
  Progress progress;
  const Engine *engine;
  SearchSpec spec;
};

Search *search_new (const SearchSpec *spec);
Search *search_follow (const Search *leader);
void search_free (Search *search);

/* Takes at most @steps steps. Returns TRUE if the observer, which may be NULL, paused it. */
gboolean search_run (Search *search, guint64 steps, Observer observer, gpointer data);

/* The same, but also returns soon after the monotonic time @deadline. */
gboolean search_run_until (Search *search, guint64 steps, gint64 deadline, Observer observer,
                           gpointer data);

/* Runs to the end or to a limit. All but @search may be NULL. */
Outcome search_finish (Search *search, Observer observer, gpointer data, Heartbeat heartbeat,
                       GCancellable *cancellable);

GBytes *search_save (const Search *search);
void search_restore (Search *search, GBytes *checkpoint);
void search_copy (Search *search, const Search *from);

/* These three describe the latest step. */
guint64 search_get_step (const Search *search);
Place search_get_place (const Search *search);
TreeNode search_get_node (const Search *search);

/* The best solution so far. A breadth-first one has a half on each side. */
void search_get_solution (const Search *search, Path *path, Path *other_half);

/* Moves of @place that these rules never offer are dropped from the result. */
Position search_locate (const Search *search, const Place *place);

/* Whether the latest step is before (negative), at (zero) or after @position. */
int search_compare (const Search *search, const Position *position);

/* A rough guess at the share of the search that is done, from 0 to 1. */
double search_estimate (const Search *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

/* For the engines: counts a step and makes it the latest. */
static inline void
search_record (Search *search, Event event)
{
  Progress *progress = &search->progress;

  progress->event = event;
  progress->counters.steps++;
  progress->counters.events[event.kind]++;
  if (event.kind == EVENT_CUT)
    progress->counters.cuts[event.verdict]++;
}
