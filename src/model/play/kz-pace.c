#include "kz-pace.h"

/* A pass takes longer to notice than a move. */
#define PAUSES_AFTER_PASS 3

struct KzPace {
  int pause_ms;
  GSourceOnceFunc on_ready;
  gpointer data;
  int n_pauses; /* 0 unless it holds something back */
  gboolean animating;
  guint source;
};

KzPace *
kz_pace_new (int pause_ms, GSourceOnceFunc on_ready, gpointer data)
{
  KzPace *self = g_new (KzPace, 1);

  *self = (KzPace){ pause_ms, on_ready, data };
  return self;
}

void
kz_pace_free (KzPace *self)
{
  kz_pace_stop (self);
  g_free (self);
}

static void
on_pause_over (gpointer data)
{
  KzPace *self = data;

  self->source = self->n_pauses = 0;
  self->on_ready (self->data);
}

static void
restart (KzPace *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  if (self->n_pauses > 0 && !self->animating)
    self->source = g_timeout_add_once (self->pause_ms * self->n_pauses, on_pause_over, self);
}

void
kz_pace_start (KzPace *self, gboolean after_pass)
{
  self->n_pauses = after_pass ? PAUSES_AFTER_PASS : 1;
  restart (self);
}

void
kz_pace_stop (KzPace *self)
{
  self->n_pauses = 0;
  restart (self);
}

void
kz_pace_set_animating (KzPace *self, gboolean animating)
{
  if (self->animating == animating)
    return;
  self->animating = animating;
  restart (self);
}

gboolean
kz_pace_is_ready (KzPace *self)
{
  return self->n_pauses == 0;
}
