#include "kz-model-player.h"

#include <glib/gi18n-lib.h>

#include "kz-address.h"
#include "kz-ai-settings.h"
#include "kz-chat.h"
#include "kz-inquiry.h"
#include "kz-keys.h"
#include "kz-question.h"
#include "kz-signal.h"
#include "kz-thinker.h"

struct _KzModelPlayer {
  KzPlayer parent_instance;

  GCancellable *work; /* the look-up of the key, the inquiry or the computer's search */
  char *address;      /* that the key is looked up for */

  /* These stay after the answer, to be looked at. */
  KzInquiry *inquiry;
  gint64 began, ended; /* `ended` is 0 while it runs */

  KzQuestion *talk; /* the answer to the person's words, which may run beside a move */
};

G_DEFINE_FINAL_TYPE (KzModelPlayer, kz_model_player, KZ_TYPE_PLAYER)

static KzColor
get_setup (gpointer self)
{
  const KzSeating *seating = kz_player_get_seating (self);

  return kz_seat_get_setup (seating->seat, seating->color);
}

static int *
get_corrections (gpointer self)
{
  return kz_player_get_seating (self)->n_corrections;
}

static void
end_inquiry (KzModelPlayer *self)
{
  g_auto (KzProgress) progress = { 0 };

  kz_cancel (&self->work);
  if (!self->inquiry || self->ended)
    return;
  self->ended = g_get_monotonic_time ();
  progress = kz_inquiry_watch (self->inquiry);
  *get_corrections (self) += MAX (progress.n_replies - 1, 0);
  kz_player_note_usage (self, kz_inquiry_get_usage (self->inquiry));
}

static void
answer (KzModelPlayer *self, KzMove move)
{
  g_auto (KzProgress) progress = kz_inquiry_watch (self->inquiry);
  g_autofree char *reasoning = kz_progress_dup_reasoning (&progress);

  kz_player_answer (self, &(KzAnswer){ move, kz_inquiry_get_result (self->inquiry)->remark,
                                       kz_inquiry_get_model (self->inquiry), TRUE,
                                       kz_inquiry_get_assist (self->inquiry), reasoning });
}

static void
fail (KzModelPlayer *self, const char *problem)
{
  kz_player_set_problem (self, problem);
  kz_player_set_state (self, KZ_PLAYER_FAILED);
}

static void
pause_for_corrections (KzModelPlayer *self)
{
  kz_player_pause (KZ_PLAYER (self));
  kz_player_set_problem (
      self,
      _ ("Ten replies in this game have had to be corrected, and each correction is another request."));
}

static void
inquire (gpointer inquiry, GCancellable *cancellable, GError **error)
{
  kz_inquiry_run (inquiry, cancellable, error);
}

static void
on_inquired (gpointer owner, gpointer inquiry, const GError *error)
{
  const KzInquiryResult *result = kz_inquiry_get_result (inquiry);
  KzModelPlayer *self = owner;

  end_inquiry (self);
  if (!error) {
    answer (self, result->moves[0]);
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK) &&
             *get_corrections (self) >= KZ_CORRECTIONS_UNASKED) {
    pause_for_corrections (self);
  } else {
    kz_player_propose (self, result->moves, result->n_moves);
    fail (self, error->message);
  }
}

static KzTalk
gather_talk (KzModelPlayer *self)
{
  KzTalk talk = kz_settings_get_manner (kz_player_get_settings (self));

  kz_talk_quote_latest (&talk, kz_game_get_tree (kz_player_get_game (self)),
                        kz_player_get_seating (KZ_PLAYER (self))->color,
                        kz_settings_get_language (kz_player_get_settings (self)));
  return talk;
}

