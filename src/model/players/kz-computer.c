#include "kz-computer.h"

#include "kz-thinker.h"

struct _KzComputer {
  KzPlayer parent_instance;

  GCancellable *search, *pondering;
  KzMemory *memory; /* only the top rank's */
  KzPosition pondered;
  gint64 pondering_ends;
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
  limits.memory = KZ_COMPUTER (player)->memory;
  kz_cancel (&KZ_COMPUTER (player)->pondering);
  kz_think (&KZ_COMPUTER (player)->search, kz_game_get_rules (game),
            kz_game_get_own_position (game), limits, on_found, player);
  kz_player_set_state (player, KZ_PLAYER_THINKING);
}

static void
withdraw (KzPlayer *player)
{
  kz_cancel (&KZ_COMPUTER (player)->search);
}

/* A position gets one minute from its first showing, however often the window is hidden. */
static void
ponder (KzPlayer *player, gboolean may)
{
  KzComputer *self = KZ_COMPUTER (player);
  const KzPosition *position = kz_game_get_own_position (kz_player_get_game (self));
  KzLimits limits = kz_limits_for_time (KZ_PONDER_MS);

  kz_cancel (&self->pondering);
  if (!may || !self->memory)
    return;
  if (!kz_position_equal (position, &self->pondered)) {
    self->pondered = *position;
    self->pondering_ends = limits.deadline;
  }
  limits.deadline = self->pondering_ends;
  limits.memory = self->memory;
  /* The window needs its share. */
  limits.threads = MAX (limits.threads / 2, 1);
  if (g_get_monotonic_time () < limits.deadline)
    kz_ponder (&self->pondering, kz_game_get_rules (kz_player_get_game (self)), position, limits);
}

static void
kz_computer_dispose (GObject *object)
{
  kz_cancel (&KZ_COMPUTER (object)->pondering);
  g_clear_pointer (&KZ_COMPUTER (object)->memory, kz_memory_unref);
  G_OBJECT_CLASS (kz_computer_parent_class)->dispose (object);
}

static void
kz_computer_class_init (KzComputerClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_computer_dispose;
  player_class->traits = KZ_TRAIT_MOVES_ALONE | KZ_TRAIT_WAITS_UNSEEN;
  player_class->ask = ask;
  player_class->ponder = ponder;
  player_class->withdraw = withdraw;
}

static void
kz_computer_init (KzComputer *self)
{
}

KzPlayer *
kz_computer_new (const KzSeating *seating)
{
  KzComputer *self = kz_player_construct (KZ_TYPE_COMPUTER, seating);

  if (seating->seat.rank == KZ_TOP_RANK)
    self->memory = kz_memory_new ();
  return KZ_PLAYER (self);
}
