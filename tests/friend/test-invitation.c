#include "friend-test.h"
#include "kz-error.h"

static char *
write_link (const KzRules *rules, int n_dealt, const char *relay)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzRecord opening = deal (rules, n_dealt, rand);
  g_autoptr (KzFriendship) host = host_game (&opening, KZ_BLACK, relay);
  char *link = kz_invitation_write (&host->invitation);
  KzInvitation read;

  if (kz_invitation_read (link, &read, NULL)) {
    g_assert_cmpmem (&read.key, sizeof read.key, &host->invitation.key, sizeof read.key);
    g_assert_cmpint (read.host, ==, KZ_BLACK);
    g_assert_cmpint (read.opening.n_moves, ==, n_dealt);
    g_assert_true (kz_record_begins_with (&read.opening, &opening));
    g_assert_cmpstr (read.relay, ==, relay);
  }
  return link;
}

static void
test_found_in_any_text (void)
{
  static const char *const relays[] = { KZ_DEFAULT_RELAY, "http://[::1]:80/a",
                                        "https://a.example" };
  static const char *const frames[][2] = {
    { "", "" },       { "Play? ", ".\r\n" },    { "「", "」です" },
    { "\xff<", ">" }, { "kazuhasami: (", ")" },
  };

  for (int i = 0; i < 3; i++) {
    g_autofree char *relay = kz_relay_address_clean (relays[i], NULL);
    g_autofree char *link = write_link (kz_all_rules[i], 20 * i, relay);
    KzInvitation invitation;

    g_assert_true (kz_invitation_read (link, &invitation, NULL));
    for (gsize j = 0; j < G_N_ELEMENTS (frames); j++) {
      g_autofree char *text = g_strconcat (frames[j][0], link, frames[j][1], NULL);
      g_autofree char *found = kz_friend_link_find (text, strlen (text));

      g_assert_cmpstr (found, ==, link);
    }
  }
  g_assert_null (kz_friend_link_find ("My move in kazuhasami:17@3,4", 28));
}

static void
test_damage (void)
{
  g_autofree char *link = write_link (&kz_rules_line, 2, "https://a.example");
  g_autoptr (GError) error = NULL;
  KzInvitation invitation;

  for (gsize i = 0; link[i]; i++) {
    g_autofree char *cut = g_strndup (link, i), *changed = g_strdup (link);

    /* These differ in a digit's highest bit, which is never padding. */
    changed[i] = link[i] >= 'a' && link[i] < 'q' ? 'q' : 'a';
    g_assert_false (kz_invitation_read (cut, &invitation, NULL));
    g_assert_false (kz_invitation_read (changed, &invitation, NULL));
  }
  g_assert_false (kz_invitation_read ("kazuhasami:2/abc", &invitation, &error));
  g_assert_error (error, KZ_ERROR, KZ_ERROR_TOO_NEW);
}

static void
test_unsafe (void)
{
  static const char *const relays[] = { "http://relay.example", "ftp://a.example",
                                        "https://ntfy.sh@a.example" };
  g_autofree char *lookalike = kz_relay_address_clean ("https://ntfy.ѕh", NULL);
  KzInvitation invitation = { .opening = kz_record_new (&kz_rules_line, NULL) };

  g_assert_cmpstr (lookalike, ==, "https://ntfy.xn--h-cvb");
  g_assert_null (kz_friendship_join (&invitation, "A key of zeroes"));
  for (gsize i = 0; i < G_N_ELEMENTS (relays); i++) {
    g_autofree char *link = write_link (&kz_rules_line, 0, relays[i]);

    g_assert_false (kz_invitation_read (link, &invitation, NULL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/invitation/found-in-any-text", test_found_in_any_text);
  g_test_add_func ("/invitation/damage", test_damage);
  g_test_add_func ("/invitation/unsafe", test_unsafe);
  return g_test_run ();
}
