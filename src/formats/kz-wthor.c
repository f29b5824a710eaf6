/* The French federation's WTHOR files; docs/records.md has the layout. */

#include "kz-wthor.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"

#define HEADER_SIZE 16
#define GAME_SIZE 68
#define PLAYER_SIZE 20
#define EVENT_SIZE 26
#define MAX_NAMES 65536
#define EDAX_PADDING 92

/* Places in the header. */
enum {
  CENTURY = 0,
  MONTH = 2,
  N_GAMES = 4,
  N_NAMES = 8,
  YEAR = 10,
  BOARD_SIZE = 12,
};

/* Places in a game. */
enum {
  EVENT = 0,
  BLACK = 2,
  WHITE = 4,
  MOVES = 8,
};

/* A .jou or .trn file: a header, then names of one size. */
typedef struct {
  gsize name_size;
  char *data;
  gsize size;
} Names;

static guint
read_16 (const guint8 *data)
{
  return data[0] | data[1] << 8;
}

static gsize
count_games (const guint8 *header)
{
  return read_16 (header + N_GAMES) | (gsize) read_16 (header + N_GAMES + 2) << 16;
}

gboolean
kz_wthor_detect (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size < HEADER_SIZE || read_16 (data + N_NAMES) != 0 || data[N_GAMES + 3] != 0)
    return FALSE;
  return size == HEADER_SIZE + count_games (data) * GAME_SIZE ||
         (data[CENTURY] >= 19 && data[CENTURY] <= 21 && data[MONTH] <= 12);
}

/* The federation's own file with this suffix beside `file`, or else any; or NULL. */
static GFile *
find_beside (GFile *file, const char *suffix)
{
  g_autoptr (GFile) folder = file ? g_file_get_parent (file) : NULL;
  g_autoptr (GFileEnumerator) children =
      folder ? g_file_enumerate_children (
                   folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE, 0,
                   NULL, NULL)
             : NULL;
  GFile *found = NULL;
  GFileInfo *info;
  GFile *child;

  while (children && g_file_enumerator_iterate (children, &info, &child, NULL, NULL) && info) {
    g_autofree char *name = g_ascii_strdown (g_file_info_get_name (info), -1);

    if (g_str_has_suffix (name, suffix) &&
        g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
        (!found || g_str_has_prefix (name, "wthor.")))
      g_set_object (&found, child);
  }
  return found;
}

/* Has no names if the file is missing or cannot be read, as in a sandbox. */
static Names
load_names (GFile *games, const char *suffix, gsize name_size)
{
  g_autoptr (GFile) file = find_beside (games, suffix);
  g_autoptr (GFileInputStream) stream = file ? g_file_read (file, NULL, NULL) : NULL;
  gsize room = HEADER_SIZE + MAX_NAMES * name_size;
  Names names = { name_size, stream ? g_malloc (room) : NULL };

  if (stream)
    g_input_stream_read_all (G_INPUT_STREAM (stream), names.data, room, &names.size, NULL, NULL);
  return names;
}

static char *
dup_name (const Names *names, const guint8 *index)
{
  gsize offset = HEADER_SIZE + read_16 (index) * names->name_size;
  char *name;

  if (!names->data || offset + names->name_size > names->size)
    return NULL;
  name = g_convert (names->data + offset, strnlen (names->data + offset, names->name_size), "UTF-8",
                    "ISO-8859-1", NULL, NULL, NULL);
  return name ? g_strstrip (name) : NULL;
}

static void
read_game (const guint8 *game, const Names *players, const Names *events, const char *year,
           GPtrArray *entries)
{
  g_autofree char *black = dup_name (players, game + BLACK);
  g_autofree char *white = dup_name (players, game + WHITE);
  g_autofree char *event = dup_name (events, game + EVENT);
  GError *error = NULL;
  int end = GAME_SIZE;
  KzDraft draft;

  while (end > MOVES && (game[end - 1] == 0 || game[end - 1] == EDAX_PADDING))
    end--;
  kz_draft_init (&draft, &kz_rules_reversi, NULL);
  for (int i = MOVES; i < end && !error; i++) {
    KzMove move = { 0, kz_cell_at (game[i] / 10 - 1, game[i] % 10 - 1) };
    char written[] = { 'a' + game[i] % 10 - 1, '0' + game[i] / 10, '\0' };

    kz_draft_play (&draft, move, move.cell == KZ_OFF_BOARD ? "?" : written, &error);
  }
  kz_entry_set_caption (kz_entries_add (entries, &draft.record, error),
                        (KzCaption){ black, white, event, year });
}

/* `file` is where the bytes come from, for the names beside it, or NULL. */
gboolean
kz_wthor_read (GBytes *bytes, GFile *file, GPtrArray *entries, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gsize n_games = (size - HEADER_SIZE) / GAME_SIZE;
  g_autofree char *side = g_strdup_printf ("%d", data[BOARD_SIZE] ? data[BOARD_SIZE] : KZ_SIDE);
  g_autofree char *year =
      read_16 (data + YEAR) ? g_strdup_printf ("%u", read_16 (data + YEAR)) : NULL;
  Names players, events;

  if (!kz_check_board_size (side, error))
    return FALSE;
  if (n_games < count_games (data))
    return kz_fail (error, _ ("The WTHOR file is cut short: it holds %d of its %d games"),
                    (int) n_games, (int) count_games (data));
  players = load_names (file, ".jou", PLAYER_SIZE);
  events = load_names (file, ".trn", EVENT_SIZE);
  for (gsize i = 0; i < n_games && !kz_entries_are_full (entries); i++)
    read_game (data + HEADER_SIZE + i * GAME_SIZE, &players, &events, year, entries);
  g_free (players.data);
  g_free (events.data);
  return TRUE;
}
