/* Whatever happens only marks what has changed. One pass, attend (), then stores, connects and
 * sends, and sets the one timer. */

#include "kz-friends.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "kz-address.h"
#include "kz-error.h"
#include "kz-friendship-file.h"
#include "kz-relay.h"

#define SUFFIX ".friend"
#define SECOND G_TIME_SPAN_SECOND

/* After its last change, a finished game listens for this long while it is on the board, */
#define LISTEN_SHOWN G_TIME_SPAN_DAY
/* or for this long while we wait for the friend. Then its keys are deleted. */
#define LISTEN_WAITING (7 * G_TIME_SPAN_DAY)

/* A receipt costs one of the day's messages, unless our move comes in time to carry it. */
#define RECEIPT_DELAY (2 * SECOND)
#define RECEIPT_DELAY_IN_TURN (15 * SECOND)
/* After so many messages that the player did not cause, each waits twice as long as the last. */
#define FREE_POSTS 10
#define MAX_DOUBLINGS 12
#define SAVE_AGAIN (5 * SECOND)

/* Times are monotonic, and 0 for none. */
typedef struct {
  KzFriendship *friendship;
  char *path;
  char *stored;  /* what the file holds */
  char *failure; /* to store it */
  gboolean is_shown;
  int n_posts; /* since the player last acted */
  gint64 mail_since, expires;
} Entry;

struct _KzFriends {
  GObject parent_instance;

  char *folder;
  GString *damage;
  GPtrArray *entries;
  GHashTable *relays; /* by address; one stays when it is idle, to remember its refusals */
  guint idle_source, timer_source;
};

G_DEFINE_FINAL_TYPE (KzFriends, kz_friends, G_TYPE_OBJECT)

static guint tidings_signal, changed_signal;

static void attend (gpointer data);

static void
attend_soon (KzFriends *self, int priority)
{
  g_clear_handle_id (&self->idle_source, g_source_remove);
  self->idle_source = g_idle_add_once (attend, self);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, self->idle_source), priority);
}

static void
on_changed (gpointer data)
{
  KzFriends *self = data;

  if (!self->idle_source)
    attend_soon (self, G_PRIORITY_DEFAULT_IDLE);
  g_signal_emit (self, changed_signal, 0);
}

static Entry *
get_entry (KzFriends *self, const KzFriendship *friendship)
{
  guint i = 0;

  while (((Entry *) self->entries->pdata[i])->friendship != friendship)
    i++;
  return self->entries->pdata[i];
}

static KzRelay *
find_relay (KzFriends *self, const Entry *entry)
{
  return g_hash_table_lookup (self->relays, entry->friendship->invitation.relay);
}

/* Returns the entry that the message is for, or NULL. */
static Entry *
deliver (KzFriends *self, const char *sealed, gboolean is_on_relay, KzSender *sender)
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];
    KzTidings tidings;

    *sender = kz_friendship_open (entry->friendship, sealed, is_on_relay, &tidings);
    if (*sender == KZ_SENDER_UNKNOWN)
      continue;
    if (tidings > KZ_TIDINGS_RECEIPT) {
      entry->friendship->changed = g_get_real_time ();
      g_signal_emit (self, tidings_signal, 0, entry->friendship, tidings);
    }
    on_changed (self);
    return entry;
  }
  return NULL;
}

static void
on_message (gpointer self, const char *text, gint64 seconds_left)
{
  KzSender sender;
  Entry *entry = deliver (self, text, TRUE, &sender);

  if (entry && sender == KZ_SENDER_SELF)
    entry->expires = MAX (entry->expires, g_get_monotonic_time () + (seconds_left + 1) * SECOND);
}

static void
for_each_on (KzFriends *self, KzRelay *relay, void (*func) (KzFriendship *friendship))
{
  for (guint i = 0; i < self->entries->len; i++) {
    if (find_relay (self, self->entries->pdata[i]) == relay)
      func (((Entry *) self->entries->pdata[i])->friendship);
  }
}

static void
on_opened (gpointer self, KzRelay *relay)
{
  for_each_on (self, relay, kz_friendship_doubt_relay);
}

static void
on_caught_up (gpointer self, KzRelay *relay)
{
  for_each_on (self, relay, kz_friendship_believe_relay);
}

