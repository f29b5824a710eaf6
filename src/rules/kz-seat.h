#pragma once

#include <glib.h>

/* Who plays one side of a stone game. */
typedef enum {
  KZ_SEAT_PERSON,
  KZ_SEAT_LEVEL_1,
  KZ_SEAT_LEVEL_2,
  KZ_SEAT_LEVEL_3,
  KZ_SEAT_LEVEL_4,
  KZ_SEAT_LEVEL_5,
  KZ_SEAT_LEVEL_6,
  KZ_SEAT_CHAT,
} KzSeat;

int kz_seat_level (KzSeat seat);
const char *kz_seat_id (KzSeat seat);
gboolean kz_seat_from_id (const char *id, KzSeat *seat);
