/* Checking what a student's own program printed for the visible tab's puzzle. */
#pragma once

#include "app/tabs/puzzle/page.h"

#define ST_TYPE_CHECK_DIALOG (st_check_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StCheckDialog, st_check_dialog, ST, CHECK_DIALOG, AdwWindow)

void st_check_dialog_show (StPage *page);
