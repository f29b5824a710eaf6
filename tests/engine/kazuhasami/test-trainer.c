#include <gio/gio.h>

#include "kz-test.h"

/* A short run must give the same file on every machine and from every compiler. If a change to the
 * trainer moves this sum on purpose, the shipped weights have to be made again too. */
#define SUM "9375ae9cc21af6b2540bf17899638674"

static const char *trainer;

/* Returns the sum of the weights, or NULL if the trainer refuses. */
static char *
train (const char *options)
{
  g_autofree char *line =
      g_strdup_printf ("trainer --line-games=24 --searched-games=0 %s weights", options);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autofree char *path = g_build_filename (kz_test_folder (), "weights", NULL);
  g_autofree char *weights = NULL;
  gsize size;
  int status;

  g_free (words[0]);
  words[0] = g_canonicalize_filename (trainer, NULL);
  g_assert_true (g_spawn_sync (kz_test_folder (), words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                               NULL, NULL, NULL, &status, NULL));
  if (!g_spawn_check_wait_status (status, NULL))
    return NULL;
  g_assert_true (g_file_get_contents (path, &weights, &size, NULL));
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (guchar *) weights, size);
}

static void
test_seed_repeats (void)
{
  g_autofree char *whole = train ("--threads=1 --each-games=40");
  g_autofree char *begun = train ("--threads=3 --each-games=0 --checkpoint=checkpoint");
  g_autofree char *resumed = train ("--threads=2 --each-games=40 --checkpoint=checkpoint");
  g_autofree char *skipped = train ("--line-games=0 --each-games=40 --line-from=weights");

  g_assert_cmpstr (whole, ==, SUM);
  g_assert_cmpstr (begun, !=, SUM);
  g_assert_cmpstr (resumed, ==, SUM);
  g_assert_cmpstr (skipped, ==, SUM);
  g_assert_null (train ("--each-games=40 --line-from=checkpoint"));
  g_assert_null (train ("--seed=2 --each-games=40 --checkpoint=checkpoint"));
  g_assert_null (train ("--each-games=40 --checkpoint=weights"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  trainer = argv[1];
  g_test_add_func ("/trainer/seed-repeats", test_seed_repeats);
  return g_test_run ();
}
