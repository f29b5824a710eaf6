#include "kz-seat.h"

static const char *const ids[] = { "person",  "level-1", "level-2", "level-3",
                                   "level-4", "level-5", "level-6", "chat" };

/* The computer's level, or 0 if the seat is not the computer's. */
int
kz_seat_level (KzSeat seat)
{
  return seat == KZ_SEAT_CHAT ? 0 : (int) seat;
}

/* The seat's name in files. */
const char *
kz_seat_id (KzSeat seat)
{
  return ids[seat];
}

gboolean
kz_seat_from_id (const char *id, KzSeat *seat)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    if (g_strcmp0 (id, ids[i]) == 0) {
      *seat = i;
      return TRUE;
    }
  }
  return FALSE;
}
