#include "kz-mines-new-game.h"

#include <glib/gi18n.h>

#include "common/kz-new-game.h"
#include "common/kz-widgets.h"

/* With a greater share of mines, boards that need no guess become rare. */
#define CROWDED_PERCENT 22

/* The custom board's settings, which its adjustments are named after. */
static const char *const figures[] = { "mines-width", "mines-height", "mines-count" };

KzMineBoard
kz_mines_get_chosen_board (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "mines-board");
  KzMineBoard board;

  if (kz_mine_board_parse (id, &board))
    return board;
  board.width = g_settings_get_int (settings, "mines-width");
  board.height = g_settings_get_int (settings, "mines-height");
  board.n_mines = MIN (g_settings_get_int (settings, "mines-count"),
                       board.width * board.height - KZ_MINES_KEPT_CLEAR);
  return board;
}

/* In the order of the setting's values. */
static void
list_boards (GtkStringList *names)
{
  static const char *const ids[] = { "9x9-8",  "9x9-9",    "9x9-10",  "9x9-11",
                                     "9x9-12", "16x16-40", "30x16-99" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    gtk_string_list_take (names, kz_mine_board_name (ids[i]));
  gtk_string_list_append (names, _ ("Custom"));
}

static void
follow_choices (GtkBuilder *builder, const char *key, GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "mines-board");
  gboolean custom = g_str_equal (id, "custom");
  KzMineBoard board = kz_mines_get_chosen_board (settings);
  gboolean crowded = 100 * board.n_mines > CROWDED_PERCENT * board.width * board.height;
  GtkAdjustment *count = GTK_ADJUSTMENT (gtk_builder_get_object (builder, "mines-count"));

  if (custom) {
    gtk_adjustment_set_upper (count, board.width * board.height - KZ_MINES_KEPT_CLEAR);
    gtk_adjustment_set_value (count, board.n_mines);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++) {
    GtkAdjustment *range = GTK_ADJUSTMENT (gtk_builder_get_object (builder, figures[i]));
    g_autofree char *row = g_strconcat (figures[i], "-row", NULL);
    g_autofree char *limits =
        g_strdup_printf (_ ("%d to %d"), (int) gtk_adjustment_get_lower (range),
                         (int) gtk_adjustment_get_upper (range));

    g_object_set (gtk_builder_get_object (builder, row), "visible", custom, "subtitle", limits,
                  NULL);
  }
  g_object_set (gtk_builder_get_object (builder, "no-guess-row"), "subtitle",
                crowded ? _ ("With so many mines, such a board may not be found")
                        : _ ("Every board can be finished by logic"),
                NULL);
}

void
kz_mines_ask_for_new_game (KzPage *page, GSettings *settings)
{
  KzNewGame *dialog = kz_new_game_new (page, settings);
  GSettings *choices = kz_new_game_get_settings (dialog);
  GtkBuilder *builder = gtk_builder_new_from_resource (KZ_RESOURCES "/mines/kz-mines-new-game.ui");

  g_object_set_data_full (G_OBJECT (dialog), "builder", builder, g_object_unref);
  list_boards (GTK_STRING_LIST (gtk_builder_get_object (builder, "boards")));
  g_signal_connect_object (choices, "changed", G_CALLBACK (follow_choices), builder,
                           G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    g_settings_bind (choices, figures[i], gtk_builder_get_object (builder, figures[i]), "value",
                     G_SETTINGS_BIND_DEFAULT);
  kz_bind_choice (gtk_builder_get_object (builder, "mines-board"), choices, "mines-board");
  g_settings_bind (choices, "mines-no-guess", gtk_builder_get_object (builder, "mines-no-guess"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  follow_choices (builder, NULL, choices);
  kz_new_game_present (dialog, gtk_builder_get_object (builder, "group"));
}
