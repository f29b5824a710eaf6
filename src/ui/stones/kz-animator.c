#include "kz-animator.h"

#include "common/kz-compat.h"
#include "kz-signal.h"

#define LANDING_MS 140
#define TURNING_MS 480

struct _KzAnimator {
  GObject parent_instance;

  KzGame *game;
  AdwAnimation *animation;
  gboolean busy;

  /* The move in hand. Stage 0 is its landing, and stage n its chain's step n. */
  KzPosition shown;
  KzColor mover;
  int cell;
  KzChain chain;
  int stage;
};

G_DEFINE_FINAL_TYPE (KzAnimator, kz_animator, G_TYPE_OBJECT)

enum {
  FRAME,
  STEP_SHOWN,
  STAGE_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
set_busy (KzAnimator *self, gboolean busy)
{
  self->busy = busy;
  g_signal_emit (self, signals[STAGE_CHANGED], 0);
}

static void
play_stage (KzAnimator *self, guint milliseconds)
{
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), milliseconds);
  adw_animation_play (self->animation);
}

static void
on_stage_done (KzAnimator *self)
{
  if (!self->busy)
    return;
  if (self->stage == self->chain.n_steps) {
    set_busy (self, FALSE);
    return;
  }
  kz_position_turn (&self->shown, self->mover, self->chain.steps[self->stage++]);
  g_signal_emit (self, signals[STAGE_CHANGED], 0);
  g_signal_emit (self, signals[STEP_SHOWN], 0, self->stage);
  play_stage (self, TURNING_MS);
}

static void
on_stone_placed (KzAnimator *self, int cell, int stone, int color)
{
  self->shown =
      *kz_game_get_position_at (self->game, kz_game_get_record (self->game)->n_played - 1);
  kz_position_turn (&self->shown, color, KZ_BIT (cell));
  self->shown.numbers[cell] = stone;
  self->mover = color;
  self->cell = cell;
  self->chain.n_steps = self->stage = 0;
  set_busy (self, kz_wants_motion (adw_animation_get_widget (self->animation)));
  if (self->busy)
    play_stage (self, LANDING_MS);
}

static void
on_chain_step (KzAnimator *self, int step, guint64 cells)
{
  self->chain.steps[self->chain.n_steps++] = cells;
  if (!self->busy)
    g_signal_emit (self, signals[STEP_SHOWN], 0, step);
}

static void
on_jumped (KzAnimator *self)
{
  set_busy (self, FALSE);
  adw_animation_reset (self->animation);
}

static void
on_value (double value, gpointer self)
{
  g_signal_emit (self, signals[FRAME], 0);
}

static void
kz_animator_dispose (GObject *object)
{
  KzAnimator *self = KZ_ANIMATOR (object);

  self->busy = FALSE;
  g_clear_object (&self->animation);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (kz_animator_parent_class)->dispose (object);
}

static void
kz_animator_class_init (KzAnimatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_animator_dispose;
  signals[FRAME] = KZ_SIGNAL_NEW (klass, "frame", 0);
  signals[STEP_SHOWN] = KZ_SIGNAL_NEW (klass, "step-shown", 1, G_TYPE_INT);
  signals[STAGE_CHANGED] = KZ_SIGNAL_NEW (klass, "stage-changed", 0);
}

static void
kz_animator_init (KzAnimator *self)
{
}

/* `widget` gives the clock. */
KzAnimator *
kz_animator_new (KzGame *game, GtkWidget *widget)
{
  KzAnimator *self = g_object_new (KZ_TYPE_ANIMATOR, NULL);

  self->game = g_object_ref (game);
  self->animation = adw_timed_animation_new (
      widget, 0, 1, LANDING_MS, adw_callback_animation_target_new (on_value, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_OUT_QUAD);
  g_signal_connect_object (self->animation, "done", G_CALLBACK (on_stage_done), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "stone-placed", G_CALLBACK (on_stone_placed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "chain-step", G_CALLBACK (on_chain_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (on_jumped), self, G_CONNECT_SWAPPED);
  return self;
}

gboolean
kz_animator_is_busy (KzAnimator *self)
{
  return self->busy;
}

/* Sets the stones of `scene`. */
void
kz_animator_fill_scene (KzAnimator *self, KzScene *scene)
{
  scene->position = self->busy ? self->shown : *kz_game_get_position (self->game);
  scene->landing = self->busy && self->stage == 0 ? KZ_BIT (self->cell) : 0;
  scene->turning = self->busy && self->stage > 0 ? self->chain.steps[self->stage - 1] : 0;
  scene->changing = self->busy ? KZ_BIT (self->cell) | kz_chain_turned (&self->chain) : 0;
  scene->progress = adw_animation_get_value (self->animation);
}
