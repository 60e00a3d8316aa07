#pragma once

/* For a loop that is written once and compiled twice, with and without a recorder. */
#define CLEW_INLINE static inline __attribute__((always_inline))
