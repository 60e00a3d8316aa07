#include "core/startup.h"
#include "ui/application.h"

int main(int argc, char **argv) {
  clew_locale_init();
  g_autoptr(ClewApplication) application = clew_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
