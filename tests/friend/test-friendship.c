#include "friend-test.h"
#include "kz-test.h"

typedef struct {
  KzFriendship *host, *guest;
} Pair;

static char *
seal (const KzFriendship *from)
{
  return kz_friendship_seal_next (from, &(KzChannel){ 0 });
}

static KzTidings
give (KzFriendship *to, const char *sealed)
{
  KzTidings tidings;

  kz_friendship_open (to, sealed, TRUE, &tidings);
  return tidings;
}

static KzTidings
pass (KzFriendship *from, KzFriendship *to)
{
  g_autofree char *sealed = seal (from);

  give (from, sealed);
  return give (to, sealed);
}

/* The host is White, and is to move after 33@3,3 34@3,4. */
static Pair
begin (void)
{
  KzRecord opening = kz_record_new (&kz_rules_line, NULL);
  Pair pair = { host_game (&opening, KZ_WHITE, KZ_DEFAULT_RELAY) };

  pair.guest = join_game (pair.host, "Gen");
  g_assert_cmpint (pass (pair.guest, pair.host), ==, KZ_TIDINGS_JOINED);
  kz_friendship_play (pair.host, kz_test_move ("33@3,3"));
  pass (pair.host, pair.guest);
  kz_friendship_play (pair.guest, kz_test_move ("34@3,4"));
  g_assert_cmpint (pass (pair.guest, pair.host), ==, KZ_TIDINGS_MOVE);
  g_assert_cmpint (pair.host->check, ==, pair.guest->check);
  return pair;
}

