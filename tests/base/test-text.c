#include <string.h>

#include "kz-text.h"

#define ZERO_WIDTH_SPACE "\u200b"

static char *
repeat (const char *piece, int times)
{
  GString *text = g_string_new (NULL);

  while (times-- > 0)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static void
check_bound (const char *text, gsize max_chars, const char *expected)
{
  g_autofree char *bounded = kz_text_bound (text, max_chars);

  g_assert_cmpstr (bounded, ==, expected);
}

static void
test_bound (void)
{
  g_autofree char *marks = repeat ("\u0301", 20000);
  g_autofree char *tower = g_strconcat ("a", marks, "b", NULL);
  g_autofree char *spaces = repeat (" ", 20000);

  check_bound (NULL, 9, NULL);
  check_bound ("数挟み", 3, "数挟み");
  check_bound ("数挟みだ", 3, "数挟…");
  check_bound ("a", 0, "");
  check_bound ("a\xff", 9, "a�");
  check_bound ("a\r\nb\rc\u2029d\te\x1b[m\xc2\x9b", 99, "a\nb\nc\nd\te [m ");
  check_bound ("\u202ea\u202c\u2067b\u2069\u200f\u061cc", 3, "abc");
  check_bound ("👩\u200d👧 e\u0301 שלום", 99, "👩\u200d👧 e\u0301 שלום");
  check_bound (tower, 99, "a\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301b");
  check_bound (spaces, 99, spaces + 20000 - 40);
}

static void
test_only_endless_words_are_broken (void)
{
  static const char *const endless[] = { "a", "a\u00a0", "( a", "! ", "ー", "e\u0301" };
  static const char *const prose[] = { "I take (3, 4). ", "ここに置きます。", "-----\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (endless); i++) {
    g_autofree char *text = repeat (endless[i], 20000);
    g_autofree char *bounded = kz_text_bound (text, G_MAXSIZE);
    g_auto (GStrv) pieces = g_strsplit (bounded, ZERO_WIDTH_SPACE, -1);
    g_autofree char *joined = g_strjoinv ("", pieces);

    g_assert_cmpstr (joined, ==, text);
    for (char **piece = pieces; *piece; piece++)
      g_assert_cmpint (g_utf8_strlen (*piece, -1), <=, 110);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (prose); i++) {
    g_autofree char *text = repeat (prose[i], 200);

    check_bound (text, G_MAXSIZE, text);
  }
}

static void
test_names (void)
{
  g_autofree char *word = repeat ("m", 20000);
  g_autofree char *cut = kz_text_bound_name (word);
  g_autofree char *plain = kz_text_bound_name (" \u202emy\u202c\nmodel\t");

  g_assert_null (kz_text_bound_name (NULL));
  g_assert_cmpstr (plain, ==, "my model");
  g_assert_cmpuint (strspn (cut, "m"), ==, KZ_MAX_NAME_CHARS - 1);
  g_assert_cmpstr (cut + KZ_MAX_NAME_CHARS - 1, ==, "…");
}

static void
test_twice_is_once (void)
{
  static const char *const pieces[] = {
    "a", " ", "(", "\r", "\n", "数", "\u0301", "\u200f", ZERO_WIDTH_SPACE, "\xe6", "\x01", "…",
  };

  for (int round = 0; round < 5000; round++) {
    g_autoptr (GString) text = g_string_new (NULL);
    int most = g_test_rand_int_range (0, 400);
    g_autofree char *bounded = NULL, *name = NULL, *same_name = NULL;

    for (int i = 0; i < 12; i++) {
      g_autofree char *run = repeat (pieces[g_test_rand_int_range (0, G_N_ELEMENTS (pieces))],
                                     g_test_rand_int_range (1, g_test_rand_bit () ? 3 : 110));

      g_string_append (text, run);
    }
    bounded = kz_text_bound (text->str, most);
    g_assert_cmpint (g_utf8_strlen (bounded, -1), <=, most);
    check_bound (bounded, most, bounded);
    name = kz_text_bound_name (text->str);
    same_name = kz_text_bound_name (name);
    g_assert_cmpstr (same_name, ==, name);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/bound", test_bound);
  g_test_add_func ("/text/only-endless-words-are-broken", test_only_endless_words_are_broken);
  g_test_add_func ("/text/names", test_names);
  g_test_add_func ("/text/twice-is-once", test_twice_is_once);
  return g_test_run ();
}
