/* Where a student's code runs. Nothing can run without a Sandbox, and one that does not confine is
 * to be had only after sandbox_waive(). Every function may be called from any thread. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  /* From sandbox_make_folder(). Commands start here, and can write nowhere else. */
  const char *folder;
  /* A compiler or an interpreter, whose installation they may read; or NULL. */
  const char *tool;
  /* More files and folders that they may read besides the system's, or NULL. */
  const char *const *readable;
} SandboxPlan;

/* It runs any number of commands, one at a time. */
typedef struct Sandbox Sandbox;

/* Fails if this system has no way to confine a program, and the user has not waived that. */
Sandbox *sandbox_new (const SandboxPlan *plan, GError **error);
void sandbox_free (Sandbox *sandbox);

/* Makes a new temporary folder that a confined program can write in. */
char *sandbox_make_folder (GError **error);

/* NULL if programs may run. Otherwise the user must be asked first, and these are sentences that
 * say why there is no sandbox. */
const char *sandbox_warning (void);

/* The user has said that programs are to run unconfined. */
void sandbox_waive (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sandbox, sandbox_free)
