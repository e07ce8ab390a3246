/* The file that a watched program writes to, from the tutor's side. Nothing in it is trusted. */
#pragma once

#include "programs/instrument/runtime/layout.h"
#include "programs/temp-folder.h"

typedef struct stw_head RecordHead;

typedef struct
{
  RecordHead head;
  GInputStream *stream;
} Record;

/* Asks for the steps from @from up to @to, which come after all that were asked for so far.
 * Returns FALSE if there is no room for more. */
gboolean record_head_add_range (RecordHead *head, guint from, guint to);

gboolean record_prepare (const TempFolder *folder, const RecordHead *head, GError **error);

/* It fails if the program never got as far as to map it. */
Record *record_open (const TempFolder *folder, GError **error);
void record_free (Record *record);

/* A copy of @size bytes, with zeros for what cannot be read. */
gpointer record_read (const Record *record, gsize offset, gsize size);
#define RECORD_READ(record, field, size)                                                           \
  record_read (record, G_STRUCT_OFFSET (struct stw_record, field), size)

GBytes *record_read_log (const Record *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Record, record_free)
