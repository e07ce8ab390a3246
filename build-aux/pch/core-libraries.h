/* Meson compiles this once, and includes it in every file of the core. Most of a small file's
 * compile time would otherwise go to these headers. Each file still includes what it uses. */
#include <gio/gio.h>
#include <math.h>
#include <pango/pangocairo.h>
