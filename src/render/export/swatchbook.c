#include "render/export/swatchbook.h"

#include <math.h>

#define RGB 0xffffffU

struct ClewSwatchbook {
  GHashTable *counts; /* By colour: its pixels. */
  ClewColour chosen[CLEW_SWATCHBOOK_SIZE];
  guint n_chosen;
  guint8 *nearest; /* By colour: its index + 1, once it is known. Few pages are ever touched. */
};

typedef struct {
  ClewColour colour;
  double weight;
  int distance; /* To the nearest that is chosen. */
} Candidate;

ClewSwatchbook *clew_swatchbook_new(void) {
  ClewSwatchbook *book = g_new0(ClewSwatchbook, 1);
  book->counts = g_hash_table_new(NULL, NULL);
  book->nearest = g_malloc0(RGB + 1);
  return book;
}

void clew_swatchbook_free(ClewSwatchbook *book) {
  g_hash_table_unref(book->counts);
  g_free(book->nearest);
  g_free(book);
}

static const guint32 *get_pixels(cairo_surface_t *image, gsize *count) {
  cairo_surface_flush(image);
  *count = (gsize)cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
  return (const guint32 *)cairo_image_surface_get_data(image);
}

void clew_swatchbook_study(ClewSwatchbook *book, cairo_surface_t *image) {
  gsize count = 0;
  const guint32 *pixels = get_pixels(image, &count);
  for (gsize from = 0, to = 0; from < count; from = to) {
    while (to < count && pixels[to] == pixels[from])
      to++;
    gpointer colour = GUINT_TO_POINTER(pixels[from] & RGB);
    gsize before = GPOINTER_TO_SIZE(g_hash_table_lookup(book->counts, colour));
    g_hash_table_insert(book->counts, colour, GSIZE_TO_POINTER(before + to - from));
  }
}

/* Squared, and weighted as the eye weighs the channels. */
static int distance(ClewColour a, ClewColour b) {
  int red = (int)(a >> 16) - (int)(b >> 16);
  int green = (int)(a >> 8 & 255) - (int)(b >> 8 & 255);
  int blue = (int)(a & 255) - (int)(b & 255);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* Takes, again and again, the colour that is served worst for how much it is used. */
guint clew_swatchbook_choose(ClewSwatchbook *book, guint8 palette[3 * CLEW_SWATCHBOOK_SIZE]) {
  guint count = g_hash_table_size(book->counts);
  g_autofree Candidate *candidates = g_new0(Candidate, count);
  GHashTableIter iter;
  gpointer colour = NULL;
  gpointer pixels = NULL;
  g_hash_table_iter_init(&iter, book->counts);
  for (guint i = 0; g_hash_table_iter_next(&iter, &colour, &pixels); i++)
    candidates[i] =
        (Candidate){GPOINTER_TO_UINT(colour), pow((double)GPOINTER_TO_SIZE(pixels), 0.8), G_MAXINT};

  for (; book->n_chosen < MIN(count, CLEW_SWATCHBOOK_SIZE); book->n_chosen++) {
    const Candidate *worst = candidates;
    for (guint i = 1; i < count; i++)
      if (candidates[i].weight * candidates[i].distance > worst->weight * worst->distance)
        worst = &candidates[i];
    ClewColour chosen = book->chosen[book->n_chosen] = worst->colour;
    for (guint i = 0; i < count; i++)
      candidates[i].distance = MIN(candidates[i].distance, distance(candidates[i].colour, chosen));
    for (guint channel = 0; channel < 3; channel++)
      palette[3 * book->n_chosen + channel] = chosen >> (16 - 8 * channel) & 255;
  }
  return book->n_chosen;
}

static guint8 find_nearest(const ClewSwatchbook *book, ClewColour colour) {
  guint8 nearest = 0;
  for (guint i = 1; i < book->n_chosen; i++)
    if (distance(book->chosen[i], colour) < distance(book->chosen[nearest], colour))
      nearest = i;
  return nearest;
}

void clew_swatchbook_apply(ClewSwatchbook *book, cairo_surface_t *image, guint8 *indices) {
  gsize count = 0;
  const guint32 *pixels = get_pixels(image, &count);
  guint8 *nearest = book->nearest;
  for (gsize i = 0; i < count; i++) {
    ClewColour colour = pixels[i] & RGB;
    if (G_UNLIKELY(nearest[colour] == 0))
      nearest[colour] = find_nearest(book, colour) + 1;
    indices[i] = nearest[colour] - 1;
  }
}
