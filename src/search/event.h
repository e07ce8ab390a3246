/* The vocabulary of a search: moves, paths, events and their counts. */
#pragma once

#include <glib.h>

#define MAX_DEPTH 128
#define MAX_LEVELS (MAX_DEPTH + 1)
#define MAX_TECHNIQUES 16

/* A puzzle packs each of its moves into a number that is not negative. */
typedef int Move;
#define NO_MOVE (-1)

/* Techniques are numbered by their puzzle. A set has one bit for each. */
typedef guint TechniqueSet;
#define TECHNIQUE_BIT(technique) (1U << (technique))
#define HAS_TECHNIQUE(set, technique) (((set) &TECHNIQUE_BIT (technique)) != 0)

/* What a test says of a node: one of these, or the number of the technique that cuts it. */
typedef int Verdict;
enum
{
  VERDICT_OPEN = -1,
  VERDICT_SOLVED = -2
};
#define IS_CUT(verdict) ((verdict) >= 0)

typedef enum
{
  SIDE_FORWARD,
  SIDE_BACKWARD
} Side;
#define OTHER_SIDE(side) ((side) == SIDE_FORWARD ? SIDE_BACKWARD : SIDE_FORWARD)

typedef enum
{
  EVENT_VISIT,
  EVENT_CUT,
  EVENT_SOLUTION,
  EVENT_BACKTRACK,
  EVENT_LAYER,
  EVENT_EXPAND,
  EVENT_DUPLICATE,
  EVENT_MEET,
  EVENT_DONE,
  N_EVENT_KINDS
} EventKind;

typedef guint EventSet;
#define EVENT_BIT(kind) (1U << (kind))
#define NODE_EVENTS (EVENT_BIT (EVENT_VISIT) | EVENT_BIT (EVENT_CUT))
#define SOLUTION_EVENTS (EVENT_BIT (EVENT_SOLUTION) | EVENT_BIT (EVENT_MEET))

/* One step of a search. An observer that wants more asks the search. */
typedef struct
{
  EventKind kind;
  int depth;
  Verdict verdict;
  Side side;
} Event;

typedef struct
{
  guint64 steps;
  guint64 events[N_EVENT_KINDS];
  guint64 cuts[MAX_TECHNIQUES];
} Counters;

typedef enum
{
  OUTCOME_RUNNING,
  OUTCOME_SOLVED,
  OUTCOME_NO_SOLUTION,
  OUTCOME_OUT_OF_MEMORY,
  OUTCOME_OUT_OF_TIME,
  OUTCOME_TOO_DEEP, /* a path would grow past MAX_DEPTH */
  OUTCOME_CANCELLED,
} Outcome;

/* The moves from a root to a node. */
typedef struct
{
  Side side;
  int length;
  Move moves[MAX_DEPTH];
} Path;

/* The bytes of a state, which only its rules understand. They need not end in a zero. */
typedef struct
{
  const char *bytes;
  gsize length;
} Text;

/* A step named by its node and its event, which outlives a change of techniques. */
typedef struct
{
  Path path;
  EventKind kind;
} Place;

const char *event_kind_name (EventKind kind);
gboolean event_kind_from_name (const char *name, EventKind *kind);
const char *side_name (Side side);

guint64 counters_sum (const Counters *counters, EventSet kinds);

/* Whether the search ran to its end, so that its answer can be given. */
gboolean outcome_is_finished (Outcome outcome);

void path_append (Path *path, Move move);
Path path_prefix (const Path *path, int length);
Move path_last (const Path *path);
int path_shared_length (const Path *a, const Path *b);
gboolean path_equal (const Path *a, const Path *b);

static inline guint64
counters_nodes (const Counters *counters)
{
  return counters->events[EVENT_VISIT] + counters->events[EVENT_CUT];
}
