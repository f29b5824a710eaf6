#include "kz-starter.h"

#include "kz-deal.h"
#include "kz-signal.h"
#include "kz-thinker.h"

struct _KzStarter {
  GObject parent_instance;

  KzSession *session;
  KzStore *store;
  GCancellable *pending;
  char matched_id[KZ_ID_SIZE];
};

G_DEFINE_FINAL_TYPE (KzStarter, kz_starter, G_TYPE_OBJECT)

static guint started_signal;

/* A game on its way to the board. */
typedef struct {
  KzPlan plan;
  GCancellable *cancellable;
  int rank;
  KzRecord opening;
} Start;

static Start *
start_copy (const Start *start)
{
  g_object_ref (start->cancellable);
  return g_memdup2 (start, sizeof *start);
}

static void
start_free (gpointer start)
{
  g_object_unref (((Start *) start)->cancellable);
  g_free (start);
}

static const char *
get_present_id (KzStarter *self)
{
  return kz_match_get_details (kz_session_get_match (self->session))->id;
}

static void
begin (KzStarter *self, Start *start)
{
  gboolean matched = !start->plan.seats[KZ_WHITE] || !start->plan.seats[KZ_BLACK];
  gboolean put_away;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    if (!start->plan.seats[color])
      start->plan.seats[color] = kz_seat_for_rank (start->rank);
  }
  put_away = kz_session_start (self->session, &start->opening, start->plan.seats);
  if (matched)
    g_strlcpy (self->matched_id, get_present_id (self), KZ_ID_SIZE);
  g_signal_emit (self, started_signal, 0, put_away);
}

static void
deal (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Start *start = data;

  g_task_return_boolean (
      task,
      start->plan.start == KZ_START_SHORT
          ? kz_deal_short_game (start->plan.rules, g_random_int (), cancellable, &start->opening)
          : kz_deal_opening (g_random_int (), cancellable, &start->opening));
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer self)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    begin (self, g_task_get_task_data (G_TASK (result)));
}

static void
rate (KzDatabase *db, gpointer data)
{
  Start *start = data;
  g_autoptr (GArray) rated = kz_results_list_rated (db, start->plan.rules->game, KZ_RATED_GAMES);

  start->rank = kz_rate_player (rated, rated->len, start->plan.rules->game).next;
}

static void
on_rated (gpointer self, gpointer data, const GError *error)
{
  Start *start = data;
  g_autoptr (GTask) task = NULL;

  if (g_cancellable_is_cancelled (start->cancellable))
    return;
  if (start->plan.start == KZ_START_FULL) {
    begin (self, start);
    return;
  }
  task = g_task_new (NULL, start->cancellable, on_dealt, self);
  g_task_set_task_data (task, start_copy (start), start_free);
  g_task_run_in_thread (task, deal);
}

/* A full game between given seats starts before this returns. */
void
kz_starter_start (KzStarter *self, KzPlan plan)
{
  Start start = { plan, g_cancellable_new (), kz_rating_estimate (plan.rules, NULL, 0).next,
                  kz_record_new (plan.rules, NULL) };

  kz_cancel (&self->pending);
  self->pending = start.cancellable;
  if (plan.seats[KZ_WHITE] && plan.seats[KZ_BLACK])
    on_rated (self, &start, NULL);
  else
    kz_store_read (self->store,
                   (KzStoreJob){ rate, start_copy (&start), start_free, on_rated, self });
}

/* Whether the present game was begun at the player's rank. */
gboolean
kz_starter_was_matched (KzStarter *self)
{
  return g_str_equal (self->matched_id, get_present_id (self));
}

/* For another game like the present one. */
KzPlan
kz_plan_of_match (KzMatch *match)
{
  const KzGameDetails *details = kz_match_get_details (match);
  const KzRules *rules = kz_game_get_rules (kz_match_get_game (match));
  KzStart dealt =
      !rules->numbered && details->n_dealt <= KZ_OPENING_MOVES ? KZ_START_OPENING : KZ_START_SHORT;

  return (KzPlan){ rules,
                   { details->seats[KZ_WHITE], details->seats[KZ_BLACK] },
                   details->n_dealt > 0 ? dealt : KZ_START_FULL };
}

static void
kz_starter_dispose (GObject *object)
{
  KzStarter *self = KZ_STARTER (object);

  kz_cancel (&self->pending);
  g_clear_object (&self->session);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (kz_starter_parent_class)->dispose (object);
}

static void
kz_starter_class_init (KzStarterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_starter_dispose;
  started_signal = KZ_SIGNAL_NEW (klass, "started", 1, G_TYPE_BOOLEAN);
}

static void
kz_starter_init (KzStarter *self)
{
}

KzStarter *
kz_starter_new (KzSession *session, KzStore *store)
{
  KzStarter *self = g_object_new (KZ_TYPE_STARTER, NULL);

  self->session = g_object_ref (session);
  self->store = g_object_ref (store);
  return self;
}
