#include "kz-review-panel.h"

#include "common/kz-compat.h"
#include "kz-properties.h"
#include "kz-review-graph.h"
#include "play/kz-move-list-view.h"

struct _KzReviewPanel {
  AdwBin parent_instance;

  KzReview *study;
  char *spoken;
  int spoken_place;

  GtkLabel *explanation;
  KzReviewGraph *graph;
  KzMoveListView *moves;
};

G_DEFINE_FINAL_TYPE (KzReviewPanel, kz_review_panel, ADW_TYPE_BIN)

static void
show_verdicts (KzReviewPanel *self)
{
  KzAnalysis *analysis = kz_review_get_analysis (self->study);

  kz_move_list_view_show (self->moves, kz_analysis_get_record (analysis), analysis);
}

static void
show_place (KzReviewPanel *self)
{
  kz_review_graph_show (self->graph, kz_review_get_analysis (self->study),
                        kz_review_get_place (self->study));
  kz_move_list_view_select (self->moves, kz_review_get_place (self->study));
}

static void
go_to (KzReviewPanel *self, int place)
{
  if (self->study)
    kz_review_go_to (self->study, place);
}

/* The label is set anew with each step of the analysis. */
static void
speak (KzReviewPanel *self)
{
  const char *text = gtk_label_get_text (self->explanation);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      (g_strcmp0 (text, self->spoken) == 0 &&
       self->spoken_place == kz_review_get_place (self->study)))
    return;
  g_free (self->spoken);
  self->spoken = g_strdup (text);
  self->spoken_place = kz_review_get_place (self->study);
  kz_announce_state (GTK_WIDGET (self), "explanation", text);
}

static double
to_fraction (KzReviewPanel *self, int percent)
{
  return percent / 100.0;
}

static double
to_opacity (KzReviewPanel *self, gboolean shown)
{
  return shown;
}

static gboolean
only_first (KzReviewPanel *self, gboolean first, gboolean second)
{
  return first && !second;
}

static gboolean
is_false (KzReviewPanel *self, gboolean value)
{
  return !value;
}

static gboolean
kz_review_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KZ_REVIEW_PANEL (widget)->moves));
}

static void
kz_review_panel_dispose (GObject *object)
{
  g_clear_object (&KZ_REVIEW_PANEL (object)->study);
  g_clear_pointer (&KZ_REVIEW_PANEL (object)->spoken, g_free);
  G_OBJECT_CLASS (kz_review_panel_parent_class)->dispose (object);
}

static void
kz_review_panel_class_init (KzReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_review_panel_dispose;
  widget_class->grab_focus = kz_review_panel_grab_focus;
  kz_install_field (klass, "study", KZ_TYPE_REVIEW, offsetof (KzReviewPanel, study));

  g_type_ensure (KZ_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (KZ_TYPE_REVIEW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/review/kz-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, moves);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, speak);
  gtk_widget_class_bind_template_callback (widget_class, to_fraction);
  gtk_widget_class_bind_template_callback (widget_class, to_opacity);
  gtk_widget_class_bind_template_callback (widget_class, only_first);
  gtk_widget_class_bind_template_callback (widget_class, is_false);
}

static void
kz_review_panel_init (KzReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* With no `study`, the panel is hidden. It is kept for the next one, since GTK 4.8 fails on the
 * bindings of a child that outlives its template, as one that has just had the focus may. */
void
kz_review_panel_set_study (KzReviewPanel *self, KzReview *study)
{
  if (self->study) {
    g_signal_handlers_disconnect_by_data (kz_review_get_analysis (self->study), self);
    g_signal_handlers_disconnect_by_data (self->study, self);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_set_object (&self->study, study);
  kz_notify_properties (self);
  if (!study)
    return;
  g_signal_connect_object (kz_review_get_analysis (study), "changed", G_CALLBACK (show_verdicts),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "changed", G_CALLBACK (show_place), self, G_CONNECT_SWAPPED);
  show_verdicts (self);
  show_place (self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
