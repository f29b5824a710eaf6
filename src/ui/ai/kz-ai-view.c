#include "kz-ai-view.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "kz-ai-settings.h"
#include "kz-mcp-player.h"
#include "kz-mcp-setup.h"
#include "kz-names.h"
#include "kz-properties.h"
#include "kz-text.h"

#define TICK_MS 100

/* Of a growing text only the end is shown, since it is laid out at every tick. */
#define MAX_STREAMED_BYTES 3000

struct _KzAiView {
  GtkBox parent_instance;

  KzMatch *match;
  GSettings *settings;
  KzMcpHost *desk; /* weak */

  KzColor color;
  int index;           /* of the move that is spoken of, or -1 */
  KzProgress progress; /* all NULL unless that move's inquiry is at hand */
  char *announced;
  guint ticker;
  double scroll_end;

  GtkScrolledWindow *scroller;
  GtkToggleButton *reasoning;
  GtkActionable *set_up;
  GtkWidget *readings;
};

G_DEFINE_FINAL_TYPE (KzAiView, kz_ai_view, GTK_TYPE_BOX)

static const KzRecord *
get_record (KzAiView *self)
{
  return kz_game_get_record (kz_match_get_game (self->match));
}

static gboolean
is_ai (KzAiView *self, KzColor color)
{
  KzPlayer *player = self->match ? kz_match_get_player (self->match, color) : NULL;

  return KZ_IS_MODEL_PLAYER (player) || KZ_IS_MCP_PLAYER (player);
}

static gboolean
has_two (KzAiView *self)
{
  return is_ai (self, KZ_WHITE) && is_ai (self, KZ_BLACK);
}

static gboolean
has_one (KzAiView *self)
{
  return !has_two (self);
}

/* NULL if the side on show is not a model's. */
static KzModelPlayer *
get_model (KzAiView *self)
{
  KzPlayer *player = self->match ? kz_match_get_player (self->match, self->color) : NULL;

  return KZ_IS_MODEL_PLAYER (player) ? KZ_MODEL_PLAYER (player) : NULL;
}

static KzModelState
get_state (KzAiView *self)
{
  return get_model (self) ? kz_model_player_get_state (get_model (self)) : KZ_MODEL_IDLE;
}

static gboolean
is_busy (KzAiView *self)
{
  return get_state (self) == KZ_MODEL_ASKING || get_state (self) == KZ_MODEL_DELEGATING;
}

static gboolean
has_failed (KzAiView *self)
{
  return get_state (self) == KZ_MODEL_FAILED;
}

static gboolean
is_paused (KzAiView *self)
{
  return get_state (self) == KZ_MODEL_PAUSED;
}

static gboolean
is_stuck (KzAiView *self)
{
  return has_failed (self) || is_paused (self);
}

static const char *
get_client (KzAiView *self)
{
  return self->desk ? kz_mcp_host_get_client (self->desk, self->color) : NULL;
}

static gboolean
awaits_assistant (KzAiView *self)
{
  return self->desk && !get_model (self) && !get_client (self);
}

static gboolean
has_reasoning (KzAiView *self)
{
  return self->progress.reasoning && *self->progress.reasoning;
}

static char *
dup_title (KzAiView *self)
{
  const char *side = kz_color_name (self->color), *client = get_client (self);

  if (get_model (self)) {
    g_autofree char *whole = kz_settings_dup_model (self->settings, self->color);
    g_autofree char *model = kz_text_bound_name (whole);

    return g_strdup_printf ("%s: %s", side, *model ? model : _ ("No model is set up"));
  }
  if (!client)
    return g_strdup_printf (_ ("%s: No assistant is connected"), side);
  return g_strdup_printf (_ ("%s: %s is connected"), side, *client ? client : _ ("An assistant"));
}

static char *
dup_figures (KzAiView *self)
{
  const KzProgress *progress = &self->progress;
  g_autofree char *time = NULL;
  GString *text = g_string_new (NULL);

  if (self->index >= 0 && self->index < get_record (self)->n_played)
    g_string_append (text,
                     get_record (self)->rules->format (get_record (self)->moves[self->index]).text);
  if (!progress->text)
    return g_string_free (text, FALSE);
  time = kz_format_duration (kz_model_player_get_elapsed_ms (get_model (self)));
  g_string_append_printf (text, "%s%s", text->len ? " · " : "", time);
  if (progress->n_replies > 1)
    g_string_append_printf (text, _ (" · correction %d"), progress->n_replies - 1);
  if (progress->tokens_in + progress->tokens_out > 0)
    /* Translators: the tokens of the request, and of the reply. */
    g_string_append_printf (text, _ (" · %d + %d tokens"), progress->tokens_in,
                            progress->tokens_out);
  return g_string_free (text, FALSE);
}

