/* Added to a watched program: how it maps its record, and how it ends at once. The functions have
 * names of their own here, since the program may include <windows.h>. */

#ifdef _WIN64
#define STW_SYSTEM(name, bytes) __asm__ (#name)
#else
#define STW_SYSTEM(name, bytes) __asm__ ("_" #name "@" #bytes)
#endif

extern void *__stdcall stw_create_file (const char *, unsigned, unsigned, void *, unsigned,
                                        unsigned, void *) STW_SYSTEM (CreateFileA, 28);
extern void *__stdcall stw_create_mapping (void *, void *, unsigned, unsigned, unsigned,
                                           const char *) STW_SYSTEM (CreateFileMappingA, 24);
extern void *__stdcall stw_map_view (void *, unsigned, unsigned, unsigned, __SIZE_TYPE__)
  STW_SYSTEM (MapViewOfFile, 20);
extern int __stdcall stw_terminate (void *, unsigned) STW_SYSTEM (TerminateProcess, 8);

static void *
stw_map (const char *name, __SIZE_TYPE__ size)
{
  const unsigned read_and_write = 0xc0000000U, share_all = 7, existing = 3, temporary = 0x100;
  const unsigned writable_pages = 4, writable_view = 2;
  void *file = stw_create_file (name, read_and_write, share_all, 0, existing, temporary, 0);
  void *mapping = file != (void *) -1 ? stw_create_mapping (file, 0, writable_pages, 0, 0, 0) : 0;

  return mapping ? stw_map_view (mapping, writable_view, 0, 0, size) : 0;
}

static void
stw_quit (void)
{
  stw_terminate ((void *) -1, 0);
}
