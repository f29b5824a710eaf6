#include "kz-starter.h"

#include "kz-ai-settings.h"
#include "kz-deal.h"
#include "kz-signal.h"
#include "kz-worker.h"

/* As in the settings. */
#define COLOR_ALTERNATE 2

struct _KzStarter {
  GObject parent_instance;

  KzSession *session;
  GSettings *settings;
  KzStore *store;
  guint n_plans;
  GCancellable *dealing;
  char matched_id[KZ_ID_SIZE];
};

G_DEFINE_FINAL_TYPE (KzStarter, kz_starter, G_TYPE_OBJECT)

static guint started_signal;

/* A game on its way to the board. */
typedef struct {
  KzPlan plan;
  guint number;
  int rank;
  KzRecord opening;
} Start;

/* The rules for a new game. */
const KzRules *
kz_choose_rules (const char *game, GSettings *settings)
{
  g_autofree char *flip_rule = g_settings_get_string (settings, "flip-rule");

  return kz_rules_find (game, flip_rule);
}

/* The settings key of a game that ends in `name`. It lasts for ever. */
const char *
kz_settings_key (const KzRules *rules, const char *name)
{
  g_autofree char *key = g_strjoin ("-", rules->game, name, NULL);

  return g_intern_string (key);
}

static const KzGameDetails *
get_details (KzStarter *self)
{
  return kz_match_get_details (kz_session_get_match (self->session));
}

static const KzRecord *
get_record (KzStarter *self)
{
  return kz_game_get_own_record (kz_match_get_game (kz_session_get_match (self->session)));
}

static gboolean
is_to_match (KzSeat seat)
{
  return seat.kind == KZ_SEAT_COMPUTER && seat.rank == 0;
}

static void
begin (gpointer owner, gpointer data, const GError *error)
{
  KzStarter *self = owner;
  Start *start = data;
  gboolean matched = FALSE, put_away;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    if (is_to_match (start->plan.seats[color])) {
      start->plan.seats[color].rank = start->rank;
      matched = TRUE;
    }
  }
  put_away = kz_session_start (self->session, &start->opening, start->plan.seats);
  if (matched)
    g_strlcpy (self->matched_id, get_details (self)->id, KZ_ID_SIZE);
  g_signal_emit (self, started_signal, 0, put_away);
}

static void
deal (gpointer data, GCancellable *cancellable, GError **error)
{
  Start *start = data;

  if (start->plan.start == KZ_START_SHORT)
    kz_deal_short_game (start->plan.rules, g_random_int (), cancellable, &start->opening);
  else
    kz_deal_opening (g_random_int (), cancellable, &start->opening);
}

static void
rate (KzDatabase *db, gpointer data)
{
  Start *start = data;
  g_autoptr (GArray) rated = kz_results_list_rated (db, start->plan.rules->game, KZ_RATED_GAMES);

  start->rank = kz_rate_player (rated, rated->len, start->plan.rules->game).next;
}

static void
on_rated (gpointer owner, gpointer data, const GError *error)
{
  KzStarter *self = owner;
  Start *start = data;

  if (start->number != self->n_plans)
    return;
  if (start->plan.start == KZ_START_FULL)
    begin (self, start, NULL);
  else
    kz_work_start (&self->dealing,
                   (KzWork){ deal, g_memdup2 (start, sizeof *start), g_free, begin, self });
}

/* A full game between given seats starts before this returns. */
void
kz_starter_start (KzStarter *self, KzPlan plan)
{
  Start start = { plan, ++self->n_plans, kz_rating_estimate (plan.rules, NULL, 0).next,
                  kz_record_new (plan.rules, NULL) };

  kz_cancel (&self->dealing);
  if (is_to_match (plan.seats[KZ_WHITE]) || is_to_match (plan.seats[KZ_BLACK]))
    kz_store_read (self->store,
                   (KzStoreJob){ rate, g_memdup2 (&start, sizeof start), g_free, on_rated, self });
  else
    on_rated (self, &start, NULL);
}

static int
get_choice (KzStarter *self, const char *name)
{
  return g_settings_get_enum (self->settings, kz_settings_key (get_record (self)->rules, name));
}

