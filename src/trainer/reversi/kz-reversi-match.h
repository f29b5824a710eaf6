#pragma once

#include "kz-engine.h"

typedef struct {
  int openings; /* each is played twice, with the colours swapped */
  int threads;
  guint32 seed;
} KzReversiMatch;

/* For the first player. */
typedef struct {
  int wins;
  int draws;
  int losses;
  int lead; /* in stones on the board, over all games */
} KzReversiResult;

gboolean kz_reversi_match_play (const KzReversiMatch *match, const char *first, const char *second,
                                KzReversiResult *result, GError **error);
double kz_reversi_result_share (const KzReversiResult *result);
