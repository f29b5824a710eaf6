#include "kz-viewer.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-harvest.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-quality.h"
#include "kz-signal.h"

struct _KzViewer {
  GObject parent_instance;

  KzMatch *match;
  KzGame *game;
  KzStore *store;
  gboolean shown, seen;
  KzHint *hint;
  KzHint *coach; /* on the last move; the opponent waits for it */
  KzReview *review;
  KzHarvest *harvest;
};

G_DEFINE_FINAL_TYPE (KzViewer, kz_viewer, G_TYPE_OBJECT)

enum {
  PROP_HINT = 1,
  PROP_REVIEW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static int
get_first_place (KzViewer *self)
{
  return kz_match_get_details (self->match)->n_dealt;
}

static void
drop_hint (KzViewer *self)
{
  if (g_set_object (&self->hint, NULL))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

static void
update_holds (KzViewer *self)
{
  /* It ends at once, whoever still holds it. */
  if (self->review && !kz_game_is_looking (self->game)) {
    g_autoptr (KzReview) review = g_steal_pointer (&self->review);

    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEW]);
    g_object_run_dispose (G_OBJECT (review));
  }
  if (self->review)
    kz_review_set_held (self->review, !self->seen);
  kz_match_set_held (self->match, !self->shown || kz_game_is_looking (self->game) || self->coach);
  kz_match_set_seen (self->match, self->shown && self->seen && !kz_game_is_looking (self->game));
}

/* The game goes on. */
void
kz_viewer_dismiss_coach (KzViewer *self)
{
  if (!self->coach)
    return;
  g_clear_object (&self->coach);
  drop_hint (self);
  update_holds (self);
}

