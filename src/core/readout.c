#include "core/readout.h"

#include <glib/gi18n.h>

/* A long translation is cut between characters, never inside one. */
G_GNUC_PRINTF(3, 0)
static void print_into(char *text, gsize size, const char *format, va_list arguments) {
  const char *end = NULL;
  g_vsnprintf(text, size, format, arguments);
  g_utf8_validate(text, -1, &end);
  text[end - text] = '\0';
}

void clew_readout_set_headline(ClewReadout *readout, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_into(readout->headline, sizeof readout->headline, format, arguments);
  va_end(arguments);
}

void clew_readout_add(ClewReadout *readout, const char *label, const char *format, ...) {
  g_return_if_fail(readout->n_figures < CLEW_MAX_FIGURES);

  ClewFigure *figure = &readout->figures[readout->n_figures++];
  figure->label = label;
  va_list arguments;
  va_start(arguments, format);
  print_into(figure->text, sizeof figure->text, format, arguments);
  va_end(arguments);
}

void clew_readout_add_count(ClewReadout *readout, const char *label, guint64 count) {
  clew_readout_add(readout, label, "%s", clew_digits(count).text);
}

ClewDigits clew_digits(guint64 number) {
  ClewDigits digits;
  if (number < 1000)
    g_snprintf(digits.text, sizeof digits.text, "%u", (guint)number);
  else
    g_snprintf(digits.text, sizeof digits.text, "%s%s%03u", clew_digits(number / 1000).text,
               C_("thousands separator", ","), (guint)(number % 1000));
  return digits;
}
