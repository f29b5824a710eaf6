#include "kz-sessions.h"

struct KzSessions {
  GSettings *settings;
  KzStore *store;
  int pause_ms;
  KzSession *kazuhasami, *reversi;
  KzCardGame *cards;
  KzMineGame *mines;
};

/* The computer takes at least `pause_ms` for a move, so that people can follow. */
KzSessions *
kz_sessions_new (const char *folder, GSettings *settings, int pause_ms)
{
  KzSessions *self = g_new (KzSessions, 1);

  *self = (KzSessions){ g_object_ref (settings), kz_store_new (folder), pause_ms };
  return self;
}

/* Blocks until all is saved that can be. */
void
kz_sessions_free (KzSessions *self)
{
  if (self->mines)
    kz_mine_game_set_held (self->mines, TRUE);
  g_clear_object (&self->kazuhasami);
  g_clear_object (&self->reversi);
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

/* The rules for a new game. */
const KzRules *
kz_choose_rules (const char *game, GSettings *settings)
{
  g_autofree char *flip_rule = g_settings_get_string (settings, "flip-rule");

  return kz_rules_find (game, flip_rule);
}

/* Of a stone game. Nobody moves alone in it until it is shown. */
KzSession *
kz_sessions_get (KzSessions *self, const char *game)
{
  const KzRules *rules = kz_choose_rules (game, self->settings);
  KzSession **session = rules->numbered ? &self->kazuhasami : &self->reversi;

  if (!*session) {
    g_autoptr (KzMatch) match = kz_match_new (rules, self->pause_ms);

    kz_match_set_held (match, TRUE);
    *session = kz_session_new (match, self->store);
  }
  return *session;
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
