#include "kz-friendship-file.h"

#include "kz-friendship-mail.h"
#include "kz-key-file.h"

#define GROUP "Friend"

static const char *const refused_keys[KZ_MAX_REFUSALS] = { "Refused1", "Refused2", "Refused3" };

static void
take_string (GKeyFile *file, const char *key, char *value)
{
  g_key_file_set_string (file, GROUP, key, value);
  g_free (value);
}

char *
kz_friendship_to_text (const KzFriendship *self)
{
  g_autoptr (GKeyFile) file = kz_saved_game_write (self->game);

  take_string (file, "Invitation", kz_invitation_write (&self->invitation));
  g_key_file_set_boolean (file, GROUP, "Host", self->role == KZ_ROLE_HOST);
  take_string (file, "Secret", kz_seal_key_to_text (&self->secret));
  if (self->has_keys)
    take_string (file, "Other", kz_seal_key_to_text (&self->other));
  for (int i = 0; i < MIN (self->n_answered, KZ_MAX_REFUSALS); i++)
    take_string (file, refused_keys[i], kz_seal_key_to_text (&self->refused[i]));
  g_key_file_set_integer (file, GROUP, "Sent", self->sent);
  /* An update ends that one. */
  g_key_file_set_integer (file, GROUP, "Halt", self->halt == KZ_HALT_TOO_NEW ? 0 : self->halt);
  g_key_file_set_int64 (file, GROUP, "Changed", self->changed);
  take_string (file, "Theirs", kz_letter_write (&self->theirs, G_MAXSIZE));
  /* Last, so that a file that is cut short is never read. */
  take_string (file, "Mine", kz_letter_write (&self->mine, G_MAXSIZE));
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
read_key (GKeyFile *file, const char *name, KzSealKey *key)
{
  g_autofree char *text = g_key_file_get_string (file, GROUP, name, NULL);

  return kz_seal_key_from_text (text, key);
}

static gboolean
read_letter (GKeyFile *file, const char *key, KzLetter *letter, GError **error)
{
  g_autofree char *text = g_key_file_get_string (file, GROUP, key, NULL);

  return (text && kz_letter_read (letter, text, NULL)) || kz_key_file_refuse (key, error);
}

static gboolean
fits_game (const KzFriendship *self)
{
  const KzRecord *line = &self->game->tree->current;

  return line->n_played == self->mine.line.n_moves &&
         kz_record_begins_with (&self->mine.line, line) &&
         kz_record_begins_with (line, &self->invitation.opening) &&
         self->game->details.seats[kz_friendship_get_color (self)].kind == KZ_SEAT_PERSON &&
         self->game->details.seats[!kz_friendship_get_color (self)].kind == KZ_SEAT_FRIEND;
}

static gboolean
read_state (GKeyFile *file, KzFriendship *self, GError **error)
{
  KzSealKey other;

  if (!read_key (file, "Secret", &self->secret))
    return kz_key_file_refuse ("Secret", error);
  if (!read_letter (file, "Mine", &self->mine, error) ||
      !read_letter (file, "Theirs", &self->theirs, error))
    return FALSE;
  if (!fits_game (self))
    return kz_key_file_refuse ("Mine", error);
  if (!(read_key (file, "Other", &other) && kz_friendship_meet (self, &other)) &&
      (self->role == KZ_ROLE_GUEST || kz_friendship_is_joined (self)))
    return kz_key_file_refuse ("Other", error);
  while (self->n_refused < KZ_MAX_REFUSALS &&
         read_key (file, refused_keys[self->n_refused], &self->refused[self->n_refused]))
    self->n_answered = ++self->n_refused;
  self->sent = g_key_file_get_integer (file, GROUP, "Sent", NULL);
  self->halt = CLAMP (g_key_file_get_integer (file, GROUP, "Halt", NULL), 0, KZ_HALT_REWRITTEN);
  self->changed = CLAMP (g_key_file_get_int64 (file, GROUP, "Changed", NULL), 0, G_MAXINT64 / 2);
  return TRUE;
}

/* An error never quotes the text, which holds the keys. */
KzFriendship *
kz_friendship_from_text (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = kz_key_file_parse (text, KZ_SAVED_GAME_VERSION, NULL);
  g_autofree char *link = file ? g_key_file_get_string (file, GROUP, "Invitation", NULL) : NULL;
  g_autoptr (KzFriendship) self = NULL;
  KzInvitation invitation;

  if (!link || !kz_invitation_read (g_strstrip (link), &invitation, NULL)) {
    kz_key_file_refuse (file ? "Invitation" : "Version", error);
    return NULL;
  }
  self = kz_friendship_new (&invitation,
                            g_key_file_get_boolean (file, GROUP, "Host", NULL) ? KZ_ROLE_HOST
                                                                               : KZ_ROLE_GUEST,
                            (KzSealKey){ 0 }, NULL);
  kz_saved_game_free (self->game);
  self->game = kz_saved_game_read (file, KZ_FILE_GROUP, error);
  return self->game && read_state (file, self, error) ? g_steal_pointer (&self) : NULL;
}
