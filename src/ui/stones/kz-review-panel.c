#include "kz-review-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-properties.h"

struct _KzReviewPanel {
  GtkBox parent_instance;

  KzReviewGraph *graph;
  GtkListBox *list;

  KzGame *game;
  KzAnalysis *analysis;
  GtkListBoxRow *rows[KZ_CELLS];
  int n_rows;
};

G_DEFINE_FINAL_TYPE (KzReviewPanel, kz_review_panel, GTK_TYPE_BOX)

/* Such as "≈ White +2.5". */
static char *
format_outlook (const KzJudgement *judgement)
{
  double lead = kz_judgement_white_lead (judgement);
  const char *mark = judgement->exact ? "■" : "≈";
  g_autofree char *size = kz_format_stones (lead, judgement->exact);

  if (fabs (lead) < 0.05)
    return g_strdup_printf ("%s %s", mark, _ ("Even"));
  return g_strdup_printf ("%s %s +%s", mark, kz_color_name (lead > 0 ? KZ_WHITE : KZ_BLACK), size);
}

static void
add_column (GtkWidget *box, const char *text, int width, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "width-chars", width, "xalign",
                                   width ? 0.0 : 1.0, "hexpand", width == 0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkListBoxRow *
new_row (KzReviewPanel *self, int index)
{
  const KzJudgement *judgement = kz_analysis_get_judgement (self->analysis, index);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_autofree char *number =
      g_strdup_printf ("%d", kz_record_move_number (kz_game_get_record (self->game), index));
  g_autofree char *size = kz_format_stones (judgement->loss, judgement->exact);
  g_autofree char *loss = judgement->loss >= 0.5 ? g_strconcat ("−", size, NULL) : g_strdup ("");
  g_autofree char *outlook = format_outlook (judgement);
  g_autofree char *verdict = kz_describe_judgement (kz_game_get_rules (self->game), judgement);
  g_autofree char *name = g_strdup_printf ("%s, %s, %s, %s", number,
                                           kz_color_name (judgement->mover), verdict, outlook);

  add_column (box, number, 2, "dim-label");
  add_column (box, kz_color_name (judgement->mover), 4, "body");
  add_column (box, kz_game_get_rules (self->game)->format (judgement->played).text, 6, "heading");
  add_column (box, loss, 5, "error");
  add_column (box, outlook, 0, "caption");
  kz_set_name (row, name);
  g_object_set_data (G_OBJECT (row), "index", GINT_TO_POINTER (index));
  return row;
}

static GtkWidget *
new_heading (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", FALSE,
                                 "selectable", FALSE, "focusable", FALSE, NULL);

  gtk_widget_add_css_class (row, "heading");
  kz_set_name (row, text);
  return row;
}

static void
list_worst_moves (KzReviewPanel *self)
{
  int place = 0;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    int worst[KZ_WORST_MOVES];
    int n_worst = kz_analysis_find_worst (self->analysis, color, worst);

    if (n_worst > 0)
      gtk_list_box_insert (
          self->list,
          new_heading (color == KZ_WHITE ? _ ("White’s Worst Moves") : _ ("Black’s Worst Moves")),
          place++);
    for (int i = 0; i < n_worst; i++)
      gtk_list_box_insert (self->list, GTK_WIDGET (new_row (self, worst[i])), place++);
  }
}

static int
index_of (GtkListBoxRow *row)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "index"));
}

static void
show_cursor (KzReviewPanel *self)
{
  int current = kz_game_get_record (self->game)->n_played;
  GtkListBoxRow *selected = gtk_list_box_get_selected_row (self->list);

  kz_review_graph_show (self->graph, self->analysis, current);
  if (!selected || index_of (selected) != current)
    gtk_list_box_select_row (self->list, current < self->n_rows ? self->rows[current] : NULL);
}

static void
on_progress (KzReviewPanel *self)
{
  int n_judged = kz_analysis_get_n_judged (self->analysis);

  for (; self->n_rows < n_judged; self->n_rows++) {
    self->rows[self->n_rows] = new_row (self, self->n_rows);
    gtk_list_box_append (self->list, GTK_WIDGET (self->rows[self->n_rows]));
  }
  if (!kz_analysis_is_running (self->analysis))
    list_worst_moves (self);
  show_cursor (self);
}

static double
to_fraction (KzReviewPanel *self, int percent)
{
  return percent / 100.0;
}

static void
seek (KzReviewPanel *self, int index)
{
  if (index != kz_game_get_record (self->game)->n_played)
    kz_game_look (self->game, index);
}

static void
on_row_activated (KzReviewPanel *self, GtkListBoxRow *row)
{
  seek (self, index_of (row));
}

static void
on_stop (KzReviewPanel *self)
{
  kz_analysis_cancel (self->analysis);
}

static void
set_compact (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (KZ_REVIEW_PANEL (object)->graph),
                                       g_value_get_boolean (value) ? 56 : 130);
}

static void
kz_review_panel_dispose (GObject *object)
{
  KzReviewPanel *self = KZ_REVIEW_PANEL (object);

  g_clear_object (&self->analysis);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), KZ_TYPE_REVIEW_PANEL);
  G_OBJECT_CLASS (kz_review_panel_parent_class)->dispose (object);
}

static void
kz_review_panel_class_init (KzReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_review_panel_dispose;
  G_OBJECT_CLASS (klass)->set_property = set_compact;
  kz_install_field (klass, "analysis", KZ_TYPE_ANALYSIS, offsetof (KzReviewPanel, analysis));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, G_PARAM_WRITABLE));

  g_type_ensure (KZ_TYPE_REVIEW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/stones/kz-review-panel.ui");
  gtk_widget_class_bind_template_callback (widget_class, to_fraction);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, seek);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
kz_review_panel_init (KzReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KzReviewPanel *
kz_review_panel_new (KzGame *game, KzAnalysis *analysis)
{
  KzReviewPanel *self = g_object_new (KZ_TYPE_REVIEW_PANEL, NULL);

  self->game = g_object_ref (game);
  self->analysis = g_object_ref (analysis);
  kz_notify_properties (self);
  gtk_list_box_append (self->list, new_heading (_ ("All Moves")));
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (show_cursor), self, G_CONNECT_SWAPPED);
  show_cursor (self);
  return self;
}
