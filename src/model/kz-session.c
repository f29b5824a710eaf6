#include "kz-session.h"

#include "kz-key-file.h"
#include "kz-properties.h"

#define MAX_PREVIOUS 10

struct _KzSession {
  GObject parent_instance;

  KzMatch *match;
  KzStore *store;
  KzStatistics *statistics;
  char *file_name;
  GPtrArray *previous; /* of KzSavedGame, latest first */
  char *saved;         /* the text on disk, to write nothing twice */
  gboolean was_reset;  /* the latest previous game was put away by a reset */
};

G_DEFINE_FINAL_TYPE (KzSession, kz_session, G_TYPE_OBJECT)

static void
kz_session_finalize (GObject *object)
{
  KzSession *self = KZ_SESSION (object);

  g_object_unref (self->match);
  g_object_unref (self->store);
  g_object_unref (self->statistics);
  g_free (self->file_name);
  g_ptr_array_unref (self->previous);
  g_free (self->saved);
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
  self->previous = g_ptr_array_new_with_free_func ((GDestroyNotify) kz_saved_game_free);
}

static KzGame *
get_game (KzSession *self)
{
  return kz_match_get_game (self->match);
}

/* The group of the present game (0) or of a previous one. */
static char *
group_name (guint index)
{
  return index == 0 ? g_strdup (KZ_FILE_GROUP) : g_strdup_printf ("Previous %u", index);
}

static void
save (KzSession *self)
{
  g_autoptr (GKeyFile) file = kz_key_file_new ();
  g_autofree char *text = NULL;
  g_autoptr (KzSavedGame) present = kz_match_save (self->match);

  kz_notify_properties (self);
  for (guint i = 0; i <= self->previous->len; i++) {
    g_autofree char *group = group_name (i);

    kz_saved_game_write (i == 0 ? present : self->previous->pdata[i - 1], file, group);
  }
  text = g_key_file_to_data (file, NULL, NULL);
  if (g_strcmp0 (text, self->saved) == 0)
    return;
  g_free (self->saved);
  self->saved = g_steal_pointer (&text);
  kz_store_save (self->store, self->file_name, file);
}

static gboolean
resume (GKeyFile *file, gpointer data, GError **error)
{
  KzSession *self = data;
  g_autoptr (GPtrArray) games =
      g_ptr_array_new_with_free_func ((GDestroyNotify) kz_saved_game_free);
  g_autoptr (KzSavedGame) present = NULL;

  while (games->len <= MAX_PREVIOUS) {
    g_autofree char *group = group_name (games->len);
    KzSavedGame *game;

    if (games->len > 0 && !g_key_file_has_group (file, group))
      break;
    game = kz_saved_game_read (file, group, error);
    if (!game)
      return FALSE;
    g_ptr_array_add (games, game);
    if (!g_str_equal (game->lines->current.rules->game, kz_game_get_rules (get_game (self))->game))
      return kz_key_file_refuse ("Game", error);
  }
  present = g_ptr_array_steal_index (games, 0);
  g_ptr_array_extend_and_steal (self->previous, g_steal_pointer (&games));
  kz_match_load (self->match, present, TRUE);
  return TRUE;
}

static void
count_result (KzSession *self)
{
  g_autoptr (KzSavedGame) game = kz_match_save (self->match);

  kz_statistics_add_record (self->statistics, game);
}

/* Resumes the stored game, or else starts one under the match's rules. */
KzSession *
kz_session_new (KzMatch *match, KzStore *store, KzStatistics *statistics)
{
  KzSession *self = g_object_new (KZ_TYPE_SESSION, NULL);
  const KzRules *rules = kz_game_get_rules (kz_match_get_game (match));

  self->match = g_object_ref (match);
  self->store = g_object_ref (store);
  self->statistics = g_object_ref (statistics);
  self->file_name = g_strconcat (rules->game, ".state", NULL);
  kz_store_load (store, self->file_name, KZ_SAVED_GAME_VERSION, resume, self);
  g_signal_connect_object (match, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_game (self), "finished", G_CALLBACK (count_result), self,
                           G_CONNECT_SWAPPED);
  return self;
}

/* Returns whether there was a game worth keeping. */
static gboolean
put_away (KzSession *self)
{
  if (kz_game_get_record (get_game (self))->n_moves == 0)
    return FALSE;
  g_ptr_array_insert (self->previous, 0, kz_match_save (self->match));
  g_ptr_array_set_size (self->previous, MIN (self->previous->len, MAX_PREVIOUS));
  return TRUE;
}

/* `record` as a game of its own. */
static KzSavedGame *
seat_record (const KzRecord *record, const char *const seats[2])
{
  return kz_saved_game_new (kz_lines_new (record),
                            kz_game_details_new (seats[KZ_WHITE], seats[KZ_BLACK]));
}

/* Starts a new game. Returns whether the present one was put away. */
gboolean
kz_session_reset (KzSession *self, const KzRules *rules, const char *const seats[2])
{
  KzRecord record = kz_record_new (rules, NULL);
  g_autoptr (KzSavedGame) game = seat_record (&record, seats);
  gboolean kept = put_away (self);

  self->was_reset |= kept;
  kz_match_load (self->match, game, FALSE);
  return kept;
}

/* Returns whether the present game was put away. */
gboolean
kz_session_open (KzSession *self, const KzSavedGame *game)
{
  gboolean kept = put_away (self);

  self->was_reset = FALSE;
  kz_match_load (self->match, game, TRUE);
  return kept;
}

/* As kz_session_open (), but a list that goes on from the present game, as in play by message, is
 * played as that game's next moves. */
gboolean
kz_session_open_list (KzSession *self, const KzRecord *list)
{
  g_autoptr (GArray) finished = kz_statistics_list_finished (self->statistics, list->rules->game);
  g_autoptr (KzSavedGame) game = seat_record (list, kz_match_get_details (self->match)->seats);

  if (kz_match_continue (self->match, list))
    return FALSE;
  /* A list of a game that is counted already must not count again under a new id. */
  for (guint i = 0; i < finished->len; i++) {
    const KzSavedGame *known = g_array_index (finished, KzFinishedGame, i).game;

    if (kz_record_begins_with (list, &known->lines->current))
      return kz_session_open (self, known);
  }
  return kz_session_open (self, game);
}

KzMatch *
kz_session_get_match (KzSession *self)
{
  return self->match;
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
  g_autoptr (KzSavedGame) latest = NULL;

  g_return_if_fail (kz_session_has_previous (self));
  latest = g_ptr_array_steal_index (self->previous, 0);
  if (kz_game_get_record (get_game (self))->n_moves > 0)
    g_ptr_array_add (self->previous, kz_match_save (self->match));
  self->was_reset = FALSE;
  kz_match_load (self->match, latest, TRUE);
}

/* Undo also takes back a reset, until a move of the new game can be undone or redone. */
static gboolean
undoes_reset (KzSession *self)
{
  return self->was_reset && !kz_match_get_review (self->match) &&
         !kz_match_can_undo (self->match) && !kz_match_can_redo (self->match);
}

gboolean
kz_session_can_undo (KzSession *self)
{
  return undoes_reset (self) || kz_match_can_undo (self->match);
}

void
kz_session_undo (KzSession *self)
{
  if (undoes_reset (self))
    kz_session_go_back (self);
  else
    kz_match_undo (self->match);
}
