#include "kz-reversi-match.h"

#include <string.h>

#include "reversi/kz-reversi-engine.h"

#define OPENING_MOVES 6

/* The engine at a level or with a time for each move, or another program that speaks GTP. */
typedef struct {
  guint64 level;
  guint64 milliseconds;
  GSubprocess *program;
  GDataInputStream *answers;
} Player;

static void
player_clear (Player *player)
{
  if (player->program) {
    g_subprocess_force_exit (player->program);
    g_subprocess_wait (player->program, NULL, NULL);
  }
  g_clear_object (&player->answers);
  g_clear_object (&player->program);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

static gboolean
player_init (Player *player, const char *name, GError **error)
{
  const char *colon = strchr (name, ':');
  g_auto (GStrv) command = NULL;

  if (g_str_has_prefix (name, "level:"))
    return g_ascii_string_to_unsigned (colon + 1, 10, 1, KZ_LEVELS, &player->level, error);
  if (g_str_has_prefix (name, "time:"))
    return g_ascii_string_to_unsigned (colon + 1, 10, 1, G_MAXINT, &player->milliseconds, error);
  if (!g_str_has_prefix (name, "gtp:")) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, "No such player: %s", name);
    return FALSE;
  }
  if (!g_shell_parse_argv (colon + 1, NULL, &command, error))
    return FALSE;
  player->program =
      g_subprocess_newv ((const char *const *) command,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);
  if (player->program)
    player->answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (player->program));
  return player->program != NULL;
}

/* Sends a GTP command and returns the first line of its answer, or NULL. */
static char *
ask (Player *player, const char *command, GError **error)
{
  g_autofree char *answer = NULL;

  if (!g_output_stream_printf (g_subprocess_get_stdin_pipe (player->program), NULL, NULL, error,
                               "%s\n", command))
    return NULL;
  do {
    g_free (answer);
    answer = g_data_input_stream_read_line (player->answers, NULL, NULL, NULL);
  } while (answer && !*g_strstrip (answer));
  if (answer && answer[0] == '=')
    return g_strstrip (g_ascii_strdown (answer + 1, -1));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The answer to \"%s\" was: %s", command,
               answer ? answer : "none");
  return NULL;
}

static gboolean
tell (Player *player, const char *command, GError **error)
{
  g_autofree char *answer = player->program ? ask (player, command, error) : NULL;

  return answer || !player->program;
}

/* Passes are not sent: in Reversi's GTP, the colour of the next move implies them. */
static gboolean
tell_move (Player *player, KzColor color, KzMove move, GError **error)
{
  g_autofree char *command =
      g_strdup_printf ("play %s %s", kz_color_id (color), kz_rules_reversi.format (move).text);

  return tell (player, command, error);
}

static gboolean
ask_move (Player *player, const KzPosition *position, KzMove *move, GError **error)
{
  g_autofree char *command = g_strconcat ("genmove ", kz_color_id (position->to_move), NULL);
  g_autofree char *answer = ask (player, command, error);

  if (!answer)
    return FALSE;
  *move = (KzMove){ 0, strlen (answer) == 2 ? kz_cell_at (answer[1] - '1', answer[0] - 'a')
                                            : KZ_OFF_BOARD };
  if (kz_rules_check (&kz_rules_reversi, position, *move) == KZ_FAULT_NONE)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Not a legal move: %s", answer);
  return FALSE;
}

static KzMove
think (const Player *player, const KzPosition *position, int threads, guint32 seed)
{
  KzLimits limits = player->level ? kz_limits_for_level (player->level)
                                  : kz_limits_for_time (player->milliseconds);
  KzVerdict verdict;

  limits.threads = threads;
  limits.seed = seed;
  kz_reversi_choose (&kz_rules_reversi, position, &limits, &verdict);
  return verdict.move;
}

/* `players` is by KzColor. The seed gives the opening. Leaves the game's end in `position`. */
static gboolean
play_game (Player *players[2], int threads, guint32 seed, KzPosition *position, GError **error)
{
  const KzRules *rules = &kz_rules_reversi;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (int i = 0; i < 2; i++) {
    if (!tell (players[i], "boardsize 8", error) || !tell (players[i], "clear_board", error))
      return FALSE;
  }
  rules->start (position);
  for (int n_moves = 0; !kz_rules_is_over (rules, position); n_moves++) {
    KzColor color = position->to_move;
    KzMove move;

    if (n_moves < OPENING_MOVES) {
      move = kz_rules_random_move (rules, position, rand);
      if (!tell_move (players[color], color, move, error))
        return FALSE;
    } else if (!players[color]->program) {
      move = think (players[color], position, threads, g_rand_int (rand));
    } else if (!ask_move (players[color], position, &move, error)) {
      return FALSE;
    }
    if (!tell_move (players[kz_opponent (color)], color, move, error))
      return FALSE;
    rules->apply (position, move, NULL);
  }
  return TRUE;
}

/* A player is "level:N", "time:MILLISECONDS" or "gtp:COMMAND". */
gboolean
kz_reversi_match_play (const KzReversiMatch *match, const char *first, const char *second,
                       KzReversiResult *result, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (match->seed);
  g_auto (Player) first_player = { 0 };
  g_auto (Player) second_player = { 0 };

  *result = (KzReversiResult){ 0 };
  if (!player_init (&first_player, first, error) || !player_init (&second_player, second, error))
    return FALSE;
  for (int opening = 0; opening < match->openings; opening++) {
    guint32 seed = g_rand_int (rand);

    for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
      Player *players[2];
      KzPosition end;
      int lead;

      players[color] = &first_player;
      players[kz_opponent (color)] = &second_player;
      if (!play_game (players, match->threads, seed, &end, error))
        return FALSE;
      lead = kz_position_lead (&end, color);
      result->wins += lead > 0;
      result->draws += lead == 0;
      result->losses += lead < 0;
      result->lead += lead;
    }
  }
  return TRUE;
}

/* The share of the points, from 0 to 1; a draw is half a point. */
double
kz_reversi_result_share (const KzReversiResult *result)
{
  return (result->wins + result->draws / 2.0) / (result->wins + result->draws + result->losses);
}
