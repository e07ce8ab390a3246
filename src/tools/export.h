/* Pictures of a step as files, painted by the same code as the window. */
#pragma once

#include "document/document.h"
#include "scenes/walk.h"

typedef enum
{
  EXPORT_TREE,
  EXPORT_PUZZLE,
  EXPORT_GRAPH,
  EXPORT_MAP,
  EXPORT_HANDOUT,
  EXPORT_WORKSHEET,
  EXPORT_GRID, /* the picture of a puzzle that walks one, or the board of a watched program */
  N_EXPORT_VIEWS
} ExportView;
typedef enum
{
  FORMAT_SVG,
  FORMAT_PDF,
  FORMAT_PNG,
  FORMAT_DOT,
  FORMAT_UNKNOWN
} ExportFormat;

#define EXPORT_PALETTE ((Palette){ .dark = FALSE, .high_contrast = FALSE })

const char *export_view_name (ExportView view);
gboolean export_view_from_name (const char *name, ExportView *view);
gboolean export_view_has_pages (ExportView view);
ExportFormat export_format_of_path (const char *path);

/* Whether @view of @puzzle exists in @format. */
gboolean export_check (const Puzzle *puzzle, ExportView view, ExportFormat format, GError **error);

/* For any view without pages, once it has passed export_check(). A map has as much as has been
 * searched. */
GBytes *export_step (Walk *walk, ExportView view, ExportFormat format, GError **error);

/* A tree's numbers mean nothing on paper without the names of their cuts. */
char *export_list_cuts (const Setup *setup);

/* For a surface that is written to the GByteArray @bytes. */
cairo_status_t export_append (void *bytes, const unsigned char *data, unsigned int length);

/* Destroys @cr. If it has failed, export_finish() on its @surface fails. */
void export_end_drawing (cairo_t *cr, cairo_surface_t *surface);

/* Finishes and frees @surface, and takes @bytes. */
GBytes *export_finish (cairo_surface_t *surface, GByteArray *bytes, GError **error);
