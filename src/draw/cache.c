#include "draw/cache.h"

#include <math.h>

#define MOST_PIXELS (3 * 1024 * 1024)
#define MOST_IMAGES 512

typedef struct
{
  CachedPainter paint;
  double width;
  double height;
  double scale;
  Palette palette;
} Conditions;

static cairo_surface_t *
render (const Conditions *conditions, Rect area, gconstpointer data)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (area.width * conditions->scale),
                                (int) ceil (area.height * conditions->scale));
  cairo_t *cr = cairo_create (image);
  g_auto (Canvas) canvas = { 0 };

  cairo_scale (cr, conditions->scale, conditions->scale);
  cairo_translate (cr, -area.x, -area.y);
  canvas_init (&canvas, cr, conditions->palette);
  conditions->paint (&canvas, area, data);
  cairo_destroy (cr);
  return image;
}

static cairo_surface_t *
get_image (const Conditions *conditions, Rect area, gconstpointer key, gsize key_size,
           gconstpointer data)
{
  static GHashTable *images;
  static double pixels;
  GByteArray *parts =
    g_byte_array_append (g_byte_array_new (), (const guint8 *) conditions, sizeof *conditions);
  g_autoptr (GBytes) name = g_byte_array_free_to_bytes (g_byte_array_append (parts, key, key_size));

  if (images == NULL)
    images = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                    (GDestroyNotify) cairo_surface_destroy);
  if (!g_hash_table_contains (images, name))
    {
      if (pixels > MOST_PIXELS * conditions->scale || g_hash_table_size (images) >= MOST_IMAGES)
        {
          g_hash_table_remove_all (images);
          pixels = 0;
        }
      pixels += area.width * area.height * conditions->scale * conditions->scale;
      g_hash_table_insert (images, g_bytes_ref (name), render (conditions, area, data));
    }
  return g_hash_table_lookup (images, name);
}

void
draw_cached (Canvas *canvas, Rect area, gconstpointer key, gsize key_size, CachedPainter paint,
             gconstpointer data)
{
  cairo_t *cr = canvas->cr;
  Point corner = { area.x, area.y };
  cairo_matrix_t matrix;

  if (canvas->pixel_ratio == 0 || area.width < 1 || area.height < 1)
    {
      paint (canvas, area, data);
      return;
    }
  cairo_get_matrix (cr, &matrix);

  Conditions conditions = { paint, area.width, area.height, matrix.xx * canvas->pixel_ratio,
                            canvas->palette };

  /* On whole pixels, the image is copied as it is. */
  cairo_user_to_device (cr, &corner.x, &corner.y);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_translate (cr, round (corner.x), round (corner.y));
  cairo_scale (cr, 1.0 / canvas->pixel_ratio, 1.0 / canvas->pixel_ratio);
  cairo_set_source_surface (cr, get_image (&conditions, area, key, key_size, data), 0, 0);
  cairo_rectangle (cr, 0, 0, ceil (area.width * conditions.scale),
                   ceil (area.height * conditions.scale));
  cairo_clip (cr);
  cairo_paint_with_alpha (cr, canvas->opacity);
  cairo_restore (cr);
}
