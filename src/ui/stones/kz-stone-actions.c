/* What the player can do on a stone page. */

#include <glib/gi18n.h>

#include "common/kz-clipboard.h"
#include "common/kz-names.h"
#include "kz-reader.h"
#include "kz-stone-page-private.h"

static void
say (KzStonePage *self, const char *text)
{
  kz_page_say (KZ_PAGE (self), text);
}

static void
offer (KzStonePage *self, const char *label, const char *action)
{
  kz_notice_add_button (kz_page_get_notice (KZ_PAGE (self)), label, action);
}

static void
on_cell_activated (KzStonePage *self, int cell, gboolean first_tap)
{
  KzMove move = kz_stone_page_move_at (self, cell);
  gboolean legal = kz_rules_check (kz_game_get_rules (self->game),
                                   kz_game_get_position (self->game), move) == KZ_FAULT_NONE;
  g_autoptr (GError) error = NULL;

  if (self->review) {
    say (self, _ ("This is a review"));
    offer (self, _ ("Play from Here"), "game.play-on");
  } else if (kz_match_is_computers_turn (self->match)) {
    say (self, _ ("It is the computer’s turn"));
  } else if (first_tap && legal && g_settings_get_boolean (self->settings, "show-aids")) {
    /* The first tap does what pointing does. */
    say (self, _ ("Tap again to play here"));
  } else if (!kz_game_play (self->game, move, &error)) {
    say (self, error->message);
  }
}

static void
on_seat_chosen (KzStonePage *self, int seat, KzPlayerCard *card)
{
  kz_notice_dismiss (kz_page_get_notice (KZ_PAGE (self)));
  kz_match_set_seat (self->match, card == self->cards[KZ_WHITE] ? KZ_WHITE : KZ_BLACK, seat);
}

static void
on_passed (KzStonePage *self, int color)
{
  kz_notice_show (kz_page_get_notice (KZ_PAGE (self)), KZ_NOTICE_BRIEF,
                  _ ("%s has no move and passes"), kz_color_name (color));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzStonePage *self = data;

  if (self->review)
    kz_match_undo (self->match);
  else
    kz_session_undo (self->session);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_match_redo (KZ_STONE_PAGE (data)->match);
}

static const KzRules *
next_rules (KzStonePage *self)
{
  return kz_stone_page_choose_rules (kz_game_get_rules (self->game)->game, self->settings);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzStonePage *self = data;
  gboolean had_moves = kz_game_get_record (self->game)->n_moves > 0;

  kz_session_reset (self->session, next_rules (self));
  kz_page_tell_of_reset (KZ_PAGE (self), had_moves);
}

/* The rule is for the next game, and one without a move is as good as that. */
static void
on_flip_rule_changed (KzStonePage *self)
{
  if (next_rules (self) == kz_game_get_rules (self->game))
    return;
  if (kz_game_get_record (self->game)->n_moves == 0)
    kz_session_reset (self->session, next_rules (self));
  else
    kz_page_tell_of_next_game (KZ_PAGE (self));
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_session_go_back (KZ_STONE_PAGE (data)->session);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_notice_dismiss (kz_page_get_notice (data));
  kz_match_request_hint (KZ_STONE_PAGE (data)->match);
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_stone_page_set_reviewing (data, TRUE);
}

static void
close_review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzStonePage *self = data;

  kz_game_seek (self->game, self->review_start);
  kz_stone_page_set_reviewing (self, FALSE);
}

static void
play_on (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzStonePage *self = data;

  kz_notice_dismiss (kz_page_get_notice (KZ_PAGE (self)));
  kz_stone_page_set_reviewing (self, FALSE);
  kz_match_play_on (self->match);
}

static void
copy_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const KzRecord *record = kz_game_get_record (KZ_STONE_PAGE (data)->game);
  g_autofree char *list = kz_record_to_list (record);

  if (record->n_played == 0)
    say (data, _ ("No move has been played yet"));
  else
    kz_clipboard_copy (data, list, _ ("Game copied"));
}

/* The window opens it, since it may be of the other game. */
static void
open_text (gpointer self, GBytes *text)
{
  gtk_widget_activate_action_variant (
      self, "win.open-text", g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, text, TRUE));
}

static void
paste_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_clipboard_paste (data, KZ_RECORD_MAX_BYTES, open_text);
}

static void
drop_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_activate_action_variant (data, "win.open-text", parameter);
}

/* A relay that is added later takes over "copy", "paste" and "drop-text" for its messages. */
void
kz_stone_page_add_actions (KzStonePage *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo },
    { "redo", redo },
    { "reset", reset },
    { "go-back", go_back },
    { "hint", hint },
    { "review", review },
    { "close-review", close_review },
    { "play-on", play_on },
    { "copy-game", copy_game },
    { "paste-game", paste_game },
    { "copy", copy_game },
    { "paste", paste_game },
    { "drop-text", drop_game, "ay" },
  };

  kz_page_add_actions (KZ_PAGE (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->grid, "activated", G_CALLBACK (on_cell_activated), self);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    g_signal_connect_swapped (self->cards[color], "seat-chosen", G_CALLBACK (on_seat_chosen), self);
  g_signal_connect_object (self->game, "passed", G_CALLBACK (on_passed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::flip-rule", G_CALLBACK (on_flip_rule_changed),
                           self, G_CONNECT_SWAPPED);
  if (kz_game_get_record (self->game)->n_moves == 0)
    on_flip_rule_changed (self);
}

void
kz_stone_page_open (KzStonePage *self, const KzRecord *record)
{
  gboolean put_away = kz_session_open (self->session, record);
  int n_played = kz_game_get_record (self->game)->n_played;

  kz_notice_show (kz_page_get_notice (KZ_PAGE (self)), KZ_NOTICE_BRIEF,
                  ngettext ("Opened a game of %d move", "Opened a game of %d moves", n_played),
                  n_played);
  if (put_away)
    offer (self, _ ("Back to Previous Game"), "game.go-back");
}
