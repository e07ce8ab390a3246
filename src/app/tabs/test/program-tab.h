/* The tab of a student's source file. Only its buttons build or run anything. */
#pragma once

#include "app/tabs/test/test-tab.h"
#include "programs/testing/report.h"

#define ST_TYPE_PROGRAM_TAB (st_program_tab_get_type ())
G_DECLARE_FINAL_TYPE (StProgramTab, st_program_tab, ST, PROGRAM_TAB, StTestTab)

extern const TabKind program_tab_kind;

/* For a program of a class. @report may be NULL. */
void st_program_tab_adopt (StProgramTab *self, const char *student, TestReport *report);

/* NULL until a test has ended. */
const TestReport *st_program_tab_get_report (StProgramTab *self);
