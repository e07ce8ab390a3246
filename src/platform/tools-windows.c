#include "config.h"

#include "platform/language.h"
#include "platform/process.h"

#include <glib/gi18n.h>
#include <shlwapi.h>
#include <windows.h>

/* Where Dev-C++ and Red Panda C++ install themselves, and what they call their compilers. */
static const char *const parents[] = { "Program Files", "Program Files (x86)", "", NULL };
static const char *const editors[] = { "RedPanda-Cpp", "Embarcadero\\Dev-Cpp", "Dev-Cpp", "",
                                       NULL };
static const char *const compilers[] = { "MinGW64", "TDM-GCC-64", "MinGW32", "MinGW", NULL };

static char *
find_in_editor (const char *folder, const char *file)
{
  for (int i = 0; compilers[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, compilers[i], "bin", file, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer (&path);
    }
  return NULL;
}

static char *
find_under (const char *root, const char *file)
{
  char *found = NULL;

  for (int i = 0; found == NULL && parents[i] != NULL; i++)
    for (int j = 0; found == NULL && editors[j] != NULL; j++)
      {
        g_autofree char *folder = g_build_filename (root, parents[i], editors[j], NULL);

        found = find_in_editor (folder, file);
      }
  return found;
}

/* A teacher may put a compiler on the same USB stick. */
static char *
find_beside_package (const char *file)
{
  g_autofree char *folder = program_relative_path ("..\\..");

  return find_under (folder, file);
}

/* This finds the editor wherever it was installed. */
static char *
find_by_association (const char *file)
{
  wchar_t wide[MAX_PATH];
  DWORD length = MAX_PATH;

  if (AssocQueryStringW (0, ASSOCSTR_EXECUTABLE, L".cpp", NULL, wide, &length) != S_OK)
    return NULL;

  g_autofree char *editor = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
  g_autofree char *folder = g_path_get_dirname (editor);

  return find_in_editor (folder, file);
}

static char *
find_on_disks (const char *file)
{
  char *found = NULL;

  for (char root[] = "C:\\"; found == NULL && *root <= 'Z'; (*root)++)
    if (GetDriveTypeA (root) == DRIVE_FIXED)
      found = find_under (root, file);
  return found;
}

/* Not g_find_program_in_path(), which looks first in the current folder: that may be a student's.
 * The Python under WindowsApps only opens the shop. */
static char *
find_on_path (const char *file)
{
  g_auto (GStrv) folders = g_strsplit (g_getenv ("PATH") != NULL ? g_getenv ("PATH") : "", ";", -1);

  for (char **folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *path = g_build_filename (*folder, file, NULL);

      if (g_path_is_absolute (path) && strstr (path, "WindowsApps") == NULL
          && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer (&path);
    }
  return NULL;
}

static char *
find_by_own_path (const char *file)
{
  if (!g_path_is_absolute (file) || !g_file_test (file, G_FILE_TEST_IS_REGULAR))
    return NULL;
  return g_strdup (file);
}

char *
tool_find (const char *name)
{
  static char *(*const ways[]) (const char *file) = {
    find_by_own_path, find_beside_package, find_by_association, find_on_disks, find_on_path,
  };
  const char *stem = g_str_equal (name, "python3") ? "python" : name;
  const char *suffix = g_str_has_suffix (name, ".exe") ? "" : ".exe";
  g_autofree char *file = g_strconcat (stem, suffix, NULL);
  g_autofree char *found = NULL;

  for (gsize i = 0; found == NULL && i < G_N_ELEMENTS (ways); i++)
    found = ways[i](file);
  return found != NULL ? g_canonicalize_filename (found, NULL) : NULL;
}

char *
tool_advice (const char *name)
{
  if (g_str_equal (name, "g++") || g_str_equal (name, "gcc"))
    return g_strdup (_ ("Install Dev-C++ or Red Panda C++ with its compiler, or choose the g++.exe "
                        "of one that you have."));
  return g_strdup (_ ("Install it, and put its folder on the PATH."));
}

const char *
executable_suffix (void)
{
  return ".exe";
}

/* A static program also runs where the compiler's DLLs are not on the path. */
GStrv
stack_flags (gsize size)
{
  /* A recursion without end must overflow its stack before it meets the limit on memory. */
  gsize room = size - MIN (size / 4 * 3, 16 * MIB);
  g_autofree char *stack = g_strdup_printf ("-Wl,--stack,%" G_GSIZE_FORMAT, MIN (room, 1024 * MIB));

  return g_strdupv ((char *[]){ stack, (char *) "-static", NULL });
}

static GCancellable *interrupted;

/* Windows calls this in a thread of its own. */
static BOOL WINAPI
on_interrupt (DWORD event)
{
  g_cancellable_cancel (interrupted);
  return TRUE;
}

void
cancel_on_interrupt (GCancellable *cancellable)
{
  interrupted = g_object_ref (cancellable);
  SetConsoleCtrlHandler (on_interrupt, TRUE);
}
