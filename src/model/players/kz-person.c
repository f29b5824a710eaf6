#include "kz-person.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GTask *request;
} KzPersonPrivate;

static void kz_person_player_init (KzPlayerInterface *iface);

G_DEFINE_TYPE_WITH_CODE (KzPerson, kz_person, G_TYPE_OBJECT,
                         G_ADD_PRIVATE (KzPerson)
                             G_IMPLEMENT_INTERFACE (KZ_TYPE_PLAYER, kz_person_player_init))

/* The open request, if there is one, which the caller must end. */
static GTask *
steal_request (gpointer self)
{
  KzPersonPrivate *priv = kz_person_get_instance_private (self);

  if (priv->request)
    g_signal_handlers_disconnect_by_data (g_task_get_cancellable (priv->request), self);
  return g_steal_pointer (&priv->request);
}

static void
on_cancelled (KzPerson *self)
{
  g_autoptr (GTask) task = steal_request (self);

  g_task_return_error_if_cancelled (task);
}

static void
request_move (KzPlayer *player, const KzRecord *record, GTask *task)
{
  KzPersonPrivate *priv = kz_person_get_instance_private (KZ_PERSON (player));

  priv->request = task;
  g_signal_connect_swapped (g_task_get_cancellable (task), "cancelled", G_CALLBACK (on_cancelled),
                            player);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  return g_strdup_printf (_ ("%s to move"), side);
}

static void
take_move (KzPlayer *player, const KzAnswer *answer)
{
  g_autoptr (GTask) task = steal_request (player);

  if (task)
    kz_player_return_answer (task, answer);
}

static void
kz_person_player_init (KzPlayerInterface *iface)
{
  iface->request_move = request_move;
  iface->describe_turn = describe_turn;
  iface->take_move = take_move;
}

static void
kz_person_class_init (KzPersonClass *klass)
{
}

static void
kz_person_init (KzPerson *self)
{
}

KzPlayer *
kz_person_new (const KzSeating *seating)
{
  return g_object_new (KZ_TYPE_PERSON, NULL);
}
