#include "kz-game.h"

#include "kz-error.h"
#include "kz-properties.h"
#include "kz-signal.h"

struct _KzGame {
  GObject parent_instance;

  KzGameTree *lines;
  KzRecord record;                    /* the line and the cursor that are on show */
  KzPosition positions[KZ_CELLS + 1]; /* after each number of moves */
  gboolean announcing;
};

G_DEFINE_FINAL_TYPE (KzGame, kz_game, G_TYPE_OBJECT)

enum {
  STONE_PLACED,
  CHAIN_STEP,
  PASSED,
  JUMPED,
  CHANGED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static int
get_move_number (KzGame *self)
{
  return kz_record_move_number (&self->record, self->record.n_played) - kz_game_is_over (self);
}

static int
get_n_lines (KzGame *self)
{
  return self->lines->n_lines;
}

static gboolean
has_numbers (KzGame *self)
{
  return self->record.rules->numbered;
}

static void
kz_game_finalize (GObject *object)
{
  kz_game_tree_free (KZ_GAME (object)->lines);
  G_OBJECT_CLASS (kz_game_parent_class)->finalize (object);
}

static void
kz_game_class_init (KzGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_game_finalize;
  kz_install_property (klass, "move-number", G_TYPE_INT, G_CALLBACK (get_move_number));
  kz_install_property (klass, "n-lines", G_TYPE_INT, G_CALLBACK (get_n_lines));
  kz_install_property (klass, "numbered", G_TYPE_BOOLEAN, G_CALLBACK (has_numbers));
  kz_install_property (klass, "over", G_TYPE_BOOLEAN, G_CALLBACK (kz_game_is_over));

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
  KzRecord record = kz_record_new (rules, NULL);

  kz_game_load (self, kz_game_tree_new (&record));
  return self;
}

const KzRules *
kz_game_get_rules (KzGame *self)
{
  return self->record.rules;
}

/* With the game's own cursor, wherever anyone is looking. */
const KzGameTree *
kz_game_get_tree (KzGame *self)
{
  return self->lines;
}

/* The line and the cursor that are on show. */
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

/* `n_played` may lie past the cursor. */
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
show_line (KzGame *self, const KzRecord *line)
{
  self->record = *line;
  self->positions[0] = self->record.start;
  for (int i = 0; i < self->record.n_moves; i++) {
    self->positions[i + 1] = self->positions[i];
    self->record.rules->apply (&self->positions[i + 1], self->record.moves[i], NULL);
  }
}

static void
announce_change (KzGame *self)
{
  kz_notify_properties (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static gboolean
check_move (KzGame *self, KzMove move, GError **error)
{
  KzFault fault = kz_rules_check (self->record.rules, kz_game_get_position (self), move);

  if (self->announcing)
    g_set_error_literal (error, KZ_ERROR, KZ_ERROR_BUSY, "A signal handler tried to move");
  else if (fault != KZ_FAULT_NONE)
    g_set_error_literal (error, KZ_ERROR, KZ_ERROR_ILLEGAL_MOVE, kz_fault_describe (fault));
  return !self->announcing && fault == KZ_FAULT_NONE;
}

/* Shows `line`, whose last played move follows the position on show. */
static void
announce_move (KzGame *self, const KzRecord *line, gboolean tried)
{
  KzPosition position = *kz_game_get_position (self);
  KzMove move = line->moves[line->n_played - 1];
  KzColor mover = position.to_move;
  KzChain chain;

  line->rules->apply (&position, move, &chain);
  show_line (self, line);

  self->announcing = TRUE;
  g_signal_emit (self, signals[STONE_PLACED], 0, move.cell, move.stone, mover);
  for (int step = 0; step < chain.n_steps; step++)
    g_signal_emit (self, signals[CHAIN_STEP], 0, step + 1, chain.steps[step], mover);
  if (position.to_move == mover && !kz_game_is_over (self))
    g_signal_emit (self, signals[PASSED], 0, kz_opponent (mover));
  announce_change (self);
  if (kz_game_is_over (self) && !tried)
    g_signal_emit (self, signals[FINISHED], 0);
  self->announcing = FALSE;
}

/* Plays a move at the game's own cursor, which must be the one on show. `remark` may be NULL. */
gboolean
kz_game_play (KzGame *self, KzMove move, const char *remark, GError **error)
{
  const KzRecord *current = &self->lines->current;

  g_return_val_if_fail (self->record.n_played == current->n_played, FALSE);
  if (!check_move (self, move, error) || !kz_game_tree_play (self->lines, move, error))
    return FALSE;
  if (remark)
    kz_game_tree_set_remark (self->lines, current, current->n_played, remark);
  announce_move (self, current, FALSE);
  return TRUE;
}

/* Plays a move in the position on show. The tree keeps it, but the game's own line and cursor stay.
 */
gboolean
kz_game_try (KzGame *self, KzMove move, GError **error)
{
  KzRecord line = self->record;

  if (!check_move (self, move, error))
    return FALSE;
  kz_record_play (&line, move);
  if (!kz_game_tree_add (self->lines, &line, error))
    return FALSE;
  announce_move (self, &line, TRUE);
  return TRUE;
}

/* Shows the position after `n_played` moves, and leaves the game's own cursor where it is. */
void
kz_game_look (KzGame *self, int n_played)
{
  g_return_if_fail (n_played >= 0 && n_played <= self->record.n_moves);
  g_return_if_fail (!self->announcing);

  self->record.n_played = n_played;
  self->announcing = TRUE;
  g_signal_emit (self, signals[JUMPED], 0);
  announce_change (self);
  self->announcing = FALSE;
}

/* Shows one of the game's lines at that record's cursor, and leaves the game's own where it is. */
void
kz_game_look_at (KzGame *self, const KzRecord *line)
{
  g_return_if_fail (!self->announcing);

  show_line (self, line);
  kz_game_look (self, line->n_played);
}

/* Undoes or redoes moves until `n_played` are played. */
void
kz_game_seek (KzGame *self, int n_played)
{
  g_return_if_fail (n_played >= 0 && n_played <= self->lines->current.n_moves);

  self->lines->current.n_played = n_played;
  kz_game_look_at (self, &self->lines->current);
}

/* Goes to one of the game's lines, at that record's cursor. */
void
kz_game_choose_line (KzGame *self, const KzRecord *line)
{
  g_return_if_fail (line->n_played >= 0 && line->n_played <= line->n_moves);
  g_return_if_fail (!self->announcing);

  kz_game_tree_choose (self->lines, line);
  kz_game_look_at (self, &self->lines->current);
}

/* Takes `lines`. */
void
kz_game_load (KzGame *self, KzGameTree *lines)
{
  g_return_if_fail (!self->announcing);

  g_clear_pointer (&self->lines, kz_game_tree_free);
  self->lines = lines;
  kz_game_look_at (self, &lines->current);
}
