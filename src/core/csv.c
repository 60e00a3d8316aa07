#include "core/csv.h"

#include <math.h>
#include <string.h>

/* Every field ends with a comma, and the row's end replaces the last one. */

void clew_csv_add_text(GString *csv, const char *text) {
  g_autoptr(GString) field = g_string_new(text);
  if (*text != '\0' && strchr("=+-@\t\r", *text) != NULL)
    g_string_prepend_c(field, '\'');
  g_string_replace(field, "\"", "\"\"", 0);
  const char *quote = strpbrk(text, ",;\"\r\n") != NULL ? "\"" : "";
  g_string_append_printf(csv, "%s%s%s,", quote, field->str, quote);
}

void clew_csv_add_count(GString *csv, guint64 count) {
  g_string_append_printf(csv, "%" G_GUINT64_FORMAT ",", count);
}

void clew_csv_add_number(GString *csv, double number) {
  char text[G_ASCII_DTOSTR_BUF_SIZE] = "";
  if (!isnan(number))
    g_ascii_formatd(text, sizeof text, "%.12g", number);
  g_string_append_printf(csv, "%s,", text);
}

void clew_csv_end_row(GString *csv) {
  g_return_if_fail(csv->len > 0);
  csv->str[csv->len - 1] = '\n';
}
