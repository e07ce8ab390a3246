/* The file that a watched program writes to, from the tutor's side. Nothing in it is trusted. */
#pragma once

#include "programs/instrument/runtime/layout.h"
#include "programs/temp-folder.h"

typedef struct stw_head RecordHeader;

typedef struct
{
  RecordHeader header;
  GInputStream *stream;
} RecordFile;

/* Asks for the steps from @from up to @to, which come after all that were asked for so far.
 * Returns FALSE if there is no room for more. */
gboolean record_header_add_range (RecordHeader *header, guint from, guint to);

gboolean record_file_prepare (const TempFolder *folder, const RecordHeader *header, GError **error);

/* It fails if the program never got as far as to map it. */
RecordFile *record_file_open (const TempFolder *folder, GError **error);
void record_file_free (RecordFile *record);

/* A copy of @size bytes, with zeros for what cannot be read. */
gpointer record_file_read (const RecordFile *record, gsize offset, gsize size);
#define RECORD_READ(record, field, size)                                                           \
  record_file_read (record, G_STRUCT_OFFSET (struct stw_record, field), size)

GBytes *record_file_read_log (const RecordFile *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecordFile, record_file_free)
