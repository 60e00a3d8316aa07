#pragma once

#include "ui/page.h"

#define CLEW_TYPE_SNAKE_PAGE (clew_snake_page_get_type())
G_DECLARE_FINAL_TYPE(ClewSnakePage, clew_snake_page, CLEW, SNAKE_PAGE, ClewPage)

/* The maze whose walls can be chosen as the board. */
void clew_snake_page_borrow_walls(ClewSnakePage *self, ClewDocument *maze);