static gboolean
store (KzFriends *self, Entry *entry, GError **error)
{
  g_autofree char *text = kz_friendship_to_text (entry->friendship);
  g_autoptr (GError) cause = NULL;

  g_clear_pointer (&entry->failure, g_free);
  if (g_strcmp0 (text, entry->stored) == 0)
    return TRUE;
  /* If this fails, so does the writing, which names the cause. */
  g_mkdir_with_parents (self->folder, 0700);
  if (!g_file_set_contents_full (entry->path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                 &cause)) {
    g_autofree char *why = kz_explain_failed_write (
        entry->path, g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOSPC));

    entry->failure = g_strdup_printf (_ ("Nothing is sent until the game can be saved. %s"), why);
    return kz_fail (error, "%s", entry->failure);
  }
  g_free (entry->stored);
  entry->stored = g_steal_pointer (&text);
  return TRUE;
}

/* How much longer the relay is needed for it. */
static gint64
get_time_to_listen (const Entry *entry)
{
  const KzFriendship *friendship = entry->friendship;
  gint64 age = g_get_real_time () - friendship->changed;

  if (friendship->halt || !kz_address_check_allowed (friendship->invitation.relay, NULL))
    return 0;
  if (!kz_friendship_is_over (friendship))
    return LISTEN_WAITING;
  if (friendship->mine.again || friendship->owes_receipt ||
      kz_friendship_get_delivery (friendship) != KZ_DELIVERY_SEEN)
    return LISTEN_WAITING - age;
  return entry->is_shown ? LISTEN_SHOWN - age : 0;
}

static void
connect_relays (KzFriends *self)
{
  static const KzRelayFuncs funcs = { on_opened, on_message, on_caught_up, on_changed };
  GHashTableIter iter;
  gpointer relay;

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];
    const char *address = entry->friendship->invitation.relay;

    if (get_time_to_listen (entry) > 0 && !find_relay (self, entry))
      g_hash_table_insert (self->relays, g_strdup (address), kz_relay_new (address, &funcs, self));
  }
  for (g_hash_table_iter_init (&iter, self->relays);
       g_hash_table_iter_next (&iter, NULL, &relay);) {
    g_autoptr (GString) topics = g_string_new (NULL);

    for (guint i = 0; i < self->entries->len; i++) {
      Entry *entry = self->entries->pdata[i];

      if (find_relay (self, entry) == relay && get_time_to_listen (entry) > 0)
        kz_friendship_append_topics (entry->friendship, topics);
    }
    kz_relay_listen (relay, topics->str + (topics->len > 0));
  }
}

static gint64
get_delay (const Entry *entry, KzMail mail)
{
  gint64 delay = mail == KZ_MAIL_NEWS                           ? 0
                 : kz_friendship_is_my_turn (entry->friendship) ? RECEIPT_DELAY_IN_TURN
                                                                : RECEIPT_DELAY;

  if (entry->n_posts < FREE_POSTS)
    return delay;
  return delay + (SECOND << MIN (entry->n_posts - FREE_POSTS, MAX_DOUBLINGS));
}

/* Returns how soon it needs another look, if nothing happens. */
static gint64
send_mail (KzFriends *self, Entry *entry, gint64 now)
{
  KzRelay *relay = find_relay (self, entry);
  KzMail mail = kz_friendship_get_mail (entry->friendship);
  g_autofree char *sealed = NULL;
  KzChannel channel;

  if (!mail)
    entry->mail_since = 0;
  else if (!entry->mail_since)
    entry->mail_since = now;
  if (!mail || !kz_relay_can_post (relay))
    return entry->expires ? entry->expires - now : G_MAXINT64;
  if (now < entry->mail_since + get_delay (entry, mail))
    return entry->mail_since + get_delay (entry, mail) - now;
  sealed = kz_friendship_seal_next (entry->friendship, &channel);
  kz_relay_post (relay, channel.topic, sealed);
  entry->n_posts++;
  entry->mail_since = 0;
  return G_MAXINT64;
}

static void
on_timer (gpointer self)
{
  KZ_FRIENDS (self)->timer_source = 0;
  on_changed (self);
}

