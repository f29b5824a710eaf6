#include "kz-model-player.h"

#include <glib/gi18n-lib.h>

#include "kz-address.h"
#include "kz-ai-settings.h"
#include "kz-keys.h"
#include "kz-thinker.h"

struct _KzModelPlayer {
  GObject parent_instance;

  KzColor color;
  GSettings *settings;
  gboolean awaits_press;

  KzModelState state;
  GTask *request;
  GCancellable *work; /* the look-up of the key, the inquiry or the computer's search */
  char *address;      /* that the key is looked up for */
  char *problem;

  /* These stay after the answer, to be looked at. */
  KzRecord record;
  KzInquiry *inquiry;
  gboolean answered; /* with the move that follows the record's cursor */
  gint64 began, ended;
};

static void kz_model_player_player_init (KzPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzModelPlayer, kz_model_player, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (KZ_TYPE_PLAYER, kz_model_player_player_init))

/* Ends whatever the last state was doing. */
static void
enter (KzModelPlayer *self, KzModelState state)
{
  if (self->state == KZ_MODEL_ASKING)
    self->ended = g_get_monotonic_time ();
  kz_cancel (&self->work);
  g_clear_pointer (&self->problem, g_free);
  self->state = state;
}

static void
tell (KzModelPlayer *self)
{
  g_signal_emit_by_name (self, "changed");
}

/* The caller must end it. */
static GTask *
steal_request (KzModelPlayer *self)
{
  enter (self, KZ_MODEL_IDLE);
  g_signal_handlers_disconnect_by_data (g_task_get_cancellable (self->request), self);
  return g_steal_pointer (&self->request);
}

static void
on_cancelled (KzModelPlayer *self)
{
  g_autoptr (GTask) task = steal_request (self);

  g_task_return_error_if_cancelled (task);
}

static void
answer (KzModelPlayer *self, KzMove move, const char *remark, const char *model, KzAssist assist)
{
  g_autoptr (GTask) task = steal_request (self);

  self->record.moves[self->record.n_played] = move;
  self->answered = TRUE;
  tell (self);
  kz_player_return_answer (
      task, &(KzAnswer){ move, (char *) remark, (char *) model, (char *) kz_assist_id (assist) });
}

static void
answer_with_finding (KzModelPlayer *self, int index)
{
  const KzInquiryResult *result = kz_inquiry_get_result (self->inquiry);

  answer (self, result->moves[index], result->remark, kz_inquiry_get_model (self->inquiry),
          kz_inquiry_get_assist (self->inquiry));
}

static void
fail (KzModelPlayer *self, const GError *error)
{
  enter (self, KZ_MODEL_FAILED);
  self->problem = g_strdup (error->message);
}

static void
on_inquired (GObject *inquiry, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (kz_inquiry_run_finish (result, &error)) {
    answer_with_finding (self, 0);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    fail (self, error);
    tell (self);
  }
}

static void
on_key_found (const char *key, gboolean lasting, gpointer data)
{
  KzModelPlayer *self = data;
  g_autofree char *model = kz_settings_dup_model (self->settings, self->color);
  g_autoptr (GError) error = NULL;

  self->inquiry =
      kz_inquiry_new (&(KzServer){ self->address, model, key, KZ_DEFAULT_SILENCE_S }, &self->record,
                      kz_settings_get_assist (self->settings, self->color),
                      kz_settings_get_language (self->settings), &error);
  if (self->inquiry)
    kz_inquiry_run_async (self->inquiry, self->work, on_inquired, self);
  else
    fail (self, error);
  tell (self);
}

static void
begin_asking (KzModelPlayer *self)
{
  g_autofree char *server = kz_settings_dup_server (self->settings, self->color);
  g_autoptr (GError) error = NULL;

  enter (self, KZ_MODEL_ASKING);
  self->began = g_get_monotonic_time ();
  g_free (self->address);
  self->address = kz_address_clean (server, &error);
  if (!self->address) {
    fail (self, error);
    return;
  }
  self->work = g_cancellable_new ();
  kz_keys_look_up (self->address, self->work, on_key_found, self);
}

/* Takes up the open request afresh. */
static void
proceed (KzModelPlayer *self)
{
  g_clear_object (&self->inquiry);
  self->answered = FALSE;
  if (!self->settings || !kz_settings_have_model (self->settings, self->color))
    enter (self, KZ_MODEL_UNSET);
  else if (self->awaits_press)
    enter (self, KZ_MODEL_PAUSED);
  else
    begin_asking (self);
}

