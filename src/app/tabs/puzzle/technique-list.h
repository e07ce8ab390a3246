/* The switches of the techniques, with their cuts so far. The signal "reshaped" says that the
 * list wants another height. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_TECHNIQUE_LIST (st_technique_list_get_type ())
G_DECLARE_FINAL_TYPE (StTechniqueList, st_technique_list, ST, TECHNIQUE_LIST, StPane)
