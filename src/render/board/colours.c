#include "render/board/parts.h"

static const ClewBoardColours light_colours = {
    .substrate = 0x16654a,
    .shade = 0x0a3627,
    .chip = 0x23272e,
    .bevel = 0x4b525e,
    .pin = 0xffe3a1,
    .pad = 0x8fb5a3,
    .via = 0xe9eff2,
    .silk = 0xffffff,
    .fault = 0xff4d5a,
    .waves = {{0x1f7a5b, 0x8fdcb4}, {0x3d6478, 0xc3b3f2}},
    .trace = 0xffffff,
    .ripped = 0x94504a,
};

static const ClewBoardColours dark_colours = {
    .substrate = 0x0e3227,
    .shade = 0x051711,
    .chip = 0x15171b,
    .bevel = 0x454b56,
    .pin = 0xf2d592,
    .pad = 0x668a7a,
    .via = 0xd5dde1,
    .silk = 0xeef4f1,
    .fault = 0xff5c68,
    .waves = {{0x144534, 0x4fae84}, {0x24364e, 0x8f7cd0}},
    .trace = 0xffffff,
    .ripped = 0x6e3532,
};

/* Copper and blue come first, as the pair that colour blindness confuses least. */
static const ClewColour hues[] = {0xf2a444, 0x5db9f5, 0xf28fc7, 0xd9e65c, 0xb49cfa, 0x5fe3d2,
                                  0xff8a6b, 0xd8dee9, 0x8fe07a, 0xffd54f, 0x8aa5ff};

const ClewBoardColours *clew_board_colours(gboolean dark) {
  return dark ? &dark_colours : &light_colours;
}

ClewColour clew_board_track_colour(const ClewStyle *style, guint layer, guint net) {
  ClewColour hue = hues[(style->colour_by_net ? net : layer) % G_N_ELEMENTS(hues)];
  double depth = (style->colour_by_net && layer > 0 ? 0.3 : 0) + (style->dark ? 0.08 : 0);
  return clew_colour_mix(hue, clew_board_colours(style->dark)->shade, depth);
}
