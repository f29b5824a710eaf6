#pragma once

#include "kz-match.h"
#include "kz-player-stats.h"

/* Sees that no game of a match is lost: resumes it, keeps each change in the library, counts its
 * result, and knows the way back to the games before it.
 *
 * Properties: can-undo, has-previous. */
#define KZ_TYPE_SESSION (kz_session_get_type ())
G_DECLARE_FINAL_TYPE (KzSession, kz_session, KZ, SESSION, GObject)

KzSession *kz_session_new (KzMatch *match, KzStore *store);
KzMatch *kz_session_get_match (KzSession *self);
KzPlayerStats *kz_session_get_stats (KzSession *self);
gboolean kz_session_start (KzSession *self, const KzRecord *opening, const char *const seats[2]);
gboolean kz_session_open (KzSession *self, const KzSavedGame *game);
void kz_session_forget (KzSession *self, const KzSavedGame *game);
void kz_session_refresh (KzSession *self);
gboolean kz_session_has_previous (KzSession *self);
void kz_session_go_back (KzSession *self);
gboolean kz_session_can_undo (KzSession *self);
gboolean kz_session_undo (KzSession *self);
void kz_session_list_unkept (KzSession *self, GPtrArray *games);
