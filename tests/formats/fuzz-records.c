/* A libFuzzer target for every reader of games and positions. */

#include <string.h>

#include "kz-diagram.h"
#include "kz-export.h"
#include "kz-reader.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* Takes `text`, which is `record` as we write it, and must be read as the same game. */
static void
check_written (const KzRecord *record, char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GPtrArray) entries = kz_read_games (bytes, record->rules->game, NULL);
  const KzEntry *again = entries->pdata[0];

  g_assert_cmpint (entries->len, ==, 1);
  g_assert_no_error (again->error);
  g_assert_true (again->record.rules == record->rules);
  g_assert_true (kz_position_equal (&again->record.start, &record->start));
  g_assert_cmpmem (again->record.moves, again->record.n_played * sizeof (KzMove), record->moves,
                   record->n_played * sizeof (KzMove));
}

static void
check_entry (const KzEntry *entry, KzExportFormat format)
{
  g_autoptr (KzSavedGame) game = NULL;
  const char *name = entry->title ? entry->title : "?";

  g_assert_true (!entry->title || g_utf8_validate (entry->title, -1, NULL));
  if (entry->error) {
    g_assert_true (g_utf8_validate (entry->error->message, -1, NULL));
    return;
  }
  check_written (&entry->record, kz_record_to_list (&entry->record));
  if (!(game = kz_entry_to_game (entry, NULL)))
    return;
  check_written (&entry->record, kz_saved_game_to_text (game));
  /* PGN has no way to end its main line before the first move. */
  if (!entry->record.rules->numbered && (format != KZ_EXPORT_PGN || entry->record.n_played > 0))
    check_written (&entry->record, kz_export (game, format, (const char *[]){ name, name }));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  g_autofree char *text = g_strndup ((const char *) data, size);
  KzDiagram diagram;

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  entries = kz_read_games (bytes, NULL, &error);
  g_assert_true ((entries == NULL) == (error != NULL));
  for (guint i = 0; entries && i < entries->len; i++)
    check_entry (entries->pdata[i], size % 3);
  if (kz_diagram_parse (text, &diagram, NULL))
    g_assert_false (diagram.position.stones[KZ_WHITE] & diagram.position.stones[KZ_BLACK]);
  return 0;
}
