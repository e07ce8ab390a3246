/* Added to a C++ program whose queue is watched, after <queue>. It takes the place of std::queue,
 * and keeps the node of each item beside it. */

struct stw_node
{
  unsigned number; /* from 1, or 0 for none */
  unsigned depth;  /* of its children */
};

static stw_node stw_front;
static const void *stw_front_queue;
static unsigned stw_front_line;
static unsigned stw_emplace_line;
static unsigned stw_expanded;
static unsigned stw_pushes;

STW_FAST void
stw_queue_step (unsigned word, unsigned line)
{
  unsigned long long step = stw_h->steps;

  if (STW_ALERT)
    stw_note_step (line, word);
  if (step < stw_h->kept)
    stw_r->shape.words[step] = word;
  stw_h->steps = step + 1;
}

/* A look at the front is no step until something comes of it. */
STW_FAST void
stw_expand (void)
{
  if (stw_front.number != 0 && stw_front.number != stw_expanded)
    stw_queue_step (STW_EXPAND | (stw_front.number - 1), stw_front_line);
  stw_expanded = stw_front.number;
}

namespace std
{
template <class T, class C = deque<T> > class stw_queue : public queue<T, C>
{
  typedef queue<T, C> plain;
  deque<stw_node> nodes;

  void add (const T &item, unsigned line)
  {
    stw_node node = { ++stw_pushes, stw_front.depth + 1 };

    if (STW_DUE)
      stw_keep (STW_ARGUMENT, 0, item);
    stw_count_depth (stw_front.depth);
    stw_queue_step (stw_front.number, line);
    nodes.push_back (node);
  }

  void look (unsigned line) const
  {
    if (nodes.empty ())
      return;
    stw_front = nodes.front ();
    stw_front_queue = this;
    stw_front_line = line;
  }

  /* What is pushed after a queue has run dry begins a new search. */
  void end_search () const
  {
    if (stw_front_queue == this)
      stw_front = stw_node ();
  }

public:
  stw_queue () {}
  explicit stw_queue (const C &items, unsigned line = __builtin_LINE ()) : plain (items)
  {
    for (typename C::const_iterator item = items.begin (); item != items.end (); ++item)
      add (*item, line);
  }
  ~stw_queue () { end_search (); }

  bool empty () const { return size () == 0; }
  typename plain::size_type size () const
  {
    if (plain::empty ())
      end_search ();
    return plain::size ();
  }

  T &front (unsigned line = __builtin_LINE ()) { return look (line), plain::front (); }
  const T &front (unsigned line = __builtin_LINE ()) const { return look (line), plain::front (); }

  void push (const T &item, unsigned line = __builtin_LINE ())
  {
    stw_expand ();
    plain::push (item);
    add (this->back (), line);
  }

  void pop ()
  {
    if (!nodes.empty () && nodes.front ().number == stw_front.number)
      stw_expand ();
    if (!nodes.empty ())
      nodes.pop_front ();
    plain::pop ();
  }

#if __cplusplus >= 201103L
  stw_queue (const stw_queue &) = default;
  stw_queue (stw_queue &&) = default;
  stw_queue &operator= (const stw_queue &) = default;
  stw_queue &operator= (stw_queue &&) = default;

  void push (T &&item, unsigned line = __builtin_LINE ())
  {
    stw_expand ();
    plain::push (static_cast<T &&> (item));
    add (this->back (), line);
  }

  template <class... A> T &emplace (A &&...parts)
  {
    stw_expand ();
    plain::emplace (static_cast<A &&> (parts)...);
    add (this->back (), stw_emplace_line);
    return this->back ();
  }

  void swap (stw_queue &other)
  {
    plain::swap (other);
    nodes.swap (other.nodes);
  }
#endif
};
}
