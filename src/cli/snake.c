#include "cli/cli.h"

#include "core/error.h"

ClewExit clew_cli_snake(GOptionContext *context, char ***arguments, GError **error) {
  clew_fail(error, CLEW_ERROR_OPTION, "This command is not written yet.");
  return CLEW_EXIT_USAGE;
}
