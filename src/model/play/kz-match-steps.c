/* The ways through a match's game: undo, redo, other lines, and looking. */

#include "kz-match-fields.h"
#include "kz-match.h"

/* The first place on `line`, from `stop` on in `direction`, where the game waits for the window.
 * If it never does, every place will do. May be outside the line. */
static int
find_stop (KzMatch *self, const KzRecord *line, int stop, int direction)
{
  if (self->mode != KZ_MATCH_PLAYING || (kz_player_moves_alone (self->players[KZ_WHITE]) &&
                                         kz_player_moves_alone (self->players[KZ_BLACK])))
    return stop;
  while (stop >= 0 && stop < line->n_moves &&
         kz_player_moves_alone (self->players[kz_record_position (line, stop).to_move]))
    stop += direction;
  return stop;
}

/* Where undo (-1) or redo (+1) leads, or -1. */
static int
find_step (KzMatch *self, int direction)
{
  const KzRecord *record = kz_game_get_record (self->game);
  int stop = find_stop (self, record, record->n_played + direction, direction);

  return stop >= self->details.n_dealt && stop <= record->n_moves ? stop : -1;
}

static void
step (KzMatch *self, int direction)
{
  int stop = find_step (self, direction);

  if (stop < 0)
    return;
  if (self->mode != KZ_MATCH_PLAYING) {
    kz_match_look (self, stop);
    return;
  }
  self->details.used_undo |= direction < 0 && !self->details.ended;
  kz_game_seek (self->game, stop);
}

gboolean
kz_match_can_undo (KzMatch *self)
{
  return find_step (self, -1) >= 0;
}

gboolean
kz_match_can_redo (KzMatch *self)
{
  return find_step (self, +1) >= 0;
}

void
kz_match_undo (KzMatch *self)
{
  step (self, -1);
}

void
kz_match_redo (KzMatch *self)
{
  step (self, +1);
}

/* Follows one of the lines that kz_game_tree_list_from () gives, if there is such a one. */
void
kz_match_choose_line (KzMatch *self, int n_moves, guint index)
{
  g_autoptr (GArray) lines = NULL;
  KzRecord *line;

  if (self->mode != KZ_MATCH_PLAYING || n_moves < self->details.n_dealt ||
      n_moves > kz_game_get_record (self->game)->n_moves)
    return;
  lines = kz_game_tree_list_from (kz_game_get_tree (self->game), n_moves);
  if (index >= lines->len)
    return;
  line = &g_array_index (lines, KzRecord, index);
  line->n_played = find_stop (self, line, line->n_played, +1);
  self->details.used_undo |= !self->details.ended;
  kz_game_choose_line (self->game, line);
}

gboolean
kz_match_can_review (KzMatch *self)
{
  return kz_game_get_tree (self->game)->current.n_moves > self->details.n_dealt;
}

/* Shows another place of the line on show. Play waits until the game's own place is shown again. */
void
kz_match_look (KzMatch *self, int n_played)
{
  n_played = MAX (n_played, self->details.n_dealt);
  if (self->mode != KZ_MATCH_REVIEWING)
    self->mode = n_played == kz_game_get_tree (self->game)->current.n_played ? KZ_MATCH_PLAYING
                                                                             : KZ_MATCH_LOOKING;
  kz_game_look (self->game, n_played);
}

/* In a review nobody moves, and Undo and Redo only look. */
void
kz_match_start_review (KzMatch *self)
{
  if (self->mode == KZ_MATCH_REVIEWING || !kz_match_can_review (self))
    return;
  self->details.used_hints |= !self->details.ended;
  self->mode = KZ_MATCH_REVIEWING;
  kz_match_begin_turn (self);
}

/* Ends a review too. */
void
kz_match_stop_looking (KzMatch *self, gboolean play_from_here)
{
  KzRecord shown = *kz_game_get_record (self->game);

  if (self->mode == KZ_MATCH_PLAYING)
    return;
  self->mode = KZ_MATCH_PLAYING;
  self->details.used_undo |= play_from_here && !self->details.ended;
  if (play_from_here)
    kz_game_choose_line (self->game, &shown);
  else
    kz_game_look_at (self->game, &kz_game_get_tree (self->game)->current);
}

gboolean
kz_match_is_looking (KzMatch *self)
{
  return self->mode != KZ_MATCH_PLAYING;
}

gboolean
kz_match_is_reviewing (KzMatch *self)
{
  return self->mode == KZ_MATCH_REVIEWING;
}

/* Whether play has ended, and its last move has been shown. */
gboolean
kz_match_is_at_end (KzMatch *self)
{
  return self->mode == KZ_MATCH_PLAYING && !self->animating && kz_game_is_over (self->game);
}
