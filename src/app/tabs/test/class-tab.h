/* The tab of a folder of students' programs: a table by student, and a summary by mistake. */
#pragma once

#include "app/tabs/test/test-tab.h"

#define ST_TYPE_CLASS_TAB (st_class_tab_get_type ())
G_DECLARE_FINAL_TYPE (StClassTab, st_class_tab, ST, CLASS_TAB, StTestTab)

extern const TabKind class_tab_kind;
