/* A game as one group of a key file. The program writes these itself, so the reader is strict:
 * anything unexpected could only be damage. */

#include "kz-saved-game.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-key-file.h"
#include "kz-position-text.h"
#include "kz-text.h"

static const char *const seat_keys[] = { [KZ_WHITE] = "White", [KZ_BLACK] = "Black" };
static const char *const model_keys[] = { [KZ_WHITE] = "WhiteModel", [KZ_BLACK] = "BlackModel" };
static const char *const name_keys[] = { [KZ_WHITE] = "WhiteName", [KZ_BLACK] = "BlackName" };
static const char *const assist_keys[] = { [KZ_WHITE] = "WhiteAssist", [KZ_BLACK] = "BlackAssist" };
static const char *const setup_keys[] = { [KZ_WHITE] = "WhiteSetup", [KZ_BLACK] = "BlackSetup" };
static const char *const coach_keys[] = { [KZ_WHITE] = "WhiteCoach", [KZ_BLACK] = "BlackCoach" };
static const char *const usage_keys[] = { [KZ_WHITE] = "WhiteUsage", [KZ_BLACK] = "BlackUsage" };
static const char *const speakers[] = { "white", "black", "adviser", "reasoning", "comment", NULL };

void
kz_make_id (char id[KZ_ID_SIZE])
{
  g_autofree char *uuid = g_uuid_string_random ();

  g_strlcpy (id, uuid, KZ_ID_SIZE);
}

/* What has once happened in a game holds for every copy of it. */
void
kz_game_details_add_history (KzGameDetails *details, const KzGameDetails *other)
{
  details->used_hints |= other->used_hints;
  details->used_undo |= other->used_undo;
  details->reseated |= other->reseated;
  if (!*details->date.text)
    details->date = other->date;
}

/* Whether just one side is the person at the window, and which. */
gboolean
kz_game_details_find_player (const KzGameDetails *details, KzColor *color)
{
  gboolean white = details->seats[KZ_WHITE].kind == KZ_SEAT_PERSON;

  *color = white ? KZ_WHITE : KZ_BLACK;
  return white != (details->seats[KZ_BLACK].kind == KZ_SEAT_PERSON);
}

/* Takes `tree`. */
KzSavedGame *
kz_saved_game_new (KzGameTree *tree, KzGameDetails details)
{
  KzSavedGame *game = g_new (KzSavedGame, 1);

  *game = (KzSavedGame){ tree, details };
  return game;
}

/* A new game, in which the moves of `opening` were dealt. */
KzSavedGame *
kz_saved_game_begin (const KzRecord *opening, const KzSeat seats[2])
{
  KzGameDetails details = { .n_dealt = opening->n_moves };

  kz_make_id (details.id);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    details.seats[color] = kz_seat_renew (seats[color], color);
  return kz_saved_game_new (kz_game_tree_new (opening), details);
}

/* A bare list as a new game between two people. */
KzSavedGame *
kz_saved_game_from_list (const KzRecord *list)
{
  KzGameDetails details = { .date = { KZ_DATE_UNKNOWN }, .ended = kz_record_is_finished (list) };

  kz_make_id (details.id);
  return kz_saved_game_new (kz_game_tree_new (list), details);
}

/* Whether it began at the standard start, or at one that the program deals. */
gboolean
kz_saved_game_has_fair_start (const KzSavedGame *game)
{
  const KzRecord *record = &game->tree->current;
  KzPosition start = kz_record_position (record, game->details.n_dealt);

  return kz_record_has_standard_start (record) &&
         (game->details.n_dealt == 0 ||
          (!record->rules->numbered && game->details.n_dealt == KZ_OPENING_MOVES) ||
          kz_count_bits (~kz_position_occupied (&start)) == KZ_SHORT_GAME_EMPTIES);
}