static void
pair_clear (Pair *pair)
{
  kz_friendship_free (pair->host);
  kz_friendship_free (pair->guest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

static void
test_bad_letters (void)
{
  static const struct {
    const char *members;
    KzHalt halt;
  } cases[] = {
    { "'moves':'33@3,3 34@3,4 1@3,3'", KZ_HALT_ILLEGAL },
    { "'moves':'33@3,3 34@3,4 what'", KZ_HALT_ILLEGAL },
    { "'moves':'33@3,3 34@3,4 1@4,4'", KZ_HALT_REWRITTEN },
    { "'moves':'33@3,3 2@3,4'", KZ_HALT_REWRITTEN },
    { "'moves':'','epoch':1", KZ_HALT_REWRITTEN },
    { "'moves':'','game':1", KZ_HALT_REWRITTEN },
    { "'moves':'','resigned':'guest'", KZ_HALT_REWRITTEN },
    { "'moves':'33@3,3 34@3,4','seen':99", KZ_HALT_REWRITTEN },
    { "'version':2", KZ_HALT_TOO_NEW },
    { "'moves':'33@3,3'", KZ_HALT_NONE },
    { "'moves':'33@3,3 34@3,4','resigned':'host'", KZ_HALT_NONE },
    { "'moves':'33@3,3 34@3,4','taken':1,'again':1,'name':'Other','new':[]", KZ_HALT_NONE },
    { "'moves':7", KZ_HALT_NONE },
    { "", KZ_HALT_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Pair) pair = begin ();
    g_autofree char *text = g_strdup_printf ("{'n':9,%s}", cases[i].members);
    g_autofree char *sealed = kz_seal (&pair.guest->out, g_strdelimit (text, "'", '"'));
    g_autofree char *before = kz_saved_game_to_text (pair.host->game), *after = NULL;

    give (pair.host, sealed);
    after = kz_saved_game_to_text (pair.host->game);
    g_assert_cmpint (pair.host->halt, ==, cases[i].halt);
    g_assert_cmpstr (after, ==, before);
  }
}

static void
test_replay_and_forgery (void)
{
  g_auto (Pair) pair = begin ();
  g_autofree char *old = NULL, *own = NULL;
  KzTidings tidings;

  kz_friendship_ask (pair.guest);
  old = seal (pair.guest);
  g_assert_cmpint (give (pair.host, old), ==, KZ_TIDINGS_ASK);
  kz_friendship_answer (pair.host, FALSE);
  g_assert_cmpint (give (pair.host, old), ==, KZ_TIDINGS_RECEIPT);
  g_assert_false (kz_friendship_is_asked (pair.host));
  own = seal (pair.host);
  g_assert_cmpint (kz_friendship_open (pair.host, own, FALSE, &tidings), ==, KZ_SENDER_SELF);
  g_assert_cmpint (kz_friendship_get_delivery (pair.host), ==, KZ_DELIVERY_UNSENT);
  own[30] = own[30] == 'A' ? 'B' : 'A';
  g_assert_cmpint (kz_friendship_open (pair.guest, own, TRUE, &tidings), ==, KZ_SENDER_UNKNOWN);
}

static void
test_latecomers (void)
{
  g_auto (Pair) pair = begin ();
  g_autofree char *letter = seal (pair.host);

  pass (pair.host, pair.guest);
  for (int i = 0; i <= KZ_MAX_REFUSALS; i++) {
    g_autoptr (KzFriendship) late = join_game (pair.host, "Late");
    KzTidings tidings;

    g_assert_cmpstr (late->in.topic, !=, pair.host->in.topic);
    g_assert_cmpint (kz_friendship_open (late, letter, TRUE, &tidings), ==, KZ_SENDER_UNKNOWN);
    g_assert_cmpint (pass (late, pair.host), ==, KZ_TIDINGS_NONE);
    g_assert_cmpint (kz_friendship_get_mail (pair.host), ==,
                     i < KZ_MAX_REFUSALS ? KZ_MAIL_NEWS : KZ_MAIL_NONE);
    pass (pair.host, late);
    g_assert_cmpint (late->halt, ==, i < KZ_MAX_REFUSALS ? KZ_HALT_TAKEN : KZ_HALT_NONE);
  }
  g_assert_cmpstr (pair.host->theirs.name, ==, "Gen");
}

static void
test_bounded_text (void)
{
  KzRecord opening = kz_record_new (&kz_rules_line, NULL);
  g_autoptr (KzFriendship) host = host_game (&opening, KZ_WHITE, KZ_DEFAULT_RELAY);
  g_autofree char *name = g_strnfill (2000, 'x');

  for (int i = 0; i < 1500; i++) {
    g_autofree char *text = g_strdup_printf (
        "{\"n\":%d,\"said\":%d,\"moves\":\"\",\"name\":\"a\\n%s\",\"talk\":[{\"text\":\"%s\"}]}",
        i + 1, i, name, i == 0 ? name : "x");

    kz_friendship_take_letter (host, text);
  }
  g_assert_cmpint (g_utf8_strlen (host->theirs.name, -1), ==, KZ_MAX_FRIEND_NAME_CHARS);
  g_assert_null (strchr (host->theirs.name, '\n'));
  g_assert_cmpuint (host->game->tree->remarks->len, ==, 1000);
  g_assert_cmpint (g_utf8_strlen (g_array_index (host->game->tree->remarks, KzRemark, 0).text, -1),
                   <=, KZ_MAX_TALK_CHARS);
}

static void
test_crossing_resignation (void)
{
  g_auto (Pair) pair = begin ();

  kz_friendship_play (pair.host, kz_test_move ("1@4,4"));
  kz_friendship_resign (pair.guest);
  pass (pair.host, pair.guest);
  g_assert_cmpint (pass (pair.guest, pair.host), ==, KZ_TIDINGS_END);
  g_assert_cmpint (pair.host->mine.line.n_moves, ==, 2);
  g_assert_cmpint (kz_game_tree_get_last_outcome (pair.host->game->tree).winner, ==, KZ_WHITE);
}

static void
test_cut_file (void)
{
  g_auto (Pair) pair = begin ();
  g_autofree char *text = kz_friendship_to_text (pair.host);
  g_autofree char *secret = kz_seal_key_to_text (&pair.host->secret);

  for (gsize i = 0; i + 1 < strlen (text); i++) {
    g_autofree char *cut = g_strndup (text, i);
    g_autoptr (GError) error = NULL;

    g_assert_null (kz_friendship_from_text (cut, &error));
    g_assert_null (strstr (error->message, secret));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/friendship/bad-letters", test_bad_letters);
  g_test_add_func ("/friendship/replay-and-forgery", test_replay_and_forgery);
  g_test_add_func ("/friendship/latecomers", test_latecomers);
  g_test_add_func ("/friendship/bounded-text", test_bounded_text);
  g_test_add_func ("/friendship/crossing-resignation", test_crossing_resignation);
  g_test_add_func ("/friendship/cut-file", test_cut_file);
  return g_test_run ();
}
