#include "cli/cli.h"

#include "config.h"
#include "core/error.h"
#include "core/file.h"
#include "core/readout.h"
#include "maze/formats/formats.h"

#include <glib/gi18n.h>

static gboolean check_target(const char *path, ClewFormat format, GError **error) {
  if (!clew_format_would_replace_other(format, path))
    return TRUE;
  clew_fail(error, CLEW_ERROR_OPTION,
            _("This file exists, and holds something other than a maze in this format. Choose "
              "another name, or add --force to replace it."));
  clew_file_blame(error, path);
  return FALSE;
}

static void mention(const char *path, const char *sentences) {
  if (sentences == NULL)
    return;
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *message = g_strdup_printf("%s: %s", name, sentences);
  clew_cli_notice(message);
}

static void print_json(const ClewMaze *maze, ClewReadInfo info, ClewFormat format,
                       const char *loss) {
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_string_member(object, "from", clew_format_get_id(info.format));
  json_object_set_string_member(object, "to", clew_format_get_id(format));
  json_object_set_int_member(object, "width", maze->grid->width);
  json_object_set_int_member(object, "height", maze->grid->height);
  json_object_set_boolean_member(object, "lossless", loss == NULL);
  clew_cli_print_json(object);
}

static void print_summary(const ClewMaze *maze, ClewReadInfo info, ClewFormat format,
                          const char *path) {
  g_autofree char *name = g_filename_display_name(path);
  clew_cli_progress_end();
  /* Translators: a file, a width and a height, and the names of two formats. */
  g_print(_("Wrote %s: %s × %s cells, %s → %s\n"), name, clew_digits(maze->grid->width).text,
          clew_digits(maze->grid->height).text, clew_format_get_name(info.format),
          clew_format_get_name(format));
}

ClewExit clew_cli_convert(GOptionContext *context, char ***arguments, GError **error) {
  gboolean force = FALSE;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      {"force", 0, 0, G_OPTION_ARG_NONE, &force,
       N_("Replace OUT even if it is a file of another format"), NULL},
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the result as JSON"), NULL},
      {NULL},
  };
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  g_option_context_set_description(
      context, _("The content of IN decides how it is read, and the extension of OUT how it is "
                 "written:\n"
                 "  .maze   Clew’s own format, which holds everything\n"
                 "  .txt    A text drawing\n"
                 "  .csv    A matrix of 0 and 1\n"
                 "  .map    A Moving AI map\n"));
  if (!clew_cli_parse(context, arguments, 2, 2, error))
    return CLEW_EXIT_USAGE;
  const char *in = (*arguments)[1];
  const char *out = (*arguments)[2];

  ClewFormat format;
  if (!clew_format_for_path(out, &format, error))
    return CLEW_EXIT_USAGE;
  ClewReadInfo info;
  g_autoptr(ClewMaze) maze = clew_maze_load(in, &info, clew_cli_progress(), error);
  g_autofree char *notice = info.notice;
  if (maze == NULL || (!force && !check_target(out, format, error)) ||
      !clew_progress_report(clew_cli_progress(), 1, error) ||
      !clew_maze_save(maze, out, format, error))
    return CLEW_EXIT_USAGE;

  g_autofree char *loss = clew_format_describe_loss(format, maze);
  mention(in, notice);
  mention(out, loss);
  if (json)
    print_json(maze, info, format, loss);
  else
    print_summary(maze, info, format, out);
  return CLEW_EXIT_DONE;
}
