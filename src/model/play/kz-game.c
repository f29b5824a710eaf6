#include "kz-game.h"

#include "kz-error.h"
#include "kz-notify.h"
#include "kz-signal.h"

struct _KzGame {
  GObject parent_instance;

  KzGameTree *tree;
  KzPosition own_position;
  KzOutcome own_outcome;

  KzRecord record;                    /* the line and the cursor that are on show */
  KzPosition positions[KZ_CELLS + 1]; /* after each number of moves */
  gboolean looking;
  gboolean announcing;
};

G_DEFINE_FINAL_TYPE (KzGame, kz_game, G_TYPE_OBJECT)

enum {
  PROP_POSITION = 1,
  PROP_LOOKING,
  N_PROPS
};
enum {
  STONE_PLACED,
  CHAIN_STEP,
  PASSED,
  JUMPED,
  MOVED,
  REMARKED,
  EDITED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
kz_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_POSITION)
    g_value_set_pointer (value, (gpointer) kz_game_get_position (KZ_GAME (object)));
  else
    g_value_set_boolean (value, KZ_GAME (object)->looking);
}

static void
kz_game_finalize (GObject *object)
{
  kz_game_tree_free (KZ_GAME (object)->tree);
  G_OBJECT_CLASS (kz_game_parent_class)->finalize (object);
}

