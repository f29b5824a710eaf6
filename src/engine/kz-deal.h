/* Starts that are dealt so that neither side is better off. Each is the moves that lead to it from
 * the standard start. A seed repeats it. Both functions return FALSE only if cancelled. */

#pragma once

#include <gio/gio.h>

#include "kz-record.h"

/* Leaves KZ_SHORT_GAME_EMPTIES empty cells, and the side that begins a game to move. */
gboolean kz_deal_short_game (const KzRules *rules, guint32 seed, GCancellable *cancellable,
                             KzRecord *record);

/* KZ_OPENING_MOVES moves of Reversi, all but the last at random. */
gboolean kz_deal_opening (guint32 seed, GCancellable *cancellable, KzRecord *record);
