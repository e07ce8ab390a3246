/* Added to a C++ program whose queue comes from the library, after its #include lines.
 *
 * Each class here takes the place of the library's own, behaves as that does, and keeps a node
 * beside each item. The classes record nothing themselves. The code that is added around each push,
 * front and pop of the watched queue does that, so other queues of the program leave no trace.
 *
 * The program is preprocessed already, so nothing can be included here. A class is defined only if
 * the program uses its kind, and so has included its header. */

/* The program looks at an item. @is_used is false in a condition, where it may only compare it. */
STW_FAST void
stw_look (stw_node node, const void *queue, unsigned line, bool is_used)
{
  if (!stw_now.is_running)
    return;
  if (stw_now.taken_from == queue && node.number != stw_now.current.number)
    {
      stw_now.peeked = node;
      stw_now.is_unclear |= is_used;
      return;
    }
  if (node.number != stw_now.current.number)
    {
      stw_now.line = line;
      stw_now.taken_from = 0;
      stw_now.is_used = 0;
    }
  stw_now.is_used |= is_used;
  stw_now.current = node;
  stw_now.is_unclear = node.number == 0;
}

/* An item takes @width pops, and all its parts must have the same node. */
STW_FAST void
stw_pop (stw_node node, const void *queue, unsigned line, unsigned width)
{
  if (!stw_now.is_running)
    return;

  bool is_later_part = stw_now.taken_parts % width != 0;

  stw_now.taken_parts++;
  if (is_later_part && node.number != stw_expanded)
    stw_doubt (line);
  if (node.number != 0 && node.number == stw_now.peeked.number)
    {
      /* It has taken two items in one round, and uses both. */
      if (stw_now.is_used && stw_now.is_unclear)
        stw_doubt (line);
      stw_now.current = node;
      stw_now.line = line;
    }
  /* An item that is thrown away unseen is the parent of nothing. */
  stw_now.is_unclear = node.number == 0 || node.number != stw_now.current.number;
  if (!stw_now.is_unclear)
    stw_now.taken_from = queue;
}

/* Gives the node of the item that this push is a part of. */
STW_FAST stw_node
stw_push_part (int width, unsigned line, int has_place)
{
  stw_node node = stw_next_node ();

  stw_pushed_parts++;
  if (stw_pushed_parts == width)
    {
      stw_pushed_parts = 0;
      stw_push (line, has_place);
    }
  return node;
}

STW_FAST bool
stw_is_start (stw_node node)
{
  return stw_now.is_running && node.number == 0 && node.depth == STW_PREPARED;
}

/* The nodes of a queue, in the order of its items. They lie in a ring that doubles when it is full. */
class stw_nodes
{
  stw_node *ring = 0;
  __SIZE_TYPE__ room = 0, start = 0, count = 0;
  stw_node none = {};

  stw_node &at (__SIZE_TYPE__ index) const { return ring[(start + index) & (room - 1)]; }

  __attribute__ ((noinline)) void grow ()
  {
    __SIZE_TYPE__ larger = room > 0 ? 2 * room : 16;
    stw_node *nodes = new stw_node[larger];

    for (__SIZE_TYPE__ i = 0; i < count; i++)
      nodes[i] = at (i);
    delete[] ring;
    ring = nodes;
    room = larger;
    start = 0;
  }

public:
  bool newest_is_first = false;

  /* For the items that a queue is constructed with. Without the default, a GCC as old as that of
   * Dev-C++ lets the queues inherit no constructor. */
  explicit stw_nodes (__SIZE_TYPE__ items = 0)
  {
    while (count < items)
      add (false).depth = STW_PREPARED;
  }
  stw_nodes (const stw_nodes &other) { *this = other; }
  ~stw_nodes () { delete[] ring; }

  stw_nodes &operator= (const stw_nodes &other)
  {
    if (this == &other)
      return *this;
    for (count = 0; count < other.count;)
      {
        stw_node node = other.at (count);

        add (false) = node;
      }
    return *this;
  }

  stw_node &add (bool first)
  {
    if (count == room)
      grow ();
    if (first)
      start--;
    count++;
    newest_is_first = first;
    return at (first ? 0 : count - 1) = stw_node ();
  }

  void remove (bool first)
  {
    if (count > 0 && first)
      start++;
    if (count > 0)
      count--;
  }

  void clear () { count = 0; }

  /* After an insert() or an erase() the count differs, and then no node can be trusted. */
  stw_node &get (bool first, __SIZE_TYPE__ items)
  {
    if (count == 0 || count != items)
      return none = stw_node ();
    return at (first ? 0 : count - 1);
  }
};

