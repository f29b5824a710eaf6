#include "kz-mines-page.h"

#include <glib/gi18n.h>

#include "common/kz-button.h"
#include "common/kz-compat.h"
#include "common/kz-dialog-watch.h"
#include "common/kz-side-game-layout.h"
#include "common/kz-sounds.h"
#include "common/kz-widgets.h"
#include "kz-mine-field.h"
#include "kz-mine-painter.h"
#include "kz-mines-new-game.h"

struct _KzMinesPage {
  KzPage parent_instance;

  GSettings *settings;
  KzMineGame *game;

  KzMineField *field;
  GtkToggleButton *flag_mode;
  KzSideGameLayout *stage;
  KzButton *pause;
  GtkLabel *counter, *clock;
  GtkWidget *paused;
};

G_DEFINE_FINAL_TYPE (KzMinesPage, kz_mines_page, KZ_TYPE_PAGE)

/* A click on a paused board only brings it back. Returns whether this is one. */
static gboolean
resumes (KzMinesPage *self)
{
  gboolean hidden = kz_mine_game_is_hidden (self->game);

  kz_mine_game_set_paused (self->game, FALSE);
  return hidden;
}

static void
on_marked (KzMinesPage *self, int cell)
{
  if (!resumes (self))
    kz_mine_game_flag (self->game, cell);
}

static void
on_activated (KzMinesPage *self, int cell)
{
  const KzMines *mines = kz_mine_game_get_state (self->game);
  KzMinesCell place = mines->cells[cell];
  gboolean flagging = gtk_toggle_button_get_active (self->flag_mode);

  if (resumes (self) || (flagging ? kz_mine_game_flag : kz_mine_game_open) (self->game, cell))
    return;
  if (mines->state >= KZ_MINES_WON)
    kz_page_say (KZ_PAGE (self), _ ("The game is over"));
  else if (flagging)
    kz_page_say (KZ_PAGE (self), _ ("Nothing opens while Flag is on"));
  else if (place.flag)
    kz_page_say (KZ_PAGE (self), _ ("A flagged cell cannot be opened"));
  else if (place.number > 0)
    kz_page_say (KZ_PAGE (self),
                 _ ("A number opens the cells around it once it has as many flags"));
}

static void
on_middle_clicked (KzMinesPage *self, int cell)
{
  if (!resumes (self) && kz_mine_game_get_state (self->game)->cells[cell].open)
    on_activated (self, cell);
}

static void
fill_ending (KzMinesPage *self, KzEnding *ending, gboolean won)
{
  g_autofree char *details = kz_mine_game_describe_end (self->game);

  kz_ending_set_stats (ending, kz_mine_game_get_stats (self->game), FALSE);
  kz_ending_tell (ending, won, won ? C_ ("Minesweeper", "You win") : _ ("You lose"), details);
  kz_set_class (ending, "lost", !won);
  kz_ending_add_button (ending, _ ("New Board"), "game.reset");
  if (won) {
    kz_ending_add_button (ending, _ ("Best Times"), "win.statistics");
  } else {
    kz_ending_add_button (ending, _ ("Try Again"), "game.try-again");
    kz_ending_add_button (ending, _ ("Undo"), "game.undo");
  }
}