/* Whether anyone has made a move in it: against a machine, the player. */
gboolean
kz_saved_game_has_play (const KzSavedGame *game)
{
  const KzRecord *record = &game->tree->current;
  int first = game->details.n_dealt;
  KzColor color;

  if (kz_game_details_find_player (&game->details, &color) && game->tree->n_lines == 1 &&
      kz_record_position (record, first).to_move != color && !game->details.ended)
    first++;
  return record->n_moves > first;
}

KzSavedGame *
kz_saved_game_copy (const KzSavedGame *game)
{
  return kz_saved_game_new (kz_game_tree_copy (game->tree), game->details);
}

void
kz_saved_game_free (KzSavedGame *game)
{
  if (game)
    kz_game_tree_free (game->tree);
  g_free (game);
}

static void
write_moves (GKeyFile *file, const char *group, const char *key, const KzRecord *line, int from,
             int to)
{
  g_autofree char *text = kz_record_format_moves (line, from, to);

  g_key_file_set_value (file, group, key, text);
}

static void
write_lines (const KzGameTree *tree, GKeyFile *file, const char *group)
{
  g_autoptr (GArray) list = kz_game_tree_list (tree);

  g_key_file_set_integer (file, group, "Lines", list->len);
  for (guint i = 0; i < list->len; i++) {
    const KzRecord *line = &g_array_index (list, KzRecord, i);
    g_autofree char *key = g_strdup_printf ("Line%u", i + 1);

    write_moves (file, group, key, line, 0, line->n_moves);
  }
}

static void
write_remarks (const KzGameTree *tree, GKeyFile *file, const char *group)
{
  for (guint i = 0; i < tree->remarks->len; i++) {
    const KzRemark *remark = &g_array_index (tree->remarks, KzRemark, i);
    g_autofree char *key = g_strdup_printf ("Remark%u", i + 1);
    const char *const values[] = { remark->place, remark->text, speakers[remark->speaker] };

    g_key_file_set_string_list (file, group, key, values, G_N_ELEMENTS (values));
  }
}

static void
write_resignation (const KzResignation *resignation, GKeyFile *file, const char *group)
{
  g_key_file_set_value (file, group, "Resigned", kz_color_id (resignation->loser));
  g_key_file_set_value (file, group, "ResignedAfter", resignation->place);
  g_key_file_set_integer (file, group, "Margin", resignation->margin);
}

static void
write_usage (KzUsage usage, GKeyFile *file, const char *group, const char *key)
{
  int counts[] = { usage.n_replies, usage.n_illegal, usage.tokens_in, usage.tokens_out };

  if (usage.n_replies > 0)
    g_key_file_set_integer_list (file, group, key, counts, G_N_ELEMENTS (counts));
}

static const char *
get_name_key (KzSeat seat, KzColor color)
{
  return (kz_seat_is_ai (seat) ? model_keys : name_keys)[color];
}

static void
write_details (const KzGameDetails *details, GKeyFile *file, const char *group)
{
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KzSeat seat = details->seats[color];

    g_key_file_set_string (file, group, seat_keys[color], kz_seat_id (seat));
    if (seat.name)
      g_key_file_set_string (file, group, get_name_key (seat, color), seat.name);
    if (seat.has_assist)
      g_key_file_set_string (file, group, assist_keys[color], kz_assist_id (seat.assist));
    if (kz_seat_get_setup (seat, color) != color)
      g_key_file_set_string (file, group, setup_keys[color], kz_color_id (seat.setup));
    if (seat.coached)
      g_key_file_set_boolean (file, group, coach_keys[color], TRUE);
    write_usage (seat.usage, file, group, usage_keys[color]);
  }
  if (*details->date.text)
    g_key_file_set_string (file, group, "Date", details->date.text);
  if (details->n_dealt > 0)
    g_key_file_set_integer (file, group, "Dealt", details->n_dealt);
  if (details->used_hints)
    g_key_file_set_boolean (file, group, "Hints", TRUE);
  if (details->used_undo)
    g_key_file_set_boolean (file, group, "Undo", TRUE);
  if (details->reseated)
    g_key_file_set_boolean (file, group, "Reseated", TRUE);
}

