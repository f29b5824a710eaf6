/* Games in JSON. Programs agree on no schema, so members are known by their usual names. */

#include "kz-json-games.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-egaroucid.h"
#include "kz-error.h"
#include "kz-json.h"
#include "kz-move-list.h"
#include "kz-pattern.h"
#include "kz-pgn.h"
#include "kz-position-text.h"
#include "kz-positions.h"
#include "kz-sgf.h"
#include "kz-text.h"
#include "kz-transcript.h"

#define MAX_VALUE_BYTES (24 * 1024 * 1024)
#define LONG_ARRAY_BYTES (1024 * 1024)

#define SPACES " \t\r\n"

/* clang-format off */
#define NAMED(list) { "\\A(?:" list ")\\z" }
static KzPattern moves_name = NAMED ("moves|move_?list|transcript|kifu|record|history|sequence|棋譜|games|pgn|sgf|ggf");
static KzPattern move_name = NAMED ("m|move|cell|square|pos|position|coord|coordinate|notation");
static KzPattern ending_name = NAMED ("s|status|result|pass");
static KzPattern start_name = NAMED ("(?:start|starting|init|initial)_?(?:pos|position|board)?|setup|fen");
static KzPattern board_name = NAMED ("board|position|obf");
static KzPattern side_name = NAMED ("turn|side|to_?move|player");
static KzPattern game_name = NAMED ("game");
static KzPattern variant_name = NAMED ("gtype|variant");
static KzPattern size_name = NAMED ("(?:board_?)?size");
static KzPattern rule_name = NAMED ("(?:flip_?)?rule");
static KzPattern black_name = NAMED ("(?:player_?)?black(?:_?player)?(?:_?name)?");
static KzPattern white_name = NAMED ("(?:player_?)?white(?:_?player)?(?:_?name)?");
static KzPattern players_name = NAMED ("players");
static KzPattern own_name = NAMED ("(?:user)?name|title|event|tournament");
static KzPattern date_name = NAMED ("date|created(?:_?at)?|played_?at");

static KzPattern one_move = NAMED (" ?(?:[a-h][1-8]|[0-9]{1,2}@[0-9],[0-9]) ?");
static KzPattern pass = NAMED ("-{0,2}|@{2,4}|pass|pa|pp|ps|パス");
static KzPattern several_moves = { "(?<![a-z0-9])(?:(?:[a-h][1-8]|[0-9]{1,2}@[0-9],[0-9])[ ,.0-9]{0,6}){2}|\\(;" };
static KzPattern whole_list = NAMED ("(?:(?:[a-h][1-8]|[0-9]{1,2}@[0-9],[0-9]|--|pa)[ ,]?){4,130}");
/* clang-format on */

/* What the objects around a list of moves say of it. The texts are the parser's. */
typedef struct {
  KzCaption caption;
  const char *game;
  const char *variant;
  const char *rule;
  const char *start;
  const char *board; /* the start, or the end */
  const char *side;
  gint64 size;
} Context;

static const char *
get_text (JsonNode *node)
{
  return kz_json_find_string (node, "");
}

static gboolean
is_like (KzPattern *pattern, const char *text)
{
  return text && kz_pattern_match (pattern, text, NULL);
}

/* A member with such a name: a text or an array, if there is one. */
static JsonNode *
find_member (JsonNode *node, KzPattern *pattern)
{
  JsonObject *object = node && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (GList) names = object ? json_object_get_members (object) : NULL;
  JsonNode *found = NULL;

  for (const GList *name = names; name; name = name->next) {
    if (!is_like (pattern, name->data))
      continue;
    found = json_object_get_member (object, name->data);
    if (get_text (found) || JSON_NODE_HOLDS_ARRAY (found))
      break;
  }
  return found;
}

static void
take_text (const char **field, JsonNode *node)
{
  if (get_text (node))
    *field = get_text (node);
}

/* A player is a name, or an object with one. */
static void
take_player (const char **field, JsonNode *player)
{
  take_text (field, player);
  take_text (field, find_member (player, &own_name));
}

static void
read_context (Context *context, JsonNode *object)
{
  JsonNode *players = find_member (object, &players_name);
  JsonNode *size = find_member (object, &size_name);
  JsonNode *start = find_member (object, &start_name);

  if (players && JSON_NODE_HOLDS_ARRAY (players) &&
      json_array_get_length (json_node_get_array (players)) == 2) {
    take_player (&context->caption.black,
                 json_array_get_element (json_node_get_array (players), 0));
    take_player (&context->caption.white,
                 json_array_get_element (json_node_get_array (players), 1));
  }
  take_player (&context->caption.black,
               find_member (players, &black_name) ?: find_member (object, &black_name));
  take_player (&context->caption.white,
               find_member (players, &white_name) ?: find_member (object, &white_name));
  take_text (&context->caption.event, find_member (object, &own_name));
  take_text (&context->caption.date, find_member (object, &date_name));
  take_text (&context->game, find_member (object, &game_name));
  take_text (&context->variant, find_member (object, &variant_name));
  take_text (&context->rule, find_member (object, &rule_name));
  take_text (&context->board, find_member (object, &board_name));
  take_text (&context->side, find_member (object, &side_name));
  /* A start may also be a time. One that is no text cannot be read, and must not be passed over. */
  if (get_text (start) && (strlen (get_text (start)) > 40 || strchr (get_text (start), '/')) &&
      !strchr (get_text (start), ':'))
    context->start = get_text (start);
  else if (start && JSON_NODE_HOLDS_ARRAY (start))
    context->start = "";
  if (size && JSON_NODE_HOLDS_VALUE (size) && json_node_get_value_type (size) == G_TYPE_INT64)
    context->size = json_node_get_int (size);
}