static void
on_changed (KzMinesPage *self)
{
  KzMinesState state = kz_mine_game_get_state (self->game)->state;
  gboolean paused = kz_mine_game_is_paused (self->game);
  KzEnding *ending = kz_side_game_layout_set_over (self->stage, state >= KZ_MINES_WON);

  g_autofree char *board = kz_mine_game_name_board (self->game);
  g_autofree char *counter =
      g_strdup_printf (_ ("Mines: %d"), kz_mines_counter (kz_mine_game_get_state (self->game)));

  if (ending)
    fill_ending (self, ending, state == KZ_MINES_WON);
  g_object_set (self, "subtitle", board, "result", state == KZ_MINES_WON, NULL);
  gtk_label_set_text (self->counter, counter);
  gtk_widget_set_visible (self->paused, kz_mine_game_is_hidden (self->game));
  kz_page_enable_action (KZ_PAGE (self), "go-back", kz_mine_game_has_previous (self->game));
  kz_page_enable_action (KZ_PAGE (self), "undo", kz_mine_game_can_undo (self->game));
  kz_page_enable_action (KZ_PAGE (self), "try-again", state == KZ_MINES_LOST);
  kz_page_enable_action (KZ_PAGE (self), "pause", state == KZ_MINES_PLAYING);
  kz_notice_dismiss (kz_page_get_notice (KZ_PAGE (self)));
  kz_page_enable_action (KZ_PAGE (self), "hint", state == KZ_MINES_PLAYING && !paused);
  g_object_set (self->pause, "text", paused ? _ ("Resume") : _ ("Pause"), NULL);
  kz_set_class (self->pause, "suggested-action", paused);
}

/* The more cells open at once, the higher the note. */
static void
on_played (KzMinesPage *self, int n_opened)
{
  KzMinesState state = kz_mine_game_get_state (self->game)->state;

  if (state >= KZ_MINES_WON)
    kz_sound_play (self->settings, state == KZ_MINES_WON ? KZ_SOUND_WIN : KZ_SOUND_END, 0);
  else if (n_opened > 0)
    kz_sound_play (self->settings, KZ_SOUND_TURN, g_bit_storage (n_opened) - 1);
  else
    kz_sound_play (self->settings, KZ_SOUND_PLACE, 0);
}

static void
on_failed (KzMinesPage *self)
{
  KzNotice *notice = kz_page_get_notice (KZ_PAGE (self));

  kz_notice_show (
      notice, KZ_NOTICE_PROBLEM, "%s",
      _ ("No board without a guess was found in time. Choose fewer mines, or allow guessing."));
  kz_notice_add_button (notice, _ ("Allow"), "game.allow-guessing");
}

static void
on_flag_mode (KzMinesPage *self)
{
  g_autoptr (GdkCursor) cursor =
      gtk_toggle_button_get_active (self->flag_mode) ? kz_flag_cursor_new () : NULL;

  gtk_widget_set_cursor (GTK_WIDGET (self->field), cursor);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzMinesPage *self = data;
  int width = kz_mine_game_get_state (self->game)->width;
  g_autofree char *text = NULL;
  const char *proof;
  KzMinesHint found;

  if (!kz_mine_game_hint (self->game, &found)) {
    kz_page_say (KZ_PAGE (self), _ ("No simple argument settles a cell. You may have to guess."));
    return;
  }
  proof = !found.uses_total   ? _ ("by the framed numbers")
          : found.n_proof > 0 ? _ ("by the framed numbers and the count of mines")
                              : _ ("by the count of mines");
  /* Translators: %s is the proof, such as "by the framed numbers". */
  text = g_strdup_printf (found.is_mine ? _ ("Row %d, column %d is a mine, %s")
                                        : _ ("Row %d, column %d is safe, %s"),
                          found.cell / width + 1, found.cell % width + 1, proof);
  kz_page_set_status (KZ_PAGE (self), text);
  kz_mine_field_show_hint (self->field, &found);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzMinesPage *self = data;
  gboolean playing = kz_mine_game_get_state (self->game)->state == KZ_MINES_PLAYING;

  kz_mine_game_start (self->game, kz_mines_get_chosen_board (self->settings),
                      g_settings_get_boolean (self->settings, "mines-no-guess"));
  gtk_toggle_button_set_active (self->flag_mode, FALSE);
  kz_page_tell_of_reset (KZ_PAGE (self), playing);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_mine_game_go_back (KZ_MINES_PAGE (data)->game);
  kz_page_tell_of_going_back (data);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzMinesPage *self = data;

  if (kz_mine_game_get_state (self->game)->state == KZ_MINES_LOST)
    kz_mine_game_take_back (self->game);
  else
    go_back (action, parameter, self);
}

