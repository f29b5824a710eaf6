#pragma once

#include "kz-rules.h"
#include "kz-seat.h"

#define KZ_ID_SIZE 37

/* A game of Kazuhasami or Reversi, as it is saved. Its moves are always legal. */
typedef struct {
  const KzRules *rules;
  KzMove moves[KZ_CELLS];
  int n_moves;
  int n_played; /* the moves after these are the redo line */
  KzSeat seats[2];
  char id[KZ_ID_SIZE]; /* a UUID; empty in a bare list of moves, which has no seats either */
} KzRecord;

KzPosition kz_record_position (const KzRecord *record, int n_moves);
const KzMove *kz_record_last_move (const KzRecord *record);
gboolean kz_record_begins_with (const KzRecord *record, const KzRecord *start);
char *kz_record_format_moves (const KzRecord *record, int from, int to);
char *kz_record_to_list (const KzRecord *record);

/* A record that a reader is building, with the position after its moves. */
typedef struct {
  KzRecord record;
  KzPosition position;
} KzDraft;

void kz_draft_init (KzDraft *draft, const KzRules *rules);
gboolean kz_draft_play (KzDraft *draft, KzMove move, const char *written, GError **error);
gboolean kz_draft_refuse (const KzDraft *draft, const char *written, const char *cause,
                          GError **error);
gboolean kz_draft_refuse_cut_off (const KzDraft *draft, const char *written, GError **error);
gboolean kz_draft_check_pass (const KzDraft *draft, GError **error);
