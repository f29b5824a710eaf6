/* Times the reader on texts that repeat one awkward piece. Fails if a text of the largest size
 * takes more than twice as long for each byte as one of an eighth of that size. */

#include <stdlib.h>
#include <string.h>

#include "kz-reply.h"

static const char *const pieces[] = {
  "a",
  "1",
  "\n",
  "1@3,3 ",
  "1 ",
  "[3,3]",
  "[0,0][0,1][0,2][0,3][0,4][0,5][0,6][0,7]\n",
  "<",
  "<b ",
  "<s>x",
  "~~",
  "&#",
  "\\color{",
  "\u0301\u0323",
  "(",
  "1-",
  "1|",
  "* ",
  "十",
  "置",
  "row 1 ",
  "1\n",
  "a, ",
  "option 1 ",
  "scratch that 1 at [3,3]. ",
  "これで決まり、1を[3,3]。",
  "1 or [3,3] ",
  "<think>",
  "</think>",
  "MOVE: 1@3,3\n",
  "\\boxed{",
  "\"move\":\"1\"",
  "<row>1",
  " ",
  "*",
};

/* The best of three, in milliseconds. */
static double
time_reading (const char *piece, gsize size)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  double best = G_MAXDOUBLE;
  KzPosition position;

  kz_rules_line.start (&position);
  while (text->len + strlen (piece) <= size)
    g_string_append (text, piece);
  for (int i = 0; i < 3; i++) {
    g_timer_start (timer);
    kz_reply_read (&kz_rules_line, &position, text->str);
    best = MIN (best, 1000 * g_timer_elapsed (timer, NULL));
  }
  return best;
}

int
main (void)
{
  gboolean linear = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++) {
    g_autofree char *name = g_strescape (pieces[i], NULL);
    double small = time_reading (pieces[i], KZ_REPLY_MAX_BYTES / 8);
    double large = time_reading (pieces[i], KZ_REPLY_MAX_BYTES);

    g_print ("%7.0f ms for 1 MiB, %4.1f times an eighth: %.40s\n", large, large / small, name);
    linear &= large < 16 * small;
  }
  return linear ? EXIT_SUCCESS : EXIT_FAILURE;
}
