#include "kz-options.h"

#include <string.h>

#include "kz-engine.h"

#define SUMMARY                                                                                    \
  "The rules and engines of Kazuhasami and Reversi, with no display.\n"                            \
  "RECORD is a saved game or a list of moves, or - for standard input.\n"                          \
  "\n"                                                                                             \
  "Commands:\n"                                                                                    \
  "  replay         Print the moves, the chains and the count\n"                                   \
  "  message        Print the turn message for a chat AI\n"                                        \
  "  reply          Read a chat AI's reply from standard input\n"                                  \
  "  move           Choose a move\n"                                                               \
  "  solve          Find the exact result\n"                                                       \
  "  review         Judge every move of the game\n"                                                \
  "  perft DEPTH    Count the game tree"

#define MAX_THREADS 256

typedef struct {
  KzOptions *options;
  GPtrArray *given; /* the names of the options that only some commands take */
} Parser;

G_GNUC_PRINTF (2, 3)
static gboolean
misuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return FALSE;
}

static gboolean
parse_number (const char *name, const char *value, gint64 least, gint64 most, gint64 *number,
              GError **error)
{
  return g_ascii_string_to_signed (value, 10, least, most, number, NULL) ||
         misuse (error,
                 "%s takes a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
                 ", not \"%s\"",
                 name, least, most, value);
}

static gboolean
parse_common (const char *name, const char *value, gpointer data, GError **error)
{
  KzOptions *options = ((Parser *) data)->options;
  gboolean is_game = g_str_equal (name, "--game");
  char **field = is_game ? &options->game : &options->flip_rule;

  if (g_str_equal (name, "--index"))
    return parse_number (name, value, 1, G_MAXINT, &options->index, error);
  if (!(is_game ? kz_rules_find (value, NULL) : kz_rules_find ("kazuhasami", value)))
    return misuse (error, "%s takes %s, not \"%s\"", name,
                   is_game ? "kazuhasami or reversi" : "line or each", value);
  g_free (*field);
  *field = g_strdup (value);
  return TRUE;
}

static gboolean
parse_special (const char *name, const char *value, gpointer data, GError **error)
{
  Parser *parser = data;
  KzOptions *options = parser->options;

  g_ptr_array_add (parser->given, g_strdup (name));
  if (g_str_equal (name, "--level"))
    return parse_number (name, value, 1, KZ_LEVELS, &options->level, error);
  if (g_str_equal (name, "--time"))
    return parse_number (name, value, 1, G_MAXINT, &options->time, error);
  if (g_str_equal (name, "--threads"))
    return parse_number (name, value, 1, MAX_THREADS, &options->threads, error);
  if (g_str_equal (name, "--seed"))
    return parse_number (name, value, 0, G_MAXINT64, &options->seed, error);

  if (g_str_equal (name, "--chat")) {
    options->chat = TRUE;
  } else if (g_str_equal (name, "--position")) {
    g_free (options->position);
    options->position = g_strdup (value);
  } else if (g_str_equal (value, "ja") || g_str_equal (value, "en")) {
    options->language = *value == 'j' ? KZ_LANGUAGE_JAPANESE : KZ_LANGUAGE_ENGLISH;
  } else {
    return misuse (error, "%s takes ja or en, not \"%s\"", name, value);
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
    { "lang", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "message, reply: ja or en (default: en)",
      "LANG" },
    { "chat", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, parse_special,
      "message: what a Chat AI seat copies", NULL },
    { "level", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "move: 1 to 6 (default: 6)", "N" },
    { "time", 0, 0, G_OPTION_ARG_CALLBACK, parse_special, "move, review: milliseconds for a move",
      "MS" },
    { "threads", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "move, solve, review (default: all cores)", "T" },
    { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "move: repeats a choice (default: random)", "S" },
    { "position", 0, 0, G_OPTION_ARG_CALLBACK, parse_special,
      "solve, move: 64 Reversi cells of X, O and -, then X or O to move", "TEXT" },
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
    if (!strstr (command->options, parser->given->pdata[i]))
      return misuse (error, "%s does not take %s", command->name, (char *) parser->given->pdata[i]);
  }
  if (options->level != KZ_UNSET && options->time != KZ_UNSET)
    return misuse (error, "Give --level or --time, not both");
  if (options->position && options->record)
    return misuse (error, "Give --position or a record, not both");
  if (options->position && g_strcmp0 (options->game, "kazuhasami") == 0)
    return misuse (error, "--position is for Reversi only");
  if (g_str_equal (command->name, "reply") && g_strcmp0 (options->record, "-") == 0)
    return misuse (error,
                   "reply reads the reply from standard input, so the record must be a file");
  return TRUE;
}

static gboolean
parse_words (KzOptions *options, const KzCommand *command, char **words, GError **error)
{
  if (command->takes_depth) {
    if (!*words)
      return misuse (error, "%s needs a depth", command->name);
    if (!parse_number ("DEPTH", *words++, 0, KZ_CELLS, &options->depth, error))
      return FALSE;
  }
  if (*words && g_str_equal (*words, "--"))
    words++;
  options->record = *words;
  return !*words || !words[1] ||
         misuse (error, "One record is enough; \"%s\" is one too many", words[1]);
}

/* Returns the one of `commands` to run. Returns NULL after an error, and for --version. */
const KzCommand *
kz_options_parse (KzOptions *options, const KzCommand *commands, int argc, char **argv,
                  GError **error)
{
  g_autoptr (GPtrArray) given = g_ptr_array_new_with_free_func (g_free);
  Parser parser = { options, given };

  options->index = options->level = options->time = options->threads = options->seed = KZ_UNSET;
  if (!parse_flags (&parser, &argc, &argv, error) || options->version)
    return NULL;
  if (argc < 2) {
    misuse (error, "No command was given; see --help");
    return NULL;
  }
  for (const KzCommand *command = commands; command->name; command++) {
    if (g_str_equal (command->name, argv[1]))
      return parse_words (options, command, argv + 2, error) && check_fit (&parser, command, error)
                 ? command
                 : NULL;
  }
  misuse (error, "Unknown command \"%s\"; see --help", argv[1]);
  return NULL;
}

void
kz_options_clear (KzOptions *options)
{
  g_free (options->game);
  g_free (options->flip_rule);
  g_free (options->position);
}
