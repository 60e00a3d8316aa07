#include "core/pages.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize)2 << 20)

gpointer clew_prefer_huge_pages(gpointer memory, gsize size) {
#ifdef MADV_HUGEPAGE
  gsize head = -(guintptr)memory % HUGE_PAGE;
  if (size >= head + HUGE_PAGE)
    madvise((char *)memory + head, (size - head) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
  return memory;
}

gpointer clew_alloc_pages(gsize size) {
  return clew_prefer_huge_pages(g_malloc0(size), size);
}
