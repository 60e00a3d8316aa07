#pragma once

/* Grids that are written as a character a cell. */

#include "maze/formats/reader.h"

/* What a character says of its cell: CLEW_WALL, a cost, or one of these. */
typedef guint8 ClewSymbol;
enum {
  CLEW_SYMBOL_START = CLEW_MAX_COST + 1,
  CLEW_SYMBOL_GOAL,
  CLEW_SYMBOL_UNKNOWN,
};

typedef struct {
  ClewSymbol (*read)(gunichar character);
  const char *advice; /* Says which characters there are. Not yet translated. */
  gboolean fills_short_rows;
} ClewLegend;

/* What a character means in a drawing. Most other formats borrow its letters. */
ClewSymbol clew_drawing_symbol(gunichar character);
#define CLEW_DRAWING_SPELLING "#.23456789SG"

/* Reads all the lines that are left. */
ClewMaze *clew_rows_read(ClewReader *reader, const ClewLegend *legend, GError **error);

/* `spelling` has the character of each symbol. A `separator` of 0 is none. */
void clew_rows_write(const ClewMaze *maze, const char *spelling, char separator, GString *text);

/* Sets a cell that has no mark yet. Returns FALSE for an unknown symbol and for a second start. */
gboolean clew_symbol_put(ClewMaze *maze, ClewPoint point, ClewSymbol symbol);
/* Says why the symbol, written as the `length` bytes at `at`, could not be put. Returns FALSE. */
gboolean clew_symbol_fail(ClewSymbol symbol, ClewLine line, const char *at, gsize length,
                          const char *advice, GError **error);
/* Refuses a row of `cells` cells in a grid that is `width` wide. Returns FALSE. */
gboolean clew_row_fail_length(ClewLine line, guint column, gsize cells, gsize width,
                              GError **error);