static KzColor
choose_color (KzStarter *self)
{
  const KzRecord *line = get_record (self);
  KzColor color;

  if (get_choice (self, "color") != COLOR_ALTERNATE)
    return get_choice (self, "color");
  if (!kz_game_details_find_player (get_details (self), &color))
    return kz_record_new (line->rules, NULL).start.to_move;
  return line->n_moves > get_details (self)->n_dealt + 1 ? kz_opponent (color) : color;
}

/* Which of the settings' two models a new game would be against: the one that was chosen, or that
 * the player faces now, or else any that is set up. Its colour has no part in that. */
KzColor
kz_starter_choose_setup (KzStarter *self)
{
  g_autofree char *chosen = g_settings_get_string (self->settings, "opponent-model");
  KzColor setup = g_str_equal (chosen, "white") ? KZ_WHITE : KZ_BLACK, color;

  if (!*chosen && kz_game_details_find_player (get_details (self), &color) &&
      get_details (self)->seats[kz_opponent (color)].kind == KZ_SEAT_MODEL)
    setup = kz_seat_get_setup (get_details (self)->seats[kz_opponent (color)], kz_opponent (color));
  return kz_settings_have_model (self->settings, setup) ||
                 !kz_settings_have_model (self->settings, kz_opponent (setup))
             ? setup
             : kz_opponent (setup);
}

/* The game that the settings describe, as New Game leaves them. */
void
kz_starter_start_as_set (KzStarter *self)
{
  const KzRules *rules = kz_choose_rules (get_record (self)->rules->game, self->settings);
  g_autofree char *kind =
      g_settings_get_string (self->settings, kz_settings_key (rules, "opponent"));
  KzPlan plan = { rules, .start = get_choice (self, "start") };
  KzColor color = choose_color (self);
  KzSeat *opponent = &plan.seats[kz_opponent (color)];

  if (!kz_seat_parse (kind, opponent) && g_str_equal (kind, "computer"))
    opponent->rank = g_settings_get_int (self->settings, kz_settings_key (rules, "rank"));
  plan.seats[color].coached =
      opponent->kind == KZ_SEAT_COMPUTER && g_settings_get_boolean (self->settings, "coach");
  opponent->has_setup = opponent->kind == KZ_SEAT_MODEL;
  opponent->setup = kz_starter_choose_setup (self);
  kz_starter_start (self, plan);
}

/* Another game like the present one. `ranks_up` changes the rank of the computer that the player
 * faces; without that, one that was matched to the player is matched again. */
void
kz_starter_rematch (KzStarter *self, int ranks_up)
{
  const KzGameDetails *details = get_details (self);
  const KzRules *rules = get_record (self)->rules;
  KzStart dealt =
      !rules->numbered && details->n_dealt <= KZ_OPENING_MOVES ? KZ_START_OPENING : KZ_START_SHORT;
  KzPlan plan = { rules,
                  { kz_seat_renew (details->seats[KZ_WHITE], KZ_WHITE),
                    kz_seat_renew (details->seats[KZ_BLACK], KZ_BLACK) },
                  details->n_dealt > 0 ? dealt : KZ_START_FULL };
  KzColor color;

  if (kz_match_offer_rematch (kz_session_get_match (self->session)))
    return;
  if (kz_game_details_find_player (details, &color)) {
    KzSeat opponent = plan.seats[kz_opponent (color)];

    if (opponent.kind == KZ_SEAT_COMPUTER && ranks_up) {
      opponent.rank = CLAMP (opponent.rank + ranks_up, 1, KZ_TOP_RANK);
      g_settings_set_int (self->settings, kz_settings_key (rules, "rank"), opponent.rank);
    } else if (opponent.kind == KZ_SEAT_COMPUTER && g_str_equal (self->matched_id, details->id)) {
      opponent.rank = 0;
    }
    color = get_choice (self, "color") == COLOR_ALTERNATE ? kz_opponent (color) : color;
    plan.seats[color] = (KzSeat){ KZ_SEAT_PERSON };
    plan.seats[kz_opponent (color)] = opponent;
  }
  kz_starter_start (self, plan);
}

static void
kz_starter_dispose (GObject *object)
{
  KzStarter *self = KZ_STARTER (object);

  kz_cancel (&self->dealing);
  g_clear_object (&self->settings);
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
kz_starter_new (KzSession *session, GSettings *settings, KzStore *store)
{
  KzStarter *self = g_object_new (KZ_TYPE_STARTER, NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  return self;
}
