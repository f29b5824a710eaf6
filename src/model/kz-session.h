#pragma once

#include "kz-match.h"
#include "kz-statistics.h"

/* Sees that no game of a match is lost: resumes it, saves each change, counts its result, and keeps
 * the games that a reset or an opened game put away.
 *
 * Properties: can-undo, has-previous. */
#define KZ_TYPE_SESSION (kz_session_get_type ())
G_DECLARE_FINAL_TYPE (KzSession, kz_session, KZ, SESSION, GObject)

KzSession *kz_session_new (KzMatch *match, KzStore *store, KzStatistics *statistics);
gboolean kz_session_reset (KzSession *self, const KzRules *rules, const char *const seats[2]);
KzMatch *kz_session_get_match (KzSession *self);
gboolean kz_session_open (KzSession *self, const KzSavedGame *game);
gboolean kz_session_open_list (KzSession *self, const KzRecord *list);
gboolean kz_session_has_previous (KzSession *self);
void kz_session_go_back (KzSession *self);
gboolean kz_session_can_undo (KzSession *self);
void kz_session_undo (KzSession *self);
