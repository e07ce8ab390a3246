/* How a Watch tab is kept between starts, saved as a .puzzle file, and opened from one. None of
 * this runs the program. */
#include "app/tabs/watch/watch-tab-private.h"

#include "tools/watch-file.h"

#include <glib/gi18n.h>

#define GROUP "Watch"

gboolean
watch_tab_update_draft (StWatchTab *self, GError **error)
{
  g_autofree char *input = st_input_box_get_text (self->input);
  g_autofree char *function = watch_tab_get_function (self);

  if (self->program == NULL)
    self->program =
      self->path != NULL ? program_load (self->path, error) : watch_file_get_program (self->draft);
  if (self->program == NULL)
    return FALSE;
  return watch_file_update (self->draft, self->program, input, function, error);
}

Draft *
st_watch_tab_prepare_save (StWatchTab *self, GError **error)
{
  Tutor *tutor = st_tab_get_tutor (ST_TAB (self));

  if (!watch_tab_update_draft (self, error))
    return NULL;
  if (tutor != NULL)
    tutor_record_place (tutor);
  return self->draft;
}

void
watch_tab_describe (StTab *tab, TabInfo *info)
{
  StWatchTab *self = ST_WATCH_TAB (tab);
  const Origin *origin = &self->draft->origin;
  const char *path = origin->kind == ORIGIN_FILE ? origin->name : self->path;
  g_autofree char *name = g_filename_display_basename (path);

  info->title = g_strdup_printf (_ ("Watch %s"), name);
  info->unsaved = watch_file_is_worth_keeping (self->draft) && draft_is_edited (self->draft);
  if (origin->kind == ORIGIN_FILE)
    info->path = g_strdup (origin->name);
}

char *
watch_tab_write_draft (StTab *tab)
{
  StWatchTab *self = ST_WATCH_TAB (tab);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = self->path != NULL ? g_filename_to_uri (self->path, NULL, NULL) : NULL;

  g_key_file_set_string (keys, GROUP, "Program", uri != NULL ? uri : "");
  g_key_file_set_string (keys, GROUP, "Function", gtk_editable_get_text (self->function));
  st_input_box_write_draft (self->input, keys, GROUP);
  if (watch_file_is_worth_keeping (self->draft))
    {
      g_autofree char *lesson = draft_write (self->draft);

      g_key_file_set_string (keys, GROUP, "Lesson", lesson);
    }
  return g_key_file_to_data (keys, NULL, NULL);
}

/* Takes both. One of them may be NULL. */
static StWatchTab *
create_tab (char *path, Draft *draft)
{
  StWatchTab *self = g_object_new (ST_TYPE_WATCH_TAB, NULL);

  self->path = path;
  if (draft != NULL)
    {
      draft_free (self->draft);
      self->draft = draft;
    }
  return self;
}

static StTab *
restore (const char *data)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (!g_key_file_load_from_data (keys, data, -1, 0, NULL))
    return NULL;

  g_autofree char *uri = g_key_file_get_string (keys, GROUP, "Program", NULL);
  g_autofree char *lesson = g_key_file_get_string (keys, GROUP, "Lesson", NULL);
  g_autofree char *function = g_key_file_get_string (keys, GROUP, "Function", NULL);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autoptr (Draft) draft = lesson != NULL ? watch_file_restore (lesson) : NULL;

  if (path == NULL && (draft == NULL || draft->origin.kind != ORIGIN_FILE))
    return NULL;

  StWatchTab *self = create_tab (g_steal_pointer (&path), g_steal_pointer (&draft));

  st_watch_tab_aim (self, function, 0);
  st_input_box_read_draft (self->input, keys, GROUP);
  return ST_TAB (self);
}

static StTab *
open_file (const char *path, const Launch *launch, GError **error)
{
  Draft *draft = watch_file_open (path, error);

  if (draft == NULL)
    return NULL;

  StWatchTab *self = create_tab (NULL, draft);
  g_autofree char *function = watch_file_get_function (draft);

  st_watch_tab_aim (self, function, launch != NULL ? launch->step : 0);
  st_input_box_set_text (self->input, draft->typed);
  return ST_TAB (self);
}

const TabKind watch_tab_kind = { "watch", st_watch_tab_get_type, restore, watch_file_is_at,
                                 open_file };
