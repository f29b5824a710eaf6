#include "kz-game.h"

#include "kz-error.h"
#include "kz-signal.h"

struct _KzGame {
  GObject parent_instance;

  KzRecord record;
  KzPosition positions[KZ_CELLS + 1]; /* after each number of moves */
  gboolean announcing;
};

G_DEFINE_FINAL_TYPE (KzGame, kz_game, G_TYPE_OBJECT)

enum {
  PROP_N_PLAYED = 1,
  PROP_N_MOVES,
  PROP_OVER,
  N_PROPS
};
enum {
  STONE_PLACED,
  CHAIN_STEP,
  PASSED,
  JUMPED,
  CHANGED,
  FINISHED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
kz_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzGame *self = KZ_GAME (object);

  switch (id) {
  case PROP_N_PLAYED:
    g_value_set_int (value, self->record.n_played);
    break;
  case PROP_N_MOVES:
    g_value_set_int (value, self->record.n_moves);
    break;
  case PROP_OVER:
    g_value_set_boolean (value, kz_game_is_over (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
kz_game_class_init (KzGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = kz_game_get_property;
  properties[PROP_N_PLAYED] = g_param_spec_int ("n-played", NULL, NULL, 0, KZ_CELLS, 0, flags);
  properties[PROP_N_MOVES] = g_param_spec_int ("n-moves", NULL, NULL, 0, KZ_CELLS, 0, flags);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STONE_PLACED] =
      KZ_SIGNAL_NEW (klass, "stone-placed", 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
  signals[CHAIN_STEP] =
      KZ_SIGNAL_NEW (klass, "chain-step", 3, G_TYPE_INT, G_TYPE_UINT64, G_TYPE_INT);
  signals[PASSED] = KZ_SIGNAL_NEW (klass, "passed", 1, G_TYPE_INT);
  signals[JUMPED] = KZ_SIGNAL_NEW (klass, "jumped", 0);
  signals[CHANGED] = KZ_SIGNAL_NEW (klass, "changed", 0);
  signals[FINISHED] = KZ_SIGNAL_NEW (klass, "finished", 0);
}

static void
kz_game_init (KzGame *self)
{
}

KzGame *
kz_game_new (const KzRules *rules)
{
  KzGame *self = g_object_new (KZ_TYPE_GAME, NULL);

  kz_game_load (self, &(KzRecord){ .rules = rules });
  return self;
}

const KzRules *
kz_game_get_rules (KzGame *self)
{
  return self->record.rules;
}

const KzRecord *
kz_game_get_record (KzGame *self)
{
  return &self->record;
}

const KzPosition *
kz_game_get_position (KzGame *self)
{
  return &self->positions[self->record.n_played];
}

/* `n_played` may lie in the redo line. */
const KzPosition *
kz_game_get_position_at (KzGame *self, int n_played)
{
  return &self->positions[n_played];
}

gboolean
kz_game_is_over (KzGame *self)
{
  return kz_rules_is_over (self->record.rules, kz_game_get_position (self));
}

static void
announce_change (KzGame *self)
{
  for (int id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Plays a move, and drops the redo line. */
gboolean
kz_game_play (KzGame *self, KzMove move, GError **error)
{
  KzRecord *record = &self->record;
  KzPosition position = *kz_game_get_position (self);
  KzColor mover = position.to_move;
  KzFault fault = kz_rules_check (record->rules, &position, move);
  KzChain chain;

  if (self->announcing) {
    g_set_error_literal (error, KZ_ERROR, KZ_ERROR_BUSY, "A signal handler tried to move");
    return FALSE;
  }
  if (fault != KZ_FAULT_NONE) {
    g_set_error_literal (error, KZ_ERROR, KZ_ERROR_ILLEGAL_MOVE, kz_fault_describe (fault));
    return FALSE;
  }

  record->rules->apply (&position, move, &chain);
  record->moves[record->n_played++] = move;
  record->n_moves = record->n_played;
  self->positions[record->n_played] = position;

  self->announcing = TRUE;
  g_signal_emit (self, signals[STONE_PLACED], 0, move.cell, move.stone, mover);
  for (int step = 0; step < chain.n_steps; step++)
    g_signal_emit (self, signals[CHAIN_STEP], 0, step + 1, chain.steps[step], mover);
  if (position.to_move == mover && !kz_game_is_over (self))
    g_signal_emit (self, signals[PASSED], 0, kz_opponent (mover));
  announce_change (self);
  if (kz_game_is_over (self))
    g_signal_emit (self, signals[FINISHED], 0);
  self->announcing = FALSE;
  return TRUE;
}

/* Undoes or redoes moves until `n_played` are played. */
void
kz_game_seek (KzGame *self, int n_played)
{
  g_return_if_fail (n_played >= 0 && n_played <= self->record.n_moves);
  g_return_if_fail (!self->announcing);

  self->record.n_played = n_played;
  self->announcing = TRUE;
  g_signal_emit (self, signals[JUMPED], 0);
  announce_change (self);
  self->announcing = FALSE;
}

void
kz_game_load (KzGame *self, const KzRecord *record)
{
  g_return_if_fail (!self->announcing);

  self->record = *record;
  record->rules->start (&self->positions[0]);
  for (int i = 0; i < record->n_moves; i++) {
    self->positions[i + 1] = self->positions[i];
    record->rules->apply (&self->positions[i + 1], record->moves[i], NULL);
  }
  kz_game_seek (self, record->n_played);
}
