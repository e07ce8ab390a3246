/* An empty folder with a sandbox around it, in which a built program runs. Making one costs more
 * than most runs, so a build keeps its rooms and empties them between runs. */
#pragma once

#include "programs/build.h"

typedef struct
{
  TempFolder *folder;
  Sandbox *sandbox;
} Room;

/* A sandbox in which @build can run, around a folder of the caller's. */
Sandbox *room_enclose (const Build *build, const TempFolder *folder, GError **error);

/* One that no other thread is using. Give it back or, after an error, free it. */
Room *room_take (const Build *build, GError **error);
void room_give_back (const Build *build, Room *room);
void room_free (Room *room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Room, room_free)
