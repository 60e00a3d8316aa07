#pragma once

#include "render/export.h"

#include <gtk/gtk.h>

/* "png" and so on. */
const char *clew_export_format_get_extension(ClewExportFormat format);
/* The format that the name's extension stands for, or else `usual`. */
ClewExportFormat clew_export_format_for_path(const char *path, ClewExportFormat usual);

/* Exports on a worker, with a notice in the window of `widget`. `activities` are only read. */

void clew_export_picture(gpointer widget, const ClewExport *export, GPtrArray *activities,
                         const char *path);
void clew_copy_picture(gpointer widget, const ClewExport *export, GPtrArray *activities);

/* Asks for a file, as clew_choose_file_to_save does, and writes `csv`, which it takes. */
void clew_export_csv(gpointer widget, const char *name, const char *near, char *csv);
/* Says that the file was written, or why not. */
void clew_announce_export(gpointer widget, const char *path, const GError *error);

/* A picture that is drawn on a worker. */
typedef struct {
  ClewExport export;
  GPtrArray *activities;
  int max_side;
  char *path;
  GdkTexture *texture;
} ClewRendering;

ClewRendering *clew_rendering_new(const ClewExport *export, GPtrArray *activities, int max_side);
/* A job's work on a rendering: sets `texture`. */
gboolean clew_rendering_draw(gpointer data, const ClewProgress *progress, GError **error);
void clew_rendering_free(gpointer data);
