#pragma once

#include "ui/documents/document.h"
#include "ui/documents/loading.h"

#include <gio/gio.h>

/* The mazes and boards of maps/, which are built into the program. */

/* `name` is a file's name there. NULL if there is none. */
ClewLoad *clew_sample_load(const char *name);
/* Makes the sample that a page opens with the document's content. */
void clew_sample_welcome(ClewDocument *document);
/* Replaces the menu's items by the samples of a kind, each activating win.open-sample. */
void clew_samples_fill_menu(GMenu *menu, const ClewDocumentKind *kind);
