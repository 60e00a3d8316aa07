#pragma once

#include "ui/documents/kind.h"
#include "ui/documents/origin.h"

#include <gio/gio.h>

/* A copy of unsaved work that outlives a crash: a folder under the user's state directory, with
 * the content in Clew's own format and its origin in a key file. Its owner holds a lock on the
 * folder, so a draft that can be locked is one that was left behind.
 *
 * One thread does all the writing and removing, in the order asked for. */
typedef struct ClewDraft ClewDraft;

ClewDraft *clew_draft_new(void);
/* Takes `task`, and returns a boolean through it. */
void clew_draft_write(ClewDraft *draft, const ClewDocumentKind *kind, gconstpointer content,
                      const ClewOrigin *origin, GTask *task);
/* Removes its files, and frees it. */
void clew_draft_discard(ClewDraft *draft);
/* Frees a draft that this process has not written to, and leaves its files for the next start. */
void clew_draft_leave(ClewDraft *draft);

/* The drafts that were left behind, now locked. The caller discards or leaves each. */
GPtrArray *clew_drafts_claim(void);
char *clew_draft_get_content_path(const ClewDraft *draft);
ClewOrigin clew_draft_read_origin(const ClewDraft *draft);

/* Waits for all that has been asked for. */
void clew_drafts_flush(void);
