#include "kz-heap.h"

#include <glib.h>
#include <malloc.h>

/* So that one search after another can use the same pages. */
#define DELAY_MS 800

static gboolean is_set_up;
static guint shrinking;

/* Call this before any thread starts: only the first heap can shrink to nothing. */
void
kz_heap_set_up (void)
{
  is_set_up = TRUE;
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 1);
#endif
}

static void
shrink (gpointer unused)
{
  shrinking = 0;
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

void
kz_heap_shrink_soon (void)
{
  g_clear_handle_id (&shrinking, g_source_remove);
  if (is_set_up)
    shrinking = g_timeout_add_once (DELAY_MS, shrink, NULL);
}
