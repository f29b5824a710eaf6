#include "kz-sessions.h"

typedef struct {
  KzSession *session;
  KzStarter *starter;
} Stones;

struct KzSessions {
  GSettings *settings;
  KzStore *store;
  int pause_ms;
  Stones stones[2]; /* without numbers, and with */
  KzCourse *course;
  KzPractice *practice;
  KzCardGame *cards;
  KzMineGame *mines;
  KzFriendGames *friend_games;
};

/* The computer takes at least `pause_ms` for a move, so that people can follow. */
KzSessions *
kz_sessions_new (const char *folder, GSettings *settings, int pause_ms)
{
  KzSessions *self = g_new (KzSessions, 1);

  *self = (KzSessions){ g_object_ref (settings), kz_store_new (folder), pause_ms };
  self->friend_games = kz_friend_games_new (folder, self->store);
  return self;
}

/* Blocks until all is saved that can be. */
void
kz_sessions_free (KzSessions *self)
{
  if (self->mines)
    kz_mine_game_set_held (self->mines, TRUE);
  g_clear_object (&self->friend_games);
  for (int i = 0; i < 2; i++) {
    g_clear_object (&self->stones[i].starter);
    g_clear_object (&self->stones[i].session);
  }
  g_clear_object (&self->course);
  g_clear_object (&self->practice);
  g_clear_object (&self->cards);
  g_clear_object (&self->mines);
  kz_store_close (self->store);
  g_object_unref (self->store);
  g_object_unref (self->settings);
  g_free (self);
}

GSettings *
kz_sessions_get_settings (KzSessions *self)
{
  return self->settings;
}

KzStore *
kz_sessions_get_store (KzSessions *self)
{
  return self->store;
}

static Stones *
get_stones (KzSessions *self, const char *game)
{
  const KzRules *rules = kz_choose_rules (game, self->settings);
  Stones *stones = &self->stones[rules->numbered];

  if (!stones->session) {
    stones->session = kz_session_new (rules, self->settings, self->store, self->pause_ms);
    stones->starter = kz_starter_new (stones->session, self->settings, self->store);
    kz_friend_games_watch (self->friend_games, stones->session);
  }
  return stones;
}

/* This and the next are for a stone game. */
KzSession *
kz_sessions_get (KzSessions *self, const char *game)
{
  return get_stones (self, game)->session;
}

KzStarter *
kz_sessions_get_starter (KzSessions *self, const char *game)
{
  return get_stones (self, game)->starter;
}

KzCourse *
kz_sessions_get_course (KzSessions *self)
{
  if (!self->course)
    self->course = kz_course_new (self->store, 2 * self->pause_ms);
  return self->course;
}

KzPractice *
kz_sessions_get_practice (KzSessions *self)
{
  if (!self->practice)
    self->practice = kz_practice_new (self->store, 2 * self->pause_ms);
  return self->practice;
}

KzFriends *
kz_sessions_get_friends (KzSessions *self)
{
  return kz_friend_games_get_friends (self->friend_games);
}

KzCardGame *
kz_sessions_get_cards (KzSessions *self)
{
  if (!self->cards)
    self->cards = kz_card_game_new (self->store, self->pause_ms);
  return self->cards;
}

KzMineGame *
kz_sessions_get_mines (KzSessions *self)
{
  if (!self->mines)
    self->mines = kz_mine_game_new (self->store);
  return self->mines;
}
