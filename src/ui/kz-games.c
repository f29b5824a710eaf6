#include "kz-games.h"

#include <glib/gi18n.h>

#include "concentration/kz-concentration-page.h"
#include "dialogs/kz-help.h"
#include "kz-mine-game.h"
#include "learn/kz-learn-page.h"
#include "mines/kz-mines-page.h"
#include "play/kz-stone-page.h"

const KzGameInfo kz_lessons_info = { "lessons", N_ ("Learn to Play"), kz_learn_page_new,
                                     kz_help_kazuhasami };
const KzGameInfo kz_puzzles_info = { "puzzles", N_ ("Puzzles"), kz_learn_page_new,
                                     kz_help_kazuhasami };

/* NULL if there is no such game. */
const KzGameInfo *
kz_games_find (const char *id)
{
  static const KzGameInfo games[] = {
    { "kazuhasami", N_ ("Kazuhasami"), kz_stone_page_new, kz_help_kazuhasami },
    { "reversi", N_ ("Reversi"), kz_stone_page_new, kz_help_reversi },
    { "concentration", N_ ("Concentration"), kz_concentration_page_new, kz_help_concentration },
    { "minesweeper", N_ ("Minesweeper"), kz_mines_page_new, kz_help_minesweeper,
      kz_mine_board_name },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    if (g_str_equal (id, games[i].id))
      return &games[i];
  }
  return NULL;
}
