#include "kz-review-panel.h"

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-explain.h"
#include "kz-review-graph.h"

struct _KzReviewPanel {
  GtkBox parent_instance;

  KzReview *review;
  int place;

  GtkLabel *explanation, *summary;
  GtkWidget *play_out, *give_up, *next, *back, *play_on, *drill;
  KzReviewGraph *graph;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (KzReviewPanel, kz_review_panel, GTK_TYPE_BOX)

static void
go_to (KzReviewPanel *self, int place)
{
  kz_review_go_to (self->review, place);
}

/* After any change of the review. */
void
kz_review_panel_show (KzReviewPanel *self, KzReview *review)
{
  KzAnalysis *analysis = kz_review_get_analysis (review);
  g_autofree char *explanation = kz_review_explain (review),
                  *summary = kz_review_summarise (review);
  gboolean drilling = kz_review_is_drilling (review);

  g_set_object (&self->review, review);
  if (self->place != kz_review_get_place (review) ||
      !g_str_equal (explanation, gtk_label_get_text (self->explanation)))
    kz_announce_state (GTK_WIDGET (self), "explanation", explanation);
  self->place = kz_review_get_place (review);
  kz_set_text (self->explanation, explanation);
  kz_set_text (self->summary, summary);
  gtk_widget_set_visible (self->play_out, kz_review_can_play_out (review));
  gtk_widget_set_visible (self->give_up, kz_review_hides_answer (review));
  gtk_widget_set_visible (self->next, drilling);
  gtk_widget_set_visible (self->back, kz_review_is_trying (review) && !drilling);
  gtk_widget_set_visible (self->play_on, !drilling);
  gtk_widget_set_visible (self->drill, kz_review_can_drill (review));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), kz_analysis_is_running (analysis));
  gtk_progress_bar_set_fraction (self->progress, kz_analysis_get_percent (analysis) / 100.0);
  kz_review_graph_show (self->graph, analysis, self->place);
}

void
kz_review_fill_setting (KzReview *review, KzBoardSetting *setting)
{
  const KzFinding *finding = kz_review_get_finding (review);
  gboolean hides_answer = kz_review_hides_answer (review);
  KzGrade grade = finding ? kz_grade (finding->judgement.loss) : KZ_GRADE_BEST;

  if (finding && grade > KZ_GRADE_BEST && !hides_answer)
    setting->marks[setting->n_marks++] = (KzMark){ KZ_MARK_ADVISED, finding->judgement.best };
  if (finding)
    setting->marks[setting->n_marks++] =
        (KzMark){ KZ_MARK_PLAYED, finding->judgement.played, kz_grade_mark (grade) };
  if (!hides_answer) {
    setting->cell_values = kz_live_get_cells (kz_review_get_live (review));
    setting->stone_values = kz_live_get_stones (kz_review_get_live (review));
  }
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer viewer)
{
  const char *name = g_action_get_name (G_ACTION (action));
  KzReview *review = kz_viewer_get_review (viewer);

  if (review && g_str_equal (name, "back"))
    kz_review_back (review);
  else if (review && g_str_equal (name, "play-out"))
    kz_review_play_out (review);
  else if (review && g_str_equal (name, "drill"))
    kz_review_drill_next (review);
  else if (review)
    kz_review_give_up (review);
}

void
kz_review_actions_add (KzPage *page, KzViewer *viewer)
{
  static const GActionEntry actions[] = { { "back", on_action },
                                          { "play-out", on_action },
                                          { "drill", on_action },
                                          { "give-up", on_action } };

  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), viewer);
}

static void
kz_review_panel_dispose (GObject *object)
{
  g_clear_object (&KZ_REVIEW_PANEL (object)->review);
  G_OBJECT_CLASS (kz_review_panel_parent_class)->dispose (object);
}

static void
kz_review_panel_class_init (KzReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_review_panel_dispose;
  g_type_ensure (KZ_TYPE_REVIEW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/review/kz-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, play_out);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, give_up);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, next);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, back);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, play_on);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, drill);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, progress);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
}

static void
kz_review_panel_init (KzReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
