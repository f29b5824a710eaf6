/* What kz-match.c and kz-match-steps.c share. */

#pragma once

#include "kz-game.h"
#include "kz-hint.h"
#include "kz-player.h"
#include "kz-saved-game.h"
#include "kz-side.h"

/* Nobody moves unless the match is being played. */
typedef enum {
  KZ_MATCH_PLAYING,
  KZ_MATCH_LOOKING, /* at another place of the current line */
  KZ_MATCH_REVIEWING,
} KzMatchMode;

struct _KzMatch {
  GObject parent_instance;

  KzGame *game;
  KzGameDetails details;
  KzPlayer *players[2];
  KzSide *sides[2];
  int pause_ms;
  gboolean held;
  gboolean animating;
  int shown_counts[2]; /* while it is */
  KzMatchMode mode;

  /* The answer of a player who moves alone waits for a pause, so that people can follow. */
  GCancellable *request;
  KzAnswer *answer;
  guint pause_source;

  GArray *proposals; /* of KzMove */

  KzHint *hint;
};

void kz_match_begin_turn (struct _KzMatch *self);
gboolean kz_match_can_review (struct _KzMatch *self);
