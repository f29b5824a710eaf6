#include "kz-ai-view.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-mcp-setup.h"
#include "kz-names.h"
#include "kz-text.h"

#define TICK_MS 100

/* Of a growing text only the end is shown, since it is laid out at every tick. */
#define MAX_STREAMED_BYTES 400

struct _KzAiView {
  GtkBox parent_instance;

  KzPlayer *player;
  guint ticker;

  GtkLabel *title, *problem, *warning, *figures, *words;
  GtkWidget *stop, *set_up, *readings, *choices, *delegate, *invitation, *foot;
  AdwBin *app;
  GtkButton *go_on;
  GtkToggleButton *reasoning;
};

G_DEFINE_FINAL_TYPE (KzAiView, kz_ai_view, GTK_TYPE_BOX)

static gboolean
awaits_assistant (KzPlayer *player)
{
  return kz_player_has (player, KZ_TRAIT_CONNECTS) && !kz_player_get_name (player);
}

/* Whether the game cannot go on without the person. */
gboolean
kz_player_needs_attention (KzPlayer *player)
{
  return kz_player_get_state (player) >= KZ_PLAYER_UNSET || awaits_assistant (player);
}

gboolean
kz_ai_view_is_needed (KzPlayer *player)
{
  return kz_player_has (player, KZ_TRAIT_COSTS | KZ_TRAIT_CONNECTS) ||
         kz_player_needs_attention (player);
}

/* Whether a request is running that may cost money. */
gboolean
kz_player_is_requesting (KzPlayer *player)
{
  return kz_player_has (player, KZ_TRAIT_COSTS) &&
         (kz_player_get_state (player) == KZ_PLAYER_THINKING || kz_player_is_talking (player));
}

/* What came of a request that is over stands among the moves. */
static gboolean
shows_reply (KzPlayer *player)
{
  return kz_player_is_requesting (player) || kz_player_get_state (player) == KZ_PLAYER_FAILED;
}

static KzColor
get_color (KzAiView *self)
{
  return kz_player_get_seating (self->player)->color;
}

static char *
dup_title (KzAiView *self)
{
  const char *side = kz_color_name (get_color (self)), *name = kz_player_get_name (self->player);

  if (kz_player_has (self->player, KZ_TRAIT_CONNECTS))
    return name ? g_strdup_printf (_ ("%s: %s is connected"), side, name)
                : g_strdup_printf (_ ("%s: No assistant is connected"), side);
  if (!name)
    name = kz_player_has (self->player, KZ_TRAIT_COSTS)
               ? _ ("No model is set up")
               : kz_seat_name (kz_player_get_seating (self->player)->seat);
  return g_strdup_printf (C_ ("side", "%s: %s"), side, name);
}

static char *
dup_figures (const KzProgress *progress, int elapsed_ms)
{
  g_autofree char *time = kz_format_duration (elapsed_ms);
  GString *text = g_string_new (time);

  if (progress->n_replies > 1)
    g_string_append_printf (text, _ (" · correction %d"), progress->n_replies - 1);
  if (progress->tokens_in + progress->tokens_out > 0)
    /* Translators: the tokens of the request, and of the reply. */
    g_string_append_printf (text, _ (" · %d + %d tokens"), progress->tokens_in,
                            progress->tokens_out);
  return g_string_free (text, FALSE);
}

static char *
dup_words (KzAiView *self, const KzProgress *progress)
{
  g_autofree char *words = NULL;

  if (awaits_assistant (self->player))
    return g_strdup_printf (_ ("%s Then send it the opening sentence."),
                            kz_mcp_describe_place (kz_player_get_settings (self->player)));
  if (!shows_reply (self->player) || !progress->text)
    return kz_player_get_state (self->player) == KZ_PLAYER_PAUSED &&
                   kz_player_has (self->player, KZ_TRAIT_COSTS)
               ? g_strdup (_ ("Nothing is sent to the model’s server until you ask."))
               : NULL;
  words = gtk_toggle_button_get_active (self->reasoning) && *progress->reasoning
              ? g_strdup (progress->reasoning)
              : kz_reply_dup_remark (progress->text);
  return words && kz_player_is_requesting (self->player) ? kz_text_tail (words, MAX_STREAMED_BYTES)
                                                         : g_steal_pointer (&words);
}

static void
show_problem (KzAiView *self, const KzProgress *progress)
{
  g_autofree char *setback =
      progress->setback && kz_player_is_requesting (self->player)
          ? g_strdup_printf (_ ("Asking again in %d s. %s"), progress->wait_s, progress->setback)
          : NULL;
  const char *problem = kz_player_get_problem (self->player);

  if (problem && !g_str_equal (problem, gtk_label_get_text (self->problem)))
    kz_announce (GTK_WIDGET (self), problem);
  kz_show_text (self->problem, setback ? setback : problem);
  kz_show_text (self->warning, progress->warning);
}

