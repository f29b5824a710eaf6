#include "kz-side.h"

#include <glib/gi18n-lib.h>

#include "kz-properties.h"
#include "kz-signal.h"

struct _KzSide {
  GObject parent_instance;

  const char *name;
  GStrv seats;
  const char *seat;
  int score;
  KzSideState state;
};

G_DEFINE_FINAL_TYPE (KzSide, kz_side, G_TYPE_OBJECT)

static guint seat_chosen_signal;

static char *
dup_name (KzSide *self)
{
  return g_strdup (self->name);
}

static char *
dup_seat (KzSide *self)
{
  return g_strdup (self->seat);
}

static int
get_score (KzSide *self)
{
  return self->score;
}

static gboolean
is_current (KzSide *self)
{
  return self->state != KZ_SIDE_WAITING;
}

static gboolean
is_thinking (KzSide *self)
{
  return self->state == KZ_SIDE_THINKING;
}

static char *
dup_remark (KzSide *self)
{
  return g_strdup (self->state == KZ_SIDE_WINNER    ? _ ("Winner")
                   : self->state == KZ_SIDE_TO_MOVE ? _ ("Turn")
                                                    : "");
}

static void
kz_side_finalize (GObject *object)
{
  g_strfreev (KZ_PLAYING_SIDE (object)->seats);
  G_OBJECT_CLASS (kz_side_parent_class)->finalize (object);
}

static void
kz_side_class_init (KzSideClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_side_finalize;
  kz_install_property (klass, "name", G_TYPE_STRING, G_CALLBACK (dup_name));
  kz_install_property (klass, "seat", G_TYPE_STRING, G_CALLBACK (dup_seat));
  kz_install_property (klass, "score", G_TYPE_INT, G_CALLBACK (get_score));
  kz_install_property (klass, "current", G_TYPE_BOOLEAN, G_CALLBACK (is_current));
  kz_install_property (klass, "thinking", G_TYPE_BOOLEAN, G_CALLBACK (is_thinking));
  kz_install_property (klass, "remark", G_TYPE_STRING, G_CALLBACK (dup_remark));
  seat_chosen_signal = KZ_SIGNAL_NEW (klass, "seat-chosen", 1, G_TYPE_STRING);
}

static void
kz_side_init (KzSide *self)
{
}

/* `name` must last for ever. Takes `seats`, those that the player can choose from. */
KzSide *
kz_side_new (const char *name, GStrv seats)
{
  KzSide *self = g_object_new (KZ_TYPE_SIDE, NULL);

  self->name = name;
  self->seats = seats;
  return self;
}

/* `seat` must last for ever. */
void
kz_side_update (KzSide *self, const char *seat, int score, KzSideState state)
{
  self->seat = seat;
  self->score = score;
  self->state = state;
  kz_notify_properties (self);
}

void
kz_side_set_score (KzSide *self, int score)
{
  if (self->score == score)
    return;
  self->score = score;
  g_object_notify (G_OBJECT (self), "score");
}

const char *const *
kz_side_get_seats (KzSide *self)
{
  return (const char *const *) self->seats;
}

void
kz_side_choose_seat (KzSide *self, const char *seat)
{
  if (g_strcmp0 (seat, self->seat) != 0)
    g_signal_emit (self, seat_chosen_signal, 0, seat);
}
