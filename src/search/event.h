/* The vocabulary of a search: events, their counts, and the places where they happen. */
#pragma once

#include "search/path.h"

#define MAX_TECHNIQUES 16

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
  OUTCOME_TOO_DEEP, /* the stack of open nodes has outgrown its share of the memory */
  OUTCOME_CANCELLED,
} Outcome;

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

static inline guint64
counters_nodes (const Counters *counters)
{
  return counters->events[EVENT_VISIT] + counters->events[EVENT_CUT];
}
