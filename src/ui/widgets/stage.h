#pragma once

#include "ui/widgets/canvas.h"

/* A pane for each lane of a view, arranged to give the grid the most room. */
#define CLEW_TYPE_STAGE (clew_stage_get_type())
G_DECLARE_FINAL_TYPE(ClewStage, clew_stage, CLEW, STAGE, GtkWidget)

void clew_stage_set_view(ClewStage *self, ClewView *view);
/* Of the focused lane. */
ClewCanvas *clew_stage_get_canvas(ClewStage *self);
