#include "kz-ending.h"

#include <glib/gi18n.h>

#include "kz-compat.h"
#include "kz-names.h"
#include "kz-widgets.h"

struct _KzEnding {
  GtkBox parent_instance;

  GtkLabel *heading, *details, *figures;
  GtkBox *facts, *buttons;
  gboolean names_opponent;
};

G_DEFINE_FINAL_TYPE (KzEnding, kz_ending, GTK_TYPE_BOX)

static void
append_tally (GString *text, const char *when, KzTally tally)
{
  gboolean one_person = kz_opponent_faces_player (tally.opponent);

  g_string_append_printf (text, "%s%s ", text->len ? "\n" : "", when);
  g_string_append_printf (text,
                          one_person ? _ ("won %d, lost %d") : _ ("first player %d, second %d"),
                          tally.wins, tally.losses);
  if (tally.draws > 0)
    g_string_append_printf (text, _ (", drawn %d"), tally.draws);
}

static void
show_figures (KzEnding *self, GParamSpec *pspec, KzPlayerStats *stats)
{
  const KzFigures *figures = kz_player_stats_get_figures (stats);
  g_autoptr (GString) text = g_string_new (NULL);

  if (figures && figures->place == 1)
    g_string_append (text, _ ("A new record!"));
  else if (figures && figures->place > 1)
    g_string_append_printf (text, _ ("Number %d among your best times"), figures->place);
  if (figures && figures->earlier_rank && figures->earlier_rank != figures->rank)
    g_string_append_printf (text, _ ("Your rank: %d → %d"), figures->earlier_rank, figures->rank);
  else if (figures && figures->rank)
    g_string_append_printf (text, _ ("Your rank: %d"), figures->rank);
  /* A game that was only opened has not counted. */
  if (figures && figures->all.wins + figures->all.losses + figures->all.draws > 0) {
    g_autofree char *opponent = kz_describe_opponent (figures->all.opponent);

    if (self->names_opponent)
      g_string_append_printf (text, "%s%s", text->len ? "\n" : "", opponent);
    append_tally (text, _ ("Today:"), figures->today);
    append_tally (text, _ ("In all:"), figures->all);
  }
  gtk_label_set_text (self->figures, text->str);
  kz_announce_state (GTK_WIDGET (self), "figures", text->str);
}

static void
set_compact (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KzEnding *self = KZ_ENDING (object);
  gboolean compact = g_value_get_boolean (value);
  GtkOrientation orientation = compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  g_object_set (self->facts, "orientation", orientation, NULL);
  g_object_set (self->buttons, "orientation", orientation, "homogeneous", compact, NULL);
  gtk_box_set_spacing (GTK_BOX (self), compact ? 2 : 8);
  kz_set_class (self, "compact", compact);
}

static void
kz_ending_map (GtkWidget *widget)
{
  KzEnding *self = KZ_ENDING (widget);

  GTK_WIDGET_CLASS (kz_ending_parent_class)->map (widget);
  kz_announce_state (widget, "ending",
                     kz_get_name (self->heading) ? kz_get_name (self->heading) : "");
  kz_announce_state (widget, "figures", gtk_label_get_text (self->figures));
}

static gboolean
kz_ending_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (GTK_WIDGET (KZ_ENDING (widget)->buttons)));
}

static void
kz_ending_class_init (KzEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = set_compact;
  widget_class->map = kz_ending_map;
  widget_class->grab_focus = kz_ending_grab_focus;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  gtk_widget_class_set_css_name (widget_class, "ending");
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/common/kz-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, KzEnding, heading);
  gtk_widget_class_bind_template_child (widget_class, KzEnding, details);
  gtk_widget_class_bind_template_child (widget_class, KzEnding, figures);
  gtk_widget_class_bind_template_child (widget_class, KzEnding, facts);
  gtk_widget_class_bind_template_child (widget_class, KzEnding, buttons);
}

static void
kz_ending_init (KzEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kz_ending_set_stats (KzEnding *self, KzPlayerStats *stats, gboolean names_opponent)
{
  self->names_opponent = names_opponent;
  g_signal_connect_object (stats, "notify::figures", G_CALLBACK (show_figures), self,
                           G_CONNECT_SWAPPED);
  show_figures (self, NULL, stats);
}

/* The first is the suggested one. */
void
kz_ending_add_button (KzEnding *self, const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                    "focus-on-click", FALSE, NULL);

  kz_set_class (button, "suggested-action",
                !gtk_widget_get_first_child (GTK_WIDGET (self->buttons)));
  gtk_box_append (self->buttons, button);
}

void
kz_ending_tell (KzEnding *self, gboolean won, const char *heading, const char *details)
{
  g_autofree char *marked = won ? g_strdup_printf ("★ %s ★", heading) : g_strdup (heading);

  gtk_label_set_text (self->heading, marked);
  kz_set_name (self->heading, heading);
  gtk_label_set_text (self->details, details);
  kz_set_class (self, "won", won);
}
