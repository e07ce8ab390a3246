/* The kinds of tab that can be opened from a path, or restored from a draft. */
#pragma once

#include "app/launch.h"
#include "app/tabs/tab.h"

typedef struct
{
  const char *name; /* as drafts record it: lower-case letters and dashes */
  GType (*get_type) (void);
  /* From what write_draft() gave. NULL if that is damaged. It must be quick, and run nothing. */
  StTab *(*restore) (const char *draft);

  /* Optional: whether the file or folder is one for this kind, and its tab. A file that no kind
   * accepts is read as a puzzle. @launch may be NULL. */
  gboolean (*accepts) (const char *path);
  StTab *(*open) (const char *path, const Launch *launch, GError **error);
  const char *const *patterns; /* for the file chooser; ends with NULL */
} TabKind;

/* Each gives NULL if there is none. */
const TabKind *tab_kind_find (const char *name);
const TabKind *tab_kind_of_tab (StTab *tab);
const TabKind *tab_kind_of_path (const char *path);

GStrv tab_kinds_list_patterns (void);
