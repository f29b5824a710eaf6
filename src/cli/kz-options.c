#include "kz-options.h"

#include "kz-rules.h"
#include "kz-seat.h"

#define SUMMARY                                                                                    \
  "The rules and engines of Kazuhasami and Reversi, with no display.\n"                            \
  "RECORD is a saved game or a list of moves, or - for standard input.\n"                          \
  "\n"                                                                                             \
  "Commands:\n"                                                                                    \
  "  replay         Print the moves, the chains and the count\n"                                   \
  "  message        Print the turn message for a chat AI\n"                                        \
  "  reply          Read a chat AI's reply from standard input\n"                                  \
  "  move           Choose a move\n"                                                               \
  "  analyse        Print a score and a line for every cell\n"                                     \
  "  match A B      Play games between random, rank-N, time-MS, nodes-N or model\n"                \
  "  solve          Find the exact result\n"                                                       \
  "  review         Judge every move of the game\n"                                                \
  "  games          List the library of games\n"                                                   \
  "  export         Print the whole library, as one file\n"                                        \
  "  import FILE    Merge such a file, or -, into the library\n"                                   \
  "  puzzles        List the puzzles\n"                                                            \
  "  mcp            Let an AI application play in the open window\n"                               \
  "  perft DEPTH    Count the game tree"

#define MAX_THREADS 256
#define MAX_GAMES 100000
#define MAX_TIMEOUT 86400

typedef struct {
  KzOptions *options;
  GPtrArray *given; /* the names of the options that only some commands take */
} Parser;

/* Sets an error of usage, and returns FALSE. */
gboolean
kz_misuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return FALSE;
}

gboolean
kz_parse_number (const char *name, const char *value, gint64 least, gint64 most, gint64 *number,
                 GError **error)
{
  return g_ascii_string_to_signed (value, 10, least, most, number, NULL) ||
         kz_misuse (error,
                    "%s takes a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
                    ", not \"%s\"",
                    name, least, most, value);
}

static gboolean
set_text (char **field, const char *value)
{
  g_free (*field);
  *field = g_strdup (value);
  return TRUE;
}

static gboolean
has_word (const char *words, const char *word)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  return g_strv_contains ((const char *const *) list, word);
}

static gboolean
parse_common (const char *name, const char *value, gpointer data, GError **error)
{
  KzOptions *options = ((Parser *) data)->options;
  gboolean is_game = g_str_equal (name, "--game");

  if (g_str_equal (name, "--index"))
    return kz_parse_number (name, value, 1, G_MAXINT, &options->index, error);
  if (!(is_game ? kz_rules_find (value, NULL) : kz_rules_find ("kazuhasami", value)))
    return kz_misuse (error, "%s takes %s, not \"%s\"", name,
                      is_game ? "kazuhasami or reversi" : "line or each", value);
  return set_text (is_game ? &options->game : &options->flip_rule, value);
}

static gboolean
parse_special (const char *name, const char *value, gpointer data, GError **error)
{
  Parser *parser = data;
  KzOptions *options = parser->options;

  g_ptr_array_add (parser->given, g_strdup (name));

  if (g_str_equal (name, "--rank"))
    return kz_parse_number (name, value, 1, KZ_TOP_RANK, &options->rank, error);
  if (g_str_equal (name, "--games"))
    return kz_parse_number (name, value, 1, MAX_GAMES, &options->games, error);
  if (g_str_equal (name, "--timeout"))
    return kz_parse_number (name, value, 1, MAX_TIMEOUT, &options->timeout, error);
  if (g_str_equal (name, "--time"))
    return kz_parse_number (name, value, 1, G_MAXINT, &options->time, error);
  if (g_str_equal (name, "--threads"))
    return kz_parse_number (name, value, 1, MAX_THREADS, &options->threads, error);
  if (g_str_equal (name, "--seed"))
    return kz_parse_number (name, value, 0, G_MAXINT64, &options->seed, error);

  if (g_str_equal (name, "--position"))
    return set_text (&options->position, value);
  if (g_str_equal (name, "--cell"))
    return set_text (&options->cell, value);
  if (g_str_equal (name, "--model"))
    return set_text (&options->model, value);
  if (g_str_equal (name, "--base-url"))
    return set_text (&options->base_url, value);
  if (g_str_equal (name, "--assist"))
    return has_word ("none facts shortlist", value)
               ? set_text (&options->assist, value)
               : kz_misuse (error, "%s takes none, facts or shortlist, not \"%s\"", name, value);

  if (g_str_equal (name, "--chat")) {
    options->chat = TRUE;
  } else if (g_str_equal (name, "--json")) {
    options->json = TRUE;
  } else if (g_str_equal (value, "ja") || g_str_equal (value, "en")) {
    options->language = *value == 'j' ? KZ_LANGUAGE_JAPANESE : KZ_LANGUAGE_ENGLISH;
  } else {
    return kz_misuse (error, "%s takes ja or en, not \"%s\"", name, value);
  }
  return TRUE;
}

