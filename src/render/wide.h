#pragma once

#include <glib.h>

/* GCC builds such a function a second time for AVX2, and the loader takes what the processor can
 * run. It is for loops without branches, of which the compiler takes several rounds at a time. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define CLEW_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define CLEW_WIDE
#endif
