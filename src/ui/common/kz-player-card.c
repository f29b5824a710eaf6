#include "kz-player-card.h"

#include <glib/gi18n.h>

#include "kz-widgets.h"

struct _KzPlayerCard {
  GtkBox parent_instance;

  const char *side;
  GtkLabel *score, *name;
  GtkMenuButton *chooser;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE (KzPlayerCard, kz_player_card, GTK_TYPE_BOX)

static void
kz_player_card_class_init (KzPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "playercard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/common/kz-player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KzPlayerCard, score);
  gtk_widget_class_bind_template_child (widget_class, KzPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, KzPlayerCard, chooser);
  gtk_widget_class_bind_template_child (widget_class, KzPlayerCard, spinner);
}

static void
kz_player_card_init (KzPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Not at start-up, which its widgets would slow. */
static void
build_menu (GtkMenuButton *button, gpointer players)
{
  if (!gtk_menu_button_get_menu_model (button))
    gtk_menu_button_set_menu_model (button, players);
}

/* `side`, such as White, must last for ever. */
void
kz_player_card_set_up (KzPlayerCard *self, const char *side, GMenuModel *players)
{
  /* Translators: %s is a side, such as White. */
  g_autofree char *question = g_strdup_printf (_ ("Who plays %s"), side);

  self->side = side;
  gtk_menu_button_set_create_popup_func (self->chooser, build_menu, g_object_ref (players),
                                         g_object_unref);
  kz_menu_button_set_name (self->chooser, question);
}

void
kz_player_card_set_score (KzPlayerCard *self, int score)
{
  g_autofree char *number = g_strdup_printf ("%d", score);
  /* Translators: a side and its score, for screen readers. */
  g_autofree char *spoken = g_strdup_printf (_ ("%s has %d"), self->side, score);

  kz_set_text (self->score, number);
  kz_set_name (self->score, spoken);
}

/* The `current` side is the one to move, or the winner. */
void
kz_player_card_show (KzPlayerCard *self, const char *name, int score, gboolean current,
                     gboolean thinking)
{
  kz_set_text (self->name, name);
  kz_set_description (gtk_widget_get_first_child (GTK_WIDGET (self->chooser)), name);
  kz_player_card_set_score (self, score);
  kz_set_class (self, "current", current);
  /* GTK 4.8's setter notifies before it sets, which would hide the spinner just while it spins. */
  g_object_set (self->spinner, "spinning", thinking, NULL);
}
