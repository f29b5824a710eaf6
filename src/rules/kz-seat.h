/* A seat says who plays one side of a stone game. It is a string, the same as in files. */

#pragma once

#include "kz-rules.h"

#define KZ_SEAT_PERSON "person"
#define KZ_SEAT_CHAT "chat"

GStrv kz_seats_list (const KzRules *rules);
const char *kz_seat_find (const KzRules *rules, const char *id);
int kz_seat_level (const char *seat);
