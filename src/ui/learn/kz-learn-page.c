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
  GObject *guide; /* the course or else the practice */
  KzCourse *course;
  KzPractice *practice;
  KzExercise *exercise;
  KzBoardController *table;

  KzStoneLayout *layout;
  GtkScrolledWindow *scroller;
  GtkLabel *task, *feedback, *standing, *progress;
  GtkWidget *hint_button, *solution_button, *reset_button, *explore_button, *next_button;
  GtkDropDown *set;
  GtkBox *panel;
  GtkWidget *ways, *more_button;
  GtkPopover *more;
};

G_DEFINE_FINAL_TYPE (KzLearnPage, kz_learn_page, KZ_TYPE_PAGE)

static gboolean
leads_to_a_game (KzLearnPage *self)
{
  return self->course && kz_course_is_at_last (self->course);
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
                                     : self->course                          ? KZ_AIDS_PREVIEW
                                                                             : KZ_AIDS_NONE,
                             .front = kz_exercise_get_color (self->exercise),
                             .insight.at_stake = kz_exercise_get_idea_cells (self->exercise),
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
  gboolean can_explore = self->practice && state == KZ_EXERCISE_SOLVED;

  kz_page_enable_action (KZ_PAGE (self), "reset", is_answered);
  kz_page_enable_action (KZ_PAGE (self), "undo", is_answered);
  kz_page_enable_action (KZ_PAGE (self), "review", can_explore);
  gtk_widget_set_visible (self->explore_button, can_explore);
  gtk_widget_set_visible (GTK_WIDGET (self->task), !can_explore);
  gtk_widget_set_visible (self->reset_button, is_answered);
  gtk_widget_set_visible (self->hint_button, can_help);
  gtk_widget_set_visible (self->solution_button, can_help);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), *gtk_label_get_text (self->feedback));
  g_object_set (self->layout, "panel-open", state == KZ_EXERCISE_SOLVED, NULL);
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
  gboolean asks = kz_exercise_get_state (self->exercise) == KZ_EXERCISE_ASKING ||
                  kz_exercise_get_state (self->exercise) == KZ_EXERCISE_EMPTY;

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

  g_object_get (self->guide, "title", &title, NULL);
  kz_page_set_status (KZ_PAGE (self), title);
  gtk_popover_popdown (self->more);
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
on_standing_changed (KzLearnPage *self)
{
  g_autofree char *standing = NULL;

  g_object_get (self->practice, "standing", &standing, NULL);
  kz_show_text (self->standing, *standing ? standing : NULL);
  kz_announce_state (GTK_WIDGET (self), "standing", standing);
}

static void
on_set_selected (KzLearnPage *self)
{
  int set;

  g_object_get (self->practice, "set", &set, NULL);
  if ((int) gtk_drop_down_get_selected (self->set) != set)
    kz_practice_choose_set (self->practice, gtk_drop_down_get_selected (self->set));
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

/* A column has room for one row of buttons, so the ways to other exercises go into a popover. */
static void
on_shape_changed (KzLearnPage *self)
{
  g_autoptr (GtkWidget) ways = g_object_ref (self->ways);
  gboolean narrow;

  g_object_get (self->layout, "narrow", &narrow, NULL);
  if (narrow == gtk_widget_get_visible (self->more_button))
    return;
  /* GTK cannot tell a screen reader of a widget that loses the focus between two parents. */
  if (gtk_widget_get_state_flags (ways) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->more_button, narrow);
  if (narrow) {
    gtk_box_remove (self->panel, ways);
    gtk_popover_set_child (self->more, ways);
  } else {
    gtk_popover_set_child (self->more, NULL);
    gtk_box_append (self->panel, ways);
  }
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
explore (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.explore-puzzle", NULL);
}

static void
step (KzLearnPage *self, int direction)
{
  if (self->course)
    kz_course_step (self->course, direction);
  else
    kz_practice_step (self->practice, direction);
}

static void
previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  step (self, -1);
}

static void
next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzLearnPage *self = data;

  if (leads_to_a_game (self))
    gtk_widget_activate_action (data, "win.first-game", NULL);
  else
    step (self, +1);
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
  g_clear_object (&self->guide);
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
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, standing);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, progress);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, explore_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, solution_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, reset_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, set);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, panel);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, ways);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, KzLearnPage, more);

  gtk_widget_class_bind_template_callback (widget_class, choose_height);
  gtk_widget_class_bind_template_callback (widget_class, choose_alignment);
  gtk_widget_class_bind_template_callback (widget_class, speak_feedback);
}

static void
kz_learn_page_init (KzLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_menu_button_set_name (GTK_MENU_BUTTON (self->more_button), _ ("More"));
  kz_listen (self->layout, "notify::narrow", on_shape_changed, self);
  kz_listen (self, "unmap", gtk_popover_popdown, self->more);
}

static void
set_up_practice (KzLearnPage *self)
{
  g_autoptr (GtkStringList) sets = gtk_string_list_new (NULL);

  for (int set = 0; set < KZ_N_SETS; set++)
    gtk_string_list_append (sets, kz_set_title (set));
  g_object_set (self->set, "model", sets, "visible", TRUE, NULL);
  kz_drop_down_set_up (self->set, _ ("Puzzles"));
  g_object_bind_property (self->practice, "set", self->set, "selected", G_BINDING_SYNC_CREATE);
  kz_listen (self->set, "notify::selected", on_set_selected, self);
  kz_listen (self->practice, "notify::standing", on_standing_changed, self);
  kz_listen (self, "map", kz_practice_refresh, self->practice);
}

KzPage *
kz_learn_page_new (const char *id, KzSessions *sessions)
{
  static const GActionEntry actions[] = { { "hint", hint },         { "solution", show_solution },
                                          { "reset", retry },       { "undo", retry },
                                          { "previous", previous }, { "next", next },
                                          { "review", explore },    { "new-game", new_game } };
  KzLearnPage *self = g_object_new (KZ_TYPE_LEARN_PAGE, NULL);
  KzPage *page = KZ_PAGE (self);

  self->settings = g_object_ref (kz_sessions_get_settings (sessions));
  if (g_str_equal (id, "lessons")) {
    self->course = kz_sessions_get_course (sessions);
    self->guide = g_object_ref (G_OBJECT (self->course));
    self->exercise = kz_course_get_exercise (self->course);
  } else {
    self->practice = kz_sessions_get_practice (sessions);
    self->guide = g_object_ref (G_OBJECT (self->practice));
    self->exercise = kz_practice_get_exercise (self->practice);
    set_up_practice (self);
  }
  self->table = kz_board_controller_new (page, self->layout, kz_exercise_get_game (self->exercise),
                                         self->settings);

  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), self);
  g_object_bind_property (self->guide, "progress", self->progress, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->exercise, "task", self->task, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->exercise, "feedback", self->feedback, "label",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->exercise, "notify::state", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->exercise, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kz_exercise_get_game (self->exercise), "notify::position",
                           G_CALLBACK (update_table), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->guide, "notify::title", G_CALLBACK (on_title_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (speak_task), NULL);
  on_changed (self);
  return page;
}
