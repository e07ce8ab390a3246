/* The one program at the top of the Windows package. It starts bin\search-tutor.exe, which must lie
 * among its DLLs, and needs none of them itself. */
#include <shlwapi.h>
#include <windows.h>

#define LONGEST_PATH 32768

static const wchar_t complaint[] = L"请先把整个压缩包解压，再打开这个程序。\n"
                                   L"Extract the whole zip first, and then open this program.";

int WINAPI
WinMain (HINSTANCE instance, HINSTANCE previous, char *arguments, int show)
{
  static wchar_t program[LONGEST_PATH + MAX_PATH];
  STARTUPINFOW startup = { .cb = sizeof startup };
  PROCESS_INFORMATION process;

  GetModuleFileNameW (NULL, program, LONGEST_PATH);
  wcscpy (PathFindFileNameW (program), L"bin\\search-tutor.exe");
  if (CreateProcessW (program, GetCommandLineW (), NULL, NULL, FALSE, 0, NULL, NULL, &startup,
                      &process))
    return 0;
  /* Explorer runs a program from within a zip by extracting that one file. */
  MessageBoxW (NULL, complaint, L"Search Tutor", MB_ICONERROR);
  return 1;
}
