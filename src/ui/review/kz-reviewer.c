#include "kz-reviewer.h"

#include "kz-explain.h"
#include "kz-review-panel.h"
#include "kz-signal.h"

struct _KzReviewer {
  GObject parent_instance;

  KzPage *page; /* owns this, and keeps the next three alive */
  KzMatch *match;
  KzStore *store;
  GtkBox *panels;

  KzReview *study; /* NULL unless a review is open */
  GtkWidget *panel;
};

G_DEFINE_FINAL_TYPE (KzReviewer, kz_reviewer, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce_change (KzReviewer *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
update_hold (KzReviewer *self)
{
  if (self->study)
    kz_review_set_held (self->study, !kz_page_is_seen (self->page));
}

/* Returns the open review, or NULL. */
KzReview *
kz_reviewer_follow_match (KzReviewer *self)
{
  if (kz_match_is_reviewing (self->match) && !self->study) {
    self->study = kz_review_new (self->match, self->store);
    if (!self->panel)
      gtk_box_prepend (self->panels, self->panel = g_object_new (KZ_TYPE_REVIEW_PANEL, NULL));
    kz_review_panel_set_study (KZ_REVIEW_PANEL (self->panel), self->study);
    update_hold (self);
    g_signal_connect_object (self->study, "changed", G_CALLBACK (announce_change), self,
                             G_CONNECT_SWAPPED);
    gtk_widget_set_visible (GTK_WIDGET (self->panels), TRUE);
    gtk_widget_grab_focus (self->panel);
  } else if (!kz_match_is_reviewing (self->match) && self->study) {
    g_autoptr (KzReview) study = g_steal_pointer (&self->study);

    g_signal_handlers_disconnect_by_data (study, self);
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
    kz_review_panel_set_study (KZ_REVIEW_PANEL (self->panel), NULL);
    kz_review_set_held (study, TRUE);
  }
  return self->study;
}

void
kz_reviewer_fill_setting (KzReviewer *self, KzBoardSetting *setting)
{
  const KzFinding *finding = kz_review_get_finding (self->study);
  gboolean hides_answer = kz_review_hides_answer (self->study);
  KzGrade grade = finding ? kz_grade (finding->judgement.loss) : KZ_GRADE_BEST;

  setting->open = kz_review_takes_moves (self->study);
  if (finding && grade > KZ_GRADE_BEST && !hides_answer)
    setting->marks[setting->n_marks++] = (KzMark){ KZ_MARK_ADVISED, finding->judgement.best };
  if (finding)
    setting->marks[setting->n_marks++] =
        (KzMark){ KZ_MARK_PLAYED, finding->judgement.played, kz_grade_mark (grade) };
  if (!hides_answer) {
    setting->cell_values = kz_live_get_cells (kz_review_get_live (self->study));
    setting->stone_values = kz_live_get_stones (kz_review_get_live (self->study));
  }
}

gboolean
kz_reviewer_try (KzReviewer *self, KzMove move, GError **error)
{
  /* After a click, Left and Right must still step through the game. */
  if (!gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (self->panel))))
    gtk_widget_grab_focus (self->panel);
  return kz_review_try (self->study, move, error);
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *name = g_action_get_name (G_ACTION (action));
  KzReview *study = KZ_REVIEWER (data)->study;

  if (study && g_str_equal (name, "back"))
    kz_review_back (study);
  else if (study && g_str_equal (name, "play-out"))
    kz_review_play_out (study);
  else if (study && g_str_equal (name, "drill"))
    kz_review_drill_next (study);
  else if (study)
    kz_review_give_up (study);
}

/* These serve the list of moves during play, too. */
static gboolean
on_key (KzReviewer *self, guint key, guint code, GdkModifierType state)
{
  if (!kz_match_is_looking (self->match) || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    kz_match_undo (self->match);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    kz_match_redo (self->match);
  else if (key != GDK_KEY_Escape)
    return FALSE;
  else if (!self->study || !kz_review_back (self->study))
    kz_match_stop_looking (self->match, FALSE);
  return TRUE;
}

static void
kz_reviewer_dispose (GObject *object)
{
  g_clear_object (&KZ_REVIEWER (object)->study);
  G_OBJECT_CLASS (kz_reviewer_parent_class)->dispose (object);
}

static void
kz_reviewer_class_init (KzReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_reviewer_dispose;
  changed_signal = KZ_SIGNAL_NEW (klass, "changed", 0);
}

static void
kz_reviewer_init (KzReviewer *self)
{
}

/* The review's panel goes into `panels`. */
KzReviewer *
kz_reviewer_new (KzPage *page, KzMatch *match, KzStore *store, GtkBox *panels)
{
  static const GActionEntry actions[] = { { "back", on_action },
                                          { "play-out", on_action },
                                          { "drill", on_action },
                                          { "give-up", on_action } };
  KzReviewer *self = g_object_new (KZ_TYPE_REVIEWER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->page = page;
  self->match = match;
  self->store = store;
  self->panels = panels;
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (page), keys);
  g_signal_connect_object (page, "seen-changed", G_CALLBACK (update_hold), self, G_CONNECT_SWAPPED);
  return self;
}
