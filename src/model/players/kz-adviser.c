#include "kz-adviser.h"

#include "kz-ai-settings.h"
#include "kz-notify.h"
#include "kz-review-prompt.h"
#include "kz-signal.h"
#include "kz-text.h"

struct _KzAdviser {
  GObject parent_instance;

  KzGame *game;
  GSettings *settings;
  KzQuestion *question;
  KzRecord line; /* its cursor is after the move that was asked about */
};

G_DEFINE_FINAL_TYPE (KzAdviser, kz_adviser, G_TYPE_OBJECT)

static GParamSpec *question_property;

/* Whether the review shows a move of a game of Kazuhasami, with its verdict. */
gboolean
kz_adviser_can_explain (KzReview *review)
{
  const KzAppraisal *appraisal = kz_review_get_appraisal (review);

  return appraisal && appraisal->rules->numbered && appraisal->has_played &&
         !kz_review_shows_story (review);
}

/* The model that played the game, or else any that is set up. */
static gboolean
find_setup (KzAdviser *self, KzReview *review, KzColor *setup)
{
  const KzSeat *seats = kz_review_get_details (review)->seats;
  KzColor color = seats[KZ_WHITE].kind == KZ_SEAT_MODEL ? KZ_WHITE : KZ_BLACK;

  *setup = kz_seat_get_setup (seats[color], color);
  if (!kz_settings_have_model (self->settings, *setup))
    *setup = kz_opponent (*setup);
  return kz_settings_have_model (self->settings, *setup);
}

/* The name to show of the model that would be asked, or NULL if there is none. */
char *
kz_adviser_dup_model (KzAdviser *self, KzReview *review)
{
  KzColor setup;
  g_autofree char *model =
      find_setup (self, review, &setup) ? kz_settings_dup_model (self->settings, setup) : NULL;

  return kz_text_bound_name (model);
}

static KzRecord
get_line (KzReview *review, int n_further)
{
  KzRecord line = *kz_analysis_get_record (kz_review_get_analysis (review));

  line.n_played = kz_review_get_place (review) + n_further;
  return line;
}

/* For a move that it can explain. `words` are the person's own question, and may be empty. */
char *
kz_adviser_write_prompt (KzAdviser *self, KzReview *review, const char *words)
{
  KzRecord line = get_line (review, 0);

  return kz_review_prompt_new (&line, kz_review_get_appraisal (review), words,
                               kz_settings_get_language (self->settings));
}

static void
on_ended (KzAdviser *self)
{
  kz_question_write_down (self->question, self->game, &self->line, KZ_SPEAKER_ADVISER);
  g_object_notify_by_pspec (G_OBJECT (self), question_property);
}

/* The same, with a model set up. */
void
kz_adviser_ask (KzAdviser *self, KzReview *review, const char *words)
{
  g_autofree char *prompt = kz_adviser_write_prompt (self, review, words);
  KzColor setup;

  find_setup (self, review, &setup);
  self->line = get_line (review, 1);
  g_clear_object (&self->question);
  self->question = kz_question_new (self->settings, setup, prompt);
  kz_listen (self->question, "ended", on_ended, self);
  g_object_notify_by_pspec (G_OBJECT (self), question_property);
}

void
kz_adviser_stop (KzAdviser *self)
{
  g_clear_object (&self->question);
  g_object_notify_by_pspec (G_OBJECT (self), question_property);
}

/* The latest, if it is still open, has failed or is about the move on show; else NULL. */
KzQuestion *
kz_adviser_get_question (KzAdviser *self, KzReview *review)
{
  return self->question && (kz_question_is_open (self->question) ||
                            kz_question_get_problem (self->question) ||
                            self->line.n_played == kz_review_get_place (review) + 1)
             ? self->question
             : NULL;
}

static void
kz_adviser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, KZ_ADVISER (object)->question);
}

static void
kz_adviser_finalize (GObject *object)
{
  KzAdviser *self = KZ_ADVISER (object);

  g_clear_object (&self->question);
  g_object_unref (self->game);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (kz_adviser_parent_class)->finalize (object);
}

static void
kz_adviser_class_init (KzAdviserClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = kz_adviser_get_property;
  G_OBJECT_CLASS (klass)->finalize = kz_adviser_finalize;
  question_property = KZ_OBJECT_PROPERTY ("question", KZ_TYPE_QUESTION);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, question_property);
}

static void
kz_adviser_init (KzAdviser *self)
{
}

/* For one review. To let go of it cancels its request. */
KzAdviser *
kz_adviser_new (KzGame *game, GSettings *settings)
{
  KzAdviser *self = g_object_new (KZ_TYPE_ADVISER, NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  /* The game may be another by the time that an answer comes. */
  kz_listen (game, "moved", kz_adviser_stop, self);
  return self;
}
