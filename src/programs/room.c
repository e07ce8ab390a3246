#include "programs/room.h"

Sandbox *
room_enclose (const Build *build, const TempFolder *folder, GError **error)
{
  SandboxPlan plan = { folder, build->tool, (const char *[]){ build->folder, NULL } };

  return sandbox_new (&plan, error);
}

Room *
room_take (const Build *build, GError **error)
{
  g_autoptr (Room) self = g_async_queue_try_pop (build->idle_rooms);

  if (self != NULL)
    return g_steal_pointer (&self);
  self = g_new0 (Room, 1);
  self->folder = temp_folder_new (error);
  if (self->folder == NULL)
    return NULL;
  self->sandbox = room_enclose (build, self->folder, error);
  if (self->sandbox == NULL)
    return NULL;
  return g_steal_pointer (&self);
}

/* No run may find what an earlier one has left. */
void
room_give_back (const Build *build, Room *self)
{
  if (temp_folder_empty (self->folder))
    g_async_queue_push (build->idle_rooms, self);
  else
    room_free (self);
}

void
room_free (Room *self)
{
  g_clear_pointer (&self->sandbox, sandbox_free);
  g_clear_pointer (&self->folder, temp_folder_free);
  g_free (self);
}
