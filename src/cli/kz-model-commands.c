#include "kz-model-commands.h"

#include "kz-address.h"
#include "kz-error.h"
#include "kz-input.h"
#include "kz-inquiry.h"
#include "kz-json.h"

#define KEY_VARIABLE "KAZUHASAMI_API_KEY"

/* Whether any option was given that only a model takes. */
gboolean
kz_options_name_a_model (const KzOptions *options)
{
  return options->model || options->base_url || options->assist || options->timeout != KZ_UNSET;
}

static gboolean
check_options (const KzOptions *options, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *address = NULL;
  g_autofree char *key = NULL;

  if (!options->model || !*options->model || !options->base_url)
    return kz_misuse (error, "A language model needs both --model and --base-url");
  if (options->position || g_strcmp0 (options->game, "reversi") == 0)
    return kz_misuse (error, "A language model plays Kazuhasami, not Reversi");
  address = kz_address_clean (options->base_url, &fault);
  if (!address)
    return kz_misuse (error, "--base-url: %s", fault->message);
  key = kz_key_clean (g_getenv (KEY_VARIABLE), address, &fault);
  return key || kz_fail (error, KEY_VARIABLE ": %s", fault->message);
}

/* An inquiry that has found its move, or NULL. */
static KzInquiry *
inquire (const KzOptions *options, const KzRecord *record, GError **error)
{
  KzServer server = { options->base_url, options->model, g_getenv (KEY_VARIABLE),
                      options->timeout == KZ_UNSET ? KZ_DEFAULT_SILENCE_S : options->timeout };
  KzAssist assist = KZ_ASSIST_FACTS;
  g_auto (KzProgress) progress = { 0 };
  g_autoptr (KzInquiry) inquiry = NULL;

  if (options->assist)
    kz_assist_parse (options->assist, &assist);
  inquiry = kz_inquiry_new (&server, record, assist, options->language, error);
  if (!inquiry)
    return NULL;
  if (kz_inquiry_run (inquiry, NULL, error))
    return g_steal_pointer (&inquiry);
  progress = kz_inquiry_watch (inquiry);
  if (progress.warning)
    g_prefix_error (error, "%s ", progress.warning);
  return NULL;
}

static gboolean
load_for_model (KzInput *input, const KzOptions *options, GError **error)
{
  if (options->rank != KZ_UNSET || options->time != KZ_UNSET)
    return kz_misuse (error, "--rank and --time are for the computer, not for a model");
  return check_options (options, error) && kz_input_load (input, options, error) &&
         kz_input_check_not_over (input, error) &&
         (input->record.rules->numbered ||
          kz_fail (error, "A language model plays Kazuhasami, not Reversi"));
}

char *
kz_run_model_move (const KzOptions *options, GError **error)
{
  g_autoptr (KzInquiry) inquiry = NULL;
  g_auto (KzProgress) progress = { 0 };
  g_autofree char *reply = NULL;
  JsonObject *result;
  KzInput input = { .record = kz_record_new (&kz_rules_line, NULL) };

  if (load_for_model (&input, options, error))
    inquiry = inquire (options, &input.record, error);
  if (!inquiry)
    return NULL;
  progress = kz_inquiry_watch (inquiry);
  reply = kz_inquiry_dup_reply (inquiry);
  result = json_object_new ();
  json_object_set_string_member (
      result, "move", input.record.rules->format (kz_inquiry_get_result (inquiry)->moves[0]).text);
  json_object_set_string_member (result, "reply", reply);
  json_object_set_int_member (result, "attempts", progress.n_replies);
  if (progress.tokens_in + progress.tokens_out > 0) {
    json_object_set_int_member (result, "prompt_tokens", progress.tokens_in);
    json_object_set_int_member (result, "completion_tokens", progress.tokens_out);
  }
  if (progress.warning)
    json_object_set_string_member (result, "warning", progress.warning);
  return kz_json_to_line (result);
}

static gboolean
choose (const KzContestant *contestant, const KzRecord *game, guint32 seed, KzMove *move,
        GError **error)
{
  g_autoptr (KzInquiry) inquiry = inquire (contestant->data, game, error);

  if (inquiry)
    *move = kz_inquiry_get_result (inquiry)->moves[0];
  else
    g_prefix_error (error, "Move %d: ", kz_record_move_number (game, game->n_played));
  return inquiry != NULL;
}

/* `options` must outlive the contestant. */
gboolean
kz_model_contestant_init (KzContestant *contestant, const KzOptions *options, GError **error)
{
  *contestant = (KzContestant){ .choose = choose, .data = options, .one_at_a_time = TRUE };
  return check_options (options, error);
}
