#include "kz-letter.h"

#include <string.h>

#include "kz-error.h"
#include "kz-json.h"
#include "kz-text.h"

#define VERSION 1

static const char *const roles[] = { [KZ_ROLE_HOST] = "host", [KZ_ROLE_GUEST] = "guest" };

static const struct {
  const char *name;
  gsize offset;
} counts[] = {
  { "n", offsetof (KzLetter, n) },
  { "seen", offsetof (KzLetter, seen) },
  { "acked", offsetof (KzLetter, acked) },
  { "game", offsetof (KzLetter, game) },
  { "epoch", offsetof (KzLetter, epoch) },
  { "ask", offsetof (KzLetter, ask) },
  { "declined", offsetof (KzLetter, declined) },
  { "again", offsetof (KzLetter, again) },
  { "taken", offsetof (KzLetter, taken) },
  { "heard", offsetof (KzLetter, heard) },
  { "said", offsetof (KzLetter, said) },
};

static void
talk_clear (gpointer talk)
{
  g_free (((KzSaying *) talk)->text);
}

void
kz_letter_init (KzLetter *letter, const KzRecord *line)
{
  *letter = (KzLetter){ .line = *line, .talk = g_array_new (FALSE, FALSE, sizeof (KzSaying)) };
  g_array_set_clear_func (letter->talk, talk_clear);
}

void
kz_letter_clear (KzLetter *letter)
{
  g_clear_pointer (&letter->name, g_free);
  g_clear_pointer (&letter->talk, g_array_unref);
}

/* An empty name is none. */
void
kz_letter_set_name (KzLetter *letter, const char *name)
{
  g_autofree char *line = kz_text_bound_name (name);

  g_free (letter->name);
  letter->name = line && *line ? kz_text_bound (line, KZ_MAX_FRIEND_NAME_CHARS) : NULL;
}

/* Returns whether there were any words. */
gboolean
kz_letter_add_talk (KzLetter *letter, int game, int n_moves, const char *text)
{
  KzSaying talk = { game, n_moves, g_strstrip (kz_text_bound (text, KZ_MAX_TALK_CHARS)) };

  if (!*talk.text) {
    g_free (talk.text);
    return FALSE;
  }
  g_array_append_val (letter->talk, talk);
  return TRUE;
}

static char *
write_with_talk (const KzLetter *letter, guint n_remarks)
{
  g_autofree char *moves = kz_record_format_moves (&letter->line, 0, letter->line.n_moves);
  JsonObject *object = json_object_new ();
  JsonArray *remarks = n_remarks > 0 ? kz_json_add_array (object, "talk") : NULL;

  json_object_set_int_member (object, "version", VERSION);
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    if (G_STRUCT_MEMBER (int, letter, counts[i].offset))
      json_object_set_int_member (object, counts[i].name,
                                  G_STRUCT_MEMBER (int, letter, counts[i].offset));
  }
  json_object_set_string_member (object, "moves", moves);
  if (letter->resigned)
    json_object_set_string_member (object, "resigned", roles[letter->resigned]);
  if (letter->name)
    json_object_set_string_member (object, "name", letter->name);
  for (guint i = 0; i < n_remarks; i++) {
    const KzSaying *talk = &g_array_index (letter->talk, KzSaying, i);
    JsonObject *remark = json_object_new ();

    json_object_set_int_member (remark, "game", talk->game);
    json_object_set_int_member (remark, "after", talk->n_moves);
    json_object_set_string_member (remark, "text", talk->text);
    json_array_add_object_element (remarks, remark);
  }
  return kz_json_print (object, FALSE);
}

/* As JSON, with as many of the first remarks as fit. */
char *
kz_letter_write (const KzLetter *letter, gsize max_bytes)
{
  for (guint n_remarks = letter->talk->len;; n_remarks /= 2) {
    g_autofree char *text = write_with_talk (letter, n_remarks);

    if (strlen (text) <= max_bytes || n_remarks == 0)
      return g_steal_pointer (&text);
  }
}

static gboolean
read_moves (const char *text, KzRecord *line)
{
  KzDraft draft;
  KzMove move;

  kz_draft_init (&draft, line->rules, NULL);
  for (; *text; text += strspn (text, " ")) {
    text = line->rules->parse (text, &move);
    if (!text || !kz_draft_play (&draft, move, "", NULL))
      return FALSE;
  }
  *line = draft.record;
  return TRUE;
}

static gboolean
read_talk (JsonArray *remarks, KzLetter *letter)
{
  for (guint i = 0; remarks && i < json_array_get_length (remarks); i++) {
    JsonNode *remark = json_array_get_element (remarks, i);
    const char *text = kz_json_find_string (remark, "text");

    if (!text)
      return FALSE;
    /* The remarks are counted, so one with no words still takes its place. */
    if (!kz_letter_add_talk (letter, kz_json_find_count (remark, "game"),
                             kz_json_find_count (remark, "after"), text))
      kz_letter_add_talk (letter, 0, 0, "…");
  }
  return TRUE;
}

static gboolean
refuse (GError **error, KzError code)
{
  g_set_error_literal (error, KZ_ERROR, code, "The letter cannot be used");
  return FALSE;
}

/* Fills a letter that has just been made with the game's rules. Only an error's code tells
 * anything.
 */
gboolean
kz_letter_read (KzLetter *letter, const char *text, GError **error)
{
  g_autoptr (JsonNode) node = kz_json_parse (text, strlen (text), KZ_JSON_MAX_MESSAGE_VALUES, NULL);
  const char *moves = kz_json_find_string (node, "moves");

  if (kz_json_find_count (node, "version") > VERSION)
    return refuse (error, KZ_ERROR_TOO_NEW);
  if (!moves || !read_talk (kz_json_find_array (node, "talk"), letter))
    return refuse (error, KZ_ERROR_INVALID);
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    G_STRUCT_MEMBER (int, letter, counts[i].offset) = kz_json_find_count (node, counts[i].name);
  for (KzRole role = KZ_ROLE_HOST; role <= KZ_ROLE_GUEST; role++) {
    if (g_strcmp0 (kz_json_find_string (node, "resigned"), roles[role]) == 0)
      letter->resigned = role;
  }
  kz_letter_set_name (letter, kz_json_find_string (node, "name"));
  return read_moves (moves, &letter->line) || refuse (error, KZ_ERROR_ILLEGAL_MOVE);
}
