#include "kz-friendship.h"

#include "kz-error.h"

/* Beyond this, a game takes no more of the friend's talk. */
#define MAX_REMARKS 1000

KzColor
kz_friendship_get_color (const KzFriendship *self)
{
  return (self->invitation.host + (self->role == KZ_ROLE_GUEST) + self->mine.game) % 2;
}

static KzColor
get_friends_color (const KzFriendship *self)
{
  return kz_opponent (kz_friendship_get_color (self));
}

static void
begin_game (KzFriendship *self)
{
  KzSeat seats[2] = { 0 };

  seats[get_friends_color (self)].kind = KZ_SEAT_FRIEND;
  self->game = kz_saved_game_begin (&self->invitation.opening, seats);
  self->game->details.seats[get_friends_color (self)].name = g_intern_string (self->theirs.name);
}

KzFriendship *
kz_friendship_new (const KzInvitation *invitation, KzRole role, KzSealKey secret, const char *name)
{
  KzFriendship *self = g_new (KzFriendship, 1);

  *self = (KzFriendship){ *invitation, role, secret,
                          .lobby = kz_seal_derive_channel (&invitation->key, "lobby") };
  kz_letter_init (&self->mine, &invitation->opening);
  kz_letter_init (&self->theirs, &invitation->opening);
  kz_letter_set_name (&self->mine, name);
  self->mine.n = 1;
  begin_game (self);
  return self;
}

void
kz_friendship_free (KzFriendship *self)
{
  kz_letter_clear (&self->mine);
  kz_letter_clear (&self->theirs);
  kz_saved_game_free (self->game);
  kz_saved_game_free (self->previous);
  g_free (self);
}

gboolean
kz_friendship_is_joined (const KzFriendship *self)
{
  return self->theirs.n > 0;
}

gboolean
kz_friendship_is_over (const KzFriendship *self)
{
  return self->mine.resigned || kz_record_is_finished (&self->mine.line);
}

static gboolean
is_in_play (const KzFriendship *self)
{
  return !self->halt && !kz_friendship_is_over (self);
}

static KzColor
get_mover (const KzRecord *line, int index)
{
  return kz_record_position (line, index).to_move;
}

gboolean
kz_friendship_is_my_turn (const KzFriendship *self)
{
  return is_in_play (self) &&
         get_mover (&self->mine.line, self->mine.line.n_moves) == kz_friendship_get_color (self);
}

static KzRecord
cut (KzRecord line, int n_moves)
{
  line.n_moves = line.n_played = n_moves;
  return line;
}

/* The length of our line without the last move of `color`, or -1 if there is none. */
static int
find_take_back (const KzFriendship *self, KzColor color)
{
  for (int i = self->mine.line.n_moves - 1; i >= self->invitation.opening.n_moves; i--) {
    if (get_mover (&self->mine.line, i) == color)
      return i;
  }
  return -1;
}

static gboolean
stand_alike (const KzLetter *a, const KzLetter *b)
{
  return a->game == b->game && a->epoch == b->epoch && a->resigned == b->resigned &&
         a->line.n_moves == b->line.n_moves && kz_record_begins_with (&a->line, &b->line);
}

/* One who asks cannot move meanwhile, since the consent may be on its way. */
gboolean
kz_friendship_is_asking (const KzFriendship *self)
{
  return is_in_play (self) && self->mine.ask;
}

gboolean
kz_friendship_is_asked (const KzFriendship *self)
{
  return is_in_play (self) && self->theirs.ask > self->mine.declined &&
         stand_alike (&self->mine, &self->theirs) &&
         find_take_back (self, get_friends_color (self)) >= 0;
}

gboolean
kz_friendship_is_offered_rematch (const KzFriendship *self)
{
  return !self->halt && self->theirs.again && self->theirs.game == self->mine.game &&
         kz_friendship_is_over (self);
}

gboolean
kz_friendship_can_ask (const KzFriendship *self)
{
  return kz_friendship_is_joined (self) && is_in_play (self) && !self->mine.ask &&
         !kz_friendship_is_asked (self) &&
         find_take_back (self, kz_friendship_get_color (self)) >= 0;
}

