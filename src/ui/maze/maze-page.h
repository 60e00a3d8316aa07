#pragma once

#include "ui/page.h"

#define CLEW_TYPE_MAZE_PAGE (clew_maze_page_get_type())
G_DECLARE_FINAL_TYPE(ClewMazePage, clew_maze_page, CLEW, MAZE_PAGE, ClewPage)
