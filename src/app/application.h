/* The application: its command line, its settings, and its one window. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_APPLICATION (st_application_get_type ())
G_DECLARE_FINAL_TYPE (StApplication, st_application, ST, APPLICATION, AdwApplication)

StApplication *st_application_new (GApplicationFlags flags);
int st_application_main (int argc, char **argv);
