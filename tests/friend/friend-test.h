#pragma once

#include "kz-friendship-file.h"
#include "kz-friendship-mail.h"

/* An invitation to the game after `opening`. */
static inline KzFriendship *
host_game (const KzRecord *opening, KzColor color, const char *relay)
{
  KzSeat seats[2] = { 0 };
  g_autoptr (KzSavedGame) game = NULL;

  seats[kz_opponent (color)].kind = KZ_SEAT_FRIEND;
  game = kz_saved_game_begin (opening, seats);
  return kz_friendship_host (game, relay, "Hana");
}

static inline KzFriendship *
join_game (const KzFriendship *host, const char *name)
{
  g_autofree char *link = kz_invitation_write (&host->invitation);
  KzInvitation invitation;

  g_assert_true (kz_invitation_read (link, &invitation, NULL));
  return kz_friendship_join (&invitation, name);
}

static inline KzMove
choose_move (const KzRecord *line, GRand *rand)
{
  KzPosition position = kz_record_position (line, line->n_moves);

  return kz_rules_random_move (line->rules, &position, rand);
}

static inline KzRecord
deal (const KzRules *rules, int n_moves, GRand *rand)
{
  KzRecord line = kz_record_new (rules, NULL);

  while (line.n_moves < n_moves) {
    kz_record_play (&line, choose_move (&line, rand));
    if (kz_record_is_finished (&line))
      line = kz_record_new (rules, NULL);
  }
  return line;
}