static void
on_key_found (const char *key, gboolean lasting, gpointer data)
{
  KzModelPlayer *self = data;
  GSettings *settings = kz_player_get_settings (self);
  g_autofree char *model = kz_settings_dup_model (settings, get_setup (self));
  g_autoptr (GError) error = NULL;
  KzTalk talk = gather_talk (self);

  if (!key) {
    fail (self, kz_keys_describe_lock ());
    return;
  }
  self->inquiry = kz_inquiry_new (&(KzServer){ self->address, model, key, KZ_WINDOW_SILENCE_S },
                                  kz_game_get_own_record (kz_player_get_game (self)),
                                  kz_settings_get_assist (settings, get_setup (self)),
                                  kz_settings_get_language (settings), &error);
  if (!self->inquiry) {
    fail (self, error->message);
    return;
  }
  kz_inquiry_set_talk (self->inquiry, &talk);
  kz_inquiry_limit_corrections (self->inquiry, KZ_CORRECTIONS_UNASKED - *get_corrections (self));
  kz_work_start (&self->work, (KzWork){ inquire, g_object_ref (self->inquiry), g_object_unref,
                                        on_inquired, self });
}

static void
ask (KzPlayer *player)
{
  KzModelPlayer *self = KZ_MODEL_PLAYER (player);
  g_autofree char *server =
      kz_settings_dup_server (kz_player_get_settings (self), get_setup (self));
  g_autoptr (GError) error = NULL;

  if (!kz_player_get_name (player)) {
    kz_player_set_state (self, KZ_PLAYER_UNSET);
    return;
  }
  if (*get_corrections (self) >= KZ_CORRECTIONS_UNASKED) {
    pause_for_corrections (self);
    return;
  }
  g_clear_object (&self->inquiry);
  self->began = g_get_monotonic_time ();
  self->ended = 0;
  g_free (self->address);
  self->address = kz_address_clean (server, &error);
  if (!self->address) {
    fail (self, error->message);
    return;
  }
  self->work = g_cancellable_new ();
  kz_keys_look_up (self->address, self->work, on_key_found, self);
  kz_player_set_state (self, KZ_PLAYER_THINKING);
}

static void
withdraw (KzPlayer *player)
{
  end_inquiry (KZ_MODEL_PLAYER (player));
  kz_player_set_problem (player, NULL);
}

static gboolean
take_move (KzPlayer *player, KzMove move)
{
  if (!kz_player_proposes (player, move))
    return FALSE;
  answer (KZ_MODEL_PLAYER (player), move);
  return TRUE;
}

/* The game then counts as played with the most help there is. */
static void
on_delegate_moved (gpointer self, const KzVerdict *verdict)
{
  kz_player_answer (self,
                    &(KzAnswer){ verdict->move, _ ("The computer made this move for the model."),
                                 NULL, TRUE, KZ_ASSIST_SHORTLIST });
}

static void
stop_talking (KzModelPlayer *self)
{
  g_clear_object (&self->talk);
  kz_player_set_talking (self, FALSE);
}

/* Whatever the answer holds, it is only written down. */
static void
on_talked (KzModelPlayer *self)
{
  KzGame *game = kz_player_get_game (self);
  g_autoptr (KzQuestion) talk = g_steal_pointer (&self->talk);
  int elapsed_ms;
  g_auto (KzProgress) progress = kz_question_watch (talk, &elapsed_ms);

  kz_player_note_usage (
      self, (KzUsage){ .tokens_in = progress.tokens_in, .tokens_out = progress.tokens_out });
  if (kz_question_get_problem (talk))
    kz_player_set_problem (self, kz_question_get_problem (talk));
  kz_question_write_down (talk, game, kz_game_get_own_record (game),
                          (KzSpeaker) kz_player_get_seating (KZ_PLAYER (self))->color);
  stop_talking (self);
}

/* A request that still runs is replaced, since the new one holds its words too. */
static void
talk_back (KzModelPlayer *self)
{
  GSettings *settings = kz_player_get_settings (self);
  KzTalk talk = gather_talk (self);
  g_autofree char *prompt = kz_chat_talk_new (kz_game_get_tree (kz_player_get_game (self)),
                                              kz_player_get_seating (KZ_PLAYER (self))->color,
                                              &talk, kz_settings_get_language (settings));

  if (kz_player_get_state (KZ_PLAYER (self)) != KZ_PLAYER_FAILED)
    kz_player_set_problem (self, NULL);
  g_clear_object (&self->talk);
  self->talk = kz_question_new (settings, get_setup (self), prompt);
  kz_listen (self->talk, "ended", on_talked, self);
  kz_player_set_talking (self, TRUE);
}

