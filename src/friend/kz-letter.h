/* What friends send each other. A letter holds its sender's whole state, so any may be lost. */

#pragma once

#include "kz-record.h"

#define KZ_MAX_FRIEND_NAME_CHARS 40
#define KZ_MAX_TALK_CHARS 300

typedef enum {
  KZ_ROLE_NOBODY,
  KZ_ROLE_HOST,
  KZ_ROLE_GUEST,
} KzRole;

typedef struct {
  int game, n_moves; /* where it was said */
  char *text;
} KzSaying;

typedef struct {
  int n;     /* rises with all that the friend must learn of */
  int seen;  /* the friend's highest `n` */
  int acked; /* the friend's highest `seen` */
  int game;  /* rises with each rematch */
  int epoch; /* rises with each take-back */
  KzRecord line;
  int ask;      /* the `n` at which the sender asked to take their last move back, or 0 */
  int declined; /* the friend's latest `ask` that was refused */
  KzRole resigned;
  gboolean again;
  gboolean taken; /* the invitation was another's already, and nothing else counts */
  char *name;
  int heard;    /* how many of the friend's remarks have come */
  int said;     /* how many of the sender's come before `talk` */
  GArray *talk; /* of KzSaying */
} KzLetter;

void kz_letter_init (KzLetter *letter, const KzRecord *line);
void kz_letter_clear (KzLetter *letter);
void kz_letter_set_name (KzLetter *letter, const char *name);
gboolean kz_letter_add_talk (KzLetter *letter, int game, int n_moves, const char *text);
char *kz_letter_write (const KzLetter *letter, gsize max_bytes);
gboolean kz_letter_read (KzLetter *letter, const char *text, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzLetter, kz_letter_clear)
