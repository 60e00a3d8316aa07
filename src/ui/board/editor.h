#pragma once

#include "ui/page.h"

/* In the order of the Board page's table of tools. */
typedef enum {
  CLEW_BOARD_TOOL_JOIN,
  CLEW_BOARD_TOOL_CHIP,
  CLEW_BOARD_TOOL_PAD,
  CLEW_BOARD_TOOL_SELECT,
  CLEW_BOARD_TOOL_ERASE,
  CLEW_BOARD_TOOL_PAN,
} ClewBoardTool;

/* Connects the tools, and the actions that edit, to the Board page. */
void clew_board_editor_attach(ClewPage *page);