static void
add_numbered (const Context *context, const char *moves, GPtrArray *entries)
{
  GError *error = NULL;
  const KzRules *rules = context->rule ? kz_find_flip_rule (context->rule, &error) : &kz_rules_line;
  KzDraft draft = { 0 };
  KzPosition start;

  if (rules && (!context->start || kz_start_from_text (rules, context->start, &start, &error))) {
    kz_draft_init (&draft, rules, context->start ? &start : NULL);
    kz_move_list_read (moves, &draft, &error);
  }
  kz_entries_add (entries, &draft.record, error);
}

static void
add_reversi (const Context *context, const char *moves, GPtrArray *entries)
{
  KzDiagram start = { .has_side = TRUE };
  KzDiagram board;
  KzDraft draft;

  kz_draft_init (&draft, &kz_rules_reversi, NULL);
  start.position = draft.position;
  if (context->start) {
    kz_diagram_parse (context->start, &start, NULL);
  } else if (context->board && kz_diagram_parse (context->board, &board, NULL) &&
             (!*moves || !kz_transcript_read_one (moves, &draft, NULL))) {
    start = board;
  }
  if (!start.has_side && !*moves && context->side && *context->side &&
      strchr ("bxwo", g_ascii_tolower (*context->side))) {
    start.position.to_move = strchr ("wo", g_ascii_tolower (*context->side)) ? KZ_WHITE : KZ_BLACK;
    start.has_side = TRUE;
  }
  kz_position_read_game (&start, moves, entries);
}

/* Adds the game whose moves `text` lists. Takes `error`, which stands for it if it is set. */
static void
add_game (const Context *context, const char *text, GError *error, GPtrArray *entries)
{
  g_autofree char *moves = kz_text_fold (text);
  g_autofree char *size = g_strdup_printf ("%" G_GINT64_FORMAT, context->size);
  guint first = entries->len;
  KzEntry *entry;

  if (!error && kz_check_board_size (size, &error) && kz_check_variant (context->variant, &error)) {
    if (kz_sgf_find (text))
      kz_sgf_read (text, entries);
    else if (kz_pgn_find (text))
      kz_pgn_read (text, entries);
    else if (strchr (moves, '@') || g_strcmp0 (context->game, kz_rules_line.game) == 0)
      add_numbered (context, moves, entries);
    else
      add_reversi (context, moves, entries);
  }
  if (entries->len == first)
    kz_entries_add_fault (entries, error);
  entry = entries->pdata[first];
  if (!entry->error && entry->record.n_moves == 0 && *moves && !kz_sgf_find (text) &&
      !kz_pgn_find (text))
    kz_refuse_no_moves (&entry->error);
  if (!entry->title)
    kz_entry_set_caption (entry, context->caption);
}

/* A move is a text, or an object with one. */
static const char *
get_move (JsonNode *element)
{
  return get_text (element) ?: get_text (find_member (element, &move_name));
}

/* An element that is no move, pass or word on the ending is a fault. */
static void
add_list (const Context *context, JsonArray *list, GPtrArray *entries)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  GError *error = NULL;
  int n_moves = 0;

  for (guint i = 0; i < json_array_get_length (list) && !error; i++) {
    JsonNode *element = json_array_get_element (list, i);
    g_autofree char *move = get_move (element) ? kz_text_fold (get_move (element)) : NULL;
    g_autofree char *written = NULL;

    if (is_like (&one_move, move) || is_like (&pass, move)) {
      g_string_append_printf (moves, "%s ", is_like (&pass, move) ? "--" : move);
      n_moves += !is_like (&pass, move);
    } else if (move || !find_member (element, &ending_name)) {
      g_autofree char *source = json_to_string (element, FALSE);

      written = kz_text_excerpt (source, "");
      kz_draft_refuse (&(KzDraft){ .record.n_moves = n_moves }, written, _ ("This is not a move"),
                       &error);
    }
  }
  add_game (context, n_moves > 0 ? moves->str : "", error, entries);
}

/* Whether an array holds moves, and not games or anything else. */
static gboolean
is_list (JsonArray *array, gboolean expected)
{
  guint n_moves = 0;

  for (guint i = 0; i < json_array_get_length (array); i++) {
    JsonNode *element = json_array_get_element (array, i);

    if (is_like (&several_moves, get_text (element)) || find_member (element, &moves_name))
      return FALSE;
    n_moves += is_like (&one_move, get_move (element));
  }
  /* A player may be called b2. */
  return 2 * n_moves > json_array_get_length (array) && (expected || n_moves > 2);
}

