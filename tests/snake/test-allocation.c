#include "snake-support.h"

#include <stdlib.h>

static guint allocations;

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

/* These take the place of the C library's, for GLib as well. A sanitizer needs its own. */
#if defined(__GLIBC__) && !defined(SANITIZED) && !defined(__SANITIZE_ADDRESS__) &&                 \
    !defined(__SANITIZE_THREAD__)
#define COUNTING TRUE

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);

void *malloc(size_t size) {
  allocations++;
  return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
  allocations++;
  return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
  allocations++;
  return __libc_realloc(ptr, size);
}
#else
#define COUNTING FALSE
#endif

static void assert_moves_allocate_nothing(ClewActivity *game, ClewJournal *journal) {
  clew_activity_start(game, journal);
  guint before = allocations;
  clew_activity_advance(game, G_MAXINT64, journal);
  g_assert_cmpuint(allocations, ==, before);
  g_assert_cmpuint(game->ticks, >, 100);
}

static void test_moves(void) {
  if (!COUNTING) {
    g_test_skip("Allocations cannot be counted in this build");
    return;
  }
  for (guint i = 0; i < clew_pilot_count(); i++) {
    guint before = allocations;
    g_autoptr(ClewActivity) game = test_snake_new(clew_pilot_at(i)->id, 16, 14, 1);
    g_assert_cmpuint(allocations, >, before);
    assert_moves_allocate_nothing(game, NULL);

    ClewJournal journal;
    clew_journal_init(&journal, game->scene->grid, game->planes, 1024);
    assert_moves_allocate_nothing(game, &journal);
    clew_journal_clear(&journal);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/snake/allocation/moves", test_moves);
  return g_test_run();
}
