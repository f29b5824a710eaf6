/* What the player can do to a stone game, apart from moving. */

#include "kz-stone-actions.h"

#include <glib/gi18n.h>

#include "common/kz-clipboard.h"
#include "common/kz-compat.h"
#include "kz-names.h"
#include "kz-position-editor.h"
#include "kz-position-text.h"
#include "kz-reader.h"

static KzSession *
get_session (gpointer page)
{
  return g_object_get_data (page, "kz-session");
}

static KzMatch *
get_match (gpointer page)
{
  return kz_session_get_match (get_session (page));
}

static KzViewer *
get_viewer (gpointer page)
{
  return kz_session_get_viewer (get_session (page));
}

static const KzRecord *
get_record (gpointer page)
{
  return kz_game_get_record (kz_match_get_game (get_match (page)));
}

static const KzRules *
next_rules (gpointer page)
{
  return kz_choose_rules (get_record (page)->rules->game, g_object_get_data (page, "kz-settings"));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  if (kz_session_undo (get_session (page)))
    kz_page_tell_of_going_back (page);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_viewer_step (get_viewer (page), +1);
}

static void
choose_line (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  int n_moves, index;

  g_variant_get (parameter, "(ii)", &n_moves, &index);
  kz_match_choose_line (get_match (page), n_moves, index);
}

static void
start_from (gpointer page, const KzRecord *start)
{
  kz_page_tell_of_reset (page, kz_session_start (get_session (page), start,
                                                 kz_match_get_details (get_match (page))->seats));
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  KzRecord empty = kz_record_new (next_rules (page), NULL);

  start_from (page, &empty);
}

/* The rule is for the next game, and one that has not begun is as good as that. */
static gboolean
follow_flip_rule (KzPage *page)
{
  if (next_rules (page) == get_record (page)->rules)
    return TRUE;
  if (get_record (page)->n_moves > 0 || !kz_match_allows (get_match (page), KZ_DEED_RESEAT) ||
      !kz_record_has_standard_start (get_record (page)))
    return FALSE;
  reset (NULL, NULL, page);
  return TRUE;
}

static void
on_flip_rule_changed (KzPage *page)
{
  if (!follow_flip_rule (page))
    kz_page_tell_of_next_game (page);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_session_go_back (get_session (page));
  kz_page_tell_of_going_back (page);
}

static void
swap_sides (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_notice_dismiss (kz_page_get_notice (page));
  kz_match_swap_seats (get_match (page));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_notice_dismiss (kz_page_get_notice (page));
  kz_viewer_request_hint (get_viewer (page));
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_notice_dismiss (kz_page_get_notice (page));
  kz_viewer_start_review (get_viewer (page));
}

static void
close_review (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_viewer_stop_looking (get_viewer (page));
}

static void
play_on (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_viewer_play_from_here (get_viewer (page));
}

static void
on_resignation_answered (gpointer page, const char *response)
{
  if (g_str_equal (response, "confirm"))
    kz_match_resign (get_match (page));
}

static void
resign (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autofree char *body = NULL;
  KzColor color;

  if (!kz_match_find_resigner (get_match (page), &color))
    return;
  body = g_strdup_printf (_ ("The game ends here, and counts as a loss for %s."),
                          kz_color_name (color));
  kz_ask (page, _ ("Resign This Game?"), body, _ ("_Resign"), NULL, on_resignation_answered);
}

static void
go_on (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_viewer_dismiss_coach (get_viewer (page));
  kz_match_go_on (get_match (page));
}

/* Left, Right and Escape, for one who looks back or reviews. */
static gboolean
on_key (KzPage *page, guint key, guint code, GdkModifierType state)
{
  KzReview *review = kz_viewer_get_review (get_viewer (page));

  if (!kz_game_is_looking (kz_match_get_game (get_match (page))) ||
      state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK))
    return FALSE;
  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    kz_viewer_step (get_viewer (page), -1);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    kz_viewer_step (get_viewer (page), +1);
  else if (key != GDK_KEY_Escape)
    return FALSE;
  else if (!review || !kz_review_back (review))
    kz_viewer_stop_looking (get_viewer (page));
  return TRUE;
}

