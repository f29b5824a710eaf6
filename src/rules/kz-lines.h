#pragma once

#include "kz-record.h"

#define KZ_MAX_LINES 10000
#define KZ_MAX_REMARK_LENGTH 2000

/* A game as a tree of lines. Nothing is ever taken out of it. Read any field, but write only
 * `current.n_played`. */
typedef struct {
  KzRecord current; /* with the cursor; it ends at a leaf, unless moves were tried from its end */
  GNode *root;
  int n_lines;
  GHashTable *remarks; /* what was said with a move, by the text of the moves up to it */
} KzLines;

KzLines *kz_lines_new (const KzRecord *record);
KzLines *kz_lines_copy (const KzLines *lines);
void kz_lines_free (KzLines *lines);
gboolean kz_lines_add (KzLines *lines, const KzRecord *line, GError **error);
gboolean kz_lines_choose (KzLines *lines, const KzRecord *line);
gboolean kz_lines_play (KzLines *lines, KzMove move, GError **error);
gboolean kz_lines_is_plain (const KzLines *lines);
GArray *kz_lines_list (const KzLines *lines);
GArray *kz_lines_list_from (const KzLines *lines, int n_moves);
void kz_lines_set_remark (KzLines *lines, const KzRecord *line, int n_moves, const char *remark);
const char *kz_lines_get_remark (const KzLines *lines, const KzRecord *line, int n_moves);
gboolean kz_lines_include (const KzLines *lines, const KzLines *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzLines, kz_lines_free)
