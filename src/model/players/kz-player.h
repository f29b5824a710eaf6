#pragma once

#include <gio/gio.h>

#include "kz-record.h"

/* Whoever sits in a seat. A player is asked for a move and answers; only the match plays it. */
#define KZ_TYPE_PLAYER (kz_player_get_type ())
G_DECLARE_INTERFACE (KzPlayer, kz_player, KZ, PLAYER, GObject)

struct _KzPlayerInterface {
  GTypeInterface parent_iface;

  /* Takes `task`, and ends it with kz_player_return_move () or an error. `record` is borrowed. */
  void (*request_move) (KzPlayer *self, const KzRecord *record, GTask *task);
  /* What to show while a request is open. `side` is the name of the player's colour. */
  char *(*describe_turn) (KzPlayer *self, const char *side);
  /* Answers the open request with a move that was made in the window. NULL for a player who moves
   * alone. */
  void (*take_move) (KzPlayer *self, KzMove move);
};

/* `joined_at` is the number of moves that were played before the player sat down. */
typedef KzPlayer *KzPlayerConstructor (const char *seat, int joined_at);

void kz_player_request_move_async (KzPlayer *self, const KzRecord *record,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer data);
gboolean kz_player_request_move_finish (KzPlayer *self, GAsyncResult *result, KzMove *move,
                                        GError **error);
char *kz_player_describe_turn (KzPlayer *self, const char *side);
gboolean kz_player_moves_alone (KzPlayer *self);
void kz_player_take_move (KzPlayer *self, KzMove move);

void kz_player_return_move (GTask *task, KzMove move);
