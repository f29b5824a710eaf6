#include "kz-story-view.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-quality.h"
#include "kz-story.h"

/* After those of the two sides. */
enum {
  TURNING_POINT = 2,
  BEST_MOVE,
  N_ROWS
};

typedef struct {
  GtkWidget *button;
  GtkLabel *title, *detail;
} Row;

struct _KzStoryView {
  GtkBox parent_instance;

  Row rows[N_ROWS];
};

G_DEFINE_FINAL_TYPE (KzStoryView, kz_story_view, GTK_TYPE_BOX)

static void
kz_story_view_class_init (KzStoryViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "storyview");
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "css-classes", (const char *[]){ css_class, NULL }, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
kz_story_view_init (KzStoryView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (Row *row = self->rows; row < self->rows + N_ROWS; row++) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

    row->title = add_label (box, "heading");
    row->detail = add_label (box, "caption");
    row->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click",
                                FALSE, NULL);
    gtk_box_append (GTK_BOX (self), row->button);
  }
}

static void
show_row (Row *row, const char *title, const char *detail, int index)
{
  g_autofree char *name = g_strjoin (", ", title, detail, NULL);

  kz_set_text (row->title, title);
  kz_set_text (row->detail, detail);
  kz_set_name (row->button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row->button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row->button), "game.review-move");
}

static char *
count_mistakes (const int counts[KZ_QUALITIES])
{
  /* Translators: three counts. */
  return g_strdup_printf (_ ("Blunders %d · Mistakes %d · Inaccuracies %d"),
                          counts[KZ_QUALITY_BLUNDER], counts[KZ_QUALITY_MISTAKE],
                          counts[KZ_QUALITY_INACCURACY]);
}

static void
show_move (Row *row, KzReview *review, const char *title, int index)
{
  const KzRecord *record = kz_analysis_get_record (kz_review_get_analysis (review));
  g_autofree char *detail = NULL;

  gtk_widget_set_visible (row->button, index >= 0);
  if (index < 0)
    return;
  /* Translators: a move's number, who played it, and the move. */
  detail = g_strdup_printf (
      _ ("Move %d: %s, %s"), kz_record_move_number (record, index),
      kz_side_name (kz_review_get_details (review), kz_record_position (record, index).to_move),
      record->rules->format (record->moves[index]).text);
  show_row (row, title, detail, index);
}

/* For a screen reader. */
char *
kz_story_view_describe (KzStoryView *self)
{
  GString *text = g_string_new (NULL);

  for (Row *row = self->rows; row < self->rows + N_ROWS; row++) {
    if (gtk_widget_get_visible (row->button))
      g_string_append_printf (text, "%s, %s\n", gtk_label_get_text (row->title),
                              gtk_label_get_text (row->detail));
  }
  return g_string_free (text, FALSE);
}

/* The study must have its first values. */
void
kz_story_view_show (KzStoryView *self, KzReview *review)
{
  const KzStudy *study = kz_analysis_get_study (kz_review_get_analysis (review));
  KzStory story = kz_story_of (study);

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    /* Translators: a player, and a percentage. */
    g_autofree char *title = g_strdup_printf (_ ("%s: accuracy %d%%"),
                                              kz_side_name (kz_review_get_details (review), color),
                                              story.sides[color].accuracy);
    g_autofree char *detail = count_mistakes (story.sides[color].counts);
    int worst = study->record.n_moves;

    kz_story_find_worst (study, &color, &worst, 1);
    show_row (&self->rows[color], title, detail, worst);
    gtk_widget_set_visible (self->rows[color].button, story.sides[color].n_moves > 0);
  }
  show_move (&self->rows[TURNING_POINT], review, _ ("Turning Point"), story.turning_point);
  show_move (&self->rows[BEST_MOVE], review, _ ("Best Move of the Game"), story.best_move);
}