static void
on_coached (KzViewer *self)
{
  if (kz_quality_of_loss (kz_appraisal_get_loss (kz_hint_get_appraisal (self->coach))) <
      KZ_QUALITY_BLUNDER) {
    kz_viewer_dismiss_coach (self);
    return;
  }
  g_set_object (&self->hint, self->coach);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

/* Before the match hears of the move, and asks the opponent. */
static void
on_stone_placed (KzViewer *self, int cell, int stone, int color)
{
  const KzRecord *record = kz_game_get_own_record (self->game);
  KzPosition before;

  if (kz_game_is_looking (self->game) ||
      !kz_match_get_details (self->match)->seats[color].coached ||
      !kz_match_allows (self->match, KZ_DEED_CONSULT))
    return;
  before = kz_record_position (record, record->n_played - 1);
  kz_match_note_hint (self->match);
  g_clear_object (&self->coach);
  self->coach = kz_hint_new (record->rules, &before, kz_record_last_move (record));
  kz_listen (self->coach, "notify", on_coached, self);
  update_holds (self);
}

/* Whether the coach has stopped the game. */
gboolean
kz_viewer_is_warning (KzViewer *self)
{
  return self->coach && self->hint == self->coach;
}

/* The players move while the game is `shown`, even in a hidden window, since the person may be away
 * in a chat. A review works only while it is `seen`. */
void
kz_viewer_set_shown (KzViewer *self, gboolean shown, gboolean seen)
{
  self->shown = shown;
  self->seen = seen;
  update_holds (self);
}

/* One who is elsewhere knows more of either side's turn than the mover does. */
static KzPlayer *
get_speaker (KzViewer *self)
{
  KzPlayer *waiting =
      kz_match_get_player (self->match, kz_opponent (kz_game_get_position (self->game)->to_move));

  return kz_player_has (waiting, KZ_TRAIT_ELSEWHERE) ? waiting : kz_match_get_mover (self->match);
}

/* One line on how things stand. */
char *
kz_viewer_describe (KzViewer *self)
{
  if (self->review)
    return kz_review_describe (self->review);
  if (kz_game_is_over (self->game))
    return kz_describe_outcome (kz_game_get_outcome (self->game));
  if (kz_game_is_looking (self->game))
    return g_strdup (_ ("Looking through the game"));
  if (self->hint)
    return kz_hint_describe (self->hint);
  if (self->coach)
    return g_strdup (_ ("Judging your move…"));
  return kz_player_describe_turn (get_speaker (self),
                                  kz_color_name (kz_game_get_position (self->game)->to_move));
}

static gboolean
is_persons_turn (KzViewer *self)
{
  KzPlayer *mover = kz_match_get_mover (self->match);

  return !kz_game_is_looking (self->game) && !self->coach && mover &&
         !kz_player_has (mover, KZ_TRAIT_MOVES_ALONE);
}

gboolean
kz_viewer_can_hint (KzViewer *self)
{
  return is_persons_turn (self) && kz_match_allows (self->match, KZ_DEED_CONSULT);
}

/* Whether a move can be chosen on the board. */
gboolean
kz_viewer_takes_moves (KzViewer *self)
{
  KzPlayer *mover = kz_match_get_mover (self->match);

  if (self->review)
    return kz_review_takes_moves (self->review);
  return (is_persons_turn (self) && kz_match_allows (self->match, KZ_DEED_MOVE)) ||
         (!kz_game_is_looking (self->game) && mover && kz_player_get_proposals (mover)->len > 0);
}

gboolean
kz_viewer_choose (KzViewer *self, KzMove move, GError **error)
{
  if (self->review)
    return kz_review_try (self->review, move, error);
  if (kz_game_is_looking (self->game))
    return kz_fail (error, _ ("You are looking through the game"));
  if (self->coach && !kz_player_has (kz_match_get_mover (self->match), KZ_TRAIT_MOVES_ALONE))
    kz_viewer_dismiss_coach (self);
  return kz_match_offer_move (self->match, move, error);
}

/* Undo (-1) and redo (+1) only look for one who is looking. */
gboolean
kz_viewer_can_step (KzViewer *self, int direction)
{
  const KzRecord *shown = kz_game_get_record (self->game);

  if (!kz_game_is_looking (self->game))
    return kz_match_can_step (self->match, direction);
  return shown->n_played + direction >= get_first_place (self) &&
         shown->n_played + direction <= shown->n_moves;
}

void
kz_viewer_step (KzViewer *self, int direction)
{
  if (!kz_game_is_looking (self->game))
    kz_match_step (self->match, direction);
  else if (kz_viewer_can_step (self, direction))
    kz_viewer_look (self, kz_game_get_record (self->game)->n_played + direction);
}

/* Shows another place of the line on show. Outside a review, the game's own place ends the looking.
 */
void
kz_viewer_look (KzViewer *self, int n_played)
{
  n_played = MAX (n_played, get_first_place (self));
  if (!self->review && n_played == kz_game_get_own_record (self->game)->n_played)
    kz_game_stop_looking (self->game);
  else
    kz_game_look (self->game, n_played);
}

/* Ends a review too. */
void
kz_viewer_stop_looking (KzViewer *self)
{
  kz_game_stop_looking (self->game);
}

void
kz_viewer_play_from_here (KzViewer *self)
{
  KzRecord shown = *kz_game_get_record (self->game);

  if (kz_game_is_looking (self->game))
    kz_match_play_from (self->match, &shown);
}

void
kz_viewer_request_hint (KzViewer *self)
{
  if (!kz_viewer_can_hint (self) || (self->hint && !kz_hint_get_move (self->hint)))
    return;
  kz_match_note_hint (self->match);
  g_clear_object (&self->hint);
  self->hint =
      kz_hint_new (kz_game_get_rules (self->game), kz_game_get_position (self->game), NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

KzHint *
kz_viewer_get_hint (KzViewer *self)
{
  return self->hint;
}

gboolean
kz_viewer_can_review (KzViewer *self)
{
  return kz_game_get_own_record (self->game)->n_moves > get_first_place (self) &&
         kz_match_allows (self->match, KZ_DEED_CONSULT);
}

static void
harvest_review (KzViewer *self, GParamSpec *pspec, KzAnalysis *analysis)
{
  if (self->review)
    kz_harvest_take (self->harvest, kz_analysis_get_study (analysis),
                     kz_review_get_details (self->review));
}

void
kz_viewer_start_review (KzViewer *self)
{
  if (self->review || !kz_viewer_can_review (self))
    return;
  kz_match_note_hint (self->match);
  kz_game_look (self->game, kz_game_get_record (self->game)->n_played);
  self->review = kz_review_new (self->game, kz_match_get_details (self->match), self->store);
  kz_listen (kz_review_get_analysis (self->review), "notify::study", harvest_review, self);
  update_holds (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEW]);
}

KzReview *
kz_viewer_get_review (KzViewer *self)
{
  return self->review;
}

static void
kz_viewer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzViewer *self = KZ_VIEWER (object);

  g_value_set_object (value, id == PROP_HINT ? (gpointer) self->hint : self->review);
}

static void
kz_viewer_finalize (GObject *object)
{
  KzViewer *self = KZ_VIEWER (object);

  g_clear_object (&self->hint);
  g_clear_object (&self->coach);
  g_clear_object (&self->review);
  g_object_unref (self->harvest);
  g_object_unref (self->match);
  g_object_unref (self->store);
  G_OBJECT_CLASS (kz_viewer_parent_class)->finalize (object);
}

static void
kz_viewer_class_init (KzViewerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_viewer_get_property;
  object_class->finalize = kz_viewer_finalize;
  properties[PROP_HINT] = KZ_OBJECT_PROPERTY ("hint", KZ_TYPE_HINT);
  properties[PROP_REVIEW] = KZ_OBJECT_PROPERTY ("review", KZ_TYPE_REVIEW);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
kz_viewer_init (KzViewer *self)
{
}

/* The match is held until it is shown. */
KzViewer *
kz_viewer_new (KzMatch *match, KzStore *store)
{
  KzViewer *self = g_object_new (KZ_TYPE_VIEWER, NULL);

  self->match = g_object_ref (match);
  self->game = kz_match_get_game (match);
  self->store = g_object_ref (store);
  self->harvest = kz_harvest_new (store);
  kz_listen (self->game, "notify::position", drop_hint, self);
  kz_listen (self->game, "stone-placed", on_stone_placed, self);
  kz_listen (self->game, "jumped", kz_viewer_dismiss_coach, self);
  kz_listen (match, "notify::white", kz_viewer_dismiss_coach, self);
  kz_listen (match, "notify::black", kz_viewer_dismiss_coach, self);
  kz_listen (match, "ended", kz_viewer_dismiss_coach, self);
  kz_listen (match, "notify::mover", drop_hint, self);
  kz_listen (self->game, "notify::looking", update_holds, self);
  update_holds (self);
  return self;
}
