/* A record as one group of a key file. */

#include "kz-saved-game.h"

#include "kz-key-file.h"
#include "kz-move-list.h"
#include "kz-transcript.h"

static const char *const seat_keys[] = { [KZ_WHITE] = "White", [KZ_BLACK] = "Black" };

void
kz_saved_game_write (const KzRecord *record, GKeyFile *file, const char *group)
{
  g_autofree char *played = kz_record_format_moves (record, 0, record->n_played);
  g_autofree char *redo = kz_record_format_moves (record, record->n_played, record->n_moves);

  g_key_file_set_string (file, group, "Game", record->rules->game);
  if (record->rules->flip_rule)
    g_key_file_set_string (file, group, "Rule", record->rules->flip_rule);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    g_key_file_set_string (file, group, seat_keys[color], kz_seat_id (record->seats[color]));
  g_key_file_set_string (file, group, "Moves", played);
  g_key_file_set_string (file, group, "Redo", redo);
  /* Last, and of a fixed length, so that a file that is cut short never reads as a shorter game. */
  g_key_file_set_string (file, group, "Id", record->id);
}

static const KzRules *
read_rules (GKeyFile *file, const char *group, GError **error)
{
  g_autofree char *game = kz_key_file_require (file, group, "Game", NULL);
  g_autofree char *flip_rule = kz_key_file_require (file, group, "Rule", NULL);
  const KzRules *rules = kz_rules_find (game, flip_rule ? flip_rule : "");

  if (!rules)
    kz_key_file_refuse (kz_rules_find (game, NULL) ? "Rule" : "Game", error);
  return rules;
}

static gboolean
read_moves (GKeyFile *file, const char *group, const char *key, KzDraft *draft, GError **error)
{
  g_autofree char *text = kz_key_file_require (file, group, key, error);
  g_autofree char *as_read = NULL;
  int before = draft->record.n_moves;

  if (!text)
    return FALSE;
  if (!(draft->record.rules->numbered ? kz_move_list_read : kz_transcript_read_one) (text, draft,
                                                                                     error))
    return FALSE;
  /* Those readers let prose pass, which here could only be damage. */
  as_read = kz_record_format_moves (&draft->record, before, draft->record.n_moves);
  return g_ascii_strcasecmp (text, as_read) == 0 || kz_key_file_refuse (key, error);
}

/* Leaves `record` alone if it fails. */
gboolean
kz_saved_game_read (GKeyFile *file, const char *group, KzRecord *record, GError **error)
{
  const KzRules *rules = read_rules (file, group, error);
  g_autofree char *id = kz_key_file_require (file, group, "Id", NULL);
  KzDraft draft;
  int n_played;

  if (!rules)
    return FALSE;
  kz_draft_init (&draft, rules);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    g_autofree char *seat = kz_key_file_require (file, group, seat_keys[color], NULL);

    if (!kz_seat_from_id (seat, &draft.record.seats[color]) ||
        (draft.record.seats[color] == KZ_SEAT_CHAT && !rules->numbered))
      return kz_key_file_refuse (seat_keys[color], error);
  }
  if (!read_moves (file, group, "Moves", &draft, error))
    return FALSE;
  n_played = draft.record.n_moves;
  if (!read_moves (file, group, "Redo", &draft, error))
    return FALSE;
  if (!id || !g_uuid_string_is_valid (id))
    return kz_key_file_refuse ("Id", error);

  *record = draft.record;
  record->n_played = n_played;
  g_strlcpy (record->id, id, sizeof record->id);
  return TRUE;
}