static void
kz_game_class_init (KzGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_game_get_property;
  object_class->finalize = kz_game_finalize;
  properties[PROP_POSITION] = KZ_POINTER_PROPERTY ("position");
  properties[PROP_LOOKING] = KZ_BOOLEAN_PROPERTY ("looking");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STONE_PLACED] =
      KZ_SIGNAL_NEW (klass, "stone-placed", 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
  signals[CHAIN_STEP] =
      KZ_SIGNAL_NEW (klass, "chain-step", 3, G_TYPE_INT, G_TYPE_UINT64, G_TYPE_INT);
  signals[PASSED] = KZ_SIGNAL_NEW (klass, "passed", 1, G_TYPE_INT);
  signals[JUMPED] = KZ_SIGNAL_NEW (klass, "jumped", 0);
  signals[MOVED] = KZ_SIGNAL_NEW (klass, "moved", 0);
  signals[REMARKED] = KZ_SIGNAL_NEW (klass, "remarked", 0);
  signals[EDITED] = KZ_SIGNAL_NEW (klass, "edited", 0);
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

const KzGameTree *
kz_game_get_tree (KzGame *self)
{
  return self->tree;
}

const KzRecord *
kz_game_get_own_record (KzGame *self)
{
  return &self->tree->current;
}

const KzPosition *
kz_game_get_own_position (KzGame *self)
{
  return &self->own_position;
}

KzOutcome
kz_game_get_own_outcome (KzGame *self)
{
  return self->own_outcome;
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

/* `n_played` may lie past the cursor. */
const KzPosition *
kz_game_get_position_at (KzGame *self, int n_played)
{
  return &self->positions[n_played];
}

/* Whoever looks can try moves past a resignation. */
KzOutcome
kz_game_get_outcome (KzGame *self)
{
  return self->looking ? kz_outcome_of_position (self->record.rules, kz_game_get_position (self))
                       : self->own_outcome;
}

gboolean
kz_game_is_over (KzGame *self)
{
  return kz_game_get_outcome (self).end != KZ_END_NONE;
}

gboolean
kz_game_is_looking (KzGame *self)
{
  return self->looking;
}

static void
follow_own_cursor (KzGame *self)
{
  const KzRecord *current = &self->tree->current;

  self->own_position = kz_record_position (current, current->n_played);
  self->own_outcome = kz_game_tree_get_outcome (self->tree, current, current->n_played);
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
announce_edit (KzGame *self, gboolean moved)
{
  if (moved)
    g_signal_emit (self, signals[MOVED], 0);
  g_signal_emit (self, signals[EDITED], 0);
}

/* Shows `line`, whose last played move follows the position on show. */
static void
announce_move (KzGame *self, const KzRecord *line)
{
  KzPosition position = *kz_game_get_position (self);
  KzMove move = line->moves[line->n_played - 1];
  KzColor mover = position.to_move;
  KzChain chain;

  line->rules->apply (&position, move, &chain);
  show_line (self, line);
  g_signal_emit (self, signals[STONE_PLACED], 0, move.cell, move.stone, mover);
  for (int step = 0; step < chain.n_steps; step++)
    g_signal_emit (self, signals[CHAIN_STEP], 0, step + 1, chain.steps[step], mover);
  if (position.to_move == mover && !kz_game_is_over (self))
    g_signal_emit (self, signals[PASSED], 0, kz_opponent (mover));
}

static gboolean
check_move (KzGame *self, const KzPosition *position, gboolean is_over, KzMove move, GError **error)
{
  KzFault fault =
      is_over ? KZ_FAULT_GAME_OVER : kz_rules_check (self->record.rules, position, move);

  if (self->announcing)
    g_set_error_literal (error, KZ_ERROR, KZ_ERROR_BUSY, "A signal handler tried to move");
  else if (fault != KZ_FAULT_NONE)
    g_set_error_literal (error, KZ_ERROR, KZ_ERROR_ILLEGAL_MOVE, kz_fault_describe (fault));
  return !self->announcing && fault == KZ_FAULT_NONE;
}

/* Plays a move at the game's own cursor. `remark` is what the mover says with it, or NULL. */
gboolean
kz_game_play (KzGame *self, KzMove move, const char *remark, GError **error)
{
  const KzRecord *current = &self->tree->current;
  KzSpeaker mover = (KzSpeaker) self->own_position.to_move;
  gboolean remarked;

  if (!check_move (self, &self->own_position, self->own_outcome.end, move, error) ||
      !kz_game_tree_play (self->tree, move, error))
    return FALSE;
  remarked =
      remark && kz_game_tree_add_remark (self->tree, current, current->n_played, mover, remark);
  follow_own_cursor (self);
  self->announcing = TRUE;
  if (!self->looking) {
    announce_move (self, current);
  } else if (kz_record_begins_with (current, &self->record)) {
    KzRecord longer = *current;

    longer.n_played = self->record.n_played;
    show_line (self, &longer);
  }
  if (remarked)
    g_signal_emit (self, signals[REMARKED], 0);
  announce_edit (self, TRUE);
  if (!self->looking)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
  self->announcing = FALSE;
  return TRUE;
}

/* Plays a move in the position on show, for one who is looking. If it `keeps` the move, the tree
 * gets it, but the game's own line and cursor stay. */
gboolean
kz_game_try (KzGame *self, KzMove move, gboolean keeps, GError **error)
{
  KzRecord line = self->record;

  g_return_val_if_fail (self->looking, FALSE);
  if (!check_move (self, kz_game_get_position (self), FALSE, move, error))
    return FALSE;
  kz_record_play (&line, move);
  if (keeps && !kz_game_tree_add (self->tree, &line, error))
    return FALSE;
  self->announcing = TRUE;
  announce_move (self, &line);
  if (keeps)
    announce_edit (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
  self->announcing = FALSE;
  return TRUE;
}

/* At the cursor of `line`, which is one of the game's. */
void
kz_game_add_remark (KzGame *self, const KzRecord *line, KzSpeaker speaker, const char *text)
{
  if (!kz_game_tree_add_remark (self->tree, line, line->n_played, speaker, text))
    return;
  g_signal_emit (self, signals[REMARKED], 0);
  announce_edit (self, FALSE);
}

static void
jump (KzGame *self, const KzRecord *line, gboolean looking, gboolean moved)
{
  gboolean was_looking = self->looking;

  g_return_if_fail (line->n_played >= 0 && line->n_played <= line->n_moves);
  g_return_if_fail (!self->announcing);

  follow_own_cursor (self);
  show_line (self, line);
  self->looking = looking;
  self->announcing = TRUE;
  g_signal_emit (self, signals[JUMPED], 0);
  if (moved)
    announce_edit (self, TRUE);
  if (looking != was_looking)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOOKING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
  self->announcing = FALSE;
}

/* Shows one of the game's lines at that record's cursor, and leaves the game's own where it is. */
void
kz_game_look_at (KzGame *self, const KzRecord *line)
{
  jump (self, line, TRUE, FALSE);
}

/* The same for another place of the line on show. */
void
kz_game_look (KzGame *self, int n_played)
{
  KzRecord line = self->record;

  line.n_played = n_played;
  kz_game_look_at (self, &line);
}

void
kz_game_stop_looking (KzGame *self)
{
  if (self->looking)
    jump (self, &self->tree->current, FALSE, FALSE);
}

/* Undoes or redoes moves until `n_played` are played. This and all below end any looking. */
void
kz_game_seek (KzGame *self, int n_played)
{
  g_return_if_fail (n_played >= 0 && n_played <= self->tree->current.n_moves);

  self->tree->current.n_played = n_played;
  jump (self, &self->tree->current, FALSE, TRUE);
}

/* Ends the game at its own cursor. Undone moves stay as another line. */
void
kz_game_resign (KzGame *self, KzColor loser, int margin)
{
  g_return_if_fail (!self->own_outcome.end);

  self->tree->current.n_moves = self->tree->current.n_played;
  kz_game_tree_resign (self->tree, &self->tree->current, loser, margin);
  jump (self, &self->tree->current, FALSE, TRUE);
}

/* Goes to one of the game's lines, at that record's cursor. */
void
kz_game_choose_line (KzGame *self, const KzRecord *line)
{
  g_return_if_fail (!self->announcing);

  kz_game_tree_add (self->tree, line, NULL);
  kz_game_tree_choose (self->tree, line);
  jump (self, &self->tree->current, FALSE, TRUE);
}

/* Takes `tree`. */
void
kz_game_load (KzGame *self, KzGameTree *tree)
{
  g_return_if_fail (!self->announcing);

  g_clear_pointer (&self->tree, kz_game_tree_free);
  self->tree = tree;
  jump (self, &tree->current, FALSE, TRUE);
}
