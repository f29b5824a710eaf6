#pragma once

#include "kz-rules.h"

/* The starts that are dealt: a short game, and an opening of Reversi. */
#define KZ_SHORT_GAME_EMPTIES 24
#define KZ_OPENING_MOVES 8

/* One line of play in Kazuhasami or Reversi. Its moves are always legal. */
typedef struct {
  const KzRules *rules;
  KzPosition start;
  KzMove moves[KZ_CELLS];
  int n_moves;
  int n_played; /* the moves after these were undone */
} KzRecord;

KzRecord kz_record_new (const KzRules *rules, const KzPosition *start);
gboolean kz_record_has_standard_start (const KzRecord *record);
gboolean kz_record_is_finished (const KzRecord *record);
int kz_record_move_number (const KzRecord *record, int index);
KzPosition kz_record_position (const KzRecord *record, int n_moves);
const KzMove *kz_record_last_move (const KzRecord *record);
void kz_record_play (KzRecord *record, KzMove move);
gboolean kz_record_begins_with (const KzRecord *record, const KzRecord *first);
char *kz_record_format_moves (const KzRecord *record, int from, int to);
char *kz_record_fingerprint (const KzRecord *record);
char *kz_record_to_list (const KzRecord *record);

/* A record that a reader is building, with the position after its moves. */
typedef struct {
  KzRecord record;
  KzPosition position;
} KzDraft;

void kz_draft_init (KzDraft *draft, const KzRules *rules, const KzPosition *start);
gboolean kz_draft_play (KzDraft *draft, KzMove move, const char *written, GError **error);
gboolean kz_draft_refuse (const KzDraft *draft, const char *written, const char *cause,
                          GError **error);
gboolean kz_draft_refuse_cut_off (const KzDraft *draft, const char *written, GError **error);
gboolean kz_draft_check_pass (const KzDraft *draft, GError **error);
