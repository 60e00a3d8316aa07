#include "cli/drawing.h"

#include "config.h"
#include "core/error.h"
#include "core/startup.h"

#include <glib/gi18n.h>
#include <gmodule.h>

static char *find_module(void) {
  g_autofree char *built = clew_uninstalled_dir("src/cli");
  g_autofree char *folder =
      built != NULL ? g_steal_pointer(&built) : clew_installed_dir(CLEW_MODULEDIR);
  return g_build_filename(folder, CLEW_DRAWING_MODULE, NULL);
}

const ClewDrawing *clew_cli_load_drawing(GError **error) {
  g_autofree char *path = find_module();
  GModule *module = g_module_open(path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gpointer drawing = NULL;
  if (module == NULL || !g_module_symbol(module, CLEW_DRAWING_SYMBOL, &drawing))
    clew_fail(error, CLEW_ERROR_FILE,
              _("The part of Clew that draws is missing. Install Clew again. (%s)"),
              g_module_error());
  return drawing;
}
