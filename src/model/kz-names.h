/* What players call the things that several pages and dialogs speak of. */

#pragma once

#include "kz-results.h"
#include "kz-saved-game.h"

const char *kz_color_name (KzColor color);
const char *kz_seat_name (KzSeat seat);
const char *kz_side_name (const KzGameDetails *details, KzColor color);
const char *kz_card_player_name (const char *id);
char *kz_rank_describe (int rank);
char *kz_describe_turning (const KzChain *chain);
const char *kz_rule_name (const KzRules *rules);
char *kz_describe_seat (KzSeat seat);
char *kz_describe_opponent (const char *opponent);
char *kz_describe_tally (KzTally tally);
char *kz_describe_game (const KzSavedGame *game);
char *kz_format_date (gint64 time);
char *kz_describe_result (const char *winner, int winners_score, int losers_score);
char *kz_describe_outcome (KzOutcome outcome);
char *kz_describe_line (const KzGameTree *tree, const KzRecord *line);
const char *kz_describe_unrated (KzUnrated why);
char *kz_format_duration (int milliseconds);
