#include <string.h>

#include "concentration/kz-concentration.h"
#include "kz-bits.h"

/* A new generator for one use, so that the state stays a plain value. */
GRand *
kz_concentration_draw (KzConcentration *self)
{
  /* A large odd stride keeps the draws of games with nearby seeds apart. */
  return g_rand_new_with_seed (self->seed + 0x9e3779b9U * self->n_draws++);
}

void
kz_concentration_count_faces (const KzConcentration *self, guint32 places, int counts[KZ_FACES])
{
  memset (counts, 0, KZ_FACES * sizeof *counts);
  KZ_FOR_EACH_BIT (place, places)
    counts[self->faces[place]]++;
}

/* Shuffles the cards among the places of the table. `destinations` must map each place to itself.
 */
static void
shuffle (KzConcentration *self, guint8 destinations[KZ_CARDS], GRand *rand)
{
  const KzConcentration before = *self;
  guint32 table = kz_concentration_table (self);
  int places[KZ_CARDS];
  int n_places = 0;

  KZ_FOR_EACH_BIT (place, table) {
    int other;

    places[n_places++] = place;
    other = places[g_rand_int_range (rand, 0, n_places)];
    destinations[place] = destinations[other];
    destinations[other] = place;
  }
  KZ_FOR_EACH_BIT (place, table)
    self->faces[destinations[place]] = before.faces[place];
}

static KzCardTurn
turn_with_no_shuffle (void)
{
  KzCardTurn turn = { 0 };

  for (int place = 0; place < KZ_CARDS; place++)
    turn.destinations[place] = place;
  return turn;
}

void
kz_concentration_init (KzConcentration *self, KzDeck deck, int lucky_bonus, KzCardPlayer first,
                       KzCardPlayer second, guint32 seed)
{
  g_autoptr (GRand) rand = NULL;
  KzCardTurn deal = turn_with_no_shuffle ();
  guint8 *extra = self->faces + KZ_CARDS - 2;

  *self = (KzConcentration){ deck, lucky_bonus, .players = { first, second }, .seed = seed };
  rand = kz_concentration_draw (self);
  for (int place = 0; place < KZ_CARDS - 2; place++)
    self->faces[place] = 1 + place / KZ_CARDS_PER_NUMBER;
  if (deck == KZ_DECK_D) {
    extra[0] = g_rand_int_range (rand, 1, KZ_FACE_HIGHEST + 1);
    extra[1] = g_rand_int_range (rand, 1, KZ_FACE_HIGHEST);
    extra[1] += extra[1] >= extra[0];
  } else {
    extra[0] = deck == KZ_DECK_B ? KZ_FACE_WHIRL : 0;
    extra[1] = deck == KZ_DECK_A ? 0 : KZ_FACE_WHIRL;
  }
  shuffle (self, deal.destinations, rand);
  if (lucky_bonus > 0)
    self->lucky_number = g_rand_int_range (rand, 1, KZ_FACE_HIGHEST + 1);
}

guint32
kz_concentration_table (const KzConcentration *self)
{
  return KZ_ALL_PLACES & ~(self->taken[0] | self->taken[1]);
}

gboolean
kz_concentration_is_shown (const KzConcentration *self, int place)
{
  return (self->n_shown > 0 && self->shown[0] == place) ||
         (self->n_shown > 1 && self->shown[1] == place);
}

int
kz_concentration_score (const KzConcentration *self, int seat)
{
  int counts[KZ_FACES];

  kz_concentration_count_faces (self, self->taken[seat], counts);
  return kz_count_bits (self->taken[seat]) / 2 + counts[self->lucky_number] / 2 * self->lucky_bonus;
}

gboolean
kz_concentration_is_over (const KzConcentration *self)
{
  int counts[KZ_FACES];

  kz_concentration_count_faces (self, kz_concentration_table (self), counts);
  for (int face = 0; face < KZ_FACES; face++) {
    if (counts[face] >= 2)
      return FALSE;
  }
  return TRUE;
}

gboolean
kz_concentration_show (KzConcentration *self, int place)
{
  if (place < 0 || place >= KZ_CARDS || !(kz_concentration_table (self) & KZ_PLACE_BIT (place)) ||
      self->n_shown == 2 || kz_concentration_is_shown (self, place) ||
      kz_concentration_is_over (self))
    return FALSE;
  self->shown[self->n_shown++] = place;
  return TRUE;
}

/* Updates a seat's memory with the two shown cards, once any pair has been taken. */
static void
memorise (KzConcentration *self, int seat, GRand *rand)
{
  int level = self->players[seat];
  gboolean perfect = level == KZ_CARD_PLAYER_PERFECT;
  int percent_remembered = perfect ? 100 : 20 * level - 10;
  int n_forgotten = perfect ? 0 : 10 - 2 * level;
  guint32 *memory = &self->remembered[seat];

  if (level == KZ_CARD_PLAYER_PERSON) {
    *memory = 0;
    return;
  }
  for (int i = 0; i < 2; i++) {
    if (g_rand_int_range (rand, 0, 100) < percent_remembered)
      *memory |= KZ_PLACE_BIT (self->shown[i]);
  }
  for (int i = 0; i < n_forgotten; i++)
    *memory &= ~KZ_PLACE_BIT (g_rand_int_range (rand, 0, KZ_CARDS));
  *memory &= kz_concentration_table (self);
}

KzCardTurn
kz_concentration_end_turn (KzConcentration *self)
{
  g_autoptr (GRand) rand = NULL;
  KzCardTurn turn = turn_with_no_shuffle ();
  int score_before = kz_concentration_score (self, self->to_move);
  int first = self->faces[self->shown[0]];
  int second = self->faces[self->shown[1]];

  g_return_val_if_fail (self->n_shown == 2, turn);

  turn.seat = self->to_move;
  memcpy (turn.places, self->shown, sizeof turn.places);
  if (first == second)
    self->taken[turn.seat] |= KZ_PLACE_BIT (self->shown[0]) | KZ_PLACE_BIT (self->shown[1]);
  else
    self->to_move = 1 - turn.seat;
  turn.points = kz_concentration_score (self, turn.seat) - score_before;

  rand = kz_concentration_draw (self);
  turn.shuffled = first == KZ_FACE_WHIRL || second == KZ_FACE_WHIRL;
  if (turn.shuffled) {
    shuffle (self, turn.destinations, rand);
    self->remembered[0] = self->remembered[1] = 0;
  } else {
    memorise (self, 0, rand);
    memorise (self, 1, rand);
  }
  self->n_shown = self->shown[0] = self->shown[1] = 0;
  return turn;
}