GKeyFile *
kz_saved_game_write (const KzSavedGame *game)
{
  const char *group = KZ_FILE_GROUP;
  const KzRecord *record = &game->tree->current;
  GKeyFile *file = kz_key_file_new (KZ_SAVED_GAME_VERSION);

  g_key_file_set_string (file, group, "Game", record->rules->game);
  if (record->rules->flip_rule)
    g_key_file_set_string (file, group, "Rule", record->rules->flip_rule);
  write_details (&game->details, file, group);
  write_moves (file, group, "Moves", record, 0, record->n_played);
  write_moves (file, group, "Redo", record, record->n_played, record->n_moves);
  if (!kz_record_has_standard_start (record)) {
    g_autofree char *start = kz_position_to_text (record->rules, &record->start);

    g_key_file_set_value (file, group, "Start", start);
  }
  if (!kz_game_tree_is_plain (game->tree))
    write_lines (game->tree, file, group);
  if (game->tree->resignation.place)
    write_resignation (&game->tree->resignation, file, group);
  if (game->details.ended != kz_record_is_finished (record))
    g_key_file_set_boolean (file, group, "Ended", game->details.ended);
  write_remarks (game->tree, file, group);
  /* Last, and of a fixed length, so that a file that is cut short never reads as a shorter game. */
  g_key_file_set_string (file, group, "Id", game->details.id);
  return file;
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

/* Version 1 ignores the keys that it does not know. */
static gboolean
has_version_2_key (GKeyFile *file, const char *group, const char *key)
{
  return g_key_file_get_integer (file, KZ_FILE_GROUP, "Version", NULL) >= 2 &&
         g_key_file_has_key (file, group, key, NULL);
}

static gboolean
read_start (GKeyFile *file, const char *group, KzDraft *draft, GError **error)
{
  const KzRules *rules = read_rules (file, group, error);
  g_autofree char *text = has_version_2_key (file, group, "Start")
                              ? kz_key_file_require (file, group, "Start", NULL)
                              : NULL;
  KzPosition start;

  if (!rules || (text && !kz_start_from_text (rules, text, &start, error)))
    return FALSE;
  kz_draft_init (draft, rules, text ? &start : NULL);
  return TRUE;
}

static gboolean
play_moves (const char *text, KzDraft *draft, GError **error)
{
  const KzRules *rules = draft->record.rules;

  for (const char *p = text, *end; *p; p = end + strspn (end, " ")) {
    char written[sizeof (KzMoveText)];
    KzMove move;

    end = rules->parse (p, &move);
    if (!end || g_ascii_isdigit (*end)) {
      g_autofree char *rest = kz_text_excerpt (p, " ");

      return kz_draft_refuse_cut_off (draft, rest, error);
    }
    g_snprintf (written, sizeof written, "%.*s", (int) (end - p), p);
    if (!kz_draft_play (draft, move, written, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_moves (GKeyFile *file, const char *group, const char *key, KzDraft *draft, GError **error)
{
  g_autofree char *text = kz_key_file_require (file, group, key, error);

  return text && play_moves (text, draft, error);
}

static int
count_line_keys (GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  int n_keys = 0;

  for (int i = 0; keys[i]; i++)
    n_keys += g_str_has_prefix (keys[i], "Line") && g_ascii_isdigit (keys[i][strlen ("Line")]);
  return n_keys;
}

static KzGameTree *
read_tree (GKeyFile *file, const char *group, const KzDraft *start, const KzRecord *current,
           GError **error)
{
  g_autoptr (KzGameTree) tree = kz_game_tree_new (&start->record);
  int n_lines;

  if (!kz_key_file_read_count (file, group, "Lines", &n_lines, error))
    return NULL;
  if (n_lines > KZ_MAX_LINES) {
    kz_fail (error, _ ("A game can have at most %d lines"), KZ_MAX_LINES);
    return NULL;
  }
  for (int number = 1; number <= n_lines; number++) {
    g_autofree char *key = g_strdup_printf ("Line%d", number);
    KzDraft draft = *start;

    if (!read_moves (file, group, key, &draft, error) ||
        !kz_game_tree_add (tree, &draft.record, error)) {
      g_prefix_error (error, "%s: ", key);
      return NULL;
    }
  }
  if (tree->n_lines != n_lines || count_line_keys (file, group) != n_lines ||
      !kz_game_tree_choose (tree, current)) {
    kz_key_file_refuse ("Lines", error);
    return NULL;
  }
  tree->current = *current;
  return g_steal_pointer (&tree);
}

static KzGameTree *
read_lines (GKeyFile *file, const char *group, GError **error)
{
  KzDraft start, draft;
  int n_played;

  if (!read_start (file, group, &start, error))
    return NULL;
  draft = start;
  if (!read_moves (file, group, "Moves", &draft, error))
    return NULL;
  n_played = draft.record.n_moves;
  if (!read_moves (file, group, "Redo", &draft, error))
    return NULL;
  draft.record.n_played = n_played;
  if (has_version_2_key (file, group, "Lines") || has_version_2_key (file, group, "Line1"))
    return read_tree (file, group, &start, &draft.record, error);
  return kz_game_tree_new (&draft.record);
}

static void
read_usage (GKeyFile *file, const char *group, const char *key, KzUsage *usage)
{
  gsize n_counts = 0;
  g_autofree int *counts = g_key_file_get_integer_list (file, group, key, &n_counts, NULL);

  if (counts && n_counts == 4)
    kz_usage_add (usage, (KzUsage){ counts[0], counts[1], counts[2], counts[3] });
}

static gboolean
read_seat (GKeyFile *file, const char *group, KzColor color, KzSeat *seat)
{
  g_autofree char *id = kz_key_file_require (file, group, seat_keys[color], NULL);
  g_autofree char *written = NULL, *name = NULL;
  g_autofree char *assist = kz_key_file_require (file, group, assist_keys[color], NULL);
  g_autofree char *setup = kz_key_file_require (file, group, setup_keys[color], NULL);

  if (!id || !kz_seat_parse_stored (id, seat))
    return FALSE;
  written = g_key_file_get_string (file, group, get_name_key (*seat, color), NULL);
  name = kz_text_bound_name (written);
  /* Version 2 left these behind when a side changed hands. */
  if (seat->kind != KZ_SEAT_COMPUTER && seat->kind != KZ_SEAT_CHAT)
    seat->name = g_intern_string (name);
  if (kz_seat_is_ai (*seat)) {
    seat->has_assist = kz_assist_parse (assist, &seat->assist);
    read_usage (file, group, usage_keys[color], &seat->usage);
  }
  seat->has_setup = g_strcmp0 (setup, kz_color_id (kz_opponent (color))) == 0;
  seat->setup = kz_opponent (color);
  seat->coached =
      seat->kind == KZ_SEAT_PERSON && g_key_file_get_boolean (file, group, coach_keys[color], NULL);
  return TRUE;
}

static gboolean
read_details (GKeyFile *file, const char *group, const KzRecord *record, KzGameDetails *details,
              GError **error)
{
  g_autofree char *id = kz_key_file_require (file, group, "Id", NULL);
  g_autofree char *date = kz_key_file_require (file, group, "Date", NULL);

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    if (!read_seat (file, group, color, &details->seats[color]) ||
        !kz_seat_fits (details->seats[color], record->rules))
      return kz_key_file_refuse (seat_keys[color], error);
  }
  if (date)
    details->date = kz_date_read (date);
  details->used_hints = g_key_file_get_boolean (file, group, "Hints", NULL);
  details->used_undo = g_key_file_get_boolean (file, group, "Undo", NULL);
  details->reseated = g_key_file_get_boolean (file, group, "Reseated", NULL);
  details->ended = g_key_file_has_key (file, group, "Ended", NULL)
                       ? g_key_file_get_boolean (file, group, "Ended", NULL)
                       : kz_record_is_finished (record);
  details->n_dealt =
      CLAMP (g_key_file_get_integer (file, group, "Dealt", NULL), 0, record->n_played);
  if (!id || !g_uuid_string_is_valid (id))
    return kz_key_file_refuse ("Id", error);
  g_strlcpy (details->id, id, sizeof details->id);
  return TRUE;
}

/* The line up to a place, given as its moves. */
static gboolean
read_place (const KzGameTree *tree, const char *place, KzDraft *draft)
{
  kz_draft_init (draft, tree->current.rules, &tree->current.start);
  return place && play_moves (place, draft, NULL);
}

static int
find_speaker (const char *id)
{
  for (int i = 0; speakers[i]; i++) {
    if (g_strcmp0 (id, speakers[i]) == 0)
      return i;
  }
  return -1;
}

static gboolean
read_remark (KzGameTree *tree, GStrv values)
{
  KzDraft draft;
  int speaker;

  if (!values || g_strv_length (values) < 2 || g_strv_length (values) > 3 ||
      tree->remarks->len == KZ_MAX_REMARKS || !read_place (tree, values[0], &draft))
    return FALSE;
  /* In version 2 it was whoever had made the move. */
  speaker =
      values[2]
          ? find_speaker (values[2])
          : (int) kz_record_position (&draft.record, MAX (draft.record.n_moves - 1, 0)).to_move;
  if (speaker >= 0)
    kz_game_tree_add_remark (tree, &draft.record, draft.record.n_moves, speaker, values[1]);
  return speaker >= 0;
}

static gboolean
read_remarks (GKeyFile *file, const char *group, KzGameTree *tree, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  for (char **key = keys; *key; key++) {
    g_auto (GStrv) values = NULL;

    if (!g_str_has_prefix (*key, "Remark") || !g_ascii_isdigit ((*key)[strlen ("Remark")]))
      continue;

    values = g_key_file_get_string_list (file, group, *key, NULL, NULL);
    /* An editor may have put spaces after the last semicolon. */
    if (values && g_strv_length (values) > 2 && !*g_strstrip (values[g_strv_length (values) - 1]))
      g_clear_pointer (&values[g_strv_length (values) - 1], g_free);
    if (!read_remark (tree, values))
      return kz_key_file_refuse (*key, error);
  }
  return TRUE;
}

static gboolean
read_resignation (GKeyFile *file, const char *group, KzGameTree *tree, GError **error)
{
  g_autofree char *side = kz_key_file_require (file, group, "Resigned", NULL);
  g_autofree char *place = kz_key_file_require (file, group, "ResignedAfter", NULL);
  int loser = find_speaker (side), margin;
  KzDraft draft;

  if (!side && !place)
    return TRUE;
  if (loser != KZ_WHITE && loser != KZ_BLACK)
    return kz_key_file_refuse ("Resigned", error);
  if (!read_place (tree, place, &draft))
    return kz_key_file_refuse ("ResignedAfter", error);
  if (!kz_key_file_read_count (file, group, "Margin", &margin, error))
    return FALSE;
  kz_game_tree_resign (tree, &draft.record, loser, margin);
  return TRUE;
}

KzSavedGame *
kz_saved_game_read (GKeyFile *file, const char *group, GError **error)
{
  g_autoptr (KzGameTree) tree = read_lines (file, group, error);
  KzGameDetails details = { 0 };

  if (!tree || !read_remarks (file, group, tree, error) ||
      !read_resignation (file, group, tree, error) ||
      !read_details (file, group, &tree->current, &details, error))
    return NULL;
  return kz_saved_game_new (g_steal_pointer (&tree), details);
}

/* The game as a whole file. */
char *
kz_saved_game_to_text (const KzSavedGame *game)
{
  g_autoptr (GKeyFile) file = kz_saved_game_write (game);

  return g_key_file_to_data (file, NULL, NULL);
}

KzSavedGame *
kz_saved_game_from_text (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = kz_key_file_parse (text, KZ_SAVED_GAME_VERSION, error);

  return file ? kz_saved_game_read (file, KZ_FILE_GROUP, error) : NULL;
}