static char *
dup_problem (KzAiView *self)
{
  if (self->progress.setback && is_busy (self))
    return g_strdup_printf (_ ("Asking again in %d s. %s"), self->progress.wait_s,
                            self->progress.setback);
  if (get_model (self))
    return g_strdup (kz_model_player_get_problem (get_model (self)));
  if (self->desk && kz_mcp_host_get_problem (self->desk))
    return g_strdup_printf (_ ("AI apps cannot reach this window: %s"),
                            kz_mcp_host_get_problem (self->desk));
  return NULL;
}

static gboolean
is_given (KzAiView *self, const char *text)
{
  return text && *text;
}

/* In a low strip, the readings take the figures' place. */
static gboolean
has_room (KzAiView *self, const char *figures, gboolean shows_readings)
{
  return is_given (self, figures) && !shows_readings;
}

/* A model that has begun its turn takes the view; until then the last remark stays to be read. */
static void
choose_subject (KzAiView *self)
{
  const KzRecord *record = get_record (self);
  KzColor to_move = kz_game_get_position (kz_match_get_game (self->match))->to_move;

  self->color = to_move;
  self->index = record->n_played;
  if (get_state (self) != KZ_MODEL_IDLE)
    return;
  if (!is_ai (self, to_move) || (has_two (self) && self->index > 0 && !awaits_assistant (self)))
    self->color = kz_opponent (to_move);
  self->index = MAX (record->n_played - (self->color == to_move ? 2 : 1), -1);
}

static const char *
get_words (KzAiView *self)
{
  const char *remark = NULL;

  if (has_reasoning (self) && gtk_toggle_button_get_active (self->reasoning))
    return self->progress.reasoning;
  if (self->progress.text)
    return self->progress.text;
  if (self->index >= 0 && self->index < get_record (self)->n_played)
    remark = kz_game_tree_get_remark (kz_game_get_tree (kz_match_get_game (self->match)),
                                      get_record (self), self->index + 1);
  if (remark)
    return remark;
  if (awaits_assistant (self))
    return _ (
        "Add the configuration to your AI app’s MCP servers, once. Then send it the opening sentence.");
  return is_paused (self) ? _ ("Nothing is sent to the model’s server until you ask.") : "";
}

static char *
dup_words (KzAiView *self)
{
  const char *all = self->match ? get_words (self) : "";

  return is_busy (self) ? kz_text_tail (all, MAX_STREAMED_BYTES) : g_strdup (all);
}

/* Follows a growing reply, unless the player has scrolled away from its end. */
static void
follow_words (KzAiView *self)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  double end = gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_page_size (scroll);

  if (is_busy (self) && !self->progress.setback &&
      gtk_adjustment_get_value (scroll) >= self->scroll_end - 1)
    gtk_adjustment_set_value (scroll, end);
  self->scroll_end = end;
}

static void
show_readings (KzAiView *self)
{
  const KzMove *moves = NULL;
  int n_moves = get_model (self) ? kz_model_player_get_readings (get_model (self), &moves) : 0;
  GtkWidget *button = gtk_widget_get_first_child (self->readings);

  gtk_widget_set_visible (self->readings, n_moves > 0);
  for (int i = 0; button; i++, button = gtk_widget_get_next_sibling (button)) {
    gtk_widget_set_visible (button, i < n_moves);
    if (i < n_moves)
      gtk_button_set_label (GTK_BUTTON (button), get_record (self)->rules->format (moves[i]).text);
  }
}

static void
announce_problem (KzAiView *self)
{
  const char *problem = get_model (self) ? kz_model_player_get_problem (get_model (self)) : NULL;

  if (problem && g_strcmp0 (problem, self->announced) != 0) {
    kz_announce (GTK_WIDGET (self), problem);
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  }
  g_free (self->announced);
  self->announced = g_strdup (problem);
}

static void refresh (KzAiView *self);

static void
tick (gpointer self)
{
  KZ_AI_VIEW (self)->ticker = 0;
  refresh (self);
}

static void
refresh (KzAiView *self)
{
  KzInquiry *inquiry = NULL;

  choose_subject (self);
  if (get_model (self))
    inquiry = kz_model_player_get_inquiry (get_model (self), get_record (self), self->index);
  kz_progress_clear (&self->progress);
  if (inquiry)
    self->progress = kz_inquiry_watch (inquiry);
  gtk_actionable_set_action_target (self->set_up, "i", self->color);

  follow_words (self);
  show_readings (self);
  announce_problem (self);
  kz_notify_properties (self);
  if (is_busy (self) && !self->ticker)
    self->ticker = g_timeout_add_once (TICK_MS, tick, self);
}

