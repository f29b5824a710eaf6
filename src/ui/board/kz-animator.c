#include "kz-animator.h"

#include "common/kz-compat.h"
#include "kz-signal.h"

#define LANDING_MS 140
#define TURNING_MS 480
#define STILL_MS 700

/* In this much of its progress, at either end, a stone moves by less than a pixel. */
#define UNSEEN 0.03

struct _KzAnimator {
  GObject parent_instance;

  KzGame *game;
  GSettings *settings;
  AdwAnimation *animation;
  guint still_source; /* with reduced motion, a replay goes from one still picture to the next */
  gboolean busy;

  /* The move in hand. Stage 0 is its landing, and stage n its chain's step n. */
  KzPreview *move;
  KzPosition shown;
  KzPosition settled; /* the same, but for the stones that are still turning */
  int stage;
  gboolean step_untold;
};

G_DEFINE_FINAL_TYPE (KzAnimator, kz_animator, G_TYPE_OBJECT)

enum {
  FRAME,
  SETTLED,
  STEP_SHOWN,
  STAGE_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
wants_motion (KzAnimator *self)
{
  return kz_wants_motion (adw_animation_get_widget (self->animation));
}

static void
stop (KzAnimator *self)
{
  g_clear_handle_id (&self->still_source, g_source_remove);
  self->busy = FALSE;
  g_signal_emit (self, signals[STAGE_CHANGED], 0);
}

static void on_stage_done (KzAnimator *self);

static void
on_still_over (gpointer self)
{
  KZ_ANIMATOR (self)->still_source = 0;
  on_stage_done (self);
}

static void
play_stage (KzAnimator *self)
{
  static const double slowness[] = { 1.7, 1, 0.5 };
  double factor = slowness[g_settings_get_enum (self->settings, "animation-speed")];

  g_clear_handle_id (&self->still_source, g_source_remove);
  if (!wants_motion (self))
    self->still_source = g_timeout_add_once (STILL_MS * factor, on_still_over, self);
  self->step_untold = self->stage > 0 && !self->still_source;
  if (!self->step_untold)
    self->settled = self->shown;
  self->busy = TRUE;
  g_signal_emit (self, signals[STAGE_CHANGED], 0);
  if (!self->step_untold)
    g_signal_emit (self, signals[STEP_SHOWN], 0, self->stage);
  if (self->still_source)
    return;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    (self->stage ? TURNING_MS : LANDING_MS) * factor);
  adw_animation_play (self->animation);
}

static void
on_stage_done (KzAnimator *self)
{
  if (!self->busy)
    return;
  if (self->stage == self->move->chain.n_steps) {
    stop (self);
    return;
  }
  self->settled = self->shown;
  kz_position_turn (&self->shown, self->move->mover, self->move->chain.steps[self->stage++]);
  play_stage (self);
}

/* Shows the last move again, if there is one. */
void
kz_animator_replay (KzAnimator *self)
{
  const KzRecord *record = kz_game_get_record (self->game);

  if (record->n_played == 0)
    return;
  g_clear_pointer (&self->move, kz_preview_free);
  self->move = kz_preview_of_last_move (record);
  self->shown = *kz_game_get_position_at (self->game, record->n_played - 1);
  kz_position_turn (&self->shown, self->move->mover, KZ_BIT (self->move->move.cell));
  self->shown.numbers[self->move->move.cell] = self->move->move.stone;
  self->stage = 0;
  play_stage (self);
}

static void
on_stone_placed (KzAnimator *self)
{
  if (wants_motion (self)) {
    kz_animator_replay (self);
    return;
  }
  stop (self);
  g_signal_emit (self, signals[STEP_SHOWN], 0, 0);
}

static void
on_chain_step (KzAnimator *self, int step)
{
  if (!self->busy)
    g_signal_emit (self, signals[STEP_SHOWN], 0, step);
}

static void
on_jumped (KzAnimator *self)
{
  stop (self);
  adw_animation_reset (self->animation);
}

/* GTK repaints the box round all that changes, so the chain's label and the counts each wait for
 * a frame of their own, in which no stone moves. */
static void
on_value (double value, gpointer data)
{
  KzAnimator *self = data;

  if (!self->busy)
    return;
  if (self->step_untold && value > 0) {
    self->step_untold = FALSE;
    g_signal_emit (self, signals[STEP_SHOWN], 0, self->stage);
  }
  if (value > UNSEEN && value < 1 - UNSEEN) {
    g_signal_emit (self, signals[FRAME], 0);
  } else if (value > UNSEEN && self->settled.stones[KZ_WHITE] != self->shown.stones[KZ_WHITE]) {
    self->settled = self->shown;
    g_signal_emit (self, signals[SETTLED], 0);
  }
}

static void
kz_animator_dispose (GObject *object)
{
  KzAnimator *self = KZ_ANIMATOR (object);

  self->busy = FALSE;
  g_clear_handle_id (&self->still_source, g_source_remove);
  g_clear_pointer (&self->move, kz_preview_free);
  g_clear_object (&self->animation);
  g_clear_object (&self->settings);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (kz_animator_parent_class)->dispose (object);
}

static void
kz_animator_class_init (KzAnimatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_animator_dispose;
  signals[FRAME] = KZ_SIGNAL_NEW (klass, "frame", 0);
  signals[SETTLED] = KZ_SIGNAL_NEW (klass, "settled", 0);
  signals[STEP_SHOWN] = KZ_SIGNAL_NEW (klass, "step-shown", 1, G_TYPE_INT);
  signals[STAGE_CHANGED] = KZ_SIGNAL_NEW (klass, "stage-changed", 0);
}

static void
kz_animator_init (KzAnimator *self)
{
}

/* `widget` gives the clock. */
KzAnimator *
kz_animator_new (KzGame *game, GtkWidget *widget, GSettings *settings)
{
  KzAnimator *self = g_object_new (KZ_TYPE_ANIMATOR, NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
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

/* The position as far as its stones have come to rest. NULL unless it is busy. */
const KzPosition *
kz_animator_get_settled (KzAnimator *self)
{
  return self->busy ? &self->settled : NULL;
}

/* Sets the stones of `scene`, and all that is in motion. */
void
kz_animator_fill_scene (KzAnimator *self, KzScene *scene)
{
  const KzPreview *move = self->busy ? self->move : NULL;

  scene->position = move ? self->shown : *kz_game_get_position (self->game);
  scene->landing = move && self->stage == 0 ? KZ_BIT (move->move.cell) : 0;
  scene->turning = move && self->stage > 0 ? move->chain.steps[self->stage - 1] : 0;
  scene->changing = move ? KZ_BIT (move->move.cell) | kz_chain_turned (&move->chain) : 0;
  scene->in_motion = move;
  scene->step = self->stage - 1;
  scene->progress = self->still_source ? 1 : adw_animation_get_value (self->animation);
}