static void
hear (KzPlayer *player, KzNews news)
{
  KzModelPlayer *self = KZ_MODEL_PLAYER (player);
  KzGame *game = kz_player_get_game (self);
  gboolean delegates = news == KZ_NEWS_DELEGATED && kz_player_get_state (player) >= KZ_PLAYER_UNSET;

  if (news == KZ_NEWS_SAID && kz_player_get_name (player))
    talk_back (self);
  if (news == KZ_NEWS_TAKE_BACK || news == KZ_NEWS_HUSHED)
    stop_talking (self);
  if (news == KZ_NEWS_TAKE_BACK || delegates) {
    withdraw (player);
    g_clear_object (&self->inquiry);
  }
  if (!delegates)
    return;
  kz_player_propose (self, NULL, 0);
  kz_think (&self->work, kz_game_get_rules (game), kz_game_get_own_position (game),
            kz_limits_for_rank (KZ_TOP_RANK / 2), on_delegate_moved, self);
  kz_player_set_state (self, KZ_PLAYER_THINKING);
}

static char *
describe_turn (KzPlayer *player, const char *side)
{
  switch (kz_player_get_state (player)) {
  case KZ_PLAYER_UNSET:
    return g_strdup_printf (_ ("%s to move: set up its model"), side);
  case KZ_PLAYER_PAUSED:
    return g_strdup_printf (_ ("%s to move: press Ask the Model"), side);
  case KZ_PLAYER_FAILED:
    return g_strdup_printf (_ ("%s’s model gave no move"), side);
  default:
    return KZ_PLAYER_CLASS (kz_model_player_parent_class)->describe_turn (player, side);
  }
}

static KzProgress
watch (KzPlayer *player, int *elapsed_ms)
{
  KzModelPlayer *self = KZ_MODEL_PLAYER (player);

  if (self->talk && kz_player_get_state (player) != KZ_PLAYER_THINKING)
    return kz_question_watch (self->talk, elapsed_ms);
  *elapsed_ms = ((self->ended ? self->ended : g_get_monotonic_time ()) - self->began) / 1000;
  return self->inquiry ? kz_inquiry_watch (self->inquiry) : (KzProgress){ 0 };
}

/* It has a name once it is set up. */
static void
follow_settings (KzModelPlayer *self)
{
  GSettings *settings = kz_player_get_settings (self);
  g_autofree char *model = kz_settings_dup_model (settings, get_setup (self));

  kz_player_set_name (self, kz_settings_have_model (settings, get_setup (self)) ? model : NULL);
}

static void
kz_model_player_dispose (GObject *object)
{
  g_clear_object (&KZ_MODEL_PLAYER (object)->talk);
  G_OBJECT_CLASS (kz_model_player_parent_class)->dispose (object);
}

static void
kz_model_player_finalize (GObject *object)
{
  KzModelPlayer *self = KZ_MODEL_PLAYER (object);

  g_clear_object (&self->inquiry);
  g_free (self->address);
  G_OBJECT_CLASS (kz_model_player_parent_class)->finalize (object);
}

static void
kz_model_player_class_init (KzModelPlayerClass *klass)
{
  KzPlayerClass *player_class = KZ_PLAYER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_model_player_dispose;
  G_OBJECT_CLASS (klass)->finalize = kz_model_player_finalize;
  player_class->traits =
      KZ_TRAIT_MOVES_ALONE | KZ_TRAIT_WAITS_UNSEEN | KZ_TRAIT_COSTS | KZ_TRAIT_LISTENS;
  player_class->ask = ask;
  player_class->withdraw = withdraw;
  player_class->hear = hear;
  player_class->take_move = take_move;
  player_class->describe_turn = describe_turn;
  player_class->watch = watch;
}

static void
kz_model_player_init (KzModelPlayer *self)
{
}

KzPlayer *
kz_model_player_new (const KzSeating *seating)
{
  KzModelPlayer *self = kz_player_construct (KZ_TYPE_MODEL_PLAYER, seating);

  kz_listen (seating->settings, "changed", follow_settings, self);
  follow_settings (self);
  return KZ_PLAYER (self);
}
