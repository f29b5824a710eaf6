/* Preloaded into the program, this answers each reader of the FIFO $KZ_HEAP_FIFO with the bytes in
 * use. The resident size is no measure of a leak: it rises in steps as the heap fragments. */

#include <glib.h>
#include <malloc.h>
#include <stdio.h>

static gpointer
answer (gpointer path)
{
  for (FILE *fifo; (fifo = fopen (path, "w"));) {
    struct mallinfo2 heap = mallinfo2 ();

    fprintf (fifo, "%zu\n", heap.uordblks + heap.hblkhd);
    fclose (fifo);
    /* The reader must get its end of file before the FIFO opens again. */
    g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  }
  return NULL;
}

__attribute__ ((constructor)) static void
start (void)
{
  g_thread_unref (g_thread_new ("heap-probe", answer, g_strdup (g_getenv ("KZ_HEAP_FIFO"))));
}
