/* Added to a watched program: how it maps its record, and how it ends at once. Students have arrays
 * named "open" and "mmap", so the names of large files are used. */

extern int stw_open (const char *, int, ...) __asm__ ("open64");
extern void *stw_mmap (void *, __SIZE_TYPE__, int, int, int, long long) __asm__ ("mmap64");
extern void stw_exit (int) __asm__ ("_Exit");

static void *
stw_map (const char *name, __SIZE_TYPE__ size)
{
  const int read_and_write = 2, may_read_and_write = 3, shared = 1;
  void *memory = stw_mmap (0, size, may_read_and_write, shared, stw_open (name, read_and_write), 0);

  return memory == (void *) -1 ? 0 : memory;
}

static void
stw_quit (void)
{
  stw_exit (0);
}
