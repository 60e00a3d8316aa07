#pragma once

#include "ui/page.h"

/* The sortable table of the solvers in the panes, or of all, on the page's maze. */
#define CLEW_TYPE_RESULTS_TABLE (clew_results_table_get_type())
G_DECLARE_FINAL_TYPE(ClewResultsTable, clew_results_table, CLEW, RESULTS_TABLE, GtkBox)

/* Puts a table in the Maze page's drawer, and adds the actions for it. */
void clew_results_table_attach(ClewPage *page);
