#include <string.h>

#include "concentration/kz-concentration.h"
#include "kz-key-file.h"

#define GROUP "Concentration"
#define DECKS "ABCD"
#define FACES "01234567W"
/* Two sets of places as one text: in neither, in the first, in the second, in both. */
#define MEMBERSHIPS ".123"

static void
save_sets (GKeyFile *file, const char *key, const guint32 sets[2])
{
  char text[KZ_CARDS + 1] = { 0 };

  for (int place = 0; place < KZ_CARDS; place++)
    text[place] = MEMBERSHIPS[(sets[0] >> place & 1) + 2 * (sets[1] >> place & 1)];
  g_key_file_set_string (file, GROUP, key, text);
}

void
kz_concentration_save (const KzConcentration *self, GKeyFile *file)
{
  const char deck[] = { DECKS[self->deck], '\0' };
  int players[] = { self->players[0], self->players[1] };
  char faces[KZ_CARDS + 1] = { 0 };
  guint32 shown[2] = { 0 };

  for (int place = 0; place < KZ_CARDS; place++)
    faces[place] = FACES[self->faces[place]];
  for (int i = 0; i < self->n_shown; i++)
    shown[i] = KZ_PLACE_BIT (self->shown[i]);

  g_key_file_set_string (file, GROUP, "deck", deck);
  g_key_file_set_integer (file, GROUP, "lucky-bonus", self->lucky_bonus);
  g_key_file_set_integer (file, GROUP, "lucky-number", self->lucky_number);
  g_key_file_set_integer_list (file, GROUP, "players", players, 2);
  g_key_file_set_string (file, GROUP, "faces", faces);
  save_sets (file, "taken", self->taken);
  save_sets (file, "memory", self->remembered);
  save_sets (file, "shown", shown);
  g_key_file_set_integer (file, GROUP, "to-move", self->to_move);
  g_key_file_set_uint64 (file, GROUP, "seed", self->seed);
  g_key_file_set_uint64 (file, GROUP, "draws", self->n_draws);
  if (self->reseated)
    g_key_file_set_boolean (file, GROUP, "reseated", TRUE);
}

/* Reads a text of exactly `length` letters as their indices in `alphabet`. */
static gboolean
load_letters (GKeyFile *file, const char *key, const char *alphabet, guint8 *values, gsize length)
{
  g_autofree char *text = g_key_file_get_string (file, GROUP, key, NULL);

  if (!text || strlen (text) != length || strspn (text, alphabet) != length)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    values[i] = strchr (alphabet, text[i]) - alphabet;
  return TRUE;
}

static gboolean
load_sets (GKeyFile *file, const char *key, guint32 sets[2])
{
  guint8 memberships[KZ_CARDS];

  if (!load_letters (file, key, MEMBERSHIPS, memberships, KZ_CARDS))
    return FALSE;
  for (int place = 0; place < KZ_CARDS; place++) {
    sets[0] |= (memberships[place] & 1U) << place;
    sets[1] |= (guint32) (memberships[place] >> 1) << place;
  }
  return TRUE;
}

static gboolean
load_players (KzConcentration *self, GKeyFile *file)
{
  gsize length = 0;
  g_autofree int *players = g_key_file_get_integer_list (file, GROUP, "players", &length, NULL);

  if (!players || length != 2)
    return FALSE;
  for (int seat = 0; seat < 2; seat++) {
    if (players[seat] < KZ_CARD_PLAYER_PERSON || players[seat] > KZ_CARD_PLAYER_PERFECT)
      return FALSE;
    self->players[seat] = players[seat];
  }
  return TRUE;
}

/* Shows the cards again, so that the rules themselves judge them. */
static gboolean
load_shown (KzConcentration *self, GKeyFile *file)
{
  guint32 shown[2] = { 0 };

  if (!load_sets (file, "shown", shown))
    return FALSE;
  for (int i = 0; i < 2; i++) {
    for (int place = 0; place < KZ_CARDS; place++) {
      if (shown[i] & KZ_PLACE_BIT (place) &&
          (self->n_shown != i || !kz_concentration_show (self, place)))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
has_its_deck (const KzConcentration *self)
{
  static const int n_zeros[] = { [KZ_DECK_A] = 2, [KZ_DECK_C] = 1, [KZ_DECK_D] = 0 };
  static const int n_whirls[] = { [KZ_DECK_B] = 2, [KZ_DECK_C] = 1, [KZ_DECK_D] = 0 };
  int counts[KZ_FACES];

  kz_concentration_count_faces (self, KZ_ALL_PLACES, counts);
  for (int face = 1; face <= KZ_FACE_HIGHEST; face++) {
    if (counts[face] != KZ_CARDS_PER_NUMBER && counts[face] != KZ_CARDS_PER_NUMBER + 1)
      return FALSE;
  }
  return counts[0] == n_zeros[self->deck] && counts[KZ_FACE_WHIRL] == n_whirls[self->deck];
}

static gboolean
are_pairs (const KzConcentration *self, guint32 places)
{
  int counts[KZ_FACES];

  kz_concentration_count_faces (self, places, counts);
  for (int face = 0; face < KZ_FACES; face++) {
    if (counts[face] % 2)
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_possible (const KzConcentration *self)
{
  return has_its_deck (self) && (self->lucky_bonus == 0) == (self->lucky_number == 0) &&
         !(self->taken[0] & self->taken[1]) && are_pairs (self, self->taken[0]) &&
         are_pairs (self, self->taken[1]) &&
         !((self->remembered[0] | self->remembered[1]) & ~kz_concentration_table (self));
}

gboolean
kz_concentration_load (KzConcentration *self, GKeyFile *file)
{
  gboolean valid = TRUE;
  KzConcentration game = { 0 };
  guint8 deck;

  game.lucky_bonus =
      kz_key_file_get_number (file, GROUP, "lucky-bonus", KZ_MAX_LUCKY_BONUS, &valid);
  game.lucky_number = kz_key_file_get_number (file, GROUP, "lucky-number", KZ_FACE_HIGHEST, &valid);
  game.to_move = kz_key_file_get_number (file, GROUP, "to-move", 1, &valid);
  game.seed = kz_key_file_get_number (file, GROUP, "seed", G_MAXUINT32, &valid);
  game.n_draws = kz_key_file_get_number (file, GROUP, "draws", G_MAXUINT32, &valid);
  if (!valid || !load_letters (file, "deck", DECKS, &deck, 1))
    return FALSE;
  game.deck = deck;
  game.reseated = g_key_file_get_boolean (file, GROUP, "reseated", NULL);
  if (!load_players (&game, file) || !load_letters (file, "faces", FACES, game.faces, KZ_CARDS) ||
      !load_sets (file, "taken", game.taken) || !load_sets (file, "memory", game.remembered) ||
      !is_possible (&game) || !load_shown (&game, file))
    return FALSE;
  *self = game;
  return TRUE;
}
