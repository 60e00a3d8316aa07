#pragma once

#include "core/chart.h"
#include "render/export.h"

/* Draws the chart in an area at the origin, on whatever background is there. */
void clew_chart_paint(cairo_t *cr, const ClewChart *chart, double width, double height,
                      gboolean dark);

/* Writes it as PNG, SVG or PDF, at a size that suits a slide. A failure leaves no partial file. */
gboolean clew_chart_export(const ClewChart *chart, ClewExportFormat format, gboolean dark,
                           const char *path, GError **error);
