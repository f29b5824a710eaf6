/* The `.state` file holds the present game, and those previous ones that the library has not taken
 * yet. */

#include "kz-session.h"

#include "kz-import.h"
#include "kz-kept-games.h"
#include "kz-key-file.h"
#include "kz-properties.h"

/* So many previous games are at hand, so that going back need not wait for the library. */
#define AT_HAND 10

/* A game as it stood at one time. It is shared with errands, and only `kept` changes. */
typedef struct {
  KzSavedGame *game;
  gboolean kept;
} Snapshot;

struct _KzSession {
  GObject parent_instance;

  KzMatch *match;
  KzStore *store;
  KzPlayerStats *stats;
  const char *game;

  Snapshot *present;
  GPtrArray *previous;             /* of Snapshot, latest first */
  guint n_loads;                   /* tells one game on the board from the next */
  char *present_text, *state_text; /* to write nothing twice */
  gboolean was_reset;              /* the latest previous game was put away by a reset */
};

G_DEFINE_FINAL_TYPE (KzSession, kz_session, G_TYPE_OBJECT)

typedef struct {
  Snapshot *snapshot;
  gint64 time, place;
} Keeping;

typedef struct {
  const char *game;
  guint n_loads;
  GPtrArray *kept;
} Fetching;

/* Takes `game`. */
static Snapshot *
snapshot_new (KzSavedGame *game, gboolean kept)
{
  Snapshot *snapshot = g_rc_box_new (Snapshot);

  *snapshot = (Snapshot){ game, kept };
  return snapshot;
}

static void
snapshot_clear (gpointer snapshot)
{
  kz_saved_game_free (((Snapshot *) snapshot)->game);
}

static void
snapshot_unref (gpointer snapshot)
{
  g_rc_box_release_full (snapshot, snapshot_clear);
}

/* Whether `part` is `game`, or an earlier state of it. */
static gboolean
is_part_of (const KzSavedGame *part, const KzSavedGame *game)
{
  return (g_str_equal (part->details.id, game->details.id) ||
          (kz_saved_game_is_from_list (part) &&
           part->lines->current.n_moves == game->lines->current.n_moves)) &&
         kz_game_tree_includes (game->lines, part->lines);
}

/* Takes `text`. Returns whether it differs from `*known`. */
static gboolean
renew_text (char **known, char *text)
{
  g_autofree char *old = *known;

  *known = text;
  return g_strcmp0 (old, text) != 0;
}

static void
save_state (KzSession *self)
{
  g_autoptr (GKeyFile) file = kz_key_file_new ();
  int n_written = 0;

  kz_saved_game_write (self->present->game, file, KZ_FILE_GROUP);
  for (guint i = 0; i < self->previous->len; i++) {
    const Snapshot *snapshot = self->previous->pdata[i];
    g_autofree char *group = snapshot->kept ? NULL : g_strdup_printf ("Previous %d", ++n_written);

    if (group)
      kz_saved_game_write (snapshot->game, file, group);
  }
  if (renew_text (&self->state_text, g_key_file_to_data (file, NULL, NULL)))
    kz_store_save (self->store, self->game, file);
}

static void
put (KzDatabase *db, gpointer data)
{
  const Keeping *keeping = data;

  /* A game that was only resumed does not come back from deletion. */
  if (keeping->place != KZ_PLACE_SAME || !kz_kept_games_was_deleted (db, keeping->snapshot->game))
    kz_kept_games_put (db, keeping->snapshot->game, keeping->time, keeping->place);
}

static void
on_kept (gpointer owner, gpointer data, const GError *error)
{
  Snapshot *snapshot = ((Keeping *) data)->snapshot;
  KzSession *self = owner;

  snapshot->kept |= !error;
  if (g_ptr_array_find (self->previous, snapshot, NULL))
    save_state (self);
}

static void
keeping_free (gpointer data)
{
  snapshot_unref (((Keeping *) data)->snapshot);
  g_free (data);
}

static void
keep (KzSession *self, Snapshot *snapshot, gint64 place)
{
  Keeping keeping = { g_rc_box_acquire (snapshot), g_get_real_time (), place };
  g_autofree char *key =
      snapshot == self->present ? g_strdup_printf ("%s %u", self->game, self->n_loads) : NULL;

  kz_store_write (
      self->store, key,
      (KzStoreJob){ put, g_memdup2 (&keeping, sizeof keeping), keeping_free, on_kept, self });
}

/* Returns whether the game on the board has changed. */
static gboolean
take_snapshot (KzSession *self)
{
  g_autoptr (KzSavedGame) game = kz_match_save (self->match);

  if (!renew_text (&self->present_text, kz_saved_game_to_text (game)))
    return FALSE;
  g_clear_pointer (&self->present, snapshot_unref);
  self->present = snapshot_new (g_steal_pointer (&game), FALSE);
  return TRUE;
}

