#pragma once

#include <adwaita.h>

#include "kz-position.h"

/* One side's 32 stones as radio buttons, each in a place of its own. While any stone is left, one
 * is picked. Emits picked () when that changes. */
#define KZ_TYPE_RACK (kz_rack_get_type ())
G_DECLARE_FINAL_TYPE (KzRack, kz_rack, KZ, RACK, GtkWidget)

KzRack *kz_rack_new (KzColor color);
void kz_rack_set_hand (KzRack *self, guint64 hand);
void kz_rack_set_open (KzRack *self, gboolean open);
void kz_rack_set_counts (KzRack *self, const int *counts);
int kz_rack_get_picked (KzRack *self);
void kz_rack_pick (KzRack *self, int stone);
void kz_rack_step (KzRack *self, int direction);
