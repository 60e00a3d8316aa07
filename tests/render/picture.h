#pragma once

#include "render/export.h"
#include "support/support.h"

/* What the tests of the painter, the exports and the charts share. */

typedef cairo_surface_t TestImage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestImage, cairo_surface_destroy)

/* The colour of whatever the painter leaves alone. */
#define TEST_BLANK 0xff00ff

TestImage *test_image_new(int width, int height);
ClewColour test_pixel(TestImage *image, int x, int y);
guint test_count_pixels(TestImage *image, ClewColour colour);
/* The largest difference in any channel. */
int test_colour_difference(ClewColour a, ClewColour b);
/* The share of pixels that differ by more than `tolerance`. */
double test_image_difference(TestImage *a, TestImage *b, int tolerance);

ClewMaze *test_generate(const char *generator, int width, int height);
/* An activity for each of the solvers in a list such as "dfs,bfs". */
GPtrArray *test_solvers(const ClewMaze *maze, const char *ids);

/* A path in the test's own directory, which is made. */
char *test_output_path(const char *name);
GString *test_read(const char *path);
