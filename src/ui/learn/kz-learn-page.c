#include "kz-learn-page.h"

#include <glib/gi18n.h>

#include "board/kz-board-controller.h"
#include "common/kz-compat.h"
#include "common/kz-sounds.h"
#include "common/kz-widgets.h"
#include "kz-course.h"
#include "kz-names.h"
#include "kz-signal.h"

#define PANEL_HEIGHT 380

struct _KzLearnPage {
  KzPage parent_instance;

  GSettings *settings;
  gboolean has_lessons;
  KzCourse *course;
  KzExercise *exercise;
  KzBoardController *table;

  KzStoneLayout *layout;
  GtkScrolledWindow *scroller;
  GtkLabel *task, *feedback, *progress;
  GtkWidget *hint_button, *solution_button, *reset_button, *next_button;
  GtkDropDown *set;
};

G_DEFINE_FINAL_TYPE (KzLearnPage, kz_learn_page, KZ_TYPE_PAGE)

static gboolean
leads_to_a_game (KzLearnPage *self)
{
  return self->has_lessons && kz_course_is_at_last (self->course);
}

static void
update_table (KzLearnPage *self)
{
  KzGame *game = kz_exercise_get_game (self->exercise);
  const KzMove *miss = kz_exercise_get_miss (self->exercise);
  int hinted = kz_exercise_get_hinted_cell (self->exercise);
  /* A preview would give a puzzle away. */
  KzBoardSetting setting = { .open = kz_exercise_get_state (self->exercise) == KZ_EXERCISE_ASKING,
                             .aids = kz_exercise_shows_aids (self->exercise) ? KZ_AIDS_ALL
                                     : self->has_lessons                     ? KZ_AIDS_PREVIEW
                                                                             : KZ_AIDS_NONE,
                             .front = kz_exercise_get_color (self->exercise),
                             .offers_first_mark = miss != NULL };

  if (miss)
    setting.marks[setting.n_marks++] = (KzMark){ KZ_MARK_PLAYED, *miss, "?" };
  else if (hinted != KZ_OFF_BOARD)
    setting.marks[setting.n_marks++] = (KzMark){ KZ_MARK_ADVISED, { 0, hinted } };
  kz_board_controller_set (self->table, &setting);
  g_object_set (self, "subtitle", kz_rule_name (kz_game_get_rules (game)), NULL);
}

static void
on_changed (KzLearnPage *self)
{
  KzExerciseState state = kz_exercise_get_state (self->exercise);

  gboolean is_answered = state == KZ_EXERCISE_FAILED || state == KZ_EXERCISE_SOLVED;
  gboolean can_help = state == KZ_EXERCISE_ASKING || state == KZ_EXERCISE_FAILED;

  kz_page_enable_action (KZ_PAGE (self), "reset", is_answered);
  kz_page_enable_action (KZ_PAGE (self), "undo", is_answered);
  gtk_widget_set_visible (self->reset_button, is_answered);
  gtk_widget_set_visible (self->hint_button, can_help);
  gtk_widget_set_visible (self->solution_button, can_help);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), *gtk_label_get_text (self->feedback));
  update_table (self);
  kz_notice_dismiss (kz_page_get_notice (KZ_PAGE (self)));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  kz_set_class (self->feedback, "right", state == KZ_EXERCISE_SOLVED);
  kz_set_class (self->next_button, "suggested-action", state == KZ_EXERCISE_SOLVED);
  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        leads_to_a_game (self) ? _ ("Play the Computer") : _ ("Next"));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (state == KZ_EXERCISE_SOLVED   ? self->next_button
                           : state == KZ_EXERCISE_FAILED ? self->reset_button
                                                         : GTK_WIDGET (self));
}

static void
on_solved (KzLearnPage *self)
{
  kz_sound_play (self->settings, KZ_SOUND_WIN, 0);
}

/* An exercise has no use for the move's number, and an answered one none for its title. */
static void
speak_task (KzLearnPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean asks = kz_exercise_get_state (self->exercise) == KZ_EXERCISE_ASKING;

  kz_announce_state (widget, "place", "");
  if (asks)
    kz_page_speak (KZ_PAGE (self));
  else
    kz_announce_state (widget, "status", "");
  kz_announce_state (widget, "task", asks ? gtk_label_get_text (self->task) : "");
}

