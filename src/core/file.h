#pragma once

#include <glib.h>

/* Both name the file and the cause when they fail. */

GBytes *clew_file_read(const char *path, GError **error);

/* Replaces the file in one step, so that a failure leaves the old one whole. */
gboolean clew_file_write(const char *path, const void *contents, gsize size, GError **error);

/* Puts the file's name in front of an error's message, unless the job was only cancelled. */
void clew_file_blame(GError **error, const char *path);
