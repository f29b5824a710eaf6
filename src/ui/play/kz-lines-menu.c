/* Offers the lines that leave a game's current one. */

#include "kz-lines-menu.h"

#include <glib/gi18n.h>

#include "kz-names.h"

/* Lists the ways on after `n_moves` moves, if there are several. */
static void
add_fork (GMenu *section, const KzGameTree *lines, int n_moves)
{
  g_autoptr (GArray) ways = kz_game_tree_list_from (lines, &lines->current, n_moves);

  for (guint i = 0; (ways->len > 1 || n_moves == lines->current.n_moves) && i < ways->len; i++) {
    const KzRecord *way = &g_array_index (ways, KzRecord, i);
    g_autofree char *outcome = NULL;
    g_autofree char *label = NULL;
    g_autofree char *action = NULL;

    if (n_moves != lines->current.n_played && n_moves < lines->current.n_moves &&
        kz_record_begins_with (way, &lines->current))
      continue;
    outcome = kz_describe_line (lines, way);
    label = g_strdup_printf ("%d. %s · %s", kz_record_move_number (way, n_moves),
                             way->rules->format (way->moves[n_moves]).text, outcome);
    action = g_strdup_printf ("game.choose-line((%d, %u))", n_moves, i);
    g_menu_append (section, label, action);
  }
}

GMenuModel *
kz_lines_menu_new (const KzGameTree *lines)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) here = g_menu_new ();
  g_autoptr (GMenu) elsewhere = g_menu_new ();

  for (int i = 0; i <= lines->current.n_moves; i++)
    add_fork (i == lines->current.n_played ? here : elsewhere, lines, i);
  g_menu_append_section (menu, _ ("From This Position"), G_MENU_MODEL (here));
  g_menu_append_section (menu, _ ("Other Lines"), G_MENU_MODEL (elsewhere));
  return G_MENU_MODEL (menu);
}

/* Names the moves that go on from the cursor; NULL, unless there are several. */
char *
kz_lines_describe_fork (const KzGameTree *lines)
{
  int n_played = lines->current.n_played;
  g_autoptr (GArray) ways = kz_game_tree_list_from (lines, &lines->current, n_played);
  g_autoptr (GString) moves = g_string_new (NULL);

  if (ways->len < 2)
    return NULL;
  for (guint i = 0; i < ways->len; i++)
    g_string_append_printf (
        moves, "%s%s", i ? "  ·  " : "",
        lines->current.rules->format (g_array_index (ways, KzRecord, i).moves[n_played]).text);
  return g_strdup_printf (_ ("Lines from here: %s"), moves->str);
}
