/* The pages of a PDF for the classroom: a title on each, and below it blocks from the top down. */
#pragma once

#include "draw/label.h"
#include "scenes/tree/scene.h"

#define SHEET_GAP 14

typedef struct Sheets Sheets;

Sheets *sheets_new (const char *title);
void sheets_free (Sheets *sheets);
GBytes *sheets_finish (Sheets *sheets, GError **error);

Canvas *sheets_get_canvas (Sheets *sheets);
double sheets_get_width (const Sheets *sheets);

/* The height for the next of @count blocks, so that they fill the fewest pages, and those evenly.
 * A whole page holds @most. */
double sheets_share_rest (const Sheets *sheets, int count, int most);

/* The next block begins a page, under @title unless that is NULL. */
void sheets_break (Sheets *sheets, const char *title);

/* Room for a block, on a new page if this one lacks it. */
Rect sheets_take (Sheets *sheets, double height);

/* Writes as much of @text as the page holds, and returns the rest. */
const char *sheets_write (Sheets *sheets, const char *text, Font font);

/* A step on paper: its pictures, and beside them the room that is left. */
Rect sheets_paint_pictures (Sheets *sheets, const Moment *moment, gboolean leads, Rect area);

/* The foot of the page gets its legend. */
void sheets_paint_tree (Sheets *sheets, Scene *scene, Rect area);

/* Takes a paragraph's room off the top of @area. */
void sheets_paint_text (Sheets *sheets, const char *text, Font font, Rect *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sheets, sheets_free)
