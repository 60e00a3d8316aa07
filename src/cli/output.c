#include "cli/cli.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define BAR_WIDTH 30
#define BAR_INTERVAL_US 100000

static struct {
  ClewProgress progress;
  gboolean on_terminal, drawn;
  gint64 next_draw;
} bar;

static volatile sig_atomic_t interrupted;

/* The job stops at its next report and removes its temporary file. A second signal kills. */
static void on_signal(int number) {
  interrupted = 1;
  signal(number, SIG_DFL);
}

static void report(double fraction, gpointer data) {
  if (interrupted)
    g_cancellable_cancel(bar.progress.cancellable);
  if (!bar.on_terminal || fraction < 0 || g_get_monotonic_time() < bar.next_draw)
    return;
  char cells[BAR_WIDTH + 1] = "";
  for (int i = 0; i < BAR_WIDTH; i++)
    cells[i] = i < fraction * BAR_WIDTH ? '#' : '.';
  g_printerr("\r[%s] %3.0f%%", cells, 100 * fraction);
  bar.drawn = TRUE;
  bar.next_draw = g_get_monotonic_time() + BAR_INTERVAL_US;
}

const ClewProgress *clew_cli_progress(void) {
  if (bar.progress.report == NULL) {
    bar.progress = (ClewProgress){.cancellable = g_cancellable_new(), .report = report};
    bar.on_terminal = isatty(STDERR_FILENO);
    bar.next_draw = g_get_monotonic_time() + BAR_INTERVAL_US;
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
  }
  return &bar.progress;
}

void clew_cli_progress_end(void) {
  if (bar.drawn)
    g_printerr("\r%*s\r", BAR_WIDTH + 7, "");
  bar.drawn = FALSE;
}

void clew_cli_notice(const char *message) {
  if (message == NULL)
    return;
  clew_cli_progress_end();
  g_printerr("clew-cli: %s\n", message);
}

JsonArray *clew_cli_point_to_json(ClewPoint point) {
  JsonArray *pair = json_array_sized_new(2);
  json_array_add_int_element(pair, point.x);
  json_array_add_int_element(pair, point.y);
  return pair;
}

void clew_cli_print_json(JsonObject *object) {
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  g_autofree char *text = json_to_string(root, FALSE);
  clew_cli_progress_end();
  /* Not g_print: JSON is UTF-8 in every locale. */
  puts(text);
}
