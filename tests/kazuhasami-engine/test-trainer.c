#include <gio/gio.h>

static const char *trainer;

/* A short run must give the same file on every machine and from every compiler. If a change to the
 * trainer moves this sum on purpose, the shipped weights have to be made again too. */
static void
test_seed_repeats (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, &error);
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error, trainer, "--seed=1",
                        "--line-games=6", "--each-games=2", g_file_peek_path (file), NULL);

  g_assert_no_error (error);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));

  g_autoptr (GBytes) weights = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, weights);

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_cmpstr (sum, ==, "032568af30348f4712e3dcdb361a4d61");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  trainer = argv[1];
  g_test_add_func ("/trainer/seed-repeats", test_seed_repeats);
  return g_test_run ();
}
