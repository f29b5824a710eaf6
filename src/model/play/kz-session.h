#pragma once

#include "kz-entry.h"
#include "kz-player-stats.h"
#include "kz-turn-message.h"
#include "kz-viewer.h"

/* One of the stone games, with all that goes with its match. It sees that no game is lost: resumes
 * it, keeps each change, counts its result, and knows the way back to the games before it.
 *
 * Property: has-previous.
 *
 * Signals:
 *   opened (int n_moves, gboolean put_away): a record is on the board
 *   continued (int n_new_moves): a list has gone on with one of the player's games */
#define KZ_TYPE_SESSION (kz_session_get_type ())
G_DECLARE_FINAL_TYPE (KzSession, kz_session, KZ, SESSION, GObject)

typedef struct {
  gboolean may_continue; /* it was pasted, as the moves of a game by message are */
  gboolean has_seats;
  KzSeat seats[2]; /* in place of the game's own */
} KzOpening;

KzSession *kz_session_new (const KzRules *rules, GSettings *settings, KzStore *store, int pause_ms);
KzMatch *kz_session_get_match (KzSession *self);
KzStore *kz_session_get_store (KzSession *self);
KzViewer *kz_session_get_viewer (KzSession *self);
KzTurnMessage *kz_session_get_message (KzSession *self);
KzPlayerStats *kz_session_get_stats (KzSession *self);
gboolean kz_session_start (KzSession *self, const KzRecord *opening, const KzSeat seats[2]);
void kz_session_open (KzSession *self, const KzSavedGame *game);
void kz_session_switch (KzSession *self, const KzSavedGame *game);
gboolean kz_session_open_entry (KzSession *self, const KzEntry *entry, KzOpening opening,
                                GError **error);
void kz_session_forget (KzSession *self, const KzSavedGame *game);
void kz_session_find_previous (KzSession *self);
gboolean kz_session_has_previous (KzSession *self);
void kz_session_go_back (KzSession *self);
gboolean kz_session_can_undo (KzSession *self);
gboolean kz_session_undo (KzSession *self);
