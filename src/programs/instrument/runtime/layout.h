/* The record: a file that a watched program maps into its memory, so that what it has written
 * outlives a crash. The tutor and the added code both read this header, so it suits both C and
 * C++, includes nothing, and is laid out alike for 32 and 64 bits. */

#ifndef STW_FILE
#define STW_FILE ".watch-record"
#define STW_STARTED 0x57415443U
#define STW_NEVER 0xffffffffffffffffULL
#define STW_COUNTERS 32768
#define STW_RANGES 2048
#define STW_VARIABLES 128
#define STW_DEEPEST 1048576U
#define STW_SHAPE_BYTES (64U << 20)
#define STW_LOG_BYTES (24U << 20)
#define STW_SHADOW_BYTES (6U << 20)

/* The cell on the grid is kept for this many nodes. */
#define STW_PLACED_NODES (4U << 20)
#define STW_NO_PLACE (-32768)

/* The arrays of a grid are its layers. Each is logged only as far as it is used, and only once if
 * it has more than STW_LIVE_CELLS. */
#define STW_LAYERS 6
#define STW_LONGEST_SIDE 2048U
#define STW_LIVE_CELLS 65536U
#define STW_LAYER_BYTES (16U << 20)

/* The shape of a recursion has a bit for each step: 1 for a call, 0 for a return. That of a queue
 * has a word for each: the parent of a push plus one, or this and the node that is expanded. */
#define STW_EXPAND 0x80000000U

/* In a value that is text, these come before each row and each cell. */
#define STW_ROW '\036'
#define STW_CELL '\037'
#define STW_EMPTY_LIST '\035' /* is all the text of a list with no items */

enum
{
  STW_ARGUMENT, /* of a call, or a part of the item that is pushed */
  STW_RESULT,
  STW_CHOICE,   /* the variable of a loop around the call or the push */
  STW_LOCAL,    /* any other local variable there */
  STW_VARIABLE, /* some bytes of it that have changed */
  STW_STEP      /* comes after the other entries of its step */
};

enum
{
  STW_UNKNOWN,
  STW_SIGNED,
  STW_UNSIGNED,
  STW_REAL,
  STW_CHAR,
  STW_BOOL,
  STW_TEXT
};

struct stw_form
{
  unsigned type;
  unsigned cell_size;
  unsigned columns; /* 0 unless it is an array */
  unsigned rows;    /* 0 unless it has two dimensions or more */
  unsigned size;
};

struct stw_place
{
  short row;
  short column;
};

/* How much of a layer is logged, from its cell [0][0]. */
struct stw_extent
{
  unsigned rows;
  unsigned columns;
};

/* In the log, @length bytes follow it, and then padding to a multiple of 4. */
struct stw_entry
{
  unsigned kind;
  unsigned index;  /* of its name; for a step, its line */
  unsigned offset; /* for a step, its number */
  unsigned length;
  unsigned check; /* for a step, the depth after it, or its word of a queue's shape */
  struct stw_form form;
  struct stw_place place; /* for the step of a call or a push */
};

struct stw_head
{
  unsigned long long steps;
  unsigned long long alert; /* the next step that needs more than counting */
  unsigned long long kept;  /* steps from here on are not in the shape */
  unsigned long long seek_from;
  unsigned long long seek_to;
  unsigned long long seek_base; /* the counter at the step @seek_from */
  unsigned long long seek_found;
  unsigned depth;
  unsigned line; /* of the last test that was reached */
  unsigned started;
  unsigned probing; /* it is reading the program's values, so a crash may be none of its own */
  unsigned doubt;   /* the line at which a queue did something that fits no tree, or 0 */
  unsigned logged;
  unsigned log_full;
  unsigned quits; /* it ends once it has given what was asked */
  unsigned seeks; /* it looks for the step after the counter @sought changes, and logs nothing */
  unsigned sought;
  unsigned measures; /* it widens each extent to the cells that hold something */
  unsigned padding;
  struct stw_extent extents[STW_LAYERS];
  unsigned n_ranges;
  unsigned range;
  unsigned ranges[STW_RANGES][2]; /* of the steps to log, in order: the first, and past the last */
};

struct stw_record
{
  struct stw_head head;
  unsigned long long counters[STW_COUNTERS];
  unsigned long long by_depth[STW_DEEPEST];
  unsigned char log[STW_LOG_BYTES];
  unsigned char shadow[STW_SHADOW_BYTES];
  unsigned char layer_shadows[STW_LAYER_BYTES];
  unsigned char layer_copy[STW_LAYER_BYTES];
  struct stw_place places[STW_PLACED_NODES];
  union
  {
    unsigned char bits[STW_SHAPE_BYTES];
    unsigned words[STW_SHAPE_BYTES / 4];
  } shape;
};
#endif
