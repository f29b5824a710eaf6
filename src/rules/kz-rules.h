#pragma once

#include "kz-position.h"

/* Why a move is illegal. */
typedef enum {
  KZ_FAULT_NONE,
  KZ_FAULT_GAME_OVER,
  KZ_FAULT_NO_SUCH_STONE,
  KZ_FAULT_STONE_NOT_YOURS,
  KZ_FAULT_STONE_USED,
  KZ_FAULT_CELL_OFF_BOARD,
  KZ_FAULT_CELL_OCCUPIED,
  KZ_FAULT_CELL_NOT_ADJACENT,
  KZ_FAULT_CELL_NOT_CENTRAL,
  KZ_FAULT_TURNS_NOTHING,
} KzFault;

/* A short text held by value, so that a move can be written with nothing to free. */
typedef struct {
  char text[32];
} KzMoveText;

/* All that the stone games' shared code knows of one of them. */
typedef struct {
  const char *game;      /* "kazuhasami" or "reversi" */
  const char *flip_rule; /* "line" or "each"; NULL in Reversi */
  gboolean turns_each;   /* a run with a number outside the range turns but for that stone */
  gboolean numbered;     /* whether stones carry numbers and come from a hand */
  const char *row_names; /* one character each */
  const char *column_names;
  const char *move_separator; /* in a list of moves */

  void (*start) (KzPosition *position);
  /* Empty only when the game is over. */
  guint64 (*legal_cells) (const KzPosition *position);
  /* Judges a move in a game that is not over; see kz_rules_check (). */
  KzFault (*check) (const KzPosition *position, KzMove move);
  /* Plays a legal move, and a forced pass after it. `chain` may be NULL. */
  void (*apply) (KzPosition *position, KzMove move, KzChain *chain);
  /* With no stone, names the cell alone. */
  KzMoveText (*format) (KzMove move);
  /* Reads a move just as format () writes it. Returns where it ends, or NULL. */
  const char *(*parse) (const char *text, KzMove *move);
} KzRules;

extern const KzRules kz_rules_line;
extern const KzRules kz_rules_each;
extern const KzRules kz_rules_reversi;
/* Each game's default comes first, and NULL last. */
extern const KzRules *const kz_all_rules[];

/* No position has more moves: 32 stones on each of fewer than 64 cells. */
#define KZ_MAX_MOVES (32 * KZ_CELLS)

const KzRules *kz_rules_find (const char *game, const char *flip_rule);
gboolean kz_rules_is_over (const KzRules *rules, const KzPosition *position);
KzFault kz_rules_check (const KzRules *rules, const KzPosition *position, KzMove move);
int kz_rules_list_moves (const KzRules *rules, const KzPosition *position,
                         KzMove moves[KZ_MAX_MOVES]);
KzMove kz_rules_random_move (const KzRules *rules, const KzPosition *position, GRand *rand);
const char *kz_fault_id (KzFault fault);
const char *kz_fault_describe (KzFault fault);
guint64 kz_rules_try (const KzRules *rules, const KzPosition *position, KzMove move);