static void
on_title_changed (KzLearnPage *self)
{
  g_autofree char *title = NULL;

  g_object_get (self->course, "title", &title, NULL);
  kz_page_set_status (KZ_PAGE (self), title);
  speak_task (self);
}

static void
speak_feedback (KzLearnPage *self)
{
  /* It comes again after the reply. */
  if (self->exercise && kz_exercise_get_state (self->exercise) != KZ_EXERCISE_PLAYING)
    kz_announce_state (GTK_WIDGET (self), "feedback", gtk_label_get_text (self->feedback));
}

static void
on_chosen (KzLearnPage *self, int stone, int cell)
{
  g_autoptr (GError) error = NULL;

  if (!kz_exercise_try (self->exercise, (KzMove){ stone, cell }, &error))
    kz_page_say (KZ_PAGE (self), error->message);
}

static void
on_set_selected (KzLearnPage *self)
{
  kz_course_choose_set (self->course, gtk_drop_down_get_selected (self->set));
}

/* Beside the board, the panel keeps its buttons near the text, and in one place. */
static int
choose_height (KzLearnPage *self, gboolean narrow)
{
  return narrow ? -1 : PANEL_HEIGHT;
}

static GtkAlign
choose_alignment (KzLearnPage *self, gboolean narrow)
{
  return narrow ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER;
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_exercise_hint (KZ_LEARN_PAGE (self)->exercise);
}

static void
show_solution (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_exercise_show_solution (KZ_LEARN_PAGE (self)->exercise);
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_exercise_retry (KZ_LEARN_PAGE (self)->exercise);
}

static void
previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_course_step (KZ_LEARN_PAGE (self)->course, -1);
}

static void
next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzLearnPage *self = data;

  if (leads_to_a_game (self))
    gtk_widget_activate_action (data, "win.first-game", NULL);
  else if (!self->has_lessons && gtk_drop_down_get_selected (self->set) == KZ_SET_DAILY)
    gtk_drop_down_set_selected (self->set, 1);
  else
    kz_course_step (self->course, +1);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.leave", NULL);
  gtk_widget_activate_action (GTK_WIDGET (gtk_widget_get_root (self)), "game.new-game", NULL);
}

static void
kz_learn_page_dispose (GObject *object)
{
  KzLearnPage *self = KZ_LEARN_PAGE (object);

  g_clear_object (&self->table);
  g_clear_object (&self->course);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (kz_learn_page_parent_class)->dispose (object);
}

static void
kz_learn_page_class_init (KzLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_learn_page_dispose;

  g_type_ensure (KZ_TYPE_STONE_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/learn/kz-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, layout);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, task);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, feedback);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, progress);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, solution_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, reset_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, set);

  gtk_widget_class_bind_template_callback (widget_class, choose_height);
  gtk_widget_class_bind_template_callback (widget_class, choose_alignment);
  gtk_widget_class_bind_template_callback (widget_class, speak_feedback);
  gtk_widget_class_bind_template_callback (widget_class, on_set_selected);
}

static void
kz_learn_page_init (KzLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_drop_down_set_up (self->set, _ ("Puzzles"));
}

KzPage *
kz_learn_page_new (const char *id, KzSessions *sessions)
{
  static const GActionEntry actions[] = { { "hint", hint },         { "solution", show_solution },
                                          { "reset", retry },       { "undo", retry },
                                          { "previous", previous }, { "next", next },
                                          { "new-game", new_game } };
  KzLearnPage *self = g_object_new (KZ_TYPE_LEARN_PAGE, NULL);
  KzPage *page = KZ_PAGE (self);

  self->settings = g_object_ref (kz_sessions_get_settings (sessions));
  self->has_lessons = g_str_equal (id, "lessons");
  self->course = g_object_ref (kz_sessions_get_course (sessions, self->has_lessons));
  self->exercise = kz_course_get_exercise (self->course);
  self->table = kz_board_controller_new (page, self->layout, kz_exercise_get_game (self->exercise),
                                         self->settings);
  gtk_widget_set_visible (GTK_WIDGET (self->set), !self->has_lessons);
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  g_object_bind_property (self->course, "progress", self->progress, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->exercise, "task", self->task, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->exercise, "feedback", self->feedback, "label",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->exercise, "notify::state", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->exercise, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kz_exercise_get_game (self->exercise), "notify::position",
                           G_CALLBACK (update_table), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->course, "notify::title", G_CALLBACK (on_title_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (speak_task), NULL);
  on_changed (self);
  return page;
}
