#include <locale.h>
#include <stdio.h>

#include "kz-commands.h"

#define EXIT_BAD_INPUT 1
#define EXIT_BAD_USAGE 2

#define MODEL_OPTIONS "--model --base-url --assist --lang --timeout"

static const KzCommand commands[] = {
  { "replay", "RECORD", kz_run_replay },
  { "message", "RECORD --lang --chat --assist --json", kz_run_message },
  { "reply", "RECORD --lang", kz_run_reply },
  { "move", "RECORD --rank --time --threads --seed --position " MODEL_OPTIONS, kz_run_move },
  { "analyse", "RECORD --time --threads --cell --position", kz_run_analyse },
  { "match", "--games --threads --seed " MODEL_OPTIONS, kz_run_match, 2, "two players" },
  { "games", "", kz_run_games },
  { "export", "", kz_run_export },
  { "import", "", kz_run_import, 1, "a file, or -" },
  { "solve", "RECORD --threads --position", kz_run_solve },
  { "review", "RECORD --time --threads", kz_run_review },
  { "puzzles", "", kz_run_puzzles },
  { "perft", "RECORD", kz_run_perft, 1, "a depth" },
  { "mcp", "", kz_run_mcp },
  { NULL },
};

int
main (int argc, char **argv)
{
  g_auto (KzOptions) options = { .started = g_get_monotonic_time () };
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  const KzCommand *command;

  /* Always UTF-8 and always English, whatever the user's locale. */
  setlocale (LC_CTYPE, "C.UTF-8");
  command = kz_options_parse (&options, commands, argc, argv, &error);
  if (command)
    output = command->run (&options, &error);
  else if (!error)
    output = g_strdup ("kazuhasami-cli " KZ_VERSION "\n");

  if (error) {
    fprintf (stderr, "kazuhasami-cli: %s\n", g_strdelimit (error->message, "\r\n", ' '));
    return error->domain == G_OPTION_ERROR ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
  }
  g_assert (output != NULL);
  if (fputs (output, stdout) == EOF || fflush (stdout) == EOF) {
    perror ("kazuhasami-cli: Cannot write the result");
    return EXIT_BAD_INPUT;
  }
  return 0;
}