static void
show_readings (KzAiView *self)
{
  const GArray *moves = kz_player_get_proposals (self->player);
  GtkWidget *button = gtk_widget_get_first_child (self->readings);

  gtk_widget_set_visible (self->readings, moves->len > 0);
  for (guint i = 0; button; i++, button = gtk_widget_get_next_sibling (button)) {
    gtk_widget_set_visible (button, i < moves->len);
    if (i < moves->len)
      gtk_button_set_label (GTK_BUTTON (button),
                            kz_rules_line.format (g_array_index (moves, KzMove, i)).text);
  }
}

static void
show_choices (KzAiView *self, KzPlayerState state)
{
  gboolean costs = kz_player_has (self->player, KZ_TRAIT_COSTS);

  gtk_widget_set_visible (self->stop, kz_player_is_requesting (self->player));
  gtk_widget_set_visible (self->set_up,
                          kz_player_has (self->player, KZ_TRAIT_COSTS | KZ_TRAIT_CONNECTS));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->set_up), "i", get_color (self));
  gtk_widget_set_visible (self->choices, state >= KZ_PLAYER_PAUSED);
  gtk_widget_set_visible (self->delegate, costs);
  gtk_button_set_label (self->go_on, state == KZ_PLAYER_FAILED ? _ ("Try Again")
                                     : costs                   ? _ ("Ask the Model")
                                                               : _ ("Continue"));
  kz_set_class (self->go_on, "suggested-action", state == KZ_PLAYER_PAUSED);
  gtk_widget_set_visible (self->invitation, awaits_assistant (self->player));
  if (awaits_assistant (self->player) && !adw_bin_get_child (self->app))
    adw_bin_set_child (self->app, kz_mcp_app_chooser_new (kz_player_get_settings (self->player)));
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
  KzPlayerState state = kz_player_get_state (self->player);
  int elapsed_ms;
  g_auto (KzProgress) progress = kz_player_watch (self->player, &elapsed_ms);
  g_autofree char *title = dup_title (self), *words = dup_words (self, &progress);
  g_autofree char *figures = dup_figures (&progress, elapsed_ms);

  kz_set_text (self->title, title);
  kz_show_text (self->words, words);
  kz_set_text (self->figures, figures);
  gtk_widget_set_visible (self->foot, progress.text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->reasoning),
                          shows_reply (self->player) && progress.reasoning && *progress.reasoning);
  show_problem (self, &progress);
  show_readings (self);
  show_choices (self, state);
  if (kz_player_is_requesting (self->player) && !self->ticker)
    self->ticker = g_timeout_add_once (TICK_MS, tick, self);
}

static void
stop (KzAiView *self)
{
  kz_player_hear (self->player, KZ_NEWS_HUSHED);
  if (kz_player_get_state (self->player) == KZ_PLAYER_THINKING)
    kz_player_pause (self->player);
}

static void
delegate (KzAiView *self)
{
  kz_player_hear (self->player, KZ_NEWS_DELEGATED);
}

static void
confirm (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KzPlayer *player = KZ_AI_VIEW (widget)->player;
  guint index = g_variant_get_int32 (parameter);

  if (index < kz_player_get_proposals (player)->len)
    kz_player_take_move (player, g_array_index (kz_player_get_proposals (player), KzMove, index));
}

static void
copy_configuration (KzAiView *self)
{
  kz_mcp_copy_configuration (GTK_WIDGET (self), kz_player_get_settings (self->player));
}

static void
copy_sentence (KzAiView *self)
{
  kz_mcp_copy_sentence (GTK_WIDGET (self), get_color (self));
}

static void
kz_ai_view_dispose (GObject *object)
{
  g_clear_handle_id (&KZ_AI_VIEW (object)->ticker, g_source_remove);
  g_clear_object (&KZ_AI_VIEW (object)->player);
  G_OBJECT_CLASS (kz_ai_view_parent_class)->dispose (object);
}

static void
kz_ai_view_class_init (KzAiViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_ai_view_dispose;
  gtk_widget_class_install_action (widget_class, "ai.confirm", "i", confirm);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/ai/kz-ai-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzAiView, title);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, problem);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, warning);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, app);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, figures);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, words);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, stop);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, set_up);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, readings);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, choices);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, delegate);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, invitation);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, foot);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, go_on);
  gtk_widget_class_bind_template_child (widget_class, KzAiView, reasoning);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, delegate);
  gtk_widget_class_bind_template_callback (widget_class, copy_configuration);
  gtk_widget_class_bind_template_callback (widget_class, copy_sentence);
}

static void
kz_ai_view_init (KzAiView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < KZ_REPLY_MAX_READINGS; i++)
    gtk_box_append (GTK_BOX (self->readings),
                    g_object_new (GTK_TYPE_BUTTON, "action-target", g_variant_new_int32 (i),
                                  "action-name", "ai.confirm", "tooltip-text",
                                  _ ("Play this reading of the reply"), NULL));
}

/* After any change of the player. */
void
kz_ai_view_show (KzAiView *self, KzPlayer *player)
{
  g_set_object (&self->player, player);
  refresh (self);
}
