#include "kz-relay.h"

#include <glib/gi18n.h>

#include "common/kz-clipboard.h"
#include "common/kz-names.h"
#include "common/kz-widgets.h"
#include "kz-chat.h"
#include "kz-loader.h"
#include "kz-thinker.h"

#define NEVER (-1)

struct _KzRelay {
  AdwBin parent_instance;

  KzPage *page; /* holds this */
  KzMatch *match;
  KzGame *game;
  GSettings *settings;
  GtkTextBuffer *buffer;

  /* For each side, the number of moves played at its chat's first turn, which brings the rules. */
  int first_turn[2];
  char game_id[KZ_ID_SIZE];

  /* These hold for one turn. */
  GCancellable *reading;
  gboolean chat_turn;
  gboolean counting;
  gboolean with_rules;
  gboolean correcting;
  KzReply reply; /* the last that was not played */
};

G_DEFINE_FINAL_TYPE (KzRelay, kz_relay, ADW_TYPE_BIN)

static KzNotice *
get_notice (KzRelay *self)
{
  return kz_page_get_notice (self->page);
}

static KzLanguage
get_language (KzRelay *self)
{
  g_autofree char *chosen = g_settings_get_string (self->settings, "message-language");
  /* Translators: "ja" if the message should be Japanese for those who use this translation, else
   * "en". */
  const char *code = g_str_equal (chosen, "interface") ? C_ ("message language", "en") : chosen;

  return g_str_equal (code, "ja") ? KZ_LANGUAGE_JAPANESE : KZ_LANGUAGE_ENGLISH;
}

static char *
compose (KzRelay *self)
{
  const KzRecord *record = kz_game_get_record (self->game);
  const KzPosition *position = kz_game_get_position (self->game);
  KzLanguage language = get_language (self);
  gboolean first = self->chat_turn && record->n_played == self->first_turn[position->to_move];
  g_autofree char *text = NULL;

  if (self->correcting)
    text = kz_chat_correction_new (record->rules, position, &self->reply, language);
  else if (self->chat_turn || self->with_rules)
    text = kz_chat_prompt_new (record->rules, position, kz_record_last_move (record),
                               first || self->with_rules, language);
  else
    text = kz_message_new (record->rules, position, language);
  return self->counting ? kz_message_add_count (text, position, language) : g_steal_pointer (&text);
}

static void
show_text (KzRelay *self)
{
  g_autofree char *text = compose (self);
  GtkWidget *scroller = adw_bin_get_child (ADW_BIN (self));

  gtk_text_buffer_set_text (self->buffer, text, -1);
  /* Else, within a frame, the view would measure its text while it is painted, and move the scroll
   * bar then. */
  gtk_widget_queue_resize (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            0);
}

static void
copy_view (KzRelay *self, const char *confirmation)
{
  g_autofree char *text = NULL;

  show_text (self);
  g_object_get (self->buffer, "text", &text, NULL);
  kz_clipboard_copy (self->page, text, confirmation);
}

static void
note_first_turn (KzRelay *self)
{
  const KzRecord *record = kz_game_get_record (self->game);
  int *first = &self->first_turn[kz_game_get_position (self->game)->to_move];
  gboolean other_game = !g_str_equal (self->game_id, record->id);

  g_strlcpy (self->game_id, record->id, sizeof self->game_id);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    if (kz_match_get_seat (self->match, color) != KZ_SEAT_CHAT)
      self->first_turn[color] = NEVER;
    else if (other_game)
      self->first_turn[color] = color; /* White begins */
  }
  if (self->chat_turn && (*first == NEVER || *first > record->n_played))
    *first = record->n_played;
}

static gboolean
is_chat_turn (KzRelay *self)
{
  return !kz_game_is_over (self->game) &&
         kz_match_get_seat (self->match, kz_game_get_position (self->game)->to_move) ==
             KZ_SEAT_CHAT;
}

static void
begin_turn (KzRelay *self)
{
  kz_cancel (&self->reading);
  self->chat_turn = is_chat_turn (self);
  self->counting = self->with_rules = self->correcting = FALSE;
  self->reply = (KzReply){ .result = KZ_REPLY_NONE };
  note_first_turn (self);
  show_text (self);
}

/* Only where play is: someone who looks back through the game keeps their clipboard. */
static void
copy_if_wanted (KzRelay *self)
{
  if (self->chat_turn && !kz_match_can_redo (self->match) &&
      g_settings_get_boolean (self->settings, "auto-copy"))
    copy_view (self, _ ("Message copied"));
}

static void
on_game_changed (KzRelay *self)
{
  begin_turn (self);
  copy_if_wanted (self);
}

static void
on_match_changed (KzRelay *self)
{
  if (self->chat_turn != is_chat_turn (self))
    on_game_changed (self);
  else
    note_first_turn (self);
}

static void
play (KzRelay *self, const KzReading *reading)
{
  KzColor mover = kz_game_get_position (self->game)->to_move;
  kz_game_play (self->game, reading->move, NULL);
  /* Translators: a side, and its move as it was read from a reply. */
  kz_notice_show (get_notice (self), KZ_NOTICE_BRIEF, _ ("Read from the reply: %s plays %s"),
                  kz_color_name (mover), reading->text.text);
  kz_notice_add_button (get_notice (self), _ ("Undo"), "game.undo");
}

