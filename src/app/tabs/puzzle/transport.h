/* The buttons that move through the search, and its counters. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_TRANSPORT (st_transport_get_type ())
G_DECLARE_FINAL_TYPE (StTransport, st_transport, ST, TRANSPORT, StPane)
