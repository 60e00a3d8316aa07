#pragma once

#include "ui/page.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/stage.h"
#include "ui/widgets/transport.h"

typedef struct {
  ClewView *view;
  ClewDocument *document;
  GSimpleActionGroup *actions;
  GtkBuilder *parts;
  guint lanes, tool;
  gboolean solves_on_edit; /* The last run was finished when the editing began. */
  ClewPoint size;          /* Of the grid last shown. */

  GtkBox *tools, *options;
  GtkPaned *drawer;
  GtkLabel *status, *hint;
  ClewStage *stage;
  ClewPanel *panel;
  ClewTransport *transport;
} ClewPagePrivate;

ClewPagePrivate *clew_page_get_private(ClewPage *self);

void clew_page_add_actions(ClewPage *self);
/* Enables those that can be used now, and shows their states. */
void clew_page_update_actions(ClewPage *self);

/* Gives the keyboard back to the canvas if a number field has it, and returns whether one had.
 * Buttons do not take the focus, so the field would otherwise keep it for good. */
gboolean clew_page_leave_field(ClewPage *self);

/* The index of the choice with that id, or -1. */
int clew_page_find_choice(ClewPage *self, const char *id);
