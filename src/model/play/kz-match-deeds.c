/* What is done to a match besides a move: going to another place, talking and resigning. */

#include <math.h>

#include "kz-match-private.h"
#include "kz-match.h"
#include "kz-thinker.h"

/* For the margin of a resignation. */
#define ESTIMATE_MS 150

static void
seek (KzMatch *self, int n_played)
{
  self->jumping = TRUE;
  kz_game_seek (self->game, n_played);
  self->jumping = FALSE;
}

/* Between two people, plays the rest of a list that goes on from the current line. Returns whether
 * it did. */
gboolean
kz_match_continue (KzMatch *self, const KzRecord *list)
{
  int n_known = get_record (self)->n_moves;

  if (n_known == 0 || list->n_moves <= n_known ||
      !kz_record_begins_with (list, get_record (self)) ||
      self->details.seats[KZ_WHITE].kind != KZ_SEAT_PERSON ||
      self->details.seats[KZ_BLACK].kind != KZ_SEAT_PERSON ||
      kz_game_tree_get_last_outcome (kz_game_get_tree (self->game)).end)
    return FALSE;
  seek (self, n_known);
  for (int i = n_known; i < list->n_moves; i++)
    kz_game_play (self->game, list->moves[i], NULL, NULL);
  return TRUE;
}

/* The first place on `line`, from `stop` on in `direction`, where the game waits for the window.
 * If it never does, every place will do. May be outside the line. */
static int
find_stop (KzMatch *self, const KzRecord *line, int stop, int direction)
{
  while (!lacks_a_person (self) && stop >= 0 && stop < line->n_moves &&
         moves_alone (self, kz_record_position (line, stop).to_move))
    stop += direction;
  return stop;
}

/* Where undo (-1) or redo (+1) leads, or -1. */
static int
find_step (KzMatch *self, int direction)
{
  const KzRecord *record = get_record (self);
  int stop = find_stop (self, record, record->n_played + direction, direction);

  return stop >= self->details.n_dealt && stop <= record->n_moves ? stop : -1;
}

gboolean
kz_match_can_step (KzMatch *self, int direction)
{
  if (kz_match_has (self, KZ_TRAIT_ELSEWHERE))
    return direction < 0 && kz_match_allows (self, KZ_DEED_TAKE_BACK);
  return find_step (self, direction) >= 0;
}

/* With no person in the game, nobody moves until the one who watches says so. With one who is
 * elsewhere, this only asks. */
void
kz_match_step (KzMatch *self, int direction)
{
  int stop = find_step (self, direction);

  if (kz_match_has (self, KZ_TRAIT_ELSEWHERE) && kz_match_can_step (self, direction))
    tell_both (self, KZ_NEWS_TAKE_BACK_WISH);
  if (stop < 0 || !kz_match_allows (self, KZ_DEED_JUMP))
    return;
  self->details.used_undo |= direction < 0 && !self->details.ended;
  if (lacks_a_person (self))
    pause_both (self);
  seek (self, stop);
}

/* Goes on from the cursor of `line`, which has the game's start. */
void
kz_match_play_from (KzMatch *self, const KzRecord *line)
{
  if (!kz_match_allows (self, KZ_DEED_JUMP))
    return;
  self->details.used_undo |= !self->details.ended;
  if (lacks_a_person (self))
    pause_both (self);
  self->jumping = TRUE;
  kz_game_choose_line (self->game, line);
  self->jumping = FALSE;
}

/* Takes the game as the two sides have settled it elsewhere, which may end it. */
void
kz_match_follow (KzMatch *self, const KzGameTree *tree)
{
  self->jumping = !kz_game_tree_get_last_outcome (tree).end;
  kz_game_load (self->game, kz_game_tree_copy (tree));
  self->jumping = FALSE;
}

/* Returns whether there is one elsewhere to ask. The next game then begins when they agree. */
gboolean
kz_match_offer_rematch (KzMatch *self)
{
  if (!kz_match_has (self, KZ_TRAIT_ELSEWHERE) || !kz_match_allows (self, KZ_DEED_REMATCH))
    return FALSE;
  tell_both (self, KZ_NEWS_REMATCH_WISH);
  return TRUE;
}

/* Follows one of the lines that kz_game_tree_list_from () gives, if there is such a one. */
void
kz_match_choose_line (KzMatch *self, int n_moves, guint index)
{
  g_autoptr (GArray) lines = NULL;
  KzRecord *line;

  if (n_moves < self->details.n_dealt || n_moves > get_record (self)->n_moves)
    return;
  lines = kz_game_tree_list_from (kz_game_get_tree (self->game),
                                  kz_game_get_own_record (self->game), n_moves);
  if (index >= lines->len)
    return;
  line = &g_array_index (lines, KzRecord, index);
  line->n_played = find_stop (self, line, line->n_played, +1);
  kz_match_play_from (self, line);
}

gboolean
kz_match_can_say (KzMatch *self)
{
  KzColor color;

  return kz_game_details_find_player (&self->details, &color) &&
         kz_player_has (self->players[kz_opponent (color)], KZ_TRAIT_LISTENS) &&
         kz_match_allows (self, KZ_DEED_TALK);
}

/* The person's words, which the players hear as a remark. Returns whether the game took them. */
gboolean
kz_match_say (KzMatch *self, const char *text)
{
  guint n_before = kz_game_get_tree (self->game)->remarks->len;
  KzColor color;

  if (kz_game_details_find_player (&self->details, &color))
    kz_game_add_remark (self->game, get_record (self), (KzSpeaker) color, text);
  if (kz_game_get_tree (self->game)->remarks->len == n_before)
    return FALSE;
  tell_both (self, KZ_NEWS_SAID);
  return TRUE;
}

/* Whether the person can resign now, and for which side: their own or, of two, the one to move. */
gboolean
kz_match_find_resigner (KzMatch *self, KzColor *color)
{
  if (!kz_game_details_find_player (&self->details, color))
    *color = kz_game_get_own_position (self->game)->to_move;
  return self->mover && !moves_alone (self, *color) && kz_match_allows (self, KZ_DEED_RESIGN) &&
         (get_record (self)->n_played > self->details.n_dealt ||
          kz_match_has (self, KZ_TRAIT_ELSEWHERE));
}

static void
on_estimated (gpointer owner, const KzVerdict *verdict)
{
  KzMatch *self = owner;
  KzColor loser;

  if (kz_match_find_resigner (self, &loser))
    kz_game_resign (self->game, loser,
                    lround (kz_game_get_own_position (self->game)->to_move == loser
                                ? -verdict->score
                                : verdict->score));
}

/* The game ends in a moment, when the engine has estimated the margin. */
void
kz_match_resign (KzMatch *self)
{
  KzColor loser;

  if (!kz_match_find_resigner (self, &loser))
    return;
  /* Both sides must have one margin, and a move may come at any moment. */
  if (kz_match_has (self, KZ_TRAIT_ELSEWHERE)) {
    kz_game_resign (self->game, loser, 1);
    return;
  }
  kz_match_withdraw (self);
  kz_think (&self->resigning, kz_game_get_rules (self->game), kz_game_get_own_position (self->game),
            kz_limits_for_time (ESTIMATE_MS), on_estimated, self);
}
