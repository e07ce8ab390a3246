/* Added to a watched C++ program: how any value is logged.
 *
 * Numbers and their arrays are logged as their bytes. Everything else is written as text, and so needs
 * to know what sort of thing it is. This code comes before the program's headers, so it cannot name
 * std::vector. It asks a type for its members instead: one with a const_iterator is a list, and one with
 * a first_type is a pair. stw_writer<T> makes that choice, and stw_put_as() has a version for each
 * sort. */

#define STW_KEEP0 stw_keep
#define STW_KEEP1 stw_keep
#define STW_KEEP2 stw_keep
#define STW_KEEP3 stw_keep
#define STW_MOST_ITEMS 512
#define STW_MOST_INNER_ITEMS 64

/* How a list sets its items apart depends on how deep it lies. */
enum { STW_ROWS, STW_CELLS, STW_INLINE };

static char stw_text[STW_SMALL_VALUE];
static unsigned stw_text_used;

STW_SLOW void
stw_put_char (char letter)
{
  if (stw_text_used < sizeof stw_text)
    stw_text[stw_text_used++] = letter;
}

STW_SLOW void
stw_put_letter (char letter)
{
  stw_put_char (letter >= 0 && letter < ' ' ? '?' : letter);
}

STW_SLOW void
stw_put_string (const char *text, unsigned long long most)
{
  for (unsigned i = 0; text && i < most && i < STW_MOST_ITEMS && text[i]; i++)
    stw_put_letter (text[i]);
}

#ifdef __SIZEOF_INT128__
typedef __int128 stw_widest;
typedef unsigned __int128 stw_widest_unsigned;
#else
typedef long long stw_widest;
typedef unsigned long long stw_widest_unsigned;
#endif

STW_SLOW void
stw_put_unsigned (stw_widest_unsigned number)
{
  if (number >= 10)
    stw_put_unsigned (number / 10);
  stw_put_char ((char) ('0' + number % 10));
}

STW_SLOW void
stw_put_signed (stw_widest number)
{
  if (number < 0)
    stw_put_char ('-');
  stw_put_unsigned (number < 0 ? 0 - (stw_widest_unsigned) number : number);
}

STW_SLOW void
stw_put_real (double number)
{
  char text[40];

  __builtin_sprintf (text, "%g", number);
  stw_put_string (text, sizeof text);
}

template <class T> struct stw_writer;

template <class T> void
stw_put (const T &value, int level)
{
  stw_writer<T>::put (value, level);
}

template <class I> void
stw_put_items (I item, I end, int level)
{
  int most = level == STW_ROWS ? STW_MOST_ITEMS : STW_MOST_INNER_ITEMS;

  if (level >= STW_INLINE)
    stw_put_char ('[');
  for (int i = 0; item != end && i <= most && stw_text_used < sizeof stw_text; ++item, i++)
    {
      if (level < STW_INLINE)
        stw_put_char (level == STW_ROWS ? STW_ROW : STW_CELL);
      else if (i > 0)
        stw_put_char (' ');
      if (i < most)
        stw_put (*item, level + 1);
      else
        stw_put_string ("...", 3);
    }
  if (level >= STW_INLINE)
    stw_put_char (']');
}

/* A field of a pair or a struct, with what comes before it. */
template <class T> void
stw_put_field (const char *before, const T &value)
{
  stw_put_string (before, 2);
  stw_put (value, STW_INLINE);
}

/* STW_WITH (name) is whether T has a type of that name. If it has, the first function is chosen, whose
 * result has the size 1. */
#define STW_HAS(member)                                                                            \
  template <class T> char stw_has_##member (typename T::member *);                                 \
  template <class T> int stw_has_##member (...);
STW_HAS (const_iterator)
STW_HAS (traits_type)
STW_HAS (first_type)
STW_HAS (container_type)
STW_HAS (reference)
STW_HAS (value_type)
STW_HAS (stw_shown)
#define STW_WITH(member) (sizeof (stw_has_##member<T> (0)) == 1)

enum { STW_OPAQUE, STW_ENUM, STW_STRING, STW_LIST, STW_PAIR, STW_TUPLE, STW_ADAPTOR, STW_BITS, STW_OWN };
template <int N> struct stw_sort {};

namespace stw_tuples
{
int has_parts (...);

/* Only so that get<0> reads as a template. That of std is found through its argument. */
template <int> void get ();

template <template <class...> class T, class... A> auto
has_parts (T<A...> *tuple) -> decltype ((void) get<sizeof...(A) - 1> (*tuple), char ());

template <class T> void
put_parts (const T &, stw_sort<0>)
{
}

template <class T, int N> void
put_parts (const T &tuple, stw_sort<N>)
{
  put_parts (tuple, stw_sort<N - 1> ());
  stw_put_field (N == 1 ? "(" : ", ", get<N - 1> (tuple));
}
}

template <template <class...> class T, class... A> void
stw_put_as (const T<A...> &tuple, int, stw_sort<STW_TUPLE>)
{
  stw_tuples::put_parts (tuple, stw_sort<sizeof...(A)> ());
  stw_put_char (')');
}

/* A stack or a queue keeps its items in a protected member c, which a derived class may name. */
template <class T> struct stw_inside : T
{
  static const typename T::container_type &of (const T &adaptor) { return adaptor.*&stw_inside::c; }
};

template <class T> void
stw_put_as (const T &, int, stw_sort<STW_OPAQUE>)
{
  stw_put_char ('?');
}

template <class T> void
stw_put_as (const T &value, int, stw_sort<STW_ENUM>)
{
  stw_put_signed ((long long) value);
}