static void
save (KzSession *self)
{
  if (take_snapshot (self)) {
    if (kz_saved_game_has_play (self->present->game))
      keep (self, self->present, g_get_real_time ());
    save_state (self);
  }
  kz_notify_properties (self);
}

static void
fetch (KzDatabase *db, gpointer data)
{
  Fetching *fetching = data;

  g_clear_pointer (&fetching->kept, g_ptr_array_unref);
  fetching->kept = kz_kept_games_list_previous (db, fetching->game, AT_HAND + 1);
}

static void
on_fetched (gpointer owner, gpointer data, const GError *error)
{
  const Fetching *fetching = data;
  KzSession *self = owner;

  if (error || fetching->n_loads != self->n_loads)
    return;
  for (guint i = 0; i < self->previous->len; i++) {
    if (!((Snapshot *) self->previous->pdata[i])->kept)
      return;
  }
  g_ptr_array_set_size (self->previous, 0);
  for (guint i = 0; i < fetching->kept->len; i++) {
    KzKeptGame *kept = fetching->kept->pdata[i];

    if (kept->game && !is_part_of (kept->game, self->present->game) &&
        !is_part_of (self->present->game, kept->game))
      g_ptr_array_add (self->previous, snapshot_new (g_steal_pointer (&kept->game), TRUE));
  }
  kz_notify_properties (self);
}

static void
fetching_free (gpointer data)
{
  g_clear_pointer (&((Fetching *) data)->kept, g_ptr_array_unref);
  g_free (data);
}

/* Asks the library for the previous games. */
void
kz_session_refresh (KzSession *self)
{
  Fetching fetching = { self->game, self->n_loads };

  kz_store_read (self->store, (KzStoreJob){ fetch, g_memdup2 (&fetching, sizeof fetching),
                                            fetching_free, on_fetched, self });
}

static void
look_up_stats (KzSession *self)
{
  if (kz_record_is_finished (&self->present->game->lines->current))
    kz_player_stats_look_up (self->stats, kz_result_of_game (self->present->game, 0));
}

static void
load (KzSession *self, const KzSavedGame *game, gboolean resumed)
{
  self->n_loads++;
  g_clear_pointer (&self->present_text, g_free);
  kz_match_load (self->match, game, resumed);
  look_up_stats (self);
  kz_session_refresh (self);
}

static void
resume (GKeyFile *file, gpointer data, KzDamage *damage)
{
  KzSession *self = data;
  g_autoptr (GPtrArray) games = kz_state_read_games (file, self->game, damage);
  KzSavedGame *present = games->pdata[0];

  for (guint i = 1; i < games->len; i++)
    g_ptr_array_add (self->previous, snapshot_new (g_steal_pointer (&games->pdata[i]), FALSE));
  /* Two programs that resume an empty board play two games. */
  if (present && !kz_saved_game_has_play (present))
    g_strlcpy (present->details.id, kz_game_details_new (NULL, NULL).id, KZ_ID_SIZE);
  if (present)
    kz_match_load (self->match, present, TRUE);
}

/* The match signals this before the change, so that a result is written before the state is. */
static void
count_result (KzSession *self, gboolean for_the_first_time)
{
  g_autoptr (KzSavedGame) game = kz_match_save (self->match);

  if (for_the_first_time)
    kz_player_stats_count (self->stats, kz_result_of_game (game, 0), game);
  else
    kz_player_stats_look_up (self->stats, kz_result_of_game (game, 0));
}

static void
kz_session_finalize (GObject *object)
{
  KzSession *self = KZ_SESSION (object);

  g_object_unref (self->match);
  g_object_unref (self->store);
  g_object_unref (self->stats);
  snapshot_unref (self->present);
  g_ptr_array_unref (self->previous);
  g_free (self->present_text);
  g_free (self->state_text);
  G_OBJECT_CLASS (kz_session_parent_class)->finalize (object);
}

static void
kz_session_class_init (KzSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_session_finalize;
  kz_install_property (klass, "can-undo", G_TYPE_BOOLEAN, G_CALLBACK (kz_session_can_undo));
  kz_install_property (klass, "has-previous", G_TYPE_BOOLEAN, G_CALLBACK (kz_session_has_previous));
}

static void
kz_session_init (KzSession *self)
{
  self->previous = g_ptr_array_new_with_free_func (snapshot_unref);
}

