#include "render/look.h"

const ClewLookClass clew_board_look = {0};
