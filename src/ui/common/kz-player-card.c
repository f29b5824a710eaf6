#include "kz-player-card.h"

#include <glib/gi18n.h>

#include "kz-names.h"
#include "kz-side.h"
#include "kz-widgets.h"

struct _KzPlayerCard {
  GtkBox parent_instance;

  GtkLabel *score;
  GtkDropDown *seat;
  GtkStringList *seat_names;

  KzSide *side;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (KzPlayerCard, kz_player_card, GTK_TYPE_BOX)

enum {
  PROP_SIDE = 1,
  PROP_COMPACT,
};

static void
on_seat_selected (KzPlayerCard *self)
{
  if (self->side)
    kz_side_choose_seat (self->side,
                         kz_side_get_seats (self->side)[gtk_drop_down_get_selected (self->seat)]);
}

static void
select_seat (KzPlayerCard *self)
{
  const char *const *seats = kz_side_get_seats (self->side);
  g_autofree char *seat = NULL;

  g_object_get (self->side, "seat", &seat, NULL);
  for (guint i = 0; seats[i]; i++) {
    if (g_str_equal (seats[i], seat))
      gtk_drop_down_set_selected (self->seat, i);
  }
}

static void
name_score (KzPlayerCard *self)
{
  g_autofree char *name = NULL;
  g_autofree char *spoken = NULL;
  int score;

  g_object_get (self->side, "name", &name, "score", &score, NULL);
  /* Translators: a side and its score, for screen readers. */
  spoken = g_strdup_printf (_ ("%s has %d"), name, score);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->score), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
}

static void
show_current (KzPlayerCard *self)
{
  gboolean current;

  g_object_get (self->side, "current", &current, NULL);
  kz_set_class (self, "current", current);
}

static void
fit_seat (KzPlayerCard *self)
{
  kz_fit_choice (self->seat, self->compact ? KZ_CHOICE_BRIEF : KZ_CHOICE_CUT);
}

static void
set_side (KzPlayerCard *self, KzSide *side)
{
  g_autofree char *name = NULL;
  g_autofree char *question = NULL;

  if (self->side || !side)
    return;
  g_object_get (side, "name", &name, NULL);
  /* Translators: %s is a side, such as White. */
  question = g_strdup_printf (_ ("Who plays %s"), name);
  kz_drop_down_set_up (self->seat, question);
  fit_seat (self);
  for (const char *const *seat = kz_side_get_seats (side); *seat; seat++)
    gtk_string_list_take (self->seat_names, kz_seat_describe (*seat));

  self->side = g_object_ref (side);
  select_seat (self);
  g_object_notify (G_OBJECT (self), "side");
  g_signal_connect_object (side, "notify::seat", G_CALLBACK (select_seat), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (side, "notify::current", G_CALLBACK (show_current), self,
                           G_CONNECT_SWAPPED);
  show_current (self);
}

static void
kz_player_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KzPlayerCard *self = KZ_PLAYER_CARD (object);

  if (id == PROP_SIDE) {
    set_side (self, g_value_get_object (value));
    return;
  }
  if (self->compact == g_value_get_boolean (value))
    return;
  self->compact = g_value_get_boolean (value);
  fit_seat (self);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), self->compact ? GTK_ORIENTATION_HORIZONTAL
                                                                       : GTK_ORIENTATION_VERTICAL);
  kz_set_class (self, "compact", self->compact);
}

static void
kz_player_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIDE)
    g_value_set_object (value, KZ_PLAYER_CARD (object)->side);
  else
    g_value_set_boolean (value, KZ_PLAYER_CARD (object)->compact);
}

static void
kz_player_card_dispose (GObject *object)
{
  g_clear_object (&KZ_PLAYER_CARD (object)->side);
  G_OBJECT_CLASS (kz_player_card_parent_class)->dispose (object);
}

static void
kz_player_card_class_init (KzPlayerCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = kz_player_card_set_property;
  object_class->get_property = kz_player_card_get_property;
  object_class->dispose = kz_player_card_dispose;
  g_object_class_install_property (
      object_class, PROP_SIDE,
      g_param_spec_object ("side", NULL, NULL, KZ_TYPE_SIDE, flags | G_PARAM_EXPLICIT_NOTIFY));
  g_object_class_install_property (object_class, PROP_COMPACT,
                                   g_param_spec_boolean ("compact", NULL, NULL, FALSE, flags));

  gtk_widget_class_set_css_name (widget_class, "playercard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/common/kz-player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KzPlayerCard, score);
  gtk_widget_class_bind_template_child (widget_class, KzPlayerCard, seat);
  gtk_widget_class_bind_template_child (widget_class, KzPlayerCard, seat_names);
  gtk_widget_class_bind_template_callback (widget_class, on_seat_selected);
  gtk_widget_class_bind_template_callback (widget_class, name_score);
}

static void
kz_player_card_init (KzPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