/* Resumes the stored game, or else keeps the match's. */
KzSession *
kz_session_new (KzMatch *match, KzStore *store)
{
  KzSession *self = g_object_new (KZ_TYPE_SESSION, NULL);
  gboolean damaged;

  self->match = g_object_ref (match);
  self->store = g_object_ref (store);
  self->stats = kz_player_stats_new (store);
  self->game = kz_game_get_rules (kz_match_get_game (match))->game;
  damaged = kz_store_load (store, self->game, KZ_SAVED_GAME_VERSION, resume, self);
  take_snapshot (self);
  /* The library takes it from the file. */
  self->present->kept = !damaged;
  if (damaged)
    save_state (self);
  for (guint i = self->previous->len; i-- > 0;)
    keep (self, self->previous->pdata[i], KZ_PLACE_SAME);
  look_up_stats (self);
  kz_session_refresh (self);
  g_signal_connect_object (match, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "ended", G_CALLBACK (count_result), self, G_CONNECT_SWAPPED);
  return self;
}

KzMatch *
kz_session_get_match (KzSession *self)
{
  return self->match;
}

KzPlayerStats *
kz_session_get_stats (KzSession *self)
{
  return self->stats;
}

/* Makes the present game a previous one, at `index`. Returns whether it has a move to keep. */
static gboolean
put_away (KzSession *self, int index, gint64 place)
{
  if (!kz_saved_game_has_play (self->present->game))
    return FALSE;
  self->present->kept = FALSE;
  g_ptr_array_insert (self->previous, index, g_rc_box_acquire (self->present));
  keep (self, self->present, place);
  return TRUE;
}

/* Starts a new game after the moves of `opening`. Returns whether the present one was put away. */
gboolean
kz_session_start (KzSession *self, const KzRecord *opening, const char *const seats[2])
{
  g_autoptr (KzSavedGame) game = kz_saved_game_new (
      kz_game_tree_new (opening), kz_game_details_new (seats[KZ_WHITE], seats[KZ_BLACK]));
  gboolean kept = put_away (self, 0, g_get_real_time ());

  game->details.n_dealt = opening->n_moves;
  self->was_reset |= kept;
  load (self, game, FALSE);
  return kept;
}

static void
drop_previous (KzSession *self, const KzSavedGame *game)
{
  for (guint i = self->previous->len; i-- > 0;) {
    if (is_part_of (((Snapshot *) self->previous->pdata[i])->game, game))
      g_ptr_array_remove_index (self->previous, i);
  }
}

/* Returns whether another game was put away for it. */
gboolean
kz_session_open (KzSession *self, const KzSavedGame *game)
{
  gboolean kept = !is_part_of (self->present->game, game) && put_away (self, 0, g_get_real_time ());

  drop_previous (self, game);
  self->was_reset = FALSE;
  load (self, game, TRUE);
  return kept;
}

/* For a game that the player deletes. If it is on the board, an empty one takes its place. */
void
kz_session_forget (KzSession *self, const KzSavedGame *game)
{
  const char *const *seats = self->present->game->details.seats;
  KzRecord empty = kz_record_new (game->lines->current.rules, NULL);
  g_autoptr (KzSavedGame) fresh = kz_saved_game_new (
      kz_game_tree_new (&empty), kz_game_details_new (seats[KZ_WHITE], seats[KZ_BLACK]));

  drop_previous (self, game);
  self->was_reset = FALSE;
  if (kz_saved_game_has_play (self->present->game) && is_part_of (self->present->game, game))
    load (self, fresh, TRUE);
  save_state (self);
  kz_notify_properties (self);
}

gboolean
kz_session_has_previous (KzSession *self)
{
  return self->previous->len > 0;
}

/* Returns to the latest previous game. The present one goes to the back of the queue. */
void
kz_session_go_back (KzSession *self)
{
  Snapshot *latest;

  g_return_if_fail (kz_session_has_previous (self));
  latest = g_ptr_array_steal_index (self->previous, 0);
  put_away (self, -1, KZ_PLACE_LAST);
  self->was_reset = FALSE;
  load (self, latest->game, TRUE);
  snapshot_unref (latest);
}

/* Undo also takes back a reset, until a move of the new game can be undone or redone. */
static gboolean
undoes_reset (KzSession *self)
{
  return self->was_reset && kz_session_has_previous (self) && !kz_match_is_looking (self->match) &&
         !kz_match_can_undo (self->match) && !kz_match_can_redo (self->match);
}

gboolean
kz_session_can_undo (KzSession *self)
{
  return undoes_reset (self) || kz_match_can_undo (self->match);
}

/* Returns whether it went back to the previous game. */
gboolean
kz_session_undo (KzSession *self)
{
  gboolean goes_back = undoes_reset (self);

  if (goes_back)
    kz_session_go_back (self);
  else
    kz_match_undo (self->match);
  return goes_back;
}

/* Adds a copy of each game that the library has yet to take. */
void
kz_session_list_unkept (KzSession *self, GPtrArray *games)
{
  for (guint i = 0; i <= self->previous->len; i++) {
    const Snapshot *snapshot = i == 0 ? self->present : self->previous->pdata[i - 1];

    if (!snapshot->kept && kz_saved_game_has_play (snapshot->game))
      g_ptr_array_add (games, kz_saved_game_copy (snapshot->game));
  }
}