/* Moves that are taken back stay in the tree, as another line. */
static void
set_line (KzFriendship *self, KzRecord line)
{
  KzGameTree *tree = self->game->tree;

  self->mine.line = line;
  kz_game_tree_add (tree, &line, NULL);
  tree->current = line;
  if (self->mine.resigned)
    kz_game_tree_resign (tree, &line,
                         self->mine.resigned == self->role ? kz_friendship_get_color (self)
                                                           : get_friends_color (self),
                         1);
  self->game->details.ended = kz_friendship_is_over (self);
  self->was_declined = FALSE;
}

void
kz_friendship_play (KzFriendship *self, KzMove move)
{
  KzRecord line = self->mine.line;
  KzPosition position = kz_record_position (&line, line.n_moves);

  if (!kz_friendship_is_my_turn (self) || self->mine.ask ||
      kz_rules_check (line.rules, &position, move) != KZ_FAULT_NONE)
    return;
  kz_record_play (&line, move);
  set_line (self, line);
  self->mine.n++;
}

void
kz_friendship_say (KzFriendship *self, const char *text)
{
  KzLetter *mine = &self->mine;

  if (self->halt || !kz_friendship_is_joined (self) ||
      !kz_letter_add_talk (mine, mine->game, mine->line.n_moves, text))
    return;
  kz_game_tree_add_remark (self->game->tree, &mine->line, mine->line.n_moves,
                           (KzSpeaker) kz_friendship_get_color (self),
                           g_array_index (mine->talk, KzSaying, mine->talk->len - 1).text);
  mine->n++;
}

void
kz_friendship_ask (KzFriendship *self)
{
  if (kz_friendship_can_ask (self))
    self->mine.ask = ++self->mine.n;
}

void
kz_friendship_answer (KzFriendship *self, gboolean consents)
{
  if (!kz_friendship_is_asked (self))
    return;
  if (consents) {
    self->mine.epoch++;
    set_line (self, cut (self->mine.line, find_take_back (self, get_friends_color (self))));
  } else {
    self->mine.declined = self->theirs.ask;
  }
  self->mine.n++;
}

void
kz_friendship_resign (KzFriendship *self)
{
  if (!is_in_play (self) || !kz_friendship_is_joined (self))
    return;
  self->mine.resigned = self->role;
  set_line (self, self->mine.line);
  self->mine.n++;
}

static void
begin_rematch (KzFriendship *self)
{
  KzLetter *mine = &self->mine;

  mine->game++;
  mine->epoch = mine->ask = mine->again = 0;
  mine->resigned = KZ_ROLE_NOBODY;
  mine->line = self->invitation.opening;
  mine->n++;
  kz_saved_game_free (self->previous);
  self->previous = self->game;
  begin_game (self);
}

/* Not until both have the same ending, which a resignation that crossed a move may yet change. */
static gboolean
is_rematch_agreed (const KzFriendship *self)
{
  return self->mine.again && self->theirs.again && stand_alike (&self->mine, &self->theirs);
}

void
kz_friendship_offer_rematch (KzFriendship *self)
{
  if (self->halt || self->mine.again || !kz_friendship_is_over (self))
    return;
  self->mine.again = TRUE;
  self->mine.n++;
  if (is_rematch_agreed (self))
    begin_rematch (self);
}

/* Whether `line` is `first` and then only moves of `color`. */
static gboolean
adds_only (const KzRecord *line, const KzRecord *first, KzColor color)
{
  for (int i = first->n_moves; i < line->n_moves; i++) {
    if (get_mover (line, i) != color)
      return FALSE;
  }
  return kz_record_begins_with (line, first);
}

static KzTidings
halt (KzFriendship *self, KzHalt why)
{
  self->halt = why;
  return KZ_TIDINGS_HALT;
}