static void
copy_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const KzRecord *record = get_record (page);
  g_autofree char *list = kz_record_to_list (record);

  if (record->n_played == 0 && kz_record_has_standard_start (record))
    kz_page_say (page, _ ("No move has been played yet"));
  else
    kz_clipboard_copy (page, list, _ ("Game copied"));
}

static void
copy_position (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autofree char *text = kz_position_to_text (
      get_record (page)->rules, kz_game_get_position (kz_match_get_game (get_match (page))));

  kz_clipboard_copy (page, text, _ ("Position copied"));
}

static void
edit_position (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GtkWidget *editor =
      kz_position_editor_new (kz_game_get_position (kz_match_get_game (get_match (page))));

  g_signal_connect_object (editor, "chosen", G_CALLBACK (start_from), page, G_CONNECT_SWAPPED);
  kz_dialog_present (kz_dialog_new (_ ("Edit Position"), editor, 440, 560), page);
}

/* The window opens it, since it may be of the other game. */
static void
open_text (gpointer page, GBytes *text)
{
  gtk_widget_activate_action_variant (
      page, "win.open-text", g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, text, TRUE));
}

static void
paste_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kz_clipboard_paste (page, KZ_RECORD_MAX_BYTES, open_text);
}

static void
drop_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_activate_action_variant (page, "win.open-text", parameter);
}

/* The page must keep `session` and `settings` alive. */
void
kz_stone_actions_add (KzPage *page, KzSession *session, GSettings *settings)
{
  static const GActionEntry actions[] = {
    { "undo", undo },
    { "redo", redo },
    { "choose-line", choose_line, "(ii)" },
    { "reset", reset },
    { "go-back", go_back },
    { "swap-sides", swap_sides },
    { "hint", hint },
    { "review", review },
    { "close-review", close_review },
    { "play-on", play_on },
    { "resign", resign },
    { "go-on", go_on },
    { "copy-game", copy_game },
    { "copy-position", copy_position },
    { "paste-game", paste_game },
    { "copy", copy_game },
    { "paste", paste_game },
    { "drop-text", drop_game, "ay" },
  };
  static const GActionEntry reversi_actions[] = { { "edit-position", edit_position } };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set_data (G_OBJECT (page), "kz-session", session);
  g_object_set_data (G_OBJECT (page), "kz-settings", settings);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), page);
  if (!get_record (page)->rules->numbered)
    kz_page_add_actions (page, reversi_actions, G_N_ELEMENTS (reversi_actions), page);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), page);
  gtk_widget_add_controller (GTK_WIDGET (page), keys);
  g_signal_connect_object (settings, "changed::flip-rule", G_CALLBACK (on_flip_rule_changed), page,
                           G_CONNECT_SWAPPED);
  follow_flip_rule (page);
}

/* After any change. */
void
kz_stone_actions_update (KzPage *page)
{
  KzGame *game = kz_match_get_game (get_match (page));
  gboolean looking = kz_game_is_looking (game);
  gboolean can_jump = kz_match_allows (get_match (page), KZ_DEED_JUMP);
  gboolean can_reseat = kz_match_allows (get_match (page), KZ_DEED_RESEAT);
  KzColor color;

  kz_page_enable_action (page, "undo", kz_session_can_undo (get_session (page)));
  kz_page_enable_action (page, "go-back", kz_session_has_previous (get_session (page)));
  kz_page_enable_action (page, "redo", kz_viewer_can_step (get_viewer (page), +1));
  kz_page_enable_action (page, "choose-line", !looking && can_jump);
  kz_page_enable_action (page, "swap-sides", can_reseat);
  kz_page_enable_action (page, "white-seat", can_reseat);
  kz_page_enable_action (page, "black-seat", can_reseat);
  kz_page_enable_action (page, "hint", kz_viewer_can_hint (get_viewer (page)));
  kz_page_enable_action (page, "review", kz_viewer_can_review (get_viewer (page)));
  kz_page_enable_action (page, "close-review", looking);
  kz_page_enable_action (page, "play-on", looking && can_jump && !kz_game_is_over (game));
  kz_page_enable_action (page, "resign",
                         !looking && kz_match_find_resigner (get_match (page), &color));
  kz_page_enable_action (page, "replay", get_record (page)->n_played > 0);
}
