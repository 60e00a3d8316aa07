#include "render/look.h"

const ClewLookClass clew_snake_look = {0};
