#include "render/rows.h"

/* GCC builds these a second time for AVX2, and the loader takes what the processor can run. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE __attribute__((target_clones("avx2", "default")))
#else
#define WIDE
#endif

#define STEP 8

typedef guint32 Pixels __attribute__((vector_size(4 * STEP)));
typedef guint16 Lanes __attribute__((vector_size(4 * STEP)));

/* Not a function, as the two builds would pass its arguments differently. */
#define BLEND(from, to, share)                                                                     \
  (((((from)&255) * (256 - (share)) + ((to)&255) * (share)) >> 8) |                                \
   ((((from) >> 8) * (256 - (share)) + ((to) >> 8) * (share)) & 0xff00))

WIDE void clew_row_blend(ClewColour *result, const ClewColour *from, const ClewColour *to,
                         guint share, int width) {
  Lanes shares = (Lanes){0} + (guint16)share;
  int x = 0;
  for (; x + STEP <= width; x += STEP) {
    Lanes a;
    Lanes b;
    memcpy(&a, from + x, sizeof a);
    memcpy(&b, to + x, sizeof b);
    a = BLEND(a, b, shares);
    memcpy(result + x, &a, sizeof a);
  }
  for (; x < width; x++)
    result[x] = clew_colour_blend(from[x], to[x], share);
}

WIDE void clew_row_veil(ClewColour *result, const ClewColour *from, ClewColour to,
                        const guint8 *shares, int width) {
  enum {
    CHUNK = 32 * STEP
  };
  Lanes veil = (Lanes)((Pixels){0} + to);
  int x = 0;
  while (x + STEP <= width) {
    int count = MIN(CHUNK, (width - x) / STEP * STEP);
    guint32 doubled[CHUNK];
    for (int i = 0; i < count; i++)
      doubled[i] = (guint32)shares[x + i] << 1 | (guint32)shares[x + i] << 17;
    for (int i = 0; i < count; i += STEP, x += STEP) {
      Lanes a;
      Lanes share;
      memcpy(&a, from + x, sizeof a);
      memcpy(&share, doubled + i, sizeof share);
      a = BLEND(a, veil, share);
      memcpy(result + x, &a, sizeof a);
    }
  }
  for (; x < width; x++)
    result[x] = clew_colour_blend(from[x], to, 2 * shares[x]);
}
