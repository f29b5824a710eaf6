#include "kz-attempts.h"

#define MOST_RATING 9999

static const char *const results[] = { "solved", "missed", "helped" };

char *
kz_attempt_key (const KzAttempt *attempt)
{
  return g_strdup_printf (KZ_NOTE_ATTEMPT "%" G_GINT64_FORMAT " %s", attempt->order, attempt->id);
}

char *
kz_attempt_to_text (const KzAttempt *attempt)
{
  return g_strdup_printf ("%s %d %" G_GINT64_FORMAT, results[attempt->result], attempt->rating,
                          attempt->time);
}

static gboolean
read_number (const char *text, gint64 most, gint64 *number)
{
  return g_ascii_string_to_signed (text, 10, 0, most, number, NULL);
}

static gboolean
read_attempt (const char *key, const char *text, KzAttempt *attempt)
{
  g_autofree char *both = g_strconcat (key + strlen (KZ_NOTE_ATTEMPT), " ", text, NULL);
  g_auto (GStrv) words = g_strsplit (both, " ", -1);
  gint64 rating;

  if (g_strv_length (words) < 5 || !read_number (words[0], G_MAXINT64 / 2, &attempt->order) ||
      !read_number (words[3], MOST_RATING, &rating) ||
      !read_number (words[4], G_MAXINT64 / 2, &attempt->time))
    return FALSE;
  g_strlcpy (attempt->id, words[1], sizeof attempt->id);
  attempt->rating = rating;
  for (attempt->result = 0; attempt->result < G_N_ELEMENTS (results); attempt->result++) {
    if (g_str_equal (words[2], results[attempt->result]))
      return TRUE;
  }
  return FALSE;
}

static int
compare_order (gconstpointer a, gconstpointer b)
{
  const KzAttempt *first = a, *second = b;

  if (first->order == second->order)
    return strcmp (first->id, second->id);
  return first->order < second->order ? -1 : 1;
}

/* Of KzAttempt, the oldest first. Only a first try that had no help keeps its rating, even if two
 * computers each took theirs for the first. */
GArray *
kz_attempts_from_notes (GHashTable *notes)
{
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (KzAttempt));
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer key, text;

  g_hash_table_iter_init (&iter, notes);
  while (g_hash_table_iter_next (&iter, &key, &text)) {
    KzAttempt attempt;

    if (g_str_has_prefix (key, KZ_NOTE_ATTEMPT) && read_attempt (key, text, &attempt))
      g_array_append_val (attempts, attempt);
  }
  g_array_sort (attempts, compare_order);
  for (guint i = 0; i < attempts->len; i++) {
    KzAttempt *attempt = &g_array_index (attempts, KzAttempt, i);

    if (!g_hash_table_add (tried, attempt->id) || attempt->result == KZ_ATTEMPT_HELPED)
      attempt->rating = 0;
  }
  return attempts;
}

/* NULL if that puzzle was never tried. */
const KzAttempt *
kz_attempts_find_last (const GArray *attempts, const char *id)
{
  for (guint i = attempts->len; i-- > 0;) {
    if (g_str_equal (g_array_index (attempts, KzAttempt, i).id, id))
      return &g_array_index (attempts, KzAttempt, i);
  }
  return NULL;
}
