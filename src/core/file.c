#include "core/file.h"

#include "core/error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* Room for the largest maze in any text format, and small enough for an int to count columns. */
#define LARGEST_FILE G_MAXINT

void clew_file_blame(GError **error, const char *path) {
  if (error == NULL || g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, "%s: ", name);
}

/* GLib's own messages speak of temporary files and system calls, and give no way out. */
static const char *explain(const GError *cause) {
  /* GFileError has no code for these two. */
  if (g_str_has_suffix(cause->message, g_strerror(EFBIG)) ||
      g_str_has_suffix(cause->message, g_strerror(EDQUOT)))
    return _("There is no room for the file. Free some space, or choose another disk.");
  switch (cause->code) {
  case G_FILE_ERROR_NOENT:
  case G_FILE_ERROR_NOTDIR:
    return _("There is no such file or folder. Check the name.");
  case G_FILE_ERROR_ISDIR:
    return _("This is a folder. Choose a file.");
  case G_FILE_ERROR_ACCES:
  case G_FILE_ERROR_PERM:
  case G_FILE_ERROR_ROFS:
    return _("You do not have permission. Choose another file or folder.");
  case G_FILE_ERROR_NOSPC:
    return _("The disk is full. Free some space, or choose another disk.");
  case G_FILE_ERROR_NAMETOOLONG:
    return _("The name is too long. Choose a shorter one.");
  case G_FILE_ERROR_NOMEM:
    return _("There is not enough memory to read the file.");
  default:
    return cause->message;
  }
}

static gboolean fail(GError **error, const char *path, const GError *cause) {
  clew_fail(error, CLEW_ERROR_FILE, "%s", explain(cause));
  clew_file_blame(error, path);
  return FALSE;
}

static GError *not_ordinary(void) {
  return g_error_new_literal(G_FILE_ERROR, G_FILE_ERROR_FAILED,
                             _("This is not an ordinary file. Choose another name."));
}

GBytes *clew_file_read(const char *path, GError **error) {
  g_autoptr(GError) cause = NULL;
  char *contents = NULL;
  gsize size = 0;
  GStatBuf status = {0};
  if (g_stat(path, &status) == 0 && (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode)))
    cause = not_ordinary();
  else if (status.st_size > LARGEST_FILE)
    cause = g_error_new_literal(G_FILE_ERROR, G_FILE_ERROR_FAILED,
                                _("The file is larger than 2 GiB, which is more than Clew reads."));
  else if (g_file_get_contents(path, &contents, &size, &cause))
    return g_bytes_new_take(contents, size);
  fail(error, path, cause);
  return NULL;
}

gboolean clew_file_write(const char *path, const void *contents, gsize size, GError **error) {
  /* Otherwise a limit on the size of files ends the program in the middle of the write. */
  signal(SIGXFSZ, SIG_IGN);

  /* A rename would replace a link, reset the mode and get round a read-only file. */
  g_autofree char *target = realpath(path, NULL);
  g_autoptr(GError) cause = NULL;
  GStatBuf old = {.st_mode = 0666};
  if (target != NULL && (g_access(target, W_OK) != 0 || g_stat(target, &old) != 0))
    cause = g_error_new_literal(G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
  else if (target != NULL && !S_ISREG(old.st_mode))
    cause = not_ordinary();
  else
    g_file_set_contents_full(target != NULL ? target : path, contents, (gssize)size,
                             G_FILE_SET_CONTENTS_CONSISTENT, (int)(old.st_mode & 0777), &cause);
  if (cause != NULL)
    return fail(error, path, cause);
  /* The umask applied to the new file. Some file systems have no modes, so this may fail. */
  if (target != NULL)
    g_chmod(target, old.st_mode & 0777);
  return TRUE;
}
