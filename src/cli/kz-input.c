#include "kz-input.h"

#include <errno.h>
#include <stdio.h>

#include "kz-diagram.h"
#include "kz-error.h"
#include "kz-position-text.h"
#include "kz-reader.h"

/* Reads `path`, or standard input for "-". Stops soon after `limit`, so that an endless stream ends
 * too. */
GBytes *
kz_input_read_file (const char *path, gsize limit, GError **error)
{
  FILE *file = g_str_equal (path, "-") ? stdin : fopen (path, "rb");
  g_autoptr (GByteArray) data = g_byte_array_new ();
  int failure = file ? 0 : errno;

  while (file && !failure && !feof (file) && data->len <= limit) {
    guint8 block[BUFSIZ];

    g_byte_array_append (data, block, fread (block, 1, sizeof block, file));
    failure = ferror (file) ? errno : 0;
  }
  if (file && file != stdin)
    fclose (file);
  if (failure) {
    kz_fail (error, "Cannot read %s: %s", path, g_strerror (failure));
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

/* An .obf line may even hold a game that is over. */
static gboolean
read_position (const char *text, KzPosition *position, GError **error)
{
  KzDiagram diagram;

  if (kz_position_from_text (&kz_rules_reversi, text, position, NULL))
    return TRUE;
  if (!kz_diagram_parse (text, &diagram, error) || !kz_diagram_check (&diagram, TRUE, error))
    return FALSE;
  *position = diagram.position;
  return TRUE;
}

gboolean
kz_input_load (KzInput *input, const KzOptions *options, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  guint index = options->index == KZ_UNSET ? 1 : options->index;
  g_autoptr (KzSavedGame) game = NULL;
  const KzEntry *entry;

  if (options->position) {
    *input = (KzInput){ .record.rules = &kz_rules_reversi, .n_games = 1 };
    return read_position (options->position, &input->position, error);
  }

  bytes = options->record ? kz_input_read_file (options->record, KZ_RECORD_MAX_BYTES, error)
                          : g_bytes_new (NULL, 0);
  /* Any other GVfs would start a service. */
  if (options->record && !g_str_equal (options->record, "-"))
    file = g_vfs_get_file_for_path (g_vfs_get_local (), options->record);
  entries = bytes ? kz_read_games_of_file (bytes, file, options->game, error) : NULL;
  if (!entries)
    return FALSE;
  if (index > entries->len)
    return kz_fail (error, "There is no game %u: the record holds %u", index, entries->len);
  entry = entries->pdata[index - 1];
  if (entry->error && entries->len > 1)
    return kz_fail (error, "Game %u of %u: %s", index, entries->len, entry->error->message);
  if (entry->error)
    return kz_fail (error, "%s", entry->error->message);

  if (!(game = kz_entry_to_game (entry, error)))
    return FALSE;

  input->record = entry->record;
  if (options->flip_rule)
    input->record.rules = kz_rules_find (entry->record.rules->game, options->flip_rule);
  input->position = kz_record_position (&input->record, input->record.n_played);
  /* A score is for the side that the file gives the move to. */
  if (entry->opens_with_pass && input->record.n_played == 0)
    input->position.to_move = kz_opponent (input->position.to_move);
  input->n_lines = game->tree->n_lines;
  input->n_games = entries->len;
  return TRUE;
}

gboolean
kz_input_check_not_over (const KzInput *input, GError **error)
{
  return !kz_rules_is_over (input->record.rules, &input->position) ||
         kz_fail (error, "The game is over, or the side to move has no move");
}
