/* The input that breaks a program, as a picture and as text, and the two outputs with their first
 * difference marked. Its buttons use the actions of the program's tab. */
#pragma once

#include "programs/testing/report.h"

#include <adwaita.h>

#define ST_TYPE_FAILURE_VIEW (st_failure_view_get_type ())
G_DECLARE_FINAL_TYPE (StFailureView, st_failure_view, ST, FAILURE_VIEW, AdwBin)

/* It hides itself if no input failed. */
void st_failure_view_show (StFailureView *self, const TestReport *report);