static void
attend (gpointer data)
{
  KzFriends *self = data;
  gint64 now = g_get_monotonic_time (), wait = G_MAXINT64;

  self->idle_source = 0;
  connect_relays (self);
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];
    gint64 to_listen = get_time_to_listen (entry), to_look = G_MAXINT64;

    if (entry->expires && entry->expires <= now) {
      entry->expires = 0;
      kz_friendship_doubt_relay (entry->friendship);
      kz_friendship_believe_relay (entry->friendship);
    }
    if (!store (self, entry, NULL)) {
      to_look = SAVE_AGAIN;
    } else if (to_listen > 0) {
      to_look = send_mail (self, entry, now);
      to_look = MIN (to_look, MIN (to_listen, LISTEN_WAITING));
    }
    wait = MIN (wait, to_look);
  }
  g_clear_handle_id (&self->timer_source, g_source_remove);
  if (wait < G_MAXINT64)
    self->timer_source = g_timeout_add_once (wait / G_TIME_SPAN_MILLISECOND + 1, on_timer, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  kz_friendship_free (entry->friendship);
  g_free (entry->path);
  g_free (entry->stored);
  g_free (entry->failure);
  g_free (entry);
}

/* Takes `friendship`. */
static Entry *
add_entry (KzFriends *self, KzFriendship *friendship, const char *path)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ friendship, g_strdup (path) };
  g_ptr_array_add (self->entries, entry);
  return entry;
}

/* A file that cannot be read is left as it is. */
static void
load (KzFriends *self, const char *path)
{
  g_autofree char *text = NULL, *shown = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (KzFriendship) friendship = g_file_get_contents (path, &text, NULL, &error)
                                            ? kz_friendship_from_text (text, &error)
                                            : NULL;

  if (!friendship) {
    g_string_append (self->damage, self->damage->len > 0 ? "\n" : "");
    g_string_append_printf (self->damage,
                            _ ("A game with a friend cannot go on, since %s cannot be read. %s"),
                            shown, error->message);
  } else if (kz_friendship_is_over (friendship) &&
             g_get_real_time () - friendship->changed > LISTEN_WAITING) {
    g_unlink (path);
  } else {
    add_entry (self, g_steal_pointer (&friendship), path)->stored = g_steal_pointer (&text);
  }
}

static void
kz_friends_finalize (GObject *object)
{
  KzFriends *self = KZ_FRIENDS (object);

  for (guint i = 0; i < self->entries->len; i++)
    store (self, self->entries->pdata[i], NULL);
  g_clear_handle_id (&self->idle_source, g_source_remove);
  g_clear_handle_id (&self->timer_source, g_source_remove);
  g_hash_table_unref (self->relays);
  g_ptr_array_unref (self->entries);
  g_string_free (self->damage, TRUE);
  g_free (self->folder);
  G_OBJECT_CLASS (kz_friends_parent_class)->finalize (object);
}

static void
kz_friends_class_init (KzFriendsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_friends_finalize;
  tidings_signal = g_signal_new ("tidings", KZ_TYPE_FRIENDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
  changed_signal = g_signal_new ("changed", KZ_TYPE_FRIENDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
kz_friends_init (KzFriends *self)
{
  self->damage = g_string_new (NULL);
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->relays =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) kz_relay_free);
}

/* Resumes those in `folder`. With none, it does nothing more. */
KzFriends *
kz_friends_new (const char *folder)
{
  KzFriends *self = g_object_new (KZ_TYPE_FRIENDS, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  self->folder = g_strdup (folder);
  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_str_has_suffix (name, SUFFIX))
      load (self, path);
  }
  if (self->entries->len > 0)
    attend_soon (self, G_PRIORITY_DEFAULT_IDLE);
  return self;
}

/* What the player must be told of files that could not be read, or NULL. */
const char *
kz_friends_get_damage (KzFriends *self)
{
  return self->damage->len > 0 ? self->damage->str : NULL;
}

/* Of KzFriendship, each of which lasts until it is left. */
GPtrArray *
kz_friends_list (KzFriends *self)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; i < self->entries->len; i++)
    g_ptr_array_add (list, ((Entry *) self->entries->pdata[i])->friendship);
  return list;
}

/* The one whose present game has this id, or NULL. */
KzFriendship *
kz_friends_find (KzFriends *self, const char *game_id)
{
  for (guint i = 0; i < self->entries->len; i++) {
    KzFriendship *friendship = ((Entry *) self->entries->pdata[i])->friendship;

    if (g_str_equal (friendship->game->details.id, game_id))
      return friendship;
  }
  return NULL;
}

