/* A seat says who plays one side of a stone game. */

#pragma once

#include "kz-rules.h"

/* The computer plays at a rank from 1 to this. */
#define KZ_TOP_RANK 20

typedef enum {
  KZ_SEAT_PERSON,
  KZ_SEAT_COMPUTER,
  KZ_SEAT_CHAT,
  KZ_SEAT_MODEL,
  KZ_SEAT_MCP,
  KZ_SEAT_FRIEND,
  KZ_N_SEAT_KINDS,
} KzSeatKind;

/* What a language model is told beyond the position. The values are those of the settings' enum. */
typedef enum {
  KZ_ASSIST_NONE,
  KZ_ASSIST_FACTS,     /* captures, by counting */
  KZ_ASSIST_SHORTLIST, /* and good moves, from the engine */
} KzAssist;

/* What an AI's play has taken. */
typedef struct {
  int n_replies, n_illegal;  /* to requests for a move; and those with an illegal one, or none */
  int tokens_in, tokens_out; /* as far as the server has reported them */
} KzUsage;

/* All zeroes are a person. */
typedef struct {
  KzSeatKind kind;
  int rank;         /* the computer's; 0 in a plan is the player's own */
  const char *name; /* lasting, or NULL: of a friend, an AI that has moved, or a record's player */
  gboolean has_assist;
  KzAssist assist; /* the most that it has had */
  /* The settings have a model for each colour. A model that changes colour stays the same one. */
  gboolean has_setup;
  KzColor setup;
  gboolean coached; /* a person, whose blunders stop the game */
  KzUsage usage;
} KzSeat;

const char *kz_assist_id (KzAssist assist);
gboolean kz_assist_parse (const char *id, KzAssist *assist);
const char *kz_rank_id (int rank);
int kz_rank_from_id (const char *id);

void kz_usage_add (KzUsage *sum, KzUsage more);

gboolean kz_seat_is_ai (KzSeat seat);
const char *kz_seat_id (KzSeat seat);
gboolean kz_seat_parse (const char *id, KzSeat *seat);
gboolean kz_seat_parse_stored (const char *id, KzSeat *seat);
gboolean kz_seat_fits (KzSeat seat, const KzRules *rules);
KzColor kz_seat_get_setup (KzSeat seat, KzColor color);
KzSeat kz_seat_renew (KzSeat seat, KzColor color);
void kz_seat_note_help (KzSeat *seat, KzAssist assist);
const char *kz_seat_to_opponent (KzSeat seat);
gboolean kz_seat_from_opponent (const char *opponent, KzSeat *seat);
