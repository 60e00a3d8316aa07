#pragma once

#include "ui/documents/document.h"

/* Each asks what it must over the window of `widget`, and writes on a worker. */

void clew_save(gpointer widget, ClewDocument *document);
void clew_save_as(gpointer widget, ClewDocument *document);

/* Calls `then` once the document's work is saved or the user has given it up, which may be at
 * once or never. `destroy` may be NULL. */
void clew_confirm_discard(gpointer widget, ClewDocument *document, void (*then)(gpointer data),
                          gpointer data, GDestroyNotify destroy);