/* The one that began with this invitation, on either side, or NULL. */
KzFriendship *
kz_friends_find_invited (KzFriends *self, const KzInvitation *invitation)
{
  for (guint i = 0; i < self->entries->len; i++) {
    KzFriendship *friendship = ((Entry *) self->entries->pdata[i])->friendship;

    if (memcmp (&friendship->invitation.key, &invitation->key, sizeof invitation->key) == 0)
      return friendship;
  }
  return NULL;
}

/* Why its messages do not go, or NULL. */
const char *
kz_friends_get_problem (KzFriends *self, KzFriendship *friendship)
{
  Entry *entry = get_entry (self, friendship);

  if (entry->failure)
    return entry->failure;
  if (!kz_address_check_allowed (friendship->invitation.relay, NULL))
    return _ ("The variable KAZUHASAMI_SERVERS does not allow this address");
  return find_relay (self, entry) && get_time_to_listen (entry) > 0
             ? kz_relay_get_problem (find_relay (self, entry))
             : NULL;
}

/* Takes `friendship`. */
static KzFriendship *
begin (KzFriends *self, KzFriendship *friendship, GError **error)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *path = g_strconcat (self->folder, "/", id, SUFFIX, NULL);
  Entry *entry = add_entry (self, friendship, path);

  friendship->changed = g_get_real_time ();
  if (!kz_address_check_allowed (friendship->invitation.relay, error) ||
      !store (self, entry, error)) {
    g_ptr_array_remove (self->entries, entry);
    return NULL;
  }
  on_changed (self);
  return friendship;
}

/* `game` is as for kz_friendship_host (), and `relay` as it was typed. */
KzFriendship *
kz_friends_invite (KzFriends *self, const KzSavedGame *game, const char *relay, const char *name,
                   GError **error)
{
  g_autofree char *address = kz_relay_address_clean (relay, error);

  return address ? begin (self, kz_friendship_host (game, address, name), error) : NULL;
}

KzFriendship *
kz_friends_join (KzFriends *self, const KzInvitation *invitation, const char *name, GError **error)
{
  KzFriendship *friendship = kz_friendship_join (invitation, name);

  if (!friendship)
    kz_fail (error, _ ("The invitation is damaged or cut short. Ask for it again."));
  return friendship ? begin (self, friendship, error) : NULL;
}

/* After the player has done something to it. It is sent before the window is drawn again. */
void
kz_friends_commit (KzFriends *self, KzFriendship *friendship)
{
  friendship->changed = g_get_real_time ();
  get_entry (self, friendship)->n_posts = 0;
  attend_soon (self, G_PRIORITY_HIGH);
  g_signal_emit (self, changed_signal, 0);
}

/* Whether its game is on a board. */
void
kz_friends_set_shown (KzFriends *self, KzFriendship *friendship, gboolean shown)
{
  Entry *entry = get_entry (self, friendship);

  if (entry->is_shown == shown)
    return;
  entry->is_shown = shown;
  on_changed (self);
}

/* Deletes it with its keys. The friend is not told. */
void
kz_friends_leave (KzFriends *self, KzFriendship *friendship)
{
  Entry *entry = get_entry (self, friendship);

  g_unlink (entry->path);
  g_ptr_array_remove (self->entries, entry);
  on_changed (self);
}

/* Our state as a link, for the player to carry. The friendship must have keys. */
char *
kz_friends_carry_out (KzFriends *self, KzFriendship *friendship, GError **error)
{
  g_autofree char *sealed = NULL;
  KzChannel channel;

  if (!store (self, get_entry (self, friendship), error))
    return NULL;
  sealed = kz_friendship_seal (friendship, &channel);
  return kz_friend_link_from_sealed (sealed);
}

/* Takes what the friend has carried out, and returns whose it was. */
KzFriendship *
kz_friends_carry_in (KzFriends *self, const char *sealed, GError **error)
{
  KzSender sender;
  Entry *entry = deliver (self, sealed, FALSE, &sender);

  if (!entry)
    kz_fail (error, _ ("That move is damaged, or belongs to none of your games."));
  else if (sender == KZ_SENDER_SELF)
    kz_fail (error, _ ("That is your own move. Send it to your friend."));
  else
    return entry->friendship;
  return NULL;
}
