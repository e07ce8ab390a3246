/* A bin that never asks its child how wide it must be for a given height.
 *
 * GTK answers that for a wrapping label by a binary search, and each box around the label by
 * another. With text that changes at every step, that took most of a frame many times over.
 */
#pragma once

#include <adwaita.h>

#define ST_TYPE_WRAP_BIN (st_wrap_bin_get_type ())
G_DECLARE_FINAL_TYPE (StWrapBin, st_wrap_bin, ST, WRAP_BIN, AdwBin)