namespace std
{
#ifdef STW_USES_queue
template <class T, class C = deque<T> > class stw_queue : public queue<T, C>
{
  typedef queue<T, C> plain;
  mutable stw_nodes nodes{ this->size () };

public:
  using plain::plain;
  stw_queue () {}

  void push (const T &item) { plain::push (item), nodes.add (false); }
  void push (T &&item) { plain::push (std::move (item)), nodes.add (false); }
  template <class... A> void emplace (A &&...parts)
  {
    plain::emplace (std::forward<A> (parts)...), nodes.add (false);
  }
  void pop () { plain::pop (), nodes.remove (true); }
  void swap (stw_queue &other) { plain::swap (other), std::swap (nodes, other.nodes); }

  stw_node &stw_node_at (bool first) const { return nodes.get (first, this->size ()); }
  stw_node &stw_newest_node () { return stw_node_at (false); }
  const T &stw_newest () const { return this->back (); }
};
#endif

/* A deque or a list. */
template <class T, class plain> class stw_two_ended : public plain
{
  mutable stw_nodes nodes{ this->size () };

public:
  using plain::plain;
  stw_two_ended () {}

  void push_back (const T &item) { plain::push_back (item), nodes.add (false); }
  void push_back (T &&item) { plain::push_back (std::move (item)), nodes.add (false); }
  void push_front (const T &item) { plain::push_front (item), nodes.add (true); }
  void push_front (T &&item) { plain::push_front (std::move (item)), nodes.add (true); }
  template <class... A> void emplace_back (A &&...parts)
  {
    plain::emplace_back (std::forward<A> (parts)...), nodes.add (false);
  }
  template <class... A> void emplace_front (A &&...parts)
  {
    plain::emplace_front (std::forward<A> (parts)...), nodes.add (true);
  }
  void pop_front () { plain::pop_front (), nodes.remove (true); }
  void pop_back () { plain::pop_back (), nodes.remove (false); }
  void clear () { plain::clear (), nodes.clear (); }
  void swap (stw_two_ended &other) { plain::swap (other), std::swap (nodes, other.nodes); }

  stw_node &stw_node_at (bool first) const { return nodes.get (first, this->size ()); }
  stw_node &stw_newest_node () { return stw_node_at (nodes.newest_is_first); }
  const T &stw_newest () const { return nodes.newest_is_first ? this->front () : this->back (); }
};

#ifdef STW_USES_deque
template <class T> using stw_deque = stw_two_ended<T, deque<T> >;
#endif
#ifdef STW_USES_list
template <class T> using stw_list = stw_two_ended<T, list<T> >;
#endif

#ifdef STW_USES_priority_queue
/* Here each node must move with its item. The heap is kept by the same two functions as in the
 * library, so equal items come out in the same order. */
template <class T, class C = vector<T>, class Compare = less<T> > class stw_priority_queue
{
  struct Entry
  {
    T item;
    mutable stw_node node;
  };

  struct Order
  {
    Compare compare;
    bool operator() (Entry &a, Entry &b) { return compare (a.item, b.item); }
  };

  vector<Entry> heap;
  Order order;
  __SIZE_TYPE__ newest = 0;

  /* The new entry is marked, so that it can be found among the ancestors of the last place. */
  void add (T &&item)
  {
    const unsigned mark = STW_PREPARED - 1;

    heap.push_back (Entry{ std::move (item), stw_node{ 0, mark } });
    std::push_heap (heap.begin (), heap.end (), order);
    for (newest = heap.size () - 1; newest > 0 && heap[newest].node.depth != mark;)
      newest = (newest - 1) / 2;
    heap[newest].node.depth = 0;
  }

public:
  typedef T value_type;
  typedef __SIZE_TYPE__ size_type;

  stw_priority_queue () : order{ Compare () } {}
  explicit stw_priority_queue (const Compare &compare) : order{ compare } {}
  template <class I> stw_priority_queue (I item, I end, const Compare &compare = Compare ())
    : order{ compare }
  {
    for (; item != end; ++item)
      heap.push_back (Entry{ *item, stw_node{ 0, STW_PREPARED } });
    std::make_heap (heap.begin (), heap.end (), order);
  }

  bool empty () const { return heap.empty (); }
  size_type size () const { return heap.size (); }
  const T &top () const { return heap.front ().item; }
  void push (const T &item) { add (T (item)); }
  void push (T &&item) { add (std::move (item)); }
  template <class... A> void emplace (A &&...parts)
  {
    T item (std::forward<A> (parts)...);

    add (std::move (item));
  }
  void pop () { std::pop_heap (heap.begin (), heap.end (), order), heap.pop_back (); }
  void swap (stw_priority_queue &other) { heap.swap (other.heap); }

  stw_node &stw_node_at (bool) const
  {
    static stw_node none;

    return heap.empty () ? none : heap.front ().node;
  }
  stw_node &stw_newest_node () { return heap[newest].node; }
  const T &stw_newest () const { return heap[newest].item; }
};
#endif
}
