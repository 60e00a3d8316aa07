#include "maze/formats/table.h"

#include "core/error.h"
#include "core/readout.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAX_SIDE 16384
#define BYTES_A_REPORT 16384
#define ROWS_A_REPORT 64
#define DECODING_SHARE 0.7

/* Only these decoders are let loose on a file. A "?" stands for any byte. */
#define MAGIC(bytes) bytes, sizeof(bytes) - 1
static const struct {
  const char *type, *magic;
  gsize length;
} types[] = {
    {"png", MAGIC("\x89PNG")},
    {"jpeg", MAGIC("\xFF\xD8\xFF")},
    {"gif", MAGIC("GIF8?a")},
    {"bmp", MAGIC("BM????\0\0\0\0")},
};

static const char *find_type(GBytes *contents) {
  gsize size = 0;
  const char *data = g_bytes_get_data(contents, &size);
  for (guint i = 0; i < G_N_ELEMENTS(types); i++) {
    const char *magic = types[i].magic;
    gsize same = 0;
    while (same < MIN(size, types[i].length) && (magic[same] == '?' || magic[same] == data[same]))
      same++;
    if (same == types[i].length)
      return types[i].type;
  }
  return NULL;
}

gboolean clew_image_recognise(GBytes *contents) {
  return find_type(contents) != NULL;
}

/* A size of 0 makes the decoder stop before it takes memory for the pixels. */
static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, GError **refusal) {
  if (*refusal != NULL || (width <= MAX_SIDE && height <= MAX_SIDE))
    return;
  clew_fail(refusal, CLEW_ERROR_LIMIT,
            _("The image is %s × %s pixels, and a side can be at most %s."),
            clew_digits(width).text, clew_digits(height).text, clew_digits(MAX_SIDE).text);
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static GdkPixbuf *decode(GBytes *contents, const ClewProgress *progress, GError **error) {
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(find_type(contents), error);
  if (loader == NULL)
    return NULL;
  g_autoptr(GError) refusal = NULL;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &refusal);

  gsize size = 0;
  const guchar *data = g_bytes_get_data(contents, &size);
  g_autoptr(GError) fault = NULL;
  for (gsize at = 0; at < size && fault == NULL && refusal == NULL; at += BYTES_A_REPORT)
    if (clew_progress_report(progress, DECODING_SHARE * at / size, &refusal))
      gdk_pixbuf_loader_write(loader, data + at, MIN(BYTES_A_REPORT, size - at), &fault);
  gdk_pixbuf_loader_close(loader, fault == NULL ? &fault : NULL);

  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
  if (refusal != NULL)
    g_propagate_error(error, g_steal_pointer(&refusal));
  else if (g_error_matches(fault, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    clew_fail(error, CLEW_ERROR_LIMIT, _("There is not enough memory for this image."));
  else if (fault != NULL || pixbuf == NULL)
    clew_fail(error, CLEW_ERROR_FORMAT,
              _("The image is damaged or cut short. Download or save it again."));
  else
    return g_object_ref(pixbuf);
  return NULL;
}

/* Lightness is weighted as in ITU-R BT.601, and measured over a white background. */
static void threshold_row(const guint8 *pixels, int channels, int width, guint8 *costs) {
  for (int x = 0; x < width; x++, pixels += channels) {
    guint darkness = 255 * 256 - (77 * pixels[0] + 150 * pixels[1] + 29 * pixels[2]);
    guint opacity = channels == 4 ? pixels[3] : 255;
    costs[x] = darkness * opacity > 255 * 128 * 255 ? CLEW_WALL : CLEW_FLOOR;
  }
}

static ClewMaze *threshold(const GdkPixbuf *pixbuf, const ClewProgress *progress, GError **error) {
  int width = gdk_pixbuf_get_width(pixbuf);
  int height = gdk_pixbuf_get_height(pixbuf);
  if (!clew_maze_check_size(width, height, error))
    return NULL;
  const guint8 *pixels = gdk_pixbuf_read_pixels(pixbuf);
  gsize stride = gdk_pixbuf_get_rowstride(pixbuf);
  g_autoptr(ClewMaze) maze = clew_maze_new(width, height, CLEW_WALL);
  for (int y = 0; y < height; y++) {
    threshold_row(pixels + y * stride, gdk_pixbuf_get_n_channels(pixbuf), width,
                  clew_grid_row(maze->grid, y));
    if (y % ROWS_A_REPORT == 0 &&
        !clew_progress_report(progress, DECODING_SHARE + (1 - DECODING_SHARE) * y / height, error))
      return NULL;
  }
  return g_steal_pointer(&maze);
}

/* The side of the largest squares that are each all wall or all floor. */
static int find_cell_size(const ClewGrid *grid) {
  int size = clew_greatest_divisor(grid->width, grid->height);
  gboolean is_plain = TRUE;
  for (int y = 0; y < grid->height && size > 1; y++) {
    const guint8 *row = clew_grid_row(grid, y);
    if (y > 0 && memcmp(row, row - grid->stride, grid->width) == 0)
      continue;
    size = clew_greatest_divisor(size, y);
    is_plain = is_plain && y == 0;
    for (int x = 1; x < grid->width; x++) {
      if (row[x] != row[x - 1]) {
        size = clew_greatest_divisor(size, x);
        is_plain = FALSE;
      }
    }
  }
  return is_plain ? 1 : size;
}

static ClewMaze *shrink(const ClewGrid *pixels, int size) {
  ClewMaze *maze = clew_maze_new(pixels->width / size, pixels->height / size, CLEW_WALL);
  for (int y = 0; y < maze->grid->height; y++)
    for (int x = 0; x < maze->grid->width; x++)
      clew_grid_row(maze->grid, y)[x] = clew_grid_row(pixels, y * size)[x * size];
  return maze;
}

ClewMaze *clew_image_read(GBytes *contents, GString *notice, const ClewProgress *progress,
                          GError **error) {
  g_autoptr(GdkPixbuf) pixbuf = decode(contents, progress, error);
  g_autoptr(ClewMaze) maze = pixbuf != NULL ? threshold(pixbuf, progress, error) : NULL;
  if (maze == NULL)
    return NULL;
  int size = find_cell_size(maze->grid);
  if (size == 1)
    return g_steal_pointer(&maze);
  clew_sentences_add(notice, _("The image was read at %d × %d pixels a cell."), size, size);
  return shrink(maze->grid, size);
}

const ClewFormatClass clew_image_format = {
    .id = "image",
    .name = N_("Image"),
};
