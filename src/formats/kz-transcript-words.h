#pragma once

#include "kz-position.h"

/* Something in a text that looks like a Reversi move. */
typedef struct {
  const char *text;
  gint8 cell; /* KZ_OFF_BOARD also if it is cut off */
  guint cut_off : 1;
  guint odd : 1;   /* it stands apart, and is no cell: a mistyped move, or a code such as "v2" */
  guint glued : 1; /* it touches the move before */
  guint after_pass : 1;  /* a pass mark stands before it */
  guint numbered : 1;    /* a move number stands before it */
  guint after_prose : 1; /* words stand between it and the move before */
  guint starts_line : 1; /* it is the first on its line */
  guint heads_line : 1;  /* no words stand before it on its line */
  guint after_gap : 1;   /* an empty line stands between it and the move before */
  guint in_prose : 1;    /* its line has other words */
  guint remark : 1;      /* the prose speaks of it, and it is no part of a list */
  guint after_list : 1;  /* a word stands before it, and is no remark */
} KzWord;

GArray *kz_transcript_split (const char *text, gboolean after_board);
