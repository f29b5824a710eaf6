/* A position as one line of text: the cells in reading order, a space, and the side to move.
 *
 *   Reversi      ---------------------------OX------XO--------------------------- X
 *   Kazuhasami   -,-,-,-,-,-,-,-/…/-,-,-,W21,B8,-,-,-/… W
 *
 * In Kazuhasami every stone that is not on the board is in its owner's hand. */

#pragma once

#include "kz-rules.h"

char *kz_position_to_text (const KzRules *rules, const KzPosition *position);
gboolean kz_position_from_text (const KzRules *rules, const char *text, KzPosition *position,
                                GError **error);
gboolean kz_start_settle (const KzRules *rules, KzPosition *start, GError **error);
gboolean kz_start_from_text (const KzRules *rules, const char *text, KzPosition *start,
                             GError **error);
