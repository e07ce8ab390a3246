/* Exports the selected tab to a file, and copies it as a picture. */
#pragma once

#include "app/tabs/workspace.h"
#include "tools/export.h"

typedef struct Exporter Exporter;

Exporter *exporter_new (StWorkspace *workspace, GActionMap *map);
void exporter_free (Exporter *exporter);

void exporter_export_to (Exporter *exporter, ExportView view, const char *path);
