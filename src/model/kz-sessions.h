#pragma once

#include "kz-card-game.h"
#include "kz-course.h"
#include "kz-friend-games.h"
#include "kz-mine-game.h"
#include "kz-practice.h"
#include "kz-starter.h"

/* All that one run of the program plays. The application owns it, and a page shows one of its
 * games. Each is resumed when it is first asked for. */
typedef struct KzSessions KzSessions;

KzSessions *kz_sessions_new (const char *folder, GSettings *settings, int pause_ms);
void kz_sessions_free (KzSessions *self);
GSettings *kz_sessions_get_settings (KzSessions *self);
KzStore *kz_sessions_get_store (KzSessions *self);
KzSession *kz_sessions_get (KzSessions *self, const char *game);
KzStarter *kz_sessions_get_starter (KzSessions *self, const char *game);
KzFriends *kz_sessions_get_friends (KzSessions *self);
KzCardGame *kz_sessions_get_cards (KzSessions *self);
KzMineGame *kz_sessions_get_mines (KzSessions *self);
KzCourse *kz_sessions_get_course (KzSessions *self);
KzPractice *kz_sessions_get_practice (KzSessions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzSessions, kz_sessions_free)
