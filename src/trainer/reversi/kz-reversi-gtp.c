#include "kz-reversi-gtp.h"

#include <string.h>

struct KzGtp {
  GSubprocess *program;
  GDataInputStream *answers;
};

KzGtp *
kz_gtp_new (const char *command, GError **error)
{
  g_auto (GStrv) words = NULL;
  KzGtp gtp;

  if (!g_shell_parse_argv (command, NULL, &words, error))
    return NULL;
  gtp.program =
      g_subprocess_newv ((const char *const *) words,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);
  if (!gtp.program)
    return NULL;
  gtp.answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (gtp.program));
  return g_memdup2 (&gtp, sizeof gtp);
}

void
kz_gtp_free (KzGtp *gtp)
{
  g_subprocess_force_exit (gtp->program);
  g_subprocess_wait (gtp->program, NULL, NULL);
  g_object_unref (gtp->answers);
  g_object_unref (gtp->program);
  g_free (gtp);
}

/* Sends a GTP command and returns the first line of its answer, or NULL. */
static char *
ask (const KzGtp *gtp, const char *command, GError **error)
{
  g_autofree char *answer = NULL;

  if (!g_output_stream_printf (g_subprocess_get_stdin_pipe (gtp->program), NULL, NULL, error,
                               "%s\n", command))
    return NULL;
  do {
    g_free (answer);
    answer = g_data_input_stream_read_line (gtp->answers, NULL, NULL, NULL);
  } while (answer && !*g_strstrip (answer));
  if (answer && answer[0] == '=')
    return g_strstrip (g_ascii_strdown (answer + 1, -1));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The answer to \"%s\" was: %s", command,
               answer ? answer : "none");
  return NULL;
}

static gboolean
tell (const KzGtp *gtp, const char *command, GError **error)
{
  g_autofree char *answer = ask (gtp, command, error);

  return answer != NULL;
}

/* Passes are not sent: in Reversi's GTP, the colour of the next move implies them. */
static gboolean
tell_move (const KzGtp *gtp, KzColor color, KzMove move, GError **error)
{
  g_autofree char *command =
      g_strdup_printf ("play %s %s", kz_color_id (color), kz_rules_reversi.format (move).text);

  return tell (gtp, command, error);
}

static gboolean
ask_move (const KzGtp *gtp, const KzPosition *position, KzMove *move, GError **error)
{
  g_autofree char *command = g_strconcat ("genmove ", kz_color_id (position->to_move), NULL);
  g_autofree char *answer = ask (gtp, command, error);

  if (!answer)
    return FALSE;
  *move = (KzMove){ 0, strlen (answer) == 2 ? kz_cell_at (answer[1] - '1', answer[0] - 'a')
                                            : KZ_OFF_BOARD };
  if (kz_rules_check (&kz_rules_reversi, position, *move) == KZ_FAULT_NONE)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Not a legal move: %s", answer);
  return FALSE;
}

/* The program is told the whole game each time, so nothing here has to follow it. */
static gboolean
choose (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
        GError **error)
{
  const KzGtp *gtp = contestant->data;
  KzPosition position = game->start;

  if (!tell (gtp, "boardsize 8", error) || !tell (gtp, "clear_board", error))
    return FALSE;
  for (int i = 0; i < game->n_played; i++) {
    if (!tell_move (gtp, position.to_move, game->moves[i], error))
      return FALSE;
    game->rules->apply (&position, game->moves[i], NULL);
  }
  return ask_move (gtp, &position, move, error);
}

KzContestant
kz_gtp_get_contestant (KzGtp *gtp)
{
  return (KzContestant){ choose, .data = gtp, .one_at_a_time = TRUE };
}