static void
act (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KzAiView *self = KZ_AI_VIEW (widget);
  KzModelPlayer *model = get_model (self);

  if (!model)
    return;
  if (g_str_equal (action, "ai.ask"))
    kz_model_player_ask (model);
  else if (g_str_equal (action, "ai.stop"))
    kz_model_player_stop (model);
  else if (g_str_equal (action, "ai.delegate"))
    kz_model_player_delegate (model);
  else
    kz_model_player_confirm (model, g_variant_get_int32 (parameter));
}

static void
copy_configuration (KzAiView *self)
{
  kz_mcp_copy_configuration (GTK_WIDGET (self));
}

static void
copy_sentence (KzAiView *self)
{
  kz_mcp_copy_sentence (GTK_WIDGET (self), self->color);
}

static void
kz_ai_view_dispose (GObject *object)
{
  KzAiView *self = KZ_AI_VIEW (object);

  if (self->desk)
    g_signal_handlers_disconnect_by_data (self->desk, self);
  if (self->settings)
    g_signal_handlers_disconnect_by_data (self->settings, self);
  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_weak_pointer (&self->desk);
  g_clear_pointer (&self->announced, g_free);
  kz_progress_clear (&self->progress);
  g_clear_object (&self->match);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (kz_ai_view_parent_class)->dispose (object);
}

static void
kz_ai_view_class_init (KzAiViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_ai_view_dispose;
  kz_install_property (klass, "title", G_TYPE_STRING, G_CALLBACK (dup_title));
  kz_install_property (klass, "words", G_TYPE_STRING, G_CALLBACK (dup_words));
  kz_install_property (klass, "figures", G_TYPE_STRING, G_CALLBACK (dup_figures));
  kz_install_property (klass, "problem", G_TYPE_STRING, G_CALLBACK (dup_problem));
  kz_install_property (klass, "busy", G_TYPE_BOOLEAN, G_CALLBACK (is_busy));
  kz_install_property (klass, "failed", G_TYPE_BOOLEAN, G_CALLBACK (has_failed));
  kz_install_property (klass, "paused", G_TYPE_BOOLEAN, G_CALLBACK (is_paused));
  kz_install_property (klass, "stuck", G_TYPE_BOOLEAN, G_CALLBACK (is_stuck));
  kz_install_property (klass, "has-one", G_TYPE_BOOLEAN, G_CALLBACK (has_one));
  kz_install_property (klass, "has-two", G_TYPE_BOOLEAN, G_CALLBACK (has_two));
  kz_install_property (klass, "has-reasoning", G_TYPE_BOOLEAN, G_CALLBACK (has_reasoning));
  kz_install_property (klass, "awaits-assistant", G_TYPE_BOOLEAN, G_CALLBACK (awaits_assistant));
  gtk_widget_class_install_action (widget_class, "ai.ask", NULL, act);
  gtk_widget_class_install_action (widget_class, "ai.stop", NULL, act);
  gtk_widget_class_install_action (widget_class, "ai.delegate", NULL, act);
  gtk_widget_class_install_action (widget_class, "ai.confirm", "i", act);

  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/ai/kz-ai-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzAiView, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, reasoning);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, set_up);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, readings);
  gtk_widget_class_bind_template_callback (widget_class, is_given);
  gtk_widget_class_bind_template_callback (widget_class, has_room);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, copy_configuration);
  gtk_widget_class_bind_template_callback (widget_class, copy_sentence);
}

static void
kz_ai_view_init (KzAiView *self)
{
  self->index = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < KZ_REPLY_MAX_READINGS; i++)
    gtk_box_append (GTK_BOX (self->readings),
                    g_object_new (GTK_TYPE_BUTTON, "action-target", g_variant_new_int32 (i),
                                  "action-name", "ai.confirm", "tooltip-text",
                                  _ ("Play this reading of the reply"), NULL));
}

GtkWidget *
kz_ai_view_new (KzMatch *match, GSettings *settings)
{
  KzAiView *self = g_object_new (KZ_TYPE_AI_VIEW, NULL);

  self->match = g_object_ref (match);
  self->settings = g_object_ref (settings);
  g_signal_connect_swapped (settings, "changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}

/* After any change of the match. `desk` may be NULL. */
void
kz_ai_view_update (KzAiView *self, KzMcpHost *desk)
{
  if (g_set_weak_pointer (&self->desk, desk) && desk)
    g_signal_connect_swapped (desk, "changed", G_CALLBACK (refresh), self);
  refresh (self);
}
