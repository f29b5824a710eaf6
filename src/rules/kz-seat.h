/* A seat says who plays one side of a stone game. It is a string, the same as in files. */

#pragma once

#include "kz-rules.h"

#define KZ_SEAT_PERSON "person"
#define KZ_SEAT_CHAT "chat"
#define KZ_SEAT_MODEL "model"
#define KZ_SEAT_MCP "mcp"

/* The computer plays at a rank from 1 to this. */
#define KZ_TOP_RANK 20

/* Levels are an older and coarser scale. Each plays as the nearest rank. */
#define KZ_LEVELS 6

GStrv kz_seats_list (const KzRules *rules);
const char *kz_seat_find (const KzRules *rules, const char *id);
const char *kz_seat_for_rank (int rank);
int kz_seat_rank (const char *seat);
int kz_level_rank (int level);
