/* Joins the message to the clipboard, and tells the player what it did. */

#include "kz-message-actions.h"

#include <glib/gi18n.h>

#include "common/kz-clipboard.h"

#include "kz-names.h"
#include "kz-signal.h"

#define DATA_KEY "kz-message-actions"

/* The page owns this, and keeps all of it alive. */
typedef struct {
  KzPage *page;
  KzTurnMessage *message;
  KzMatch *match;
  GtkWidget *paste_button; /* shown when there can be a reply */
  KzGame *game;
  GSettings *settings;
  const char *confirmation; /* of a copy that is waiting, or NULL */
  guint explanation;        /* source */
} Actions;

static Actions *
actions_of (gpointer page)
{
  return g_object_get_data (page, DATA_KEY);
}

/* A copy waits for the message's advice, and until the desktop will take it. */
static void
try_to_copy (KzPage *page)
{
  Actions *self = actions_of (page);

  if (!self->confirmation || !kz_turn_message_is_ready (self->message) ||
      !kz_clipboard_can_copy (page))
    return;
  kz_clipboard_copy (page, kz_turn_message_get_text (self->message),
                     g_steal_pointer (&self->confirmation));
  /* Anyone may ask a chat for advice. */
  if (kz_match_get_mover (self->match) && !kz_match_has (self->match, KZ_TRAIT_READS_MESSAGE))
    gtk_widget_set_visible (self->paste_button, TRUE);
}

static void
copy_message (Actions *self, const char *confirmation)
{
  self->confirmation = confirmation;
  try_to_copy (self->page);
}

static gboolean
is_chats_turn (Actions *self)
{
  KzPlayer *mover = kz_match_get_mover (self->match);

  return mover && !kz_game_is_looking (self->game) && kz_player_has (mover, KZ_TRAIT_READS_MESSAGE);
}

static void
on_outdated (KzPage *page)
{
  actions_of (page)->confirmation = NULL;
  gtk_widget_set_visible (actions_of (page)->paste_button, is_chats_turn (actions_of (page)));
}

static void
watch_window (KzPage *page)
{
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (page)), "notify::is-active",
                           G_CALLBACK (try_to_copy), page, G_CONNECT_SWAPPED);
}

static void
explain (gpointer data)
{
  Actions *self = data;
  KzNotice *notice = kz_page_get_notice (self->page);

  self->explanation = 0;
  g_settings_set_boolean (self->settings, "relay-explained", TRUE);
  kz_notice_show (
      notice, KZ_NOTICE_LASTING, "%s",
      _ ("1. On the AI’s turn, copy the message (Ctrl+C). 2. Paste it into any chat AI. 3. Copy the reply, and paste it here (Ctrl+V)."));
  kz_notice_add_button (notice, _ ("Copy Automatically"), "game.copy-automatically");
}

/* The steps wait for the change of seat to end, since that clears the notice. */
static void
on_seated (KzPage *page)
{
  Actions *self = actions_of (page);

  if (kz_match_has (self->match, KZ_TRAIT_READS_MESSAGE) && !self->explanation &&
      !g_settings_get_boolean (self->settings, "relay-explained") &&
      !g_settings_get_boolean (self->settings, "auto-copy"))
    self->explanation = g_idle_add_once (explain, self);
}

static void
on_due (KzPage *page)
{
  if (g_settings_get_boolean (actions_of (page)->settings, "auto-copy"))
    copy_message (actions_of (page), _ ("Message copied"));
}

static void
on_played (KzNotice *notice, int color, const char *move)
{
  /* Translators: a side, and its move as it was read from a reply. */
  kz_notice_show (notice, KZ_NOTICE_BRIEF, _ ("Read from the reply: %s plays %s"),
                  kz_color_name (color), move);
  kz_notice_add_button (notice, _ ("Undo"), "game.undo");
}

static void
on_failed (KzNotice *notice, const char *message)
{
  kz_notice_show (notice, KZ_NOTICE_PROBLEM, "%s", message);
}

