/* Added to a watched C program: numbers, and arrays of them. The number in a macro's name is that
 * of the dimensions. */

#define STW_IS(cell, type) __builtin_types_compatible_p (__typeof__ (cell), type)
#define STW_IS_UNSIGNED(cell)                                                                      \
  (STW_IS (cell, unsigned char) || STW_IS (cell, unsigned short) || STW_IS (cell, unsigned)        \
   || STW_IS (cell, unsigned long) || STW_IS (cell, unsigned long long))

/* The compiler's classes 1 to 4 are the integers, and 8 the reals. */
#define STW_CLASS(cell) __builtin_classify_type (cell)
#define STW_TYPE(cell)                                                                             \
  (STW_CLASS (cell) == 8                          ? STW_REAL                                       \
   : STW_CLASS (cell) < 1 || STW_CLASS (cell) > 4 ? STW_UNKNOWN                                    \
   : STW_IS (cell, char)                          ? STW_CHAR                                       \
   : STW_IS (cell, _Bool)                         ? STW_BOOL                                       \
   : STW_IS_UNSIGNED (cell)                       ? STW_UNSIGNED                                   \
                                                  : STW_SIGNED)
#define STW_LENGTH(array) (sizeof (array) / sizeof (array)[0])
#define STW_KEEP(kind, index, value, cell, columns, rows)                                          \
  stw_keep_bytes (kind, index, (const void *) &(value), STW_TYPE (cell), sizeof (cell), columns,   \
                  rows, sizeof (value))

#define STW_KEEP0(kind, index, v) STW_KEEP (kind, index, v, v, 0, 0)
#define STW_KEEP1(kind, index, v) STW_KEEP (kind, index, v, (v)[0], STW_LENGTH (v), 0)
#define STW_KEEP2(kind, index, v)                                                                  \
  STW_KEEP (kind, index, v, (v)[0][0], STW_LENGTH ((v)[0]), STW_LENGTH (v))
#define STW_KEEP3(kind, index, v)                                                                  \
  STW_KEEP (kind, index, v, (v)[0][0][0], STW_LENGTH ((v)[0][0]), STW_LENGTH ((v)[0]))
