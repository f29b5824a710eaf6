#pragma once

#include "kz-match.h"
#include "kz-statistics.h"

/* Sees that no game of a match is lost: resumes it, saves each change, counts its result, and keeps
 * the games that a reset or an opened game put away. */
#define KZ_TYPE_SESSION (kz_session_get_type ())
G_DECLARE_FINAL_TYPE (KzSession, kz_session, KZ, SESSION, GObject)

KzSession *kz_session_new (KzMatch *match, KzStore *store, KzStatistics *statistics);
void kz_session_reset (KzSession *self, const KzRules *rules);
gboolean kz_session_open (KzSession *self, const KzRecord *record);
gboolean kz_session_has_previous (KzSession *self);
void kz_session_go_back (KzSession *self);
gboolean kz_session_can_undo (KzSession *self);
void kz_session_undo (KzSession *self);