/* What both sides had in the letter's epoch. Returns FALSE if the friend cannot be in that one. */
static gboolean
find_common_line (const KzFriendship *self, const KzLetter *letter, KzRecord *common)
{
  const KzLetter *mine = &self->mine;
  int length = find_take_back (self, kz_friendship_get_color (self));

  if (letter->epoch == mine->epoch)
    *common = mine->line;
  else if (letter->epoch == mine->epoch + 1 && mine->ask && length >= 0)
    *common = cut (mine->line, length);
  else if (letter->epoch == mine->epoch - 1 && letter->epoch == self->theirs.epoch)
    *common = self->theirs.line;
  else
    return FALSE;
  return TRUE;
}

/* For a letter about the present game. */
static KzTidings
take_line (KzFriendship *self, const KzLetter *letter)
{
  KzLetter *mine = &self->mine;
  gboolean resigns = letter->resigned && letter->resigned != self->role;
  gboolean consents = letter->epoch > mine->epoch;
  KzRecord common;

  /* Of two resignations, the host's counts. */
  if (mine->resigned && !(resigns && letter->resigned < mine->resigned))
    return KZ_TIDINGS_NONE;
  if (!find_common_line (self, letter, &common) ||
      !kz_record_begins_with (&letter->line, &self->invitation.opening))
    return halt (self, KZ_HALT_REWRITTEN);
  if (!adds_only (&letter->line, &common, get_friends_color (self))) {
    if (!kz_record_begins_with (&common, &letter->line) ||
        ((resigns || consents) &&
         !(resigns && adds_only (&common, &letter->line, kz_friendship_get_color (self)))))
      return halt (self, KZ_HALT_REWRITTEN);
    if (!resigns)
      return KZ_TIDINGS_NONE;
  }
  if (resigns && kz_record_is_finished (&letter->line))
    return halt (self, KZ_HALT_ILLEGAL);
  if (!resigns && !consents &&
      (letter->epoch < mine->epoch || letter->line.n_moves == mine->line.n_moves))
    return KZ_TIDINGS_NONE;
  mine->epoch = letter->epoch;
  mine->resigned = resigns ? letter->resigned : KZ_ROLE_NOBODY;
  mine->ask = 0;
  /* Our offer was for another ending. */
  mine->n += mine->again;
  set_line (self, letter->line);
  return kz_friendship_is_over (self) ? KZ_TIDINGS_END
         : consents                   ? KZ_TIDINGS_ANSWER
                                      : KZ_TIDINGS_MOVE;
}

/* Two wishes that cross are both refused, or each side might grant another. */
static KzTidings
take_wishes (KzFriendship *self, const KzLetter *letter)
{
  KzLetter *mine = &self->mine;

  if (!kz_friendship_is_asking (self))
    return KZ_TIDINGS_NONE;
  if (letter->declined >= mine->ask) {
    mine->ask = 0;
    self->was_declined = TRUE;
    return KZ_TIDINGS_ANSWER;
  }
  if (letter->ask > mine->declined) {
    mine->declined = letter->ask;
    mine->n++;
  }
  return KZ_TIDINGS_NONE;
}

static KzTidings
take_talk (KzFriendship *self, const KzLetter *letter)
{
  KzLetter *mine = &self->mine;
  KzTidings tidings = KZ_TIDINGS_NONE;

  for (int i = mine->heard - letter->said; i >= 0 && i < (int) letter->talk->len; i++) {
    const KzSaying *talk = &g_array_index (letter->talk, KzSaying, i);
    int place = talk->game == mine->game ? MIN (talk->n_moves, mine->line.n_moves) : 0;

    mine->heard++;
    if (self->game->tree->remarks->len < MAX_REMARKS &&
        kz_game_tree_add_remark (self->game->tree, &mine->line,
                                 MAX (place, self->invitation.opening.n_moves),
                                 (KzSpeaker) get_friends_color (self), talk->text))
      tidings = KZ_TIDINGS_TALK;
  }
  return tidings;
}

