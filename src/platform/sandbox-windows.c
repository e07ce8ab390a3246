/* Windows gives each process and each file a level of integrity, and a process cannot write to what
 * is above its own. The user's files are at the medium level. A student's program gets a copy of
 * our token with the level lowered, and a folder whose level is low. */
#include "config.h"

#include "platform/sandbox-windows.h"

#include "platform/job-windows.h"
#include "platform/sandbox-ways.h"
#include "platform/system.h"

#include <glib/gi18n.h>
#include <sddl.h>
#include <shlobj.h>

/* A mandatory label, which files and folders inherit, of no writing up from the low level. */
#define LOW_LABEL L"S:(ML;OICI;NW;;;LW)"
#define LOW_LEVEL L"S-1-16-4096"

const SandboxWay sandbox_ways[] = { WAY_LOW_INTEGRITY, WAY_NONE };

static gboolean
copy_own_token (HANDLE *copy, GError **error)
{
  HANDLE own;

  if (!OpenProcessToken (
        GetCurrentProcess (),
        TOKEN_DUPLICATE | TOKEN_QUERY | TOKEN_ADJUST_DEFAULT | TOKEN_ASSIGN_PRIMARY, &own))
    return fail_as_windows_says (error);

  gboolean copied = DuplicateTokenEx (own, 0, NULL, SecurityImpersonation, TokenPrimary, copy);

  if (!copied)
    fail_as_windows_says (error);
  CloseHandle (own);
  return copied;
}

static gboolean
lower_token (HANDLE token, GError **error)
{
  TOKEN_MANDATORY_LABEL label = { .Label.Attributes = SE_GROUP_INTEGRITY };

  if (!ConvertStringSidToSidW (LOW_LEVEL, &label.Label.Sid))
    return fail_as_windows_says (error);

  gboolean lowered = SetTokenInformation (token, TokenIntegrityLevel, &label,
                                          sizeof label + GetLengthSid (label.Label.Sid));

  if (!lowered)
    fail_as_windows_says (error);
  LocalFree (label.Label.Sid);
  return lowered;
}

/* A low process may read all that the user may, so only the folder of @plan matters. */
Sandbox *
sandbox_open (SandboxWay way, const SandboxPlan *plan, GError **error)
{
  g_autoptr (Sandbox) self = g_new0 (Sandbox, 1);

  self->folder = g_strdup (plan->folder);
  if (way == WAY_NONE)
    return g_steal_pointer (&self);
  if (!copy_own_token (&self->token, error))
    return NULL;
  if (!lower_token (self->token, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
sandbox_free (Sandbox *self)
{
  g_clear_pointer (&self->token, CloseHandle);
  g_free (self->folder);
  g_free (self);
}

static char *
find_known_folder (const KNOWNFOLDERID *id)
{
  wchar_t *wide = NULL;
  g_autofree char *path = NULL;

  if (SHGetKnownFolderPath (id, KF_FLAG_CREATE, NULL, &wide) == S_OK)
    path = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
  CoTaskMemFree (wide);
  return path != NULL ? system_plain_path (path) : NULL;
}

/* NULL if it cannot be made. GetLastError() then says why. */
static char *
make_folder_in (const char *parent, SECURITY_ATTRIBUTES *attributes)
{
  g_autofree char *name = g_strdup_printf ("search-tutor-%08x", g_random_int ());
  g_autofree char *path = g_build_filename (parent, name, NULL);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);

  return CreateDirectoryW (wide, attributes) ? g_steal_pointer (&path) : NULL;
}

/* Not all that is made in ProgramData is low, as it is in LocalLow. */
static char *
make_labelled_folder (void)
{
  g_autofree char *parent = find_known_folder (&FOLDERID_ProgramData);
  SECURITY_ATTRIBUTES attributes = { sizeof attributes };

  if (parent == NULL)
    return NULL;
  if (!ConvertStringSecurityDescriptorToSecurityDescriptorW (
        LOW_LABEL, SDDL_REVISION_1, &attributes.lpSecurityDescriptor, NULL))
    return NULL;

  char *folder = make_folder_in (parent, &attributes);

  LocalFree (attributes.lpSecurityDescriptor);
  return folder;
}

/* GCC stumbles over Chinese in its temporary folder. LocalLow has the user's name in its path, and
 * where a disk keeps no 8.3 names, that cannot be avoided. ProgramData serves then. */
char *
sandbox_make_folder (GError **error)
{
  g_autofree char *low = find_known_folder (&FOLDERID_LocalAppDataLow);
  char *folder = NULL;

  if (low == NULL || !g_str_is_ascii (low))
    folder = make_labelled_folder ();
  if (folder == NULL && low != NULL)
    folder = make_folder_in (low, NULL);
  if (folder == NULL)
    return g_dir_make_tmp ("search-tutor-XXXXXX", error);
  return folder;
}

GStrv
sandbox_probe_command (const char *outside)
{
  wchar_t wide[MAX_PATH] = L"";

  GetSystemDirectoryW (wide, MAX_PATH);

  g_autofree char *system = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
  g_autofree char *shell = g_build_filename (system, "cmd.exe", NULL);
  const char *words[] = { shell, "/d", "/c", "echo>inside&echo>", outside, NULL };

  return g_strdupv ((char **) words);
}

const char *
sandbox_explain_lack (void)
{
  return _ ("There is no sandbox here, so a program could change your files. This system does not "
            "confine a program of low integrity.");
}
