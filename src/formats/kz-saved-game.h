#pragma once

#include "kz-date.h"
#include "kz-game-tree.h"
#include "kz-seat.h"

#define KZ_SAVED_GAME_VERSION 3
#define KZ_ID_SIZE 37

/* What a saved game holds besides its tree. */
typedef struct {
  char id[KZ_ID_SIZE]; /* a UUID */
  KzSeat seats[2];     /* by KzColor */
  int n_dealt;         /* the first moves, which nobody played */
  KzDate date;         /* of its first move; empty until that is known */
  gboolean used_hints;
  gboolean used_undo;
  gboolean reseated; /* a side changed hands in the middle */
  gboolean ended;    /* it has been played to an end, so no later end counts */
} KzGameDetails;

typedef struct {
  KzGameTree *tree;
  KzGameDetails details;
} KzSavedGame;

void kz_make_id (char id[KZ_ID_SIZE]);
void kz_game_details_add_history (KzGameDetails *details, const KzGameDetails *other);
gboolean kz_game_details_find_player (const KzGameDetails *details, KzColor *color);

KzSavedGame *kz_saved_game_new (KzGameTree *tree, KzGameDetails details);
KzSavedGame *kz_saved_game_begin (const KzRecord *opening, const KzSeat seats[2]);
KzSavedGame *kz_saved_game_from_list (const KzRecord *list);
gboolean kz_saved_game_has_fair_start (const KzSavedGame *game);
gboolean kz_saved_game_has_play (const KzSavedGame *game);
KzSavedGame *kz_saved_game_copy (const KzSavedGame *game);
void kz_saved_game_free (KzSavedGame *game);

GKeyFile *kz_saved_game_write (const KzSavedGame *game);
KzSavedGame *kz_saved_game_read (GKeyFile *file, const char *group, GError **error);
char *kz_saved_game_to_text (const KzSavedGame *game);
KzSavedGame *kz_saved_game_from_text (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzSavedGame, kz_saved_game_free)
