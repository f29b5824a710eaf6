#include "kz-computer.h"

#include "kz-thinker.h"

struct _KzComputer {
  KzPlayer parent_instance;

  GCancellable *search;
};

G_DEFINE_FINAL_TYPE (KzComputer, kz_computer, KZ_TYPE_PLAYER)

static void
on_found (gpointer self, const KzVerdict *verdict)
{
  kz_player_answer (self, &(KzAnswer){ verdict->move });
}

static void
ask (KzPlayer *player)
{
  KzGame *game = kz_player_get_game (player);
  KzLimits limits = kz_limits_for_rank (kz_player_get_seating (player)->seat.rank);

  limits.seed = g_random_int ();
  kz_think (&KZ_COMPUTER (player)->search, kz_game_get_rules (game),
            kz_game_get_own_position (game), limits, on_found, player);
  kz_player_set_state (player, KZ_PLAYER_THINKING);
}

static void
withdraw (KzPlayer *player)
{
  kz_cancel (&KZ_COMPUTER (player)->search);
}

static void
kz_computer_class_init (KzComputerClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  player_class->traits = KZ_TRAIT_MOVES_ALONE | KZ_TRAIT_WAITS_UNSEEN;
  player_class->ask = ask;
  player_class->withdraw = withdraw;
}

static void
kz_computer_init (KzComputer *self)
{
}

KzPlayer *
kz_computer_new (const KzSeating *seating)
{
  return kz_player_construct (KZ_TYPE_COMPUTER, seating);
}
