/* The way through a game's tree that the writers of all formats take. */

#pragma once

#include "kz-game-tree.h"

typedef struct {
  GString *text;
  const KzGameTree *tree;
  const KzRecord *record; /* its moves up to the cursor are the main line */
  const char *const *names;
  const char *date;
  GHashTable *comments; /* of GString, by place */
  gboolean finished, resigned;
  int lead;             /* Black's at the end, with the empty cells for the winner */
  gboolean interrupted; /* PGN's next move needs a number, whoever makes it */
} KzExport;

/* A point on the way through the tree. */
typedef struct {
  KzDraft draft;
  KzColor due; /* the side to move, or the one that must first pass */
  int number;  /* of Black's last turn */
  gboolean on_main_line;
} KzExportPlace;

KzExportPlace kz_export_find_start (const KzExport *game);
void kz_export_play (KzExportPlace *place, KzMove move);
gboolean kz_export_ends_main_line (const KzExport *game, const KzExportPlace *place);
int kz_export_list_moves (const KzExport *game, const KzExportPlace *place, KzMove moves[KZ_CELLS]);
const char *kz_export_find_comment (const KzExport *game, const KzExportPlace *place);
KzMoveText kz_export_name_cell (int cell);
void kz_append_escaped (GString *text, const char *value, const char *special);

void kz_write_pgn (KzExport *game);
void kz_write_sgf (KzExport *game);
void kz_write_ggf (KzExport *game);
