#include "kz-ai-panel.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "kz-ai-settings.h"
#include "kz-ai-view.h"
#include "kz-mcp-player.h"
#include "kz-mcp-setup.h"
#include "kz-model-setup.h"

struct _KzAiPanel {
  AdwBin parent_instance;

  KzMatch *match;
  GSettings *settings;
  KzMcpHost *desk;   /* while a side is an AI application's */
  GtkWidget *dialog; /* weak */
  gboolean wants_setup[2];
  guint setup_source;
};

G_DEFINE_FINAL_TYPE (KzAiPanel, kz_ai_panel, ADW_TYPE_BIN)

enum {
  PROP_MATCH = 1,
  PROP_SETTINGS,
};

/* NULL if the player is of another kind. */
static KzModelPlayer *
as_model (KzPlayer *player)
{
  return KZ_IS_MODEL_PLAYER (player) ? KZ_MODEL_PLAYER (player) : NULL;
}

static KzModelPlayer *
get_model (KzAiPanel *self, KzColor color)
{
  return as_model (kz_match_get_player (self->match, color));
}

static void
on_saved (KzAiPanel *self, int color)
{
  if (get_model (self, color))
    kz_model_player_ask (get_model (self, color));
}

static void schedule_setup (KzAiPanel *self);

static void
open_setup (KzAiPanel *self, KzColor color)
{
  GtkWidget *page;

  if (get_model (self, color)) {
    page = kz_model_setup_new (self->settings, color);
    g_signal_connect_object (page, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  } else {
    page = kz_mcp_setup_new (self->settings, color);
  }
  g_set_weak_pointer (&self->dialog, page);
  g_signal_connect_object (page, "unmap", G_CALLBACK (schedule_setup), self, G_CONNECT_SWAPPED);
  kz_dialog_present (
      kz_dialog_new (color == KZ_WHITE ? _ ("Set Up White") : _ ("Set Up Black"), page, 480, 590),
      GTK_WIDGET (self));
}

/* One page at a time, and only over a window that is on the screen. */
static void
open_wanted_setup (gpointer data)
{
  KzAiPanel *self = data;
  GtkRoot *root = gtk_widget_get_root (data);

  self->setup_source = 0;
  if (!root || !gtk_widget_get_mapped (GTK_WIDGET (root)) ||
      (self->dialog && gtk_widget_get_mapped (self->dialog)))
    return;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    gboolean wanted = self->wants_setup[color];

    self->wants_setup[color] = FALSE;
    if (wanted && !kz_settings_have_model (self->settings, color)) {
      open_setup (self, color);
      return;
    }
  }
}

static void
schedule_setup (KzAiPanel *self)
{
  if (self->match && !self->setup_source)
    self->setup_source = g_idle_add_once (open_wanted_setup, self);
}

static void
set_up (GtkWidget *widget, const char *action, GVariant *color)
{
  open_setup (KZ_AI_PANEL (widget), g_variant_get_int32 (color));
}

static void
follow_seats (KzAiPanel *self)
{
  gboolean has_mcp = KZ_IS_MCP_PLAYER (kz_match_get_player (self->match, KZ_WHITE)) ||
                     KZ_IS_MCP_PLAYER (kz_match_get_player (self->match, KZ_BLACK));
  gboolean needed = has_mcp || get_model (self, KZ_WHITE) || get_model (self, KZ_BLACK);

  if (!has_mcp)
    g_clear_object (&self->desk);
  else if (!self->desk)
    self->desk = kz_mcp_host_new (self->match, self->settings);
  if (needed && !adw_bin_get_child (ADW_BIN (self)))
    adw_bin_set_child (ADW_BIN (self), kz_ai_view_new (self->match, self->settings));
  gtk_widget_set_visible (GTK_WIDGET (self), needed);
  if (adw_bin_get_child (ADW_BIN (self)))
    kz_ai_view_update (KZ_AI_VIEW (adw_bin_get_child (ADW_BIN (self))), self->desk);
}

static void
on_seated (KzAiPanel *self, int color)
{
  KzModelPlayer *model = get_model (self, color);

  self->wants_setup[color] = model && !kz_model_player_awaits_press (model);
  if (!model)
    return;
  kz_model_player_set_settings (model, self->settings);
  schedule_setup (self);
}

/* The board previews what a model that has failed may have meant. */
static void
on_match_changed (KzAiPanel *self)
{
  KzModelPlayer *mover = as_model (kz_match_get_mover (self->match));
  const KzMove *readings = NULL;
  guint n_readings = mover ? kz_model_player_get_readings (mover, &readings) : 0;

  if (mover && n_readings != kz_match_get_proposals (self->match)->len)
    kz_match_propose (self->match, readings, n_readings);
  follow_seats (self);
}

static void
on_accepted (KzAiPanel *self, int index)
{
  KzModelPlayer *mover = as_model (kz_match_get_mover (self->match));

  if (mover)
    kz_model_player_confirm (mover, index);
}

static void
kz_ai_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KzAiPanel *self = KZ_AI_PANEL (object);

  if (self->match && self->settings)
    return;
  if (id == PROP_MATCH)
    g_set_object (&self->match, g_value_get_object (value));
  else
    g_set_object (&self->settings, g_value_get_object (value));
  if (!self->match || !self->settings)
    return;
  g_signal_connect_object (self->match, "seated", G_CALLBACK (on_seated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "accepted", G_CALLBACK (on_accepted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  on_seated (self, KZ_WHITE);
  on_seated (self, KZ_BLACK);
  on_match_changed (self);
}

static void
kz_ai_panel_dispose (GObject *object)
{
  KzAiPanel *self = KZ_AI_PANEL (object);

  if (self->match)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_handle_id (&self->setup_source, g_source_remove);
  g_clear_weak_pointer (&self->dialog);
  g_clear_object (&self->desk);
  g_clear_object (&self->match);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (kz_ai_panel_parent_class)->dispose (object);
}

static void
kz_ai_panel_class_init (KzAiPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = kz_ai_panel_set_property;
  object_class->dispose = kz_ai_panel_dispose;
  g_object_class_install_property (object_class, PROP_MATCH,
                                   g_param_spec_object ("match", NULL, NULL, KZ_TYPE_MATCH, flags));
  g_object_class_install_property (
      object_class, PROP_SETTINGS,
      g_param_spec_object ("settings", NULL, NULL, G_TYPE_SETTINGS, flags));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "ai.set-up", "i", set_up);
}

static void
kz_ai_panel_init (KzAiPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_connect (self, "map", G_CALLBACK (schedule_setup), NULL);
}
