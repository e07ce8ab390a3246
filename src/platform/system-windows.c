#include "platform/system.h"

#include "platform/job-windows.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <libintl.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
#include <winioctl.h>

#define LONGEST_PATH 32768

/* Pango looks no further than the families that are named. A Chinese Windows lists some of them by
 * their Chinese names, and the last is Wine's. */
#define FALLBACKS                                                                                  \
  "Microsoft YaHei UI,Microsoft YaHei,微软雅黑,Microsoft JhengHei UI,SimSun,宋体,"           \
  "Segoe UI Symbol,DejaVu Sans,Noto Sans CJK SC"

const SystemLook system_look = {
  .sans = "Segoe UI," FALLBACKS ",sans-serif",
  .mono = "Consolas,DejaVu Sans Mono," FALLBACKS ",monospace",
  .widgets_need_fonts = TRUE,
  .windows_overflow = TRUE,
};

static UINT console_code_page;

static void
restore_console (void)
{
  fflush (NULL);
  SetConsoleOutputCP (console_code_page);
}

static void
print_output (const char *text)
{
  fputs (text, stdout);
}

static void
print_error (const char *text)
{
  fputs (text, stderr);
}

static void
prepare_streams (void)
{
  /* Only in text mode does Ctrl+Z end what is typed. */
  if (!_isatty (_fileno (stdin)))
    _setmode (_fileno (stdin), _O_BINARY);
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);
  g_set_print_handler (print_output);
  g_set_printerr_handler (print_error);
  console_code_page = GetConsoleOutputCP ();
  if (console_code_page != 0 && SetConsoleOutputCP (CP_UTF8))
    atexit (restore_console);
}

/* gettext and GLib go by the format of dates and numbers, where Windows has a setting for this. */
static char *
get_display_language (void)
{
  LANGID language = GetUserDefaultUILanguage ();
  WORD region = SUBLANGID (language);

  if (PRIMARYLANGID (language) != LANG_CHINESE)
    return g_strdup ("en_US");
  return g_strdup (region == SUBLANG_CHINESE_SIMPLIFIED || region == SUBLANG_CHINESE_SINGAPORE
                     ? "zh_CN"
                     : "zh_TW");
}

static void
prepare_language (void)
{
  static const char *const names[] = { "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_CTYPE", "LANG" };
  g_autofree char *language = get_display_language ();

  /* Pango takes an empty one for the name of a language, and aborts. */
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (g_getenv (names[i]), "") == 0)
      g_unsetenv (names[i]);
  g_setenv ("LANG", language, FALSE);
}

GStrv
system_start (char **argv)
{
  prepare_streams ();
  prepare_language ();
  /* GLib would start a session bus, which outlives the window and keeps the USB stick busy. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  return g_win32_get_command_line ();
}

char *
system_get_program (void)
{
  g_autofree wchar_t *name = g_new (wchar_t, LONGEST_PATH);
  DWORD length = GetModuleFileNameW (NULL, name, LONGEST_PATH);

  return length > 0 ? g_utf16_to_utf8 (name, length, NULL, NULL, NULL) : NULL;
}

/* Only an administrator can make a link to a file here, so none is followed. */
char *
system_resolve_path (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_canonicalize_filename (path, NULL) : NULL;
}

/* fopen() reads a name in the system's code page, whatever the source was saved in. */
char *
system_name_from_c (const char *name)
{
  return g_locale_to_utf8 (name, -1, NULL, NULL, NULL);
}

char *
system_plain_path (const char *path)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  wchar_t brief[MAX_PATH];
  DWORD length = GetShortPathNameW (wide, brief, MAX_PATH);

  if (length == 0 || length >= MAX_PATH)
    return g_strdup (path);
  return g_utf16_to_utf8 (brief, -1, NULL, NULL, NULL);
}

gboolean
system_may_write (const char *path)
{
  return g_access (path, W_OK) == 0;
}

gboolean
system_extend_file (const char *path, gsize size, GError **error)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  HANDLE file = CreateFileW (wide, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
  DWORD unused;

  if (file == INVALID_HANDLE_VALUE)
    return fail_as_windows_says (error);
  DeviceIoControl (file, FSCTL_SET_SPARSE, NULL, 0, NULL, 0, &unused, NULL);

  LARGE_INTEGER end = { .QuadPart = (LONGLONG) size };
  gboolean extended = SetFilePointerEx (file, end, NULL, FILE_BEGIN) && SetEndOfFile (file);

  if (!extended)
    fail_as_windows_says (error);
  CloseHandle (file);
  return extended;
}

void
system_bind_catalogs (const char *domain, const char *folder)
{
  g_autofree char *narrow = g_win32_locale_filename_from_utf8 (folder);

  if (narrow != NULL)
    bindtextdomain (domain, narrow);
}
