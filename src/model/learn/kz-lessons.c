#include "kz-lessons.h"

#include "kz-kazuhasami.h"
#include "kz-model-resources.h"

static KzMove
parse_move (const char *text)
{
  KzMove move = { 0 };
  const char *end = kz_rules_line.parse (text, &move);

  g_assert (end != NULL);
  return move;
}

static GStrv
get_words (GKeyFile *file, const char *id, const char *key)
{
  g_autofree char *text = g_key_file_get_string (file, id, key, NULL);

  return g_strsplit (text ? text : "", " ", -1);
}

static KzRecord
read_record (GKeyFile *file, const char *id)
{
  g_auto (GStrv) moves = get_words (file, id, "Moves");
  g_auto (GStrv) board = get_words (file, id, "Board");
  g_auto (GStrv) hand = get_words (file, id, "Hand");
  KzRecord record = kz_record_new (&kz_rules_line, NULL);
  KzPosition *start = &record.start;

  for (char **word = moves; *word; word++)
    kz_record_play (&record, parse_move (*word));
  for (char **word = board; *word; word++) {
    KzMove stone = parse_move (*word + 1);

    kz_position_turn (start, **word == 'w' ? KZ_WHITE : KZ_BLACK, KZ_BIT (stone.cell));
    start->numbers[stone.cell] = stone.stone;
    start->hands[kz_stone_owner (stone.stone)] &= ~KZ_STONE_BIT (stone.stone);
  }
  if (*hand)
    start->hands[KZ_WHITE] = 0;
  for (char **word = hand; *word; word++)
    start->hands[KZ_WHITE] |= KZ_STONE_BIT (g_ascii_strtoll (*word, NULL, 10));
  return record;
}

static gpointer
load (gpointer unused)
{
  g_autoptr (GBytes) text = g_resource_lookup_data (kz_model_get_resource (),
                                                    "/io/github/kazuhasami/Kazuhasami/lessons.ini",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) ids = NULL;
  GArray *lessons = g_array_new (FALSE, FALSE, sizeof (KzLesson));

  g_key_file_load_from_bytes (file, text, G_KEY_FILE_NONE, NULL);
  ids = g_key_file_get_groups (file, NULL);
  for (char **id = ids; *id; id++) {
    KzLesson lesson = {
      .id = g_strdup (*id),
      .title = g_key_file_get_locale_string (file, *id, "Title", NULL, NULL),
      .text = g_key_file_get_locale_string (file, *id, "Text", NULL, NULL),
      .right = g_key_file_get_locale_string (file, *id, "Right", NULL, NULL),
      .wrong = g_key_file_get_locale_string (file, *id, "Wrong", NULL, NULL),
      .record = read_record (file, *id),
      .turn = g_key_file_get_integer (file, *id, "Turn", NULL),
      .reply_at_most = g_key_file_has_key (file, *id, "ReplyAtMost", NULL)
                           ? g_key_file_get_integer (file, *id, "ReplyAtMost", NULL)
                           : KZ_CELLS,
      .answers = g_key_file_get_string_list (file, *id, "Answers", NULL, NULL),
      .shows_aids = g_key_file_get_boolean (file, *id, "ShowsAids", NULL),
    };

    g_array_append_val (lessons, lesson);
  }
  return lessons;
}

const KzLesson *
kz_lessons_list (int *n_lessons)
{
  static GOnce once = G_ONCE_INIT;
  const GArray *lessons = g_once (&once, load, NULL);

  *n_lessons = lessons->len;
  return (const KzLesson *) lessons->data;
}

/* Whether the other side can turn too much after a legal move, and its best way to. */
gboolean
kz_lesson_refutes (const KzLesson *lesson, KzMove move, KzMove *reply)
{
  const KzRules *rules = lesson->record.rules;
  KzPosition position = kz_record_position (&lesson->record, lesson->record.n_moves);
  KzMove replies[KZ_MAX_MOVES];
  int most = lesson->reply_at_most;

  rules->apply (&position, move, NULL);
  for (int i = most < KZ_CELLS ? kz_rules_list_moves (rules, &position, replies) : 0; i-- > 0;) {
    int n_turned = kz_count_bits (kz_rules_try (rules, &position, replies[i]));

    if (n_turned > most) {
      most = n_turned;
      *reply = replies[i];
    }
  }
  return most > lesson->reply_at_most;
}

/* For a legal move. */
gboolean
kz_lesson_accepts (const KzLesson *lesson, KzMove move)
{
  KzPosition position = kz_record_position (&lesson->record, lesson->record.n_moves);
  gboolean is_answer = !lesson->answers;
  KzMove reply;

  for (char **answer = lesson->answers; answer && *answer; answer++) {
    char *rest;
    int lowest = g_ascii_strtoll (*answer, &rest, 10);
    KzMove highest = parse_move (rest + 1);

    is_answer |= move.cell == highest.cell && move.stone >= lowest && move.stone <= highest.stone;
  }
  return is_answer &&
         kz_count_bits (kz_rules_try (lesson->record.rules, &position, move)) >= lesson->turn &&
         !kz_lesson_refutes (lesson, move, &reply);
}