static void
request_move (KzPlayer *player, const KzRecord *record, GTask *task)
{
  KzModelPlayer *self = KZ_MODEL_PLAYER (player);

  self->request = task;
  self->record = *record;
  g_signal_connect_swapped (g_task_get_cancellable (task), "cancelled", G_CALLBACK (on_cancelled),
                            self);
  proceed (self);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  switch (KZ_MODEL_PLAYER (player)->state) {
  case KZ_MODEL_UNSET:
    return g_strdup_printf (_ ("%s to move: set up its model"), side);
  case KZ_MODEL_PAUSED:
    return g_strdup_printf (_ ("%s to move: press Ask the Model"), side);
  case KZ_MODEL_FAILED:
    return g_strdup_printf (_ ("%s’s model gave no move"), side);
  default:
    return g_strdup_printf (_ ("%s is thinking…"), side);
  }
}

static gboolean
is_stuck (KzPlayer *player)
{
  KzModelState state = kz_model_player_get_state (KZ_MODEL_PLAYER (player));

  return state == KZ_MODEL_UNSET || state == KZ_MODEL_PAUSED || state == KZ_MODEL_FAILED;
}

static void
kz_model_player_player_init (KzPlayerInterface *iface)
{
  iface->request_move = request_move;
  iface->describe_turn = describe_turn;
  iface->is_stuck = is_stuck;
}

static void
kz_model_player_finalize (GObject *object)
{
  KzModelPlayer *self = KZ_MODEL_PLAYER (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->inquiry);
  g_free (self->address);
  G_OBJECT_CLASS (kz_model_player_parent_class)->finalize (object);
}

static void
kz_model_player_class_init (KzModelPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_model_player_finalize;
}

static void
kz_model_player_init (KzModelPlayer *self)
{
}

KzPlayer *
kz_model_player_new (const KzSeating *seating)
{
  KzModelPlayer *self = g_object_new (KZ_TYPE_MODEL_PLAYER, NULL);

  self->color = seating->color;
  self->awaits_press = seating->resumed;
  return KZ_PLAYER (self);
}

void
kz_model_player_set_settings (KzModelPlayer *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
  if (self->state == KZ_MODEL_UNSET) {
    proceed (self);
    tell (self);
  }
}

/* Whether it came with a stored game, or was stopped, and has not been asked since. */
gboolean
kz_model_player_awaits_press (KzModelPlayer *self)
{
  return self->awaits_press;
}

KzModelState
kz_model_player_get_state (KzModelPlayer *self)
{
  return self->state;
}

/* NULL unless it has failed. */
const char *
kz_model_player_get_problem (KzModelPlayer *self)
{
  return self->problem;
}

/* After a failure, the legal moves that the model may have meant. Returns how many. */
int
kz_model_player_get_readings (KzModelPlayer *self, const KzMove **moves)
{
  if (self->state != KZ_MODEL_FAILED || !self->inquiry)
    return 0;
  *moves = kz_inquiry_get_result (self->inquiry)->moves;
  return kz_inquiry_get_result (self->inquiry)->n_moves;
}

/* The latest inquiry, if it is about the move of `record` at `index`, or about the move that is
 * wanted there now. Else NULL. */
KzInquiry *
kz_model_player_get_inquiry (KzModelPlayer *self, const KzRecord *record, int index)
{
  int n_shared = index < record->n_played ? index + 1 : index;

  if (!self->inquiry || index != self->record.n_played ||
      !(self->answered || (self->request && index == record->n_played)))
    return NULL;
  return memcmp (self->record.moves, record->moves, n_shared * sizeof (KzMove)) == 0 ? self->inquiry
                                                                                     : NULL;
}

/* Of the latest inquiry. */
int
kz_model_player_get_elapsed_ms (KzModelPlayer *self)
{
  return ((self->state == KZ_MODEL_ASKING ? g_get_monotonic_time () : self->ended) - self->began) /
         1000;
}

/* The press that lets it send requests, now and in later turns. */
void
kz_model_player_ask (KzModelPlayer *self)
{
  self->awaits_press = FALSE;
  if (self->request)
    proceed (self);
  tell (self);
}

void
kz_model_player_stop (KzModelPlayer *self)
{
  self->awaits_press = TRUE;
  if (self->request)
    enter (self, KZ_MODEL_PAUSED);
  tell (self);
}

/* Plays one of kz_model_player_get_readings (). */
void
kz_model_player_confirm (KzModelPlayer *self, int index)
{
  const KzMove *moves;

  if (index >= 0 && index < kz_model_player_get_readings (self, &moves))
    answer_with_finding (self, index);
}

/* The game then counts as played with the most help there is. */
static void
on_delegate_moved (const KzVerdict *verdict, gpointer self)
{
  answer (self, verdict->move, _ ("The computer made this move for the model."), NULL,
          KZ_ASSIST_SHORTLIST);
}

/* Lets the computer make this one move. */
void
kz_model_player_delegate (KzModelPlayer *self)
{
  KzPosition position;

  if (!self->request)
    return;
  position = kz_record_position (&self->record, self->record.n_played);
  enter (self, KZ_MODEL_DELEGATING);
  g_clear_object (&self->inquiry);
  self->work = kz_think (self->record.rules, &position, kz_limits_for_rank (KZ_TOP_RANK / 2),
                         on_delegate_moved, self);
  tell (self);
}
