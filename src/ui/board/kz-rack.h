#pragma once

#include <adwaita.h>

#include "kz-position.h"

/* One side's 32 stones as radio buttons, each in a place of its own. While any stone is left, one
 * is picked.
 *
 * Signals: picked (), when that changes; dragged (double x, double y, gboolean dropped), as the
 * picked stone is carried to a point in the rack's coordinates. */
#define KZ_TYPE_RACK (kz_rack_get_type ())
G_DECLARE_FINAL_TYPE (KzRack, kz_rack, KZ, RACK, GtkWidget)

/* What a stone would do on one cell. */
typedef struct {
  int n_turned;
  char value[8]; /* may be "" */
  gboolean is_best;
} KzStoneNote;

KzRack *kz_rack_new (KzColor color);
void kz_rack_set_hand (KzRack *self, guint64 hand);
void kz_rack_set_open (KzRack *self, gboolean open);
void kz_rack_set_packed (KzRack *self, gboolean packed);
void kz_rack_set_notes (KzRack *self, const KzStoneNote *notes);
int kz_rack_get_picked (KzRack *self);
void kz_rack_pick (KzRack *self, int stone);
void kz_rack_step (KzRack *self, int direction);
