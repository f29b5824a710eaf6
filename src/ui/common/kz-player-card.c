#include "kz-player-card.h"

#include <glib/gi18n.h>

#include "kz-signal.h"
#include "kz-widgets.h"

struct _KzPlayerCard {
  GtkBox parent_instance;

  GtkLabel *score;
  GtkLabel *name;
  GtkLabel *state;
  GtkWidget *spinner;
  GtkDropDown *seat;
  gulong seat_handler;
};

G_DEFINE_FINAL_TYPE (KzPlayerCard, kz_player_card, GTK_TYPE_BOX)

static guint seat_chosen_signal;

static void
on_seat_selected (KzPlayerCard *self)
{
  g_signal_emit (self, seat_chosen_signal, 0, gtk_drop_down_get_selected (self->seat));
}

static void
kz_player_card_class_init (KzPlayerCardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "playercard");
  seat_chosen_signal = KZ_SIGNAL_NEW (klass, "seat-chosen", 1, G_TYPE_INT);
}

static void
kz_player_card_init (KzPlayerCard *self)
{
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

KzPlayerCard *
kz_player_card_new (const char *name, const char *css_class, const char *const *seats)
{
  KzPlayerCard *self = g_object_new (KZ_TYPE_PLAYER_CARD, "spacing", 4, "orientation",
                                     GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *head = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  /* Translators: %s is a side, such as White. */
  g_autofree char *seat_name = g_strdup_printf (_ ("Who plays %s"), name);

  gtk_widget_add_css_class (GTK_WIDGET (self), css_class);
  self->score = add_label (head, "score");
  self->name = add_label (head, "heading");
  g_object_set (self->name, "label", name, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  self->state = add_label (head, "state");
  self->spinner = gtk_spinner_new ();
  kz_set_name (self->spinner, _ ("Thinking"));
  gtk_box_append (GTK_BOX (head), self->spinner);

  self->seat = GTK_DROP_DOWN (kz_drop_down_new (seat_name, seats));
  g_object_set (self->seat, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->seat_handler = g_signal_connect_swapped (self->seat, "notify::selected",
                                                 G_CALLBACK (on_seat_selected), self);
  gtk_box_append (GTK_BOX (self), head);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->seat));
  return self;
}

void
kz_player_card_update (KzPlayerCard *self, int seat, int score, KzPlayerState state)
{
  g_autofree char *number = g_strdup_printf ("%d", score);
  /* Translators: a side and its score, for screen readers. */
  g_autofree char *spoken =
      g_strdup_printf (_ ("%s has %d"), gtk_label_get_text (self->name), score);

  gtk_label_set_text (self->score, number);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->score), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
  gtk_label_set_text (self->state, state == KZ_PLAYER_WINNER    ? _ ("Winner")
                                   : state == KZ_PLAYER_TO_MOVE ? _ ("Turn")
                                                                : "");
  gtk_widget_set_visible (self->spinner, state == KZ_PLAYER_THINKING);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), state == KZ_PLAYER_THINKING);
  kz_set_class (self, "current", state != KZ_PLAYER_WAITING);

  g_signal_handler_block (self->seat, self->seat_handler);
  gtk_drop_down_set_selected (self->seat, seat);
  g_signal_handler_unblock (self->seat, self->seat_handler);
}

/* A compact card is one row: the score and the seat. */
void
kz_player_card_set_compact (KzPlayerCard *self, gboolean compact)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_visible (GTK_WIDGET (self->name), !compact);
  gtk_widget_set_visible (GTK_WIDGET (self->state), !compact);
  kz_set_class (self, "compact", compact);
}