static void
on_doubted (KzNotice *notice, const KzReply *reply)
{
  const KzReading *first = &reply->readings[0];

  if (reply->own_prompt) {
    on_failed (notice, _ ("That is your own message. Copy the AI’s reply, then paste again."));
    return;
  }
  if (reply->result == KZ_REPLY_ILLEGAL)
    kz_notice_show (notice, KZ_NOTICE_PROBLEM, _ ("The reply’s move %s is illegal: %s"),
                    first->text.text, kz_fault_describe (first->fault));
  else if (reply->result == KZ_REPLY_MOVE)
    kz_notice_show (notice, KZ_NOTICE_LASTING,
                    _ ("The reply seems to mean %s. Press Enter or paste again to play it."),
                    first->text.text);
  else if (reply->result == KZ_REPLY_AMBIGUOUS)
    kz_notice_show (notice, KZ_NOTICE_LASTING, "%s", _ ("Which move does the reply mean?"));
  else
    on_failed (notice, _ ("No move was found in the reply"));

  for (int i = 0; reply->result != KZ_REPLY_ILLEGAL && i < reply->n_readings; i++) {
    g_autofree char *action = g_strdup_printf ("game.choose-reading(%d)", i);

    kz_notice_add_button (notice, reply->readings[i].text.text, action);
  }
  kz_notice_add_button (notice, _ ("Copy Correction"), "game.copy-correction");
}

static void
read_reply (gpointer page, GBytes *reply)
{
  kz_turn_message_read_reply (actions_of (page)->message, reply);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_clipboard_paste (page, KZ_REPLY_MAX_BYTES, read_reply);
}

static void
drop_text (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GBytes) reply = g_variant_get_data_as_bytes (parameter);

  read_reply (page, reply);
}

static void
choose_reading (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_turn_message_choose_reading (actions_of (page)->message, g_variant_get_int32 (parameter));
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  Actions *self = actions_of (page);

  copy_message (self, kz_turn_message_is_correcting (self->message) ? _ ("Correction copied")
                                                                    : _ ("Message copied"));
}

static void
copy_automatically (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  Actions *self = actions_of (page);

  g_settings_set_boolean (self->settings, "auto-copy", TRUE);
  if (is_chats_turn (self))
    on_due (page);
  else
    kz_page_say (page, _ ("The message will be copied on each of the AI’s turns"));
}

static void
copy_with_rules (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_turn_message_add_rules (actions_of (page)->message);
  copy_message (actions_of (page), _ ("Message copied with the rules"));
}

static void
copy_correction (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_turn_message_correct (actions_of (page)->message);
  copy (action, parameter, page);
}

static void
count_stones (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const KzPosition *position = kz_game_get_position (actions_of (page)->game);

  kz_turn_message_add_count (actions_of (page)->message);
  kz_notice_show (kz_page_get_notice (page), KZ_NOTICE_BRIEF, _ ("White %d, Black %d"),
                  kz_position_count (position, KZ_WHITE), kz_position_count (position, KZ_BLACK));
}

static void
actions_free (gpointer data)
{
  g_clear_handle_id (&((Actions *) data)->explanation, g_source_remove);
  g_free (data);
}

/* Takes over the page's "copy", "paste" and "drop-text". */
void
kz_message_actions_add (KzPage *page, KzSession *session, GSettings *settings,
                        GtkWidget *paste_button)
{
  static const GActionEntry actions[] = {
    { "count-stones", count_stones },
    { "copy", copy },
    { "copy-automatically", copy_automatically },
    { "copy-with-rules", copy_with_rules },
    { "copy-correction", copy_correction },
    { "paste", paste },
    { "drop-text", drop_text, "ay" },
    { "choose-reading", choose_reading, "i" },
  };
  KzNotice *notice = kz_page_get_notice (page);
  KzTurnMessage *message = kz_session_get_message (session);
  KzMatch *match = kz_session_get_match (session);
  Actions *self = g_new (Actions, 1);

  *self = (Actions){ page, message, match, paste_button, kz_match_get_game (match), settings };
  g_object_set_data_full (G_OBJECT (page), DATA_KEY, self, actions_free);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), page);
  kz_listen (message, "due", on_due, page);
  kz_listen (message, "played", on_played, notice);
  kz_listen (message, "doubted", on_doubted, notice);
  kz_listen (message, "failed", on_failed, notice);
  kz_listen (message, "notify::ready", try_to_copy, page);
  kz_listen (message, "outdated", on_outdated, page);
  kz_listen (match, "notify::white", on_seated, page);
  kz_listen (match, "notify::black", on_seated, page);
  g_signal_connect (page, "realize", G_CALLBACK (watch_window), NULL);
  on_outdated (page);
}
