#pragma once

#include "kz-saved-game.h"
#include "kz-store.h"
#include "kz-study.h"

/* Keeps what a finished review tells of the player: the accuracy, and puzzles from the blunders. */
#define KZ_TYPE_HARVEST (kz_harvest_get_type ())
G_DECLARE_FINAL_TYPE (KzHarvest, kz_harvest, KZ, HARVEST, GObject)

KzHarvest *kz_harvest_new (KzStore *store);
void kz_harvest_take (KzHarvest *self, const KzStudy *study, const KzGameDetails *details);
gboolean kz_harvest_is_busy (KzHarvest *self);
