/* What kz-match.c, which runs the turns, shares with kz-match-deeds.c. */

#pragma once

#include "kz-pace.h"
#include "kz-player.h"
#include "kz-saved-game.h"

struct _KzMatch {
  GObject parent_instance;

  KzGame *game;
  GSettings *settings;
  KzGameDetails details;
  KzPlayer *players[2];
  KzPlayer *mover;
  gboolean held, seen;
  int n_corrections;

  gboolean jumping; /* the game's own cursor is being moved, and not by play */

  KzPace *pace;
  KzAnswer *answer; /* that waits for the pace */
  GCancellable *resigning;
};

void kz_match_withdraw (struct _KzMatch *self);

static inline const KzRecord *
get_record (struct _KzMatch *self)
{
  return kz_game_get_own_record (self->game);
}

static inline gboolean
moves_alone (struct _KzMatch *self, KzColor color)
{
  return kz_player_has (self->players[color], KZ_TRAIT_MOVES_ALONE);
}

static inline gboolean
lacks_a_person (struct _KzMatch *self)
{
  return moves_alone (self, KZ_WHITE) && moves_alone (self, KZ_BLACK);
}

static inline void
pause_both (struct _KzMatch *self)
{
  kz_player_pause (self->players[KZ_WHITE]);
  kz_player_pause (self->players[KZ_BLACK]);
}

static inline void
tell_both (struct _KzMatch *self, KzNews news)
{
  kz_player_hear (self->players[KZ_WHITE], news);
  kz_player_hear (self->players[KZ_BLACK], news);
}
