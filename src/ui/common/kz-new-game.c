#include "kz-new-game.h"

#include <glib/gi18n.h>

#include "kz-compat.h"

struct _KzNewGame {
  GtkBox parent_instance;

  KzPage *owner;
  GSettings *settings;

  AdwPreferencesPage *page;
  GtkWidget *start;
};

G_DEFINE_FINAL_TYPE (KzNewGame, kz_new_game, GTK_TYPE_BOX)

static void
on_start (KzNewGame *self)
{
  GActionGroup *actions = kz_page_get_actions (self->owner);

  g_settings_apply (self->settings);
  gtk_widget_grab_focus (GTK_WIDGET (self->owner));
  kz_dialog_close (GTK_WIDGET (self));
  g_action_group_activate_action (actions, "start", NULL);
}

static void
kz_new_game_finalize (GObject *object)
{
  g_object_unref (KZ_NEW_GAME (object)->settings);
  G_OBJECT_CLASS (kz_new_game_parent_class)->finalize (object);
}

static void
kz_new_game_class_init (KzNewGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kz_new_game_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/common/kz-new-game.ui");
  gtk_widget_class_bind_template_child (widget_class, KzNewGame, page);
  gtk_widget_class_bind_template_child (widget_class, KzNewGame, start);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
kz_new_game_init (KzNewGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KzNewGame *
kz_new_game_new (KzPage *page, GSettings *settings)
{
  KzNewGame *self = g_object_new (KZ_TYPE_NEW_GAME, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  self->owner = page;
  self->settings = g_settings_new_full (schema, NULL, NULL);
  g_settings_delay (self->settings);
  return self;
}

GSettings *
kz_new_game_get_settings (KzNewGame *self)
{
  return self->settings;
}

/* `group` is an AdwPreferencesGroup. */
void
kz_new_game_present (KzNewGame *self, gpointer group)
{
  adw_preferences_page_add (self->page, group);
  kz_dialog_present (kz_dialog_new (_ ("New Game"), GTK_WIDGET (self), 460, 500),
                     GTK_WIDGET (self->owner));
  gtk_widget_grab_focus (self->start);
}
