#include "core/readout.h"

#include <glib/gi18n.h>

void clew_readout_set_headline(ClewReadout *readout, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  /* A long translation is cut between characters, never inside one. */
  const char *end = NULL;
  g_strlcpy(readout->headline, text, sizeof readout->headline);
  g_utf8_validate(readout->headline, -1, &end);
  readout->headline[end - readout->headline] = '\0';
}

void clew_readout_add(ClewReadout *readout, const char *label, const char *format, ...) {
  g_return_if_fail(readout->n_figures < CLEW_MAX_FIGURES);

  ClewFigure *figure = &readout->figures[readout->n_figures++];
  figure->label = label;
  va_list arguments;
  va_start(arguments, format);
  g_vsnprintf(figure->text, sizeof figure->text, format, arguments);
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