/* The name is taken once, since results are filed under it. */
static KzTidings
take_name (KzFriendship *self, const KzLetter *letter)
{
  if (kz_friendship_is_joined (self))
    return KZ_TIDINGS_NONE;
  kz_letter_set_name (&self->theirs, letter->name);
  self->game->details.seats[get_friends_color (self)].name = g_intern_string (self->theirs.name);
  return KZ_TIDINGS_JOINED;
}

static void
note (KzTidings *tidings, KzTidings more)
{
  *tidings = MAX (*tidings, more);
}

/* For a letter with a higher `n` than any before. */
static KzTidings
take_news (KzFriendship *self, const KzLetter *letter)
{
  KzLetter *mine = &self->mine, *theirs = &self->theirs;
  gboolean was_asked = kz_friendship_is_asked (self);
  gboolean was_offered = kz_friendship_is_offered_rematch (self);
  KzTidings tidings = take_name (self, letter);

  if (letter->game == mine->game + 1 && mine->again) {
    begin_rematch (self);
    note (&tidings, KZ_TIDINGS_REMATCH);
  }
  if (letter->game > mine->game)
    return halt (self, KZ_HALT_REWRITTEN);
  if (letter->game == mine->game) {
    note (&tidings, take_line (self, letter));
    note (&tidings, take_wishes (self, letter));
  }
  if (self->halt)
    return KZ_TIDINGS_HALT;
  note (&tidings, take_talk (self, letter));
  mine->seen = theirs->n = letter->n;
  theirs->game = letter->game;
  theirs->epoch = letter->epoch;
  theirs->line = letter->line;
  theirs->ask = letter->ask;
  theirs->resigned = letter->resigned;
  theirs->again = letter->again;
  if (is_rematch_agreed (self)) {
    begin_rematch (self);
    note (&tidings, KZ_TIDINGS_REMATCH);
  }
  if (!was_asked && kz_friendship_is_asked (self))
    note (&tidings, KZ_TIDINGS_ASK);
  if (!was_offered && kz_friendship_is_offered_rematch (self))
    note (&tidings, KZ_TIDINGS_AGAIN);
  return tidings;
}

/* A receipt repeats its sender's `n`, so this part counts in a letter that is not new. */
static void
take_receipt (KzFriendship *self, const KzLetter *letter)
{
  KzLetter *mine = &self->mine;
  int n_heard = CLAMP (letter->heard - mine->said, 0, (int) mine->talk->len);

  self->theirs.acked = MAX (self->theirs.acked, letter->acked);
  self->owes_receipt = self->theirs.acked < self->theirs.n;
  mine->acked = MAX (mine->acked, letter->seen);
  mine->said += n_heard;
  g_array_remove_range (mine->talk, 0, n_heard);
  /* These did not fit in the letter. */
  if (mine->acked == mine->n && mine->talk->len > 0)
    mine->n++;
}

/* For text that was sealed with the friend's key. Nothing else about it is trusted. */
KzTidings
kz_friendship_take_letter (KzFriendship *self, const char *text)
{
  g_auto (KzLetter) letter = { 0 };
  g_autoptr (GError) error = NULL;
  KzTidings tidings = KZ_TIDINGS_RECEIPT;

  if (self->halt)
    return KZ_TIDINGS_NONE;
  kz_letter_init (&letter, &self->invitation.opening);
  if (!kz_letter_read (&letter, text, &error))
    return error->code == KZ_ERROR_TOO_NEW        ? halt (self, KZ_HALT_TOO_NEW)
           : error->code == KZ_ERROR_ILLEGAL_MOVE ? halt (self, KZ_HALT_ILLEGAL)
                                                  : KZ_TIDINGS_NONE;
  if (letter.taken && self->role == KZ_ROLE_GUEST && !kz_friendship_is_joined (self))
    return halt (self, KZ_HALT_TAKEN);
  if (letter.n < MAX (self->theirs.n, 1))
    return KZ_TIDINGS_NONE;
  if (letter.seen > self->mine.n)
    return halt (self, KZ_HALT_REWRITTEN);
  if (letter.n > self->theirs.n)
    note (&tidings, take_news (self, &letter));
  if (!self->halt)
    take_receipt (self, &letter);
  return tidings;
}
