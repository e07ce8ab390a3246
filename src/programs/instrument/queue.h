/* The queue of a search, however the program has written it, and all the places that use it. */
#pragma once

#include "programs/source/syntax.h"

typedef enum
{
  /* Of a queue from the library. Each is a call, such as "q.front ()". */
  USE_PUSH,
  USE_LOOK,
  USE_POP,

  /* Of a queue in arrays. */
  USE_STORE,     /* the "q[tail]" of "q[tail].x = 1" */
  USE_READ,      /* "q[head]" */
  USE_MOVE_HEAD, /* "head++" */
  USE_MOVE_TAIL,
  USE_TAKE_BACK, /* "tail--" */
  USE_APPEND     /* "q.push_back (x)", where the tail is the size of a vector */
} UseKind;

typedef struct
{
  UseKind kind;
  const Expression *expression;
  int part; /* which part of an item it has to do with, from 0 */
} QueueUse;

/* A piece of the items of a queue in arrays. */
typedef struct
{
  const Expression *array;  /* the "q" of "q[tail]" */
  const Expression *column; /* the "1" of "q[tail][1]", or NULL */
} QueueField;

typedef struct
{
  gboolean is_from_library;
  GPtrArray *variables; /* that hold its items */
  GPtrArray *loops;     /* in which each pass takes an item, and pushes its children */
  GArray *uses;         /* of QueueUse, in the order of the source */
  /* The pushes that make one item. It is 2 for "q.push (x); q.push (y);", and for two queues that
   * run in step. */
  int width;
  const Expression *doubtful; /* a push that cannot be fitted into a tree, or NULL */

  /* Of a queue in arrays. */
  const Variable *head;
  const Variable *tail; /* or the vector whose size is the tail */
  GArray *fields;       /* of QueueField */
} Queue;

/* Each adds what it finds to @queues. */
void find_library_queues (const Syntax *syntax, GPtrArray *queues);
void find_array_queues (const Syntax *syntax, GPtrArray *queues);

Queue *queue_new (void);
void queue_free (Queue *queue);
void queue_add_use (Queue *queue, UseKind kind, const Expression *expression);

/* The use that @expression is, or NULL. */
const QueueUse *queue_find_use (const Queue *queue, const Expression *expression);

/* The set of expressions that can run within its loops. */
GHashTable *queue_collect_reached (const Syntax *syntax, const Queue *queue);

/* Adds @item unless it is there already. */
void add_once (GPtrArray *array, gconstpointer item);

/* The "q" of a library queue's "q.push (x)". */
const Expression *queue_use_get_object (const QueueUse *use);

static inline QueueUse *
queue_get_use (const Queue *queue, guint index)
{
  return &g_array_index (queue->uses, QueueUse, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Queue, queue_free)
