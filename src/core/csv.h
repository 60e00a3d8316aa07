#pragma once

#include <glib.h>

/* Each call appends one field to the last row of `csv`. None depends on the locale. */

/* Quoted where needed, and kept from being taken for a formula by a spreadsheet. */
void clew_csv_add_text(GString *csv, const char *text);
void clew_csv_add_count(GString *csv, guint64 count);
/* NAN gives an empty field. */
void clew_csv_add_number(GString *csv, double number);
void clew_csv_end_row(GString *csv);
