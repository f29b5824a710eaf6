/* The parts of a stone page. */

#pragma once

#include "stones/kz-board.h"
#include "stones/kz-stone-page.h"

static inline gpointer
part_of (KzStonePage *page, const char *name)
{
  return gtk_widget_get_template_child (GTK_WIDGET (page), KZ_TYPE_STONE_PAGE, name);
}

static inline KzMatch *
match_of (KzStonePage *page)
{
  return kz_session_get_match (kz_stone_page_get_session (page));
}

static inline KzGame *
game_of (KzStonePage *page)
{
  return kz_match_get_game (match_of (page));
}
