#include "kz-mines-page.h"

#include <glib/gi18n.h>

#include "common/kz-button.h"
#include "common/kz-widgets.h"
#include "kz-mine-field.h"
#include "kz-mine-painter.h"
#include "kz-properties.h"

struct _KzMinesPage {
  KzPage parent_instance;

  GSettings *settings;
  KzMineGame *game;

  KzMineField *field;
  GtkToggleButton *flag_mode;
  GtkDropDown *board;
  GtkStringList *board_names;
};

G_DEFINE_FINAL_TYPE (KzMinesPage, kz_mines_page, KZ_TYPE_PAGE)

char *
kz_mines_page_name_board (const char *id)
{
  int index = kz_mine_board_find (id);

  if (index < 0)
    return g_strdup (id);
  /* Translators: a board's width, its height and its mines, of which there are at least eight. */
  return g_strdup_printf (_ ("%d×%d, %d mines"), kz_mine_boards[index].width,
                          kz_mine_boards[index].height, kz_mine_boards[index].n_mines);
}

static void
on_marked (KzMinesPage *self, int cell)
{
  kz_mine_game_flag (self->game, cell);
}

static void
on_activated (KzMinesPage *self, int cell)
{
  const KzMines *mines = kz_mine_game_get_state (self->game);
  KzMinesCell place = mines->cells[cell];
  gboolean flagging = gtk_toggle_button_get_active (self->flag_mode) && !place.open;

  if ((flagging ? kz_mine_game_flag : kz_mine_game_open) (self->game, cell))
    return;
  if (mines->state >= KZ_MINES_WON)
    kz_page_say (KZ_PAGE (self), _ ("The game is over"));
  else if (place.flag)
    kz_page_say (KZ_PAGE (self), _ ("A flagged cell cannot be opened"));
  else if (place.number > 0)
    kz_page_say (KZ_PAGE (self),
                 _ ("A number opens the cells around it once it has as many flags"));
}

static void
on_failed (KzMinesPage *self)
{
  kz_page_say (KZ_PAGE (self), _ ("No board without a guess was found. Try another cell."));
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

static const KzMineBoard *
chosen_board (KzMinesPage *self)
{
  return &kz_mine_boards[g_settings_get_enum (self->settings, "mines-board")];
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzMinesPage *self = data;
  gboolean playing = kz_mine_game_get_state (self->game)->state == KZ_MINES_PLAYING;

  kz_mine_game_start (self->game, chosen_board (self),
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
on_options_changed (KzMinesPage *self)
{
  const KzMines *mines = kz_mine_game_get_state (self->game);

  if (kz_mine_game_get_board (self->game) == chosen_board (self) &&
      mines->no_guess == g_settings_get_boolean (self->settings, "mines-no-guess"))
    return;
  if (mines->state != KZ_MINES_PLAYING)
    reset (NULL, NULL, self);
  else
    kz_page_tell_of_next_game (KZ_PAGE (self));
}

static void
update_hold (KzMinesPage *self)
{
  kz_mine_game_set_held (self->game, !kz_page_is_seen (KZ_PAGE (self)));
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
  kz_install_field (klass, "game", KZ_TYPE_MINE_GAME, offsetof (KzMinesPage, game));

  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_MINE_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/mines/kz-mines-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, field);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, flag_mode);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, board);
  gtk_widget_class_bind_template_child (widget_class, KzMinesPage, board_names);
  gtk_widget_class_bind_template_callback (widget_class, on_flag_mode);
  gtk_widget_class_bind_template_callback (widget_class, update_hold);
}

static void
kz_mines_page_init (KzMinesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kz_drop_down_set_up (self->board, _ ("Board size"));
  for (int i = 0; i < KZ_MINE_BOARDS; i++)
    gtk_string_list_take (self->board_names, kz_mines_page_name_board (kz_mine_boards[i].id));
}

KzPage *
kz_mines_page_new (const char *game, const KzServices *services)
{
  static const GActionEntry actions[] = {
    { "reset", reset }, { "go-back", go_back }, { "undo", go_back }, { "hint", hint }
  };
  KzMinesPage *self = g_object_new (KZ_TYPE_MINES_PAGE, NULL);
  KzGridView *grid;

  self->settings = g_object_ref (services->settings);
  self->game = kz_mine_game_new (services->store);
  kz_notify_properties (self);
  kz_page_bind_status (KZ_PAGE (self), self->game, self->game);
  kz_mine_field_set_game (self->field, self->game);
  grid = kz_mine_field_get_grid (self->field);
  kz_bind_choice (self->board, self->settings, "mines-board");
  kz_page_set_board (KZ_PAGE (self), grid);
  kz_page_add_actions (KZ_PAGE (self), actions, G_N_ELEMENTS (actions), self);
  kz_page_bind_action (KZ_PAGE (self), "go-back", self->game, "has-previous");
  kz_page_bind_action (KZ_PAGE (self), "undo", self->game, "undoes-reset");
  kz_page_bind_action (KZ_PAGE (self), "hint", self->game, "playing");

  g_signal_connect_swapped (grid, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (grid, "marked", G_CALLBACK (on_marked), self);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (kz_notice_dismiss),
                           kz_page_get_notice (KZ_PAGE (self)), G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::mines-board", G_CALLBACK (on_options_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::mines-no-guess",
                           G_CALLBACK (on_options_changed), self, G_CONNECT_SWAPPED);
  if (kz_mine_game_get_state (self->game)->state == KZ_MINES_READY)
    on_options_changed (self);
  return KZ_PAGE (self);
}
