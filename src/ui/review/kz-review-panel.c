#include "kz-review-panel.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-comment.h"
#include "kz-line-view.h"
#include "kz-lines.h"
#include "kz-review-graph.h"
#include "kz-schedule.h"
#include "kz-signal.h"
#include "kz-story-view.h"

struct _KzReviewPanel {
  GtkBox parent_instance;

  KzReview *review;
  KzPosition position; /* that `line` is for */
  KzLineShown line;
  int place;

  GtkWidget *tools, *summary, *drill, *mistake, *back, *give_up, *next, *chart, *extras;
  KzReviewGraph *graph;
  GtkProgressBar *progress;
  KzStoryView *story;
  GtkLabel *explanation;
  KzLineView *played, *best;
};

G_DEFINE_FINAL_TYPE (KzReviewPanel, kz_review_panel, GTK_TYPE_BOX)

static guint line_shown_signal;

static void
go_to (KzReviewPanel *self, int place)
{
  kz_review_go_to (self->review, place);
}

static void
on_line_pointed (KzReviewPanel *self, int n_moves, KzLineView *view)
{
  self->line = (KzLineShown){ view == self->best, n_moves };
  g_signal_emit (self, line_shown_signal, 0);
}

static void
on_line_chosen (KzReviewPanel *self, int n_moves, KzLineView *view)
{
  const KzAppraisal *appraisal = kz_review_get_appraisal (self->review);

  if (appraisal)
    kz_review_play_out (self->review, kz_appraisal_get_line (appraisal, view == self->best),
                        n_moves);
}

KzLineShown
kz_review_panel_get_line (KzReviewPanel *self)
{
  return self->line;
}

/* Forwards goes along the played line, and backwards along the best. */
void
kz_review_panel_step_line (KzReviewPanel *self, int direction)
{
  const KzAppraisal *appraisal = kz_review_get_appraisal (self->review);
  int n = (self->line.is_best ? -self->line.n_moves : self->line.n_moves) + direction;
  const KzLine *line = appraisal ? kz_appraisal_get_line (appraisal, n < 0) : NULL;

  if (!line || ABS (n) > MIN (kz_line_length (line), KZ_MAX_GHOSTS))
    return;
  if (n != 0)
    kz_announce (GTK_WIDGET (self),
                 appraisal->rules->format (kz_line_move (line, ABS (n) - 1)).text);
  on_line_pointed (self, ABS (n), n < 0 ? self->best : self->played);
}

static char *
explain (KzReview *review)
{
  const KzAppraisal *appraisal = kz_review_get_appraisal (review);
  g_auto (KzComment) comment = { 0 };

  if (kz_review_get_drill (review))
    return kz_drill_explain (kz_review_get_drill (review));
  if (kz_review_is_trying (review))
    return g_strdup (_ ("You are trying a line. The game stays as it was."));
  if (!appraisal || !appraisal->has_played)
    return NULL;
  comment = kz_comment_on (appraisal);
  if (!comment.reason && comment.quality > KZ_QUALITY_GOOD)
    comment.reason =
        g_strdup (_ ("No simple reason stands out. The board shows the play that is expected."));
  return g_strdup_printf ("%s %s%s%s", kz_quality_mark (comment.quality),
                          kz_quality_name (comment.quality), comment.reason ? " · " : "",
                          comment.reason ? comment.reason : "");
}

static void
show_lines (KzReviewPanel *self, const KzAppraisal *appraisal)
{
  gboolean has_played = appraisal && appraisal->has_played;
  gboolean has_better =
      appraisal &&
      (!has_played || kz_quality_of_loss (kz_appraisal_get_loss (appraisal)) > KZ_QUALITY_BEST);

  if (!appraisal || !kz_position_equal (&appraisal->position, &self->position))
    self->line.n_moves = 0;
  if (appraisal)
    self->position = appraisal->position;
  kz_line_view_show (self->played, _ ("Expected after the played move"), appraisal,
                     has_played ? &appraisal->played : NULL,
                     self->line.is_best ? 0 : self->line.n_moves);
  kz_line_view_show (self->best, _ ("Expected after the best move"), appraisal,
                     has_better ? kz_appraisal_get_best (appraisal) : NULL,
                     self->line.is_best ? self->line.n_moves : 0);
}

/* It is spoken when it comes, and not each time that its figures improve. */
static void
show_story (KzReviewPanel *self, gboolean wanted)
{
  gboolean was_shown = gtk_widget_get_visible (GTK_WIDGET (self->story));
  g_autofree char *spoken = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->story), wanted);
  if (wanted)
    kz_story_view_show (self->story, self->review);
  if (!wanted || was_shown)
    return;
  spoken = kz_story_view_describe (self->story);
  kz_announce_state (GTK_WIDGET (self), "explanation", spoken);
}

static void
show_tools (KzReviewPanel *self, KzReview *review)
{
  KzDrill *drill = kz_review_get_drill (review);
  gboolean is_story = kz_review_shows_story (review), is_trying = kz_review_is_trying (review);
  gboolean is_move = !drill && !is_story && !is_trying;

  gtk_widget_set_visible (self->summary, is_move);
  gtk_widget_set_visible (self->mistake, is_move);
  gtk_widget_set_visible (self->drill, is_story);
  gtk_widget_set_visible (self->back, is_trying && !drill);
  gtk_widget_set_visible (self->give_up, drill && kz_drill_get_state (drill) < KZ_DRILL_SOLVED);
  gtk_widget_set_visible (self->next, drill != NULL);
  gtk_widget_set_visible (self->extras, !drill && !is_story);
}

/* After any change of the review. Where the panel `is_low`, the words come before the graph. */
void
kz_review_panel_show (KzReviewPanel *self, KzReview *review, gboolean is_low)
{
  KzAnalysis *analysis = kz_review_get_analysis (review);
  const KzStudy *study = kz_analysis_get_study (analysis);
  gboolean is_story = kz_review_shows_story (review);
  g_autofree char *explanation = is_story ? NULL : explain (review);

  g_set_object (&self->review, review);
  if (explanation && (self->place != kz_review_get_place (review) ||
                      !g_str_equal (explanation, gtk_label_get_text (self->explanation))))
    kz_announce_state (GTK_WIDGET (self), "explanation", explanation);
  self->place = kz_review_get_place (review);
  kz_show_text (self->explanation, explanation);
  show_story (self, is_story && kz_study_get (study, study->first));
  show_lines (self, is_story ? NULL : kz_review_get_appraisal (review));
  show_tools (self, review);
  if (gtk_widget_get_prev_sibling (self->chart) != (is_low ? self->extras : self->tools))
    gtk_box_reorder_child_after (GTK_BOX (self), self->chart, is_low ? self->extras : self->tools);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), !study->finished);
  gtk_progress_bar_set_fraction (self->progress, kz_study_get_progress (study));
  kz_review_graph_show (self->graph, analysis, self->place);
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
  line_shown_signal = KZ_SIGNAL_NEW (klass, "line-shown", 0);
  g_type_ensure (KZ_TYPE_LINE_VIEW);
  g_type_ensure (KZ_TYPE_REVIEW_GRAPH);
  g_type_ensure (KZ_TYPE_STORY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/review/kz-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, drill);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, mistake);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, back);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, give_up);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, next);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, chart);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, extras);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, story);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, played);
  gtk_widget_class_bind_template_child (widget_class, KzReviewPanel, best);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, on_line_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
}

static void
kz_review_panel_init (KzReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