static void
act_on (KzRelay *self, const KzReply *reply)
{
  KzNotice *notice = get_notice (self);
  const KzReading *first = &reply->readings[0];

  if (reply->result == KZ_REPLY_MOVE) {
    play (self, first);
    return;
  }
  if (reply->own_prompt) {
    kz_notice_show (notice, KZ_NOTICE_PROBLEM, "%s",
                    _ ("That is your own message. Copy the AI’s reply, then paste again."));
    return;
  }

  self->reply = *reply;
  self->correcting = FALSE;
  show_text (self);
  if (reply->result == KZ_REPLY_ILLEGAL)
    kz_notice_show (notice, KZ_NOTICE_PROBLEM, _ ("The reply’s move %s is illegal: %s"),
                    first->text.text, kz_fault_describe (first->fault));
  else
    kz_notice_show (notice, KZ_NOTICE_PROBLEM, "%s",
                    reply->result == KZ_REPLY_NONE ? _ ("No move was found in the reply")
                                                   : _ ("Which move does the reply mean?"));

  for (int i = 0; reply->result == KZ_REPLY_AMBIGUOUS && i < reply->n_readings; i++) {
    g_autofree char *action = g_strdup_printf ("game.choose-reading(%d)", i);

    kz_notice_add_button (notice, reply->readings[i].text.text, action);
  }
  kz_notice_add_button (notice, _ ("Copy Correction"), "game.copy-correction");
}

static void
on_reply_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree KzReply *reply = kz_read_reply_finish (result, &error);

  if (reply)
    act_on (data, reply);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    kz_notice_show (get_notice (data), KZ_NOTICE_PROBLEM, "%s", error->message);
}

static void
read_reply (gpointer data, GBytes *bytes)
{
  KzRelay *self = data;

  if (kz_game_is_over (self->game)) {
    kz_page_say (self->page, kz_fault_describe (KZ_FAULT_GAME_OVER));
    return;
  }
  kz_cancel (&self->reading);
  self->reading = g_cancellable_new ();
  kz_read_reply_async (kz_game_get_record (self->game), bytes, self->reading, on_reply_read, self);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_clipboard_paste (data, KZ_REPLY_MAX_BYTES, read_reply);
}

static void
drop_text (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (parameter);

  read_reply (data, bytes);
}

static void
choose_reading (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzRelay *self = data;
  int index = g_variant_get_int32 (parameter);
  KzReply chosen = { .n_readings = 1 };

  if (self->reply.result != KZ_REPLY_AMBIGUOUS || index < 0 || index >= self->reply.n_readings)
    return;
  chosen.readings[0] = self->reply.readings[index];
  chosen.result = chosen.readings[0].fault == KZ_FAULT_NONE ? KZ_REPLY_MOVE : KZ_REPLY_ILLEGAL;
  act_on (self, &chosen);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  copy_view (data, KZ_RELAY (data)->correcting ? _ ("Correction copied") : _ ("Message copied"));
}

static void
copy_with_rules (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzRelay *self = data;

  self->with_rules = TRUE;
  self->correcting = FALSE;
  copy_view (self, _ ("Message copied with the rules"));
}

static void
copy_correction (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzRelay *self = data;

  self->correcting = !kz_game_is_over (self->game);
  copy (action, parameter, self);
}

static void
count_stones (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzRelay *self = data;
  const KzPosition *position = kz_game_get_position (self->game);

  self->counting = TRUE;
  show_text (self);
  kz_notice_show (get_notice (self), KZ_NOTICE_BRIEF, _ ("White %d, Black %d"),
                  kz_position_count (position, KZ_WHITE), kz_position_count (position, KZ_BLACK));
}

static void
kz_relay_dispose (GObject *object)
{
  kz_cancel (&KZ_RELAY (object)->reading);
  g_clear_object (&KZ_RELAY (object)->match);
  g_clear_object (&KZ_RELAY (object)->settings);
  G_OBJECT_CLASS (kz_relay_parent_class)->dispose (object);
}

static void
kz_relay_class_init (KzRelayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_relay_dispose;
}

static void
kz_relay_init (KzRelay *self)
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "accepts-tab",
                    FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 10, "right-margin", 10,
                    "top-margin", 6, "bottom-margin", 6, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  kz_set_name (view, _ ("Message"));
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  gtk_widget_add_css_class (scroller, "message");
  adw_bin_set_child (ADW_BIN (self), scroller);
}

KzRelay *
kz_relay_new (KzPage *page, KzMatch *match, GSettings *settings)
{
  static const GActionEntry actions[] = {
    { "count-stones", count_stones },
    { "copy", copy },
    { "copy-with-rules", copy_with_rules },
    { "copy-correction", copy_correction },
    { "paste", paste },
    { "drop-text", drop_text, "ay" },
    { "choose-reading", choose_reading, "i" },
  };
  KzRelay *self = g_object_new (KZ_TYPE_RELAY, NULL);

  self->page = page;
  self->match = g_object_ref (match);
  self->game = kz_match_get_game (match);
  self->settings = g_object_ref (settings);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::message-language", G_CALLBACK (show_text), self,
                           G_CONNECT_SWAPPED);
  begin_turn (self);
  return self;
}
