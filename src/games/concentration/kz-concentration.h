/* The rules of Concentration. A turn is kz_concentration_show () twice, then
 * kz_concentration_end_turn (), at whatever pace the caller likes. */

#pragma once

#include <glib.h>

/* A place is 0 to 29. A set of places is a mask with that bit set. */
#define KZ_CARDS 30
#define KZ_PLACE_BIT(place) (1U << (place))
#define KZ_ALL_PLACES (KZ_PLACE_BIT (KZ_CARDS) - 1)

/* A face is a number from 0 to 7, or the Whirl. */
#define KZ_FACE_HIGHEST 7
#define KZ_FACE_WHIRL 8
#define KZ_FACES 9
#define KZ_FACE_UNKNOWN (-1)

#define KZ_MAX_LUCKY_BONUS 2

/* Every deck has four each of 1 to 7, and two more cards. */
typedef enum {
  KZ_DECK_A, /* two 0s */
  KZ_DECK_B, /* two Whirls */
  KZ_DECK_C, /* a 0 and a Whirl */
  KZ_DECK_D, /* a fifth card of two different numbers */
} KzDeck;

/* Who sits in a seat. 1 to 5 are the computer's levels. */
typedef enum {
  KZ_CARD_PLAYER_PERSON,
  KZ_CARD_PLAYER_LEVEL_1,
  KZ_CARD_PLAYER_LEVEL_2,
  KZ_CARD_PLAYER_LEVEL_3,
  KZ_CARD_PLAYER_LEVEL_4,
  KZ_CARD_PLAYER_LEVEL_5,
  KZ_CARD_PLAYER_PERFECT,
} KzCardPlayer;

/* Read any field, but write only `players` and `reseated`, which may change at any time. A computer
 * that takes a person's seat starts with an empty memory. */
typedef struct {
  KzDeck deck;
  int lucky_bonus;  /* 0 (off), 1 or 2 */
  int lucky_number; /* 1 to 7; 0 when off */
  KzCardPlayer players[2];
  gboolean reseated;      /* a seat changed hands after the first pair */
  guint8 faces[KZ_CARDS]; /* by place; a taken card keeps its place */
  guint32 taken[2];       /* places, by seat */
  guint32 remembered[2];  /* places, by seat */
  int to_move;            /* seat, 0 or 1 */
  int n_shown;
  int shown[2]; /* places */
  guint32 seed;
  guint32 n_draws; /* how often chance has been consulted */
} KzConcentration;

/* What the end of a turn did. */
typedef struct {
  int seat;
  int places[2];
  int points; /* 0 for a miss */
  gboolean shuffled;
  guint8 destinations[KZ_CARDS]; /* where the card of each place is now */
} KzCardTurn;

/* All that a computer may know when it chooses a card. */
typedef struct {
  guint32 table;       /* the places that still hold a card */
  int shown;           /* the place of this turn's first card, or -1 */
  int faces[KZ_CARDS]; /* that card's and the remembered ones'; else KZ_FACE_UNKNOWN */
} KzCardView;

/* Deals a game. Seat 0 starts. */
void kz_concentration_init (KzConcentration *self, KzDeck deck, int lucky_bonus, KzCardPlayer first,
                            KzCardPlayer second, guint32 seed);
/* The places that still hold a card, face down or shown. */
guint32 kz_concentration_table (const KzConcentration *self);
gboolean kz_concentration_is_shown (const KzConcentration *self, int place);
/* A point a pair, and the bonus for each pair of the lucky number. */
int kz_concentration_score (const KzConcentration *self, int seat);
/* Whether no pair is left. */
gboolean kz_concentration_is_over (const KzConcentration *self);
/* Turns a card up. FALSE, with no change, if there is no face-down card at `place`, two cards are
 * up already, or the game is over. */
gboolean kz_concentration_show (KzConcentration *self, int place);
/* Takes the two shown cards or turns them down, updates the memories, and shuffles after a Whirl.
 * `n_shown` must be 2. */
KzCardTurn kz_concentration_end_turn (KzConcentration *self);

/* What the seat to move knows. */
KzCardView kz_concentration_view (const KzConcentration *self);
/* The computer's choice from a view that has a face-down card. */
int kz_card_view_choose (const KzCardView *view, GRand *rand);
/* The place that a computer in the seat to move shows next. Fewer than two cards must be up, in a
 * game that is not over. */
int kz_concentration_choose (KzConcentration *self);

/* Writes the group [Concentration]. Texts of 30 characters have one for each place.
 *   deck=A           A, B, C or D
 *   lucky-bonus=1    0 to 2
 *   lucky-number=5   1 to 7, or 0 without a bonus
 *   players=0;3;     KzCardPlayer, by seat
 *   faces=31W7…      0 to 7, or W for a Whirl
 *   taken=..1.2…     the seat that took the card, as 1 or 2, or a dot
 *   memory=.3.12…    who remembers it: 1, 2, 3 for both, or a dot
 *   shown=...1.…     1 and 2 for the cards that are up, or a dot
 *   to-move=0        seat
 *   seed=, draws=    the state of chance
 *   reseated=true    where it applies */
void kz_concentration_save (const KzConcentration *self, GKeyFile *file);
/* FALSE, with `self` untouched, if a key is missing or the keys describe no possible game. */
gboolean kz_concentration_load (KzConcentration *self, GKeyFile *file);

/* For the other files of this folder. */

/* Each deck is this many of each of 1 to 7, and two more cards. */
#define KZ_CARDS_PER_NUMBER 4

GRand *kz_concentration_draw (KzConcentration *self);
void kz_concentration_count_faces (const KzConcentration *self, guint32 places,
                                   int counts[KZ_FACES]);