static gboolean
parse_flags (Parser *parser, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_CALLBACK, parse_common,
      "kazuhasami or reversi (default: as the record shows)", "GAME" },
    { "rule", 0, 0, G_OPTION_ARG_CALLBACK, parse_common,
      "The flip rule: line or each (default: as the record shows, else line)", "RULE" },
    { "index", 0, 0, G_OPTION_ARG_CALLBACK, parse_common, "Which game of the file, from 1", "N" },
    { "lang", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "message, reply, move, match: ja or en (default: en)", "LANG" },
    { "chat", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, parse_special,
      "message: what a Chat AI seat copies", NULL },
    { "assist", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "message, move, match: help for an AI: none, facts or shortlist (default: facts)", "HELP" },
    { "json", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, parse_special, "message: print JSON",
      NULL },
    { "rank", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "move: 1 to 20 (default: 20)", "N" },

    { "time", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "move, analyse, review: milliseconds for a move", "MS" },
    { "threads", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "move, analyse, match, solve, review (default: all cores)", "T" },
    { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "move, match: repeats a choice (default: random)", "S" },
    { "cell", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "analyse: every stone at this cell",
      "CELL" },
    { "games", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "match: how many (default: 20)", "N" },
    { "model", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "move, match: the language model to ask",
      "NAME" },
    { "base-url", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "move, match: the model's server",
      "URL" },
    { "timeout", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "move, match: the model's longest silence, in seconds", "S" },
    { "position", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "solve, move, analyse: 64 Reversi cells of X, O and -, then X or O to move", "TEXT" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &parser->options->version, "Show the version", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("COMMAND [RECORD]");
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, parser, NULL);

  g_option_group_add_entries (group, entries);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, SUMMARY);
  return g_option_context_parse (context, argc, argv, error);
}

static gboolean
check_fit (const Parser *parser, const KzCommand *command, GError **error)
{
  const KzOptions *options = parser->options;

  for (guint i = 0; i < parser->given->len; i++) {
    if (!has_word (command->takes, parser->given->pdata[i]))
      return kz_misuse (error, "%s does not take %s", command->name,
                        (char *) parser->given->pdata[i]);
  }
  if (options->index != KZ_UNSET && !has_word (command->takes, "RECORD"))
    return kz_misuse (error, "%s does not take --index", command->name);
  if (options->rank != KZ_UNSET && options->time != KZ_UNSET)
    return kz_misuse (error, "Give --rank or --time, not both");
  if (options->position && options->record)
    return kz_misuse (error, "Give --position or a record, not both");
  if (options->position && g_strcmp0 (options->game, "kazuhasami") == 0)
    return kz_misuse (error, "--position is for Reversi only");
  if (g_str_equal (command->name, "reply") && g_strcmp0 (options->record, "-") == 0)
    return kz_misuse (error,
                      "reply reads the reply from standard input, so the record must be a file");
  return TRUE;
}

static gboolean
parse_words (KzOptions *options, const KzCommand *command, char **words, GError **error)
{
  for (int i = 0; i < command->n_operands; i++) {
    if (!*words)
      return kz_misuse (error, "%s needs %s", command->name, command->operands);
    options->operands[i] = *words++;
  }
  if (*words && g_str_equal (*words, "--"))
    words++;
  if (*words && !has_word (command->takes, "RECORD"))
    return kz_misuse (error, "%s takes no record; \"%s\" is one word too many", command->name,
                      *words);
  options->record = *words;
  return !*words || !words[1] ||
         kz_misuse (error, "One record is enough; \"%s\" is one too many", words[1]);
}

/* Returns the one of `commands` to run. Returns NULL after an error, and for --version. */
const KzCommand *
kz_options_parse (KzOptions *options, const KzCommand *commands, int argc, char **argv,
                  GError **error)
{
  g_autoptr (GPtrArray) given = g_ptr_array_new_with_free_func (g_free);
  Parser parser = { options, given };

  options->index = options->time = options->threads = options->seed = KZ_UNSET;
  options->rank = options->games = options->timeout = KZ_UNSET;
  if (!parse_flags (&parser, &argc, &argv, error) || options->version)
    return NULL;
  if (argc < 2) {
    kz_misuse (error, "No command was given; see --help");
    return NULL;
  }
  for (const KzCommand *command = commands; command->name; command++) {
    if (g_str_equal (command->name, argv[1]))
      return parse_words (options, command, argv + 2, error) && check_fit (&parser, command, error)
                 ? command
                 : NULL;
  }
  kz_misuse (error, "Unknown command \"%s\"; see --help", argv[1]);
  return NULL;
}

/* A random one, if none was given. */
guint32
kz_options_get_seed (const KzOptions *options)
{
  return options->seed == KZ_UNSET ? g_random_int ()
                                   : (guint32) (options->seed ^ options->seed >> 32);
}

void
kz_options_clear (KzOptions *options)
{
  g_free (options->game);
  g_free (options->flip_rule);
  g_free (options->position);
  g_free (options->cell);
  g_free (options->assist);
  g_free (options->model);
  g_free (options->base_url);
}
