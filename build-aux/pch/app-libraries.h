/* As core-libraries.h, for the window. */
#include <adwaita.h>
#include <gtksourceview/gtksource.h>
