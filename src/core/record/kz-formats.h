/* The readers behind kz_read_games (). All take text from kz_text_fold (). */

#pragma once

#include "kz-reader.h"

/* Readers stop here, so that a small text cannot fill the memory. */
#define KZ_MAX_GAMES 200000

void kz_entries_add (GPtrArray *entries, const KzRecord *record, char *title, GError *error);
char *kz_title_new (const char *black, const char *white, const char *date);
gboolean kz_check_board_size (const char *size, GError **error);
gboolean kz_check_start (guint64 black, guint64 white, KzColor to_move, GError **error);
gboolean kz_refuse_start (GError **error);

gboolean kz_move_list_detect (const char *text, gboolean whole);
gboolean kz_move_list_read (const char *text, KzDraft *draft, GError **error);

void kz_transcript_read (const char *text, GPtrArray *entries);
gboolean kz_transcript_read_one (const char *text, KzDraft *draft, GError **error);

const char *kz_pgn_find (const char *text);
void kz_pgn_read (const char *text, GPtrArray *entries);

const char *kz_sgf_find (const char *text);
void kz_sgf_read (const char *text, GPtrArray *entries);
