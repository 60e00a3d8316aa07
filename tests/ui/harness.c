#include "ui/harness.h"

#include "core/startup.h"
#include "ui/application.h"

/* A running race always has something to do. */
#define MOST_TURNS 6

GtkApplication *harness_start(void) {
  clew_locale_init();
  g_set_prgname("clew");
  GApplication *application = G_APPLICATION(clew_application_new());
  g_autoptr(GError) error = NULL;
  g_application_set_flags(application, G_APPLICATION_NON_UNIQUE);
  g_application_set_default(application);
  g_application_register(application, NULL, &error);
  g_assert_no_error(error);
  return GTK_APPLICATION(application);
}

void harness_act(gpointer window, const char *action, const char *target) {
  g_action_group_activate_action(window, action,
                                 target != NULL ? g_variant_new_string(target) : NULL);
}

static void set_flag(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

void harness_turn(gint64 microseconds) {
  gboolean over = microseconds == 0;
  if (!over)
    g_timeout_add_once((guint)(microseconds / 1000), set_flag, &over);
  while (!over)
    g_main_context_iteration(NULL, TRUE);
  for (int turn = 0; turn < MOST_TURNS && g_main_context_iteration(NULL, FALSE); turn++)
    continue;
}
