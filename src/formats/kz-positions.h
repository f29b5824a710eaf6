#pragma once

#include "kz-diagram.h"
#include "kz-entry.h"

void kz_position_read_game (const KzDiagram *start, const char *moves, GPtrArray *entries);
gboolean kz_positions_read (const char *folded, GPtrArray *entries);
