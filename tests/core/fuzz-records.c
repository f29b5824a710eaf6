#include <string.h>

#include "kz-reader.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* Whatever is read must be read the same from the list that Copy Game gives. */
static void
check_record (const KzRecord *record)
{
  char *list = kz_record_to_list (record);
  g_autoptr (GBytes) bytes = g_bytes_new_take (list, strlen (list));
  g_autoptr (GPtrArray) entries = kz_read_games (bytes, record->rules->game, NULL);
  const KzEntry *again = entries->pdata[0];

  g_assert_cmpint (entries->len, ==, 1);
  g_assert_no_error (again->error);
  g_assert_true (again->record.rules == record->rules);
  g_assert_cmpmem (again->record.moves, again->record.n_moves * sizeof (KzMove), record->moves,
                   record->n_played * sizeof (KzMove));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  entries = kz_read_games (bytes, NULL, &error);
  g_assert_true ((entries == NULL) == (error != NULL));
  for (guint i = 0; entries && i < entries->len; i++) {
    const KzEntry *entry = entries->pdata[i];

    g_assert_true (!entry->title || g_utf8_validate (entry->title, -1, NULL));
    if (entry->error)
      g_assert_true (g_utf8_validate (entry->error->message, -1, NULL));
    else
      check_record (&entry->record);
  }
  return 0;
}
