/* Chooses how programs are confined. A system may offer a way and not enforce it, as Wine does. So
 * each way is tried on a probe: a command that writes one file in its folder and one outside. The
 * first way that leaves only the first file is used from then on. */
#include "platform/process.h"
#include "platform/sandbox-ways.h"

#include <glib/gstdio.h>

static const ProcessLimits probe_limits = {
  .cpu_seconds = 10,
  .wall_seconds = 10,
  .memory = 256 * MIB,
  .stack = 8 * MIB,
  .output = MIB,
  .file_size = MIB,
};

static GMutex lock;
static gboolean is_chosen;
static SandboxWay chosen;
static gboolean is_waived;

/* Whether the file was there. */
static gboolean
take_away (const char *path)
{
  gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);

  g_remove (path);
  return exists;
}

static gboolean
confines (SandboxWay way, const char *folder, const char *other_folder)
{
  SandboxPlan plan = { folder, .readable = (const char *[]){ other_folder, NULL } };
  g_autoptr (GError) error = NULL;
  g_autoptr (Sandbox) sandbox = sandbox_open (way, &plan, &error);

  if (sandbox == NULL)
    {
      g_debug ("Sandbox %d does not start: %s", way, error->message);
      return FALSE;
    }

  g_autofree char *inside = g_build_filename (folder, "inside", NULL);
  g_autofree char *outside = g_build_filename (other_folder, "outside", NULL);
  g_auto (GStrv) command = sandbox_probe_command (outside);
  ProcessRequest request = { (const char *const *) command, .limits = probe_limits };
  g_autoptr (ProcessResult) result = process_run (sandbox, &request, NULL, NULL);
  gboolean wrote_inside = take_away (inside);
  gboolean wrote_outside = take_away (outside);

  return result != NULL && result->end == PROCESS_EXITED && wrote_inside && !wrote_outside;
}

static gboolean
try_ways (const char *folder, const char *other_folder, GError **error)
{
  for (const SandboxWay *way = sandbox_ways; *way != WAY_NONE; way++)
    if (confines (*way, folder, other_folder))
      {
        chosen = *way;
        return TRUE;
      }

  /* If nothing can start in that folder at all, it is not the sandbox that is lacking. */
  g_autoptr (Sandbox) unconfined = sandbox_open (WAY_NONE, &(SandboxPlan){ folder }, error);

  return unconfined != NULL;
}

static gboolean
choose_way (GError **error)
{
  g_autofree char *folder = sandbox_make_folder (error);

  if (folder == NULL)
    return FALSE;

  g_autofree char *other_folder = g_dir_make_tmp ("search-tutor-XXXXXX", error);
  gboolean tried = FALSE;

  if (other_folder != NULL)
    {
      tried = try_ways (folder, other_folder, error);
      g_rmdir (other_folder);
    }
  g_rmdir (folder);
  return tried;
}

typedef enum
{
  PERMIT_GIVEN,
  PERMIT_NEEDS_CONSENT,
  PERMIT_FAILED
} Permit;

static Permit
get_permit (SandboxWay *way, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  *way = WAY_NONE;
  if (is_waived)
    return PERMIT_GIVEN;
  if (!is_chosen)
    is_chosen = choose_way (error);
  if (!is_chosen)
    return PERMIT_FAILED;
  *way = chosen;
  return chosen != WAY_NONE ? PERMIT_GIVEN : PERMIT_NEEDS_CONSENT;
}

Sandbox *
sandbox_new (const SandboxPlan *plan, GError **error)
{
  SandboxWay way;
  Permit permit = get_permit (&way, error);

  if (permit == PERMIT_GIVEN)
    return sandbox_open (way, plan, error);
  if (permit == PERMIT_NEEDS_CONSENT)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, sandbox_explain_lack ());
  return NULL;
}

/* Any other failure is left for sandbox_new() to report. */
const char *
sandbox_warning (void)
{
  SandboxWay way;
  Permit permit = get_permit (&way, NULL);

  return permit == PERMIT_NEEDS_CONSENT ? sandbox_explain_lack () : NULL;
}

void
sandbox_waive (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  is_waived = TRUE;
}
