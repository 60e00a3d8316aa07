#pragma once

#include "ui/page.h"

/* The two lists of the Board page's side panel. Each keeps itself up to date. */

/* The joins, and whether each is routed at this tick. Choosing one highlights it. */
void clew_join_list_attach(ClewPage *page);
/* What the verifier says of the board and, once a run has ended, of its routes. */
void clew_finding_list_attach(ClewPage *page);
