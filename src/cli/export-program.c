/* search-tutor-cli export --program */
#include "cli/watching.h"

#include "document/storage.h"
#include "text/format.h"

/* To paint a step is what tells which steps it needs. */
static GBytes *
paint_step (Walk *walk, StepCache *cache, ExportView view, ExportFormat format, GError **error)
{
  g_autoptr (GBytes) draft = export_step (walk, view, format, error);

  if (draft == NULL || !step_cache_settle (cache))
    return g_steal_pointer (&draft);
  return export_step (walk, view, format, error);
}

static Status
write_step (const Watching *watching, const char *path, ExportView view, guint64 step)
{
  g_autoptr (Setup) setup = watched_setup_new (watching->watch, view == EXPORT_GRID);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (!export_check (setup->puzzle, view, export_format_of_path (path), &error))
    return report_usage ("%s: %s", name, error->message);

  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });

  timeline_wait (walk->timeline);
  cursor_go_to_step (walk->cursor, step);
  if (cursor_settle (walk->cursor) != ARRIVAL_EXACT && step != ALL_STEPS)
    g_printerr (
      _ ("%1$s: warning: the search has no such place, so the nearest is used: step %2$s\n"), name,
      COUNT (walk_get_step (walk)));
  walk_poll (walk);

  g_autoptr (GBytes) bytes =
    paint_step (walk, watching->watch->cache, view, export_format_of_path (path), &error);

  if (bytes == NULL
      || !storage_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error))
    return report_error (error, name);
  /* The picture was what was asked for, however the program ended. */
  watching_report (watching);
  return STATUS_DONE;
}

Status
watching_export (Watching *watching, const Invocation *call, const char *path, ExportView view,
                 guint64 step)
{
  if (view != EXPORT_TREE && view != EXPORT_MAP && view != EXPORT_PUZZLE && view != EXPORT_GRID)
    return report_usage (_ ("%1$s cannot be “%2$s”; expected %3$s"), "--view",
                         export_view_name (view), "tree, map, puzzle, grid");
  if (export_format_of_path (path) == FORMAT_UNKNOWN)
    return report_usage ("%s: %s", path,
                         _ ("the name has no known extension; expected .svg, .pdf, .png or .dot"));

  Status status = watching_start (watching, call, FALSE);

  return status == STATUS_DONE ? write_step (watching, path, view, step) : status;
}
