#pragma once

#include "ui/page.h"

#define CLEW_TYPE_BOARD_PAGE (clew_board_page_get_type())
G_DECLARE_FINAL_TYPE(ClewBoardPage, clew_board_page, CLEW, BOARD_PAGE, ClewPage)
