#pragma once

#include <adwaita.h>

#include "kz-player-stats.h"

/* The card that tells how a game ended, how the player stands now, and what can follow.
 *
 * Property, to write: compact, for a place that is wide and low. */
#define KZ_TYPE_ENDING (kz_ending_get_type ())
G_DECLARE_FINAL_TYPE (KzEnding, kz_ending, KZ, ENDING, GtkBox)

void kz_ending_set_stats (KzEnding *self, KzPlayerStats *stats, gboolean names_opponent);
void kz_ending_add_button (KzEnding *self, const char *label, const char *action);
void kz_ending_tell (KzEnding *self, gboolean won, const char *heading, const char *details);
