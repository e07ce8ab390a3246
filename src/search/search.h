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
#define QUEUE_PREVIEW 12
#define MOST_ROUNDS 64
#define MOST_KEPT_SOLUTIONS 3

typedef struct Search Search;
typedef struct Engine Engine;

typedef struct
{
  gsize max_memory; /* bytes, or 0 for the default */
  double seconds;   /* or 0 for no limit */
} Limits;

/* What to search. */
typedef struct
{
  const Engine *engine;
  gconstpointer rules; /* the table that the engine asks for */
  gconstpointer plan;  /* the puzzle and its techniques, which only the rules understand */
  Limits limits;
  Path start;        /* the root is the node at the end of this path */
  int score_to_beat; /* for rules with a score */
  gboolean one_side; /* of two sides, only that of @start moves */
  PathPool *paths;   /* for its long paths; may be NULL */
} SearchSpec;

/* How far a search has got. Every checkpoint begins with it. */
typedef struct
{
  Event event; /* the latest, whose number is counters.steps - 1 */
  Counters counters;
  Outcome outcome;
  int score; /* of the best solution so far, the moves of a meeting, or the roots taken in turn */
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

/* A node on the way to a place. */
typedef struct
{
  guint64 node;
  int depth;
} Waypoint;

/* A place, with its moves translated into an engine's own order of search. */
typedef struct
{
  Place place;
  Path slots; /* depth first: the slot of each move */
  /* May be NULL. Here an engine notes how far along the path it has come, so that comparing step
   * after step does not begin at the root each time. It starts out zeroed. */
  Waypoint *reached;
} RankedPlace;

/* What a search has found so far. */
typedef struct
{
  Outcome outcome;
  int score;
  Path path;       /* to the best solution, or the latest */
  Path other_half; /* where two sides meet: from the target to the meeting point */
  /* Where all solutions are wanted: how many there are, and the first few. */
  guint64 count;
  Path first[MOST_KEPT_SOLUTIONS];
} Solution;

/* The states that wait to be expanded, from the next one on. They live as long as the search. */
typedef struct
{
  guint32 length;
  int n_shown;
  Text shown[QUEUE_PREVIEW];
  guint32 ids[QUEUE_PREVIEW]; /* in the engine's store */
  guint64 nodes[QUEUE_PREVIEW];
  int depths[QUEUE_PREVIEW];
} QueuePreview;

/* Why a search with queues ended without a solution. */
typedef enum
{
  ENDING_NONE,
  ENDING_FORWARD_EMPTY,
  ENDING_BACKWARD_EMPTY,
  ENDING_TOO_MANY_MOVES
} Ending;

/* What there is to know of a step beyond its event. An engine fills in what applies to it. */
typedef struct
{
  guint64 below;   /* at a backtrack, the nodes under this one */
  guint64 seen_at; /* at the cut of a repeat, the step of the earlier node, if known */
  Path twin;       /* at a duplicate or a meeting, the stored copy */
  guint32 stored[2];
  QueuePreview queues[2];
  Ending ending;
  int n_rounds;                /* of deepening, so far */
  guint64 rounds[MOST_ROUNDS]; /* the nodes of each */
} StepDetails;

/* Is told of each step. Returns TRUE to pause the search after it. */
typedef gboolean (*Observer) (const Search *search, const Event *event, gpointer data);

/* Is called about ten times a second by search_finish(). */
typedef void (*Heartbeat) (const Search *search, double seconds);

struct Search
{
  Progress progress;
  const Engine *engine;
  SearchSpec spec;
  PathTracer *tracer; /* a leader shares it with its followers */
};

Search *search_new (const SearchSpec *spec);
Search *search_follow (const Search *leader);
/* A follower at the same step as @search. */
Search *search_duplicate (const Search *search);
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

/* These four describe the latest step. */
guint64 search_get_step (const Search *search);
Place search_get_place (const Search *search);
TreeNode search_get_node (const Search *search);
StepDetails search_get_details (const Search *search);

Solution search_get_answer (const Search *search);

/* The node that has stored @state so far, or NO_NODE. */
guint64 search_find_state (const Search *search, Text state);

/* Moves of @place that these rules never offer are dropped from the result. */
RankedPlace search_locate (const Search *search, const Place *place);

/* Whether the latest step is before (negative), at (zero) or after @position. */
int search_compare (const Search *search, const RankedPlace *position);

/* A rough guess at the share of the search that is done, from 0 to 1. */
double search_estimate (const Search *search);

/* The bytes in the tables of a leader. */
gsize search_count_memory (const Search *leader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)
