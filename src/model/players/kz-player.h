#pragma once

#include <gio/gio.h>

#include "kz-record.h"

/* All but the move is for language models, and may be NULL. */
typedef struct {
  KzMove move;
  char *remark; /* what it said, which is kept with the move */
  char *model;  /* its name */
  char *assist; /* the degree of help that it had: "none", "facts" or "shortlist" */
} KzAnswer;

void kz_answer_free (KzAnswer *answer);

/* Whoever sits in a seat. A player is asked for a move and answers; only the match plays it.
 *
 * Emits changed () when its word on the turn is another. */
#define KZ_TYPE_PLAYER (kz_player_get_type ())
G_DECLARE_INTERFACE (KzPlayer, kz_player, KZ, PLAYER, GObject)

struct _KzPlayerInterface {
  GTypeInterface parent_iface;

  /* Takes `task`, and ends it with kz_player_return_answer () or an error. `record` is borrowed. */
  void (*request_move) (KzPlayer *self, const KzRecord *record, GTask *task);
  /* What to show while a request is open. `side` is the name of the player's colour. */
  char *(*describe_turn) (KzPlayer *self, const char *side);
  /* Answers the open request with a move that was made in the window. NULL for a player who moves
   * alone. */
  void (*take_move) (KzPlayer *self, const KzAnswer *answer);
  /* Whether one who moves alone needs the person's help with the open request. May be NULL. */
  gboolean (*is_stuck) (KzPlayer *self);
};

typedef struct {
  const char *seat;
  KzColor color;
  int joined_at;    /* the moves that were played before the player sat down */
  gboolean resumed; /* the seat comes from a stored game, and nobody has just chosen it */
} KzSeating;

typedef KzPlayer *KzPlayerConstructor (const KzSeating *seating);

void kz_player_request_move_async (KzPlayer *self, const KzRecord *record,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer data);
KzAnswer *kz_player_request_move_finish (KzPlayer *self, GAsyncResult *result, GError **error);
char *kz_player_describe_turn (KzPlayer *self, const char *side);
gboolean kz_player_moves_alone (KzPlayer *self);
gboolean kz_player_is_stuck (KzPlayer *self);
void kz_player_take_move (KzPlayer *self, const KzAnswer *answer);

void kz_player_return_answer (GTask *task, const KzAnswer *answer);