/* A basic_string<int> is a list. */
template <class T> void
stw_put_as (const T &value, int level, stw_sort<STW_STRING>)
{
  if (sizeof value[0] > 1)
    stw_put_items (value.begin (), value.end (), level);
  for (unsigned i = 0; sizeof value[0] == 1 && i < value.size () && i < STW_MOST_ITEMS; i++)
    stw_put_letter (*(const char *) &value[i]);
}

template <class T> void
stw_put_as (const T &value, int level, stw_sort<STW_LIST>)
{
  stw_put_items (value.begin (), value.end (), level);
}

template <class T> void
stw_put_as (const T &value, int, stw_sort<STW_PAIR>)
{
  stw_put_field ("(", value.first);
  stw_put_field (", ", value.second);
  stw_put_char (')');
}

template <class T> void
stw_put_as (const T &value, int level, stw_sort<STW_ADAPTOR>)
{
  stw_put (stw_inside<T>::of (value), level);
}

/* A bitset. */
template <class T> void
stw_put_as (const T &value, int level, stw_sort<STW_BITS>)
{
  bool bits[STW_MOST_ITEMS];
  unsigned size = value.size () < STW_MOST_ITEMS ? value.size () : STW_MOST_ITEMS;

  for (unsigned i = 0; i < size; i++)
    bits[i] = value[i];
  stw_put_items (bits + 0, bits + size, level);
}

template <class T> void
stw_put_as (const T &value, int, stw_sort<STW_OWN>)
{
  value.stw_show ();
}

template <class T> struct stw_writer
{
  enum
  {
    cell_size = 1,
    columns = 0,
    rows = 0,
    sort = __is_enum (T)               ? STW_ENUM
           : STW_WITH (stw_shown)      ? STW_OWN
           : STW_WITH (container_type) ? STW_ADAPTOR
           : STW_WITH (const_iterator) ? (STW_WITH (traits_type) ? STW_STRING : STW_LIST)
           : STW_WITH (first_type)     ? STW_PAIR
           : STW_WITH (reference) && !STW_WITH (value_type) ? STW_BITS
           : sizeof (stw_tuples::has_parts ((T *) 0)) == 1 ? STW_TUPLE
                                       : STW_OPAQUE,
    type = (int) sort == (int) STW_OPAQUE ? STW_UNKNOWN : STW_TEXT
  };
  static void put (const T &value, int level) { stw_put_as (value, level, stw_sort<sort> ()); }
};

/* The columns of an array are its last dimension, and its rows the one before. */
template <class T, __SIZE_TYPE__ N> struct stw_writer<T[N]>
{
  typedef stw_writer<T> item;
  enum
  {
    type = item::type,
    cell_size = item::cell_size,
    columns = item::columns != 0 ? (__SIZE_TYPE__) item::columns : N,
    rows = item::rows != 0 ? (__SIZE_TYPE__) item::rows : item::columns != 0 ? N : 0
  };
  static void put (const T (&value)[N], int level)
  {
    if ((int) type == (int) STW_CHAR && item::columns == 0)
      stw_put_string ((const char *) value, N);
    else
      stw_put_items (value + 0, value + N, level);
  }
};

#define STW_NUMBER(T, TYPE, PUT)                                                                   \
  template <> struct stw_writer<T>                                                                 \
  {                                                                                                \
    enum { type = TYPE, cell_size = sizeof (T), columns = 0, rows = 0 };                           \
    static void put (T value, int) { PUT (value); }                                                \
  };
STW_NUMBER (bool, STW_BOOL, stw_put_unsigned)
STW_NUMBER (char, STW_CHAR, stw_put_letter)
STW_NUMBER (signed char, STW_SIGNED, stw_put_signed)
STW_NUMBER (short, STW_SIGNED, stw_put_signed)
STW_NUMBER (int, STW_SIGNED, stw_put_signed)
STW_NUMBER (long, STW_SIGNED, stw_put_signed)
STW_NUMBER (long long, STW_SIGNED, stw_put_signed)
STW_NUMBER (unsigned char, STW_UNSIGNED, stw_put_unsigned)
STW_NUMBER (unsigned short, STW_UNSIGNED, stw_put_unsigned)
STW_NUMBER (unsigned, STW_UNSIGNED, stw_put_unsigned)
STW_NUMBER (unsigned long, STW_UNSIGNED, stw_put_unsigned)
STW_NUMBER (unsigned long long, STW_UNSIGNED, stw_put_unsigned)
STW_NUMBER (float, STW_REAL, stw_put_real)
STW_NUMBER (double, STW_REAL, stw_put_real)
STW_NUMBER (long double, STW_TEXT, stw_put_real)
#ifdef __SIZEOF_INT128__
STW_NUMBER (stw_widest, STW_TEXT, stw_put_signed)
#endif

template <class T> bool
stw_is_string (typename T::traits_type *)
{
  return true;
}

template <class T> bool
stw_is_string (...)
{
  return false;
}

template <class T> __attribute__ ((noinline)) void
stw_keep (unsigned kind, unsigned index, const T &value)
{
  typedef stw_writer<T> writer;

  stw_text_used = 0;
  if ((int) writer::type != (int) STW_TEXT)
    stw_keep_bytes (kind, index, (const void *) &(const volatile char &) value, writer::type,
                    writer::cell_size, writer::columns, writer::rows, sizeof value);
  else
    {
      stw_put (value, STW_ROWS);
      if (stw_text_used == 0 && !stw_is_string<T> (0))
        stw_put_char (STW_EMPTY_LIST);
      stw_keep_bytes (kind, index, stw_text, STW_TEXT, 1, 0, 0, stw_text_used);
    }
}
