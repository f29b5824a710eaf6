/* The drawn examples of How to Play. White is to move, and a diagram's cells are:
 *
 *   .         empty                      o, o3    playable, and with a count
 *   w11, b20  a stone                    *31      the previewed move
 *   W31, B40  the expected line's next   h31      a suggestion
 *   p31       a mistake that was played  v+2.5    a value
 *
 * A stone may end in L (the last move), T (turned by it), ! (threatened), S (safe), D (doomed) or
 * K (at stake). */

#pragma once

#include "common/kz-game-info.h"

char *kz_help_picture_show (GtkDrawingArea *area, const KzDiagram *diagram);
