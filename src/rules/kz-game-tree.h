#pragma once

#include "kz-outcome.h"
#include "kz-record.h"

#define KZ_MAX_LINES 10000
#define KZ_MAX_REMARKS 10000
#define KZ_MAX_REMARK_LENGTH 2000
#define KZ_MAX_REASONING_LENGTH 6000

/* The first two are the sides, as in KzColor. */
typedef enum {
  KZ_SPEAKER_WHITE,
  KZ_SPEAKER_BLACK,
  KZ_SPEAKER_ADVISER,   /* a model that was asked about the game, and does not play it */
  KZ_SPEAKER_REASONING, /* nobody: what a model thought before its last move or words */
  KZ_SPEAKER_COMMENT,   /* whoever wrote another program's record */
} KzSpeaker;

/* What was said after a move, or before the first. A place is the text of the moves up to it. */
typedef struct {
  char *place;
  int n_moves;
  KzSpeaker speaker;
  char *text;
} KzRemark;

/* It ends the game at one place, as the last move of a line does. */
typedef struct {
  char *place; /* NULL if nobody has resigned */
  KzColor loser;
  int margin;
} KzResignation;

/* A game as a tree of lines. No move is ever taken out of it. Read any field, but write only
 * `current.n_played`. */
typedef struct {
  KzRecord current; /* with the cursor; it ends at a leaf, unless moves were tried from its end */
  GNode *root;
  int n_lines;
  GArray *remarks; /* of KzRemark, as they were made */
  KzResignation resignation;
} KzGameTree;

KzGameTree *kz_game_tree_new (const KzRecord *record);
KzGameTree *kz_game_tree_copy (const KzGameTree *tree);
void kz_game_tree_free (KzGameTree *tree);
gboolean kz_game_tree_add (KzGameTree *tree, const KzRecord *line, GError **error);
gboolean kz_game_tree_choose (KzGameTree *tree, const KzRecord *line);
gboolean kz_game_tree_play (KzGameTree *tree, KzMove move, GError **error);
gboolean kz_game_tree_is_plain (const KzGameTree *tree);
GArray *kz_game_tree_list (const KzGameTree *tree);
GArray *kz_game_tree_list_from (const KzGameTree *tree, const KzRecord *line, int n_moves);
gboolean kz_game_tree_add_remark (KzGameTree *tree, const KzRecord *line, int n_moves,
                                  KzSpeaker speaker, const char *text);
GPtrArray *kz_game_tree_list_remarks (const KzGameTree *tree, const KzRecord *line);
guint kz_game_tree_count_remarks (const KzGameTree *tree, KzSpeaker speaker);
void kz_game_tree_resign (KzGameTree *tree, const KzRecord *line, KzColor loser, int margin);
KzOutcome kz_game_tree_get_outcome (const KzGameTree *tree, const KzRecord *line, int n_moves);
KzOutcome kz_game_tree_get_last_outcome (const KzGameTree *tree);
gboolean kz_game_tree_includes (const KzGameTree *tree, const KzGameTree *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzGameTree, kz_game_tree_free)
