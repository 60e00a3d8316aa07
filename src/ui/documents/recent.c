#include "ui/documents/recent.h"

#include <gtk/gtk.h>

#define APPLICATION "Clew"
#define MOST_SHOWN 5

void clew_recent_add(const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  g_autofree char *type = g_content_type_guess(path, NULL, 0, NULL);
  g_autofree char *application = g_strdup(APPLICATION);
  g_autofree char *command = g_strdup("clew %u");
  gtk_recent_manager_add_full(
      gtk_recent_manager_get_default(), uri,
      &(GtkRecentData){.mime_type = type, .app_name = application, .app_exec = command});
}

static int newest_first(gconstpointer a, gconstpointer b) {
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

void clew_recent_fill_menu(GMenu *menu) {
  GList *items =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
  g_menu_remove_all(menu);
  for (GList *link = items; link != NULL; link = link->next) {
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == MOST_SHOWN ||
        !gtk_recent_info_has_application(link->data, APPLICATION) ||
        !gtk_recent_info_exists(link->data))
      continue;
    /* A single underscore would be taken for a mnemonic. */
    g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(link->data));
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-file", "s",
                                      gtk_recent_info_get_uri(link->data));
    g_menu_append_item(menu, item);
  }
  g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}