static void
try_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_mine_game_try_again (KZ_MINES_PAGE (data)->game);
}

static void
allow_guessing (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_mine_game_allow_guessing (KZ_MINES_PAGE (data)->game);
}

static void
toggle_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzMinesPage *self = data;

  kz_mine_game_set_paused (self->game, !kz_mine_game_is_paused (self->game));
  if (kz_mine_game_is_paused (self->game))
    kz_announce (data, _ ("Paused"));
}

static void
ask (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  kz_mines_ask_for_new_game (data, KZ_MINES_PAGE (data)->settings);
}

static void
follow_options (KzMinesPage *self)
{
  const KzMines *mines = kz_mine_game_get_state (self->game);
  KzMineBoard board = kz_mines_get_chosen_board (self->settings);

  if (mines->width == board.width && mines->height == board.height &&
      mines->n_mines == board.n_mines &&
      mines->no_guess == g_settings_get_boolean (self->settings, "mines-no-guess"))
    return;
  if (mines->state != KZ_MINES_PLAYING)
    reset (NULL, NULL, self);
  else
    kz_page_tell_of_next_game (KZ_PAGE (self));
}

static void
on_setting_changed (KzMinesPage *self, const char *key)
{
  if (g_str_has_prefix (key, "mines-"))
    follow_options (self);
}

static void
update_hold (KzMinesPage *self)
{
  kz_mine_game_set_held (self->game, !kz_page_is_in_front (KZ_PAGE (self)));
}

static void
kz_mines_page_dispose (GObject *object)
{
  g_clear_object (&KZ_MINES_PAGE (object)->game);
  g_clear_object (&KZ_MINES_PAGE (object)->settings);
  G_OBJECT_CLASS (kz_mines_page_parent_class)->dispose (object);
}

static void
kz_mines_page_class_init (KzMinesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_mines_page_dispose;

  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_MINE_FIELD);
  g_type_ensure (KZ_TYPE_SIDE_GAME_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/mines/kz-mines-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, field);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, flag_mode);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, stage);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, pause);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, counter);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, clock);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, paused);
  gtk_widget_class_bind_template_callback (widget_class, on_flag_mode);
  gtk_widget_class_bind_template_callback (widget_class, update_hold);
}

static void
kz_mines_page_init (KzMinesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_page_watch_dialogs (KZ_PAGE (self));
}

KzPage *
kz_mines_page_new (const char *game, KzSessions *sessions)
{
  static const GActionEntry actions[] = {
    { "new-game", ask },    { "start", reset },        { "reset", reset },
    { "go-back", go_back }, { "undo", undo },          { "try-again", try_again },
    { "hint", hint },       { "pause", toggle_pause }, { "allow-guessing", allow_guessing },
  };
  KzMinesPage *self = g_object_new (KZ_TYPE_MINES_PAGE, NULL);
  KzGridView *grid;

  self->settings = g_object_ref (kz_sessions_get_settings (sessions));
  self->game = g_object_ref (kz_sessions_get_mines (sessions));

  g_object_bind_property (self->game, "status", self, "status", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->game, "clock", self->clock, "label", G_BINDING_SYNC_CREATE);
  kz_mine_field_set_game (self->field, self->game);
  grid = kz_mine_field_get_grid (self->field);
  kz_side_game_layout_set_grid (self->stage, grid);
  kz_page_set_board (KZ_PAGE (self), grid);
  kz_page_add_actions (KZ_PAGE (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (grid, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (grid, "marked", G_CALLBACK (on_marked), self);
  g_signal_connect_swapped (grid, "middle-clicked", G_CALLBACK (on_middle_clicked), self);
  g_signal_connect_object (self->game, "notify::state", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
  if (kz_mine_game_get_state (self->game)->state == KZ_MINES_READY)
    follow_options (self);
  return KZ_PAGE (self);
}