static void read_node (Context context, JsonNode *node, gboolean expected, GPtrArray *entries);

/* Among games, an element that is none keeps its place as a fault. */
static void
read_elements (const Context *context, JsonArray *array, gboolean expected, GPtrArray *entries)
{
  guint first = entries->len;
  guint n_empty = 0;

  for (guint i = 0; i < json_array_get_length (array) && !kz_entries_are_full (entries); i++) {
    guint before = entries->len;

    read_node (*context, json_array_get_element (array, i), expected, entries);
    if (entries->len == before) {
      kz_entries_add_fault (entries, NULL);
      n_empty++;
    }
  }
  if (entries->len - first == n_empty)
    g_ptr_array_set_size (entries, first);
}

static void
read_object (Context *context, JsonNode *object, GPtrArray *entries)
{
  JsonNode *moves = find_member (object, &moves_name);
  guint first = entries->len;
  g_autoptr (GList) members = json_object_get_values (json_node_get_object (object));

  read_context (context, object);
  if (!moves && kz_egaroucid_read (object, context->caption, entries))
    return;
  if (moves && JSON_NODE_HOLDS_ARRAY (moves) &&
      moves == json_object_get_member (json_node_get_object (object), "moves"))
    add_list (context, json_node_get_array (moves), entries);
  else if (moves)
    read_node (*context, moves, TRUE, entries);
  if (entries->len > first)
    return;
  for (const GList *member = members; member; member = member->next)
    read_node (*context, member->data, FALSE, entries);
  if (entries->len == first &&
      (context->start || (context->board && strlen (context->board) >= KZ_CELLS)) &&
      (find_member (object, &start_name) || find_member (object, &board_name)))
    add_game (context, "", NULL, entries);
}

/* Unless moves are `expected` here, a text must be nothing but a list to count as one. */
static void
read_node (Context context, JsonNode *node, gboolean expected, GPtrArray *entries)
{
  const char *text = get_text (node);

  if (kz_entries_are_full (entries))
    return;
  if (JSON_NODE_HOLDS_OBJECT (node))
    read_object (&context, node, entries);
  else if (JSON_NODE_HOLDS_ARRAY (node) && is_list (json_node_get_array (node), expected))
    add_list (&context, json_node_get_array (node), entries);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    read_elements (&context, json_node_get_array (node), expected, entries);
  else if (text && (expected || is_like (&whole_list, text) || kz_sgf_find (text)))
    add_game (&context, text, NULL, entries);
}

/* Reads the value at `p`, and returns its end; or NULL if that cannot be told. */
static const char *
read_value (const char *p, GPtrArray *entries)
{
  g_autoptr (JsonNode) root = NULL;
  GError *error = NULL;
  const char *end = kz_json_skip (p, &error);
  guint first = entries->len;

  if (end && end - p > MAX_VALUE_BYTES)
    kz_fail (&error, _ ("One JSON value may take at most 24 MiB"));
  else if (end)
    root = kz_json_parse (p, end - p, KZ_JSON_MAX_FILE_VALUES, &error);
  if (root)
    read_node ((Context){ .size = KZ_SIDE }, root, TRUE, entries);
  if (entries->len == first)
    kz_entries_add_fault (entries, error);
  return end;
}

/* The first line that opens an array or an object, or NULL. */
const char *
kz_json_games_find (const char *text)
{
  static KzPattern opening = {
    "(?:^|\\r)[ \\t]*+\\K(?:\\[[ \\t\\r\\n]*+){0,80}(?:\\[[ \\t\\r\\n]*+\"|\\{[ \\t\\r\\n]*+\"[^\"\\n]{0,200}\"[ \\t]*+:)"
  };
  g_autoptr (GMatchInfo) match = NULL;

  return kz_pattern_match (&opening, text, &match) ? text + kz_group_start (match, 0) : NULL;
}

/* Reads one value, or one after another. A long array of games is parsed a game at a time. */
void
kz_json_games_read (const char *text, GPtrArray *entries)
{
  const char *p = kz_json_games_find (text);
  const char *end = kz_json_skip (p, NULL);

  kz_transcript_read_stray (text, p, entries);
  if (end && end - p > LONG_ARRAY_BYTES && *p == '[' &&
      strchr ("{[", p[1 + strspn (p + 1, SPACES)]))
    p += 1 + strspn (p + 1, SPACES);
  while (p && (*p == '{' || *p == '[') && !kz_entries_are_full (entries)) {
    p = read_value (p, entries);
    if (p)
      p += strspn (p, SPACES ",]");
    if (p && *p != '{' && *p != '[' && strchr (p, '{')) {
      kz_transcript_read_stray (p, strchr (p, '{'), entries);
      p = strchr (p, '{');
    }
  }
  if (p)
    kz_transcript_read_stray (p, strchr (p, '\0'), entries);
}
