#pragma once

#include <glib-object.h>

/* One side of a game for two, as the window shows it. The game that owns it keeps it true.
 *
 * Properties: name, seat, score, current (to move, or the winner), thinking, remark.
 * Emits seat-chosen (const char *seat) when the player asks for another seat. */
#define KZ_TYPE_SIDE (kz_side_get_type ())
G_DECLARE_FINAL_TYPE (KzSide, kz_side, KZ, PLAYING_SIDE, GObject)

typedef enum {
  KZ_SIDE_WAITING,
  KZ_SIDE_TO_MOVE,
  KZ_SIDE_THINKING,
  KZ_SIDE_WINNER,
} KzSideState;

KzSide *kz_side_new (const char *name, GStrv seats);
void kz_side_update (KzSide *self, const char *seat, int score, KzSideState state);
void kz_side_set_score (KzSide *self, int score);
const char *const *kz_side_get_seats (KzSide *self);
void kz_side_choose_seat (KzSide *self, const char *seat);
