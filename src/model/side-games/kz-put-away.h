/* The games that resets have put away in Concentration or Minesweeper, latest first. Each is a key
 * file like the game's own `.state` file, in which they are kept as groups "Previous N GROUP". */

#pragma once

#include "kz-salvage.h"

/* Whether `file` holds a whole game. If so, it is put into `game`. */
typedef gboolean (*KzGameReader) (GKeyFile *file, gpointer game, GError **error);

void kz_put_away_add (GQueue *games, GKeyFile *game, gboolean as_latest);
void kz_put_away_write (GQueue *games, GKeyFile *file);
void kz_put_away_read (GQueue *games, GKeyFile *file, KzGameReader read, gpointer scratch,
                       KzDamage *damage);
void kz_put_away_clear (GQueue *games);
