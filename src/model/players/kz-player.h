#pragma once

#include "kz-client.h"
#include "kz-game.h"
#include "kz-reply.h"
#include "kz-seat.h"

/* Whoever sits in a seat. A player is asked for a move and answers; only the match plays it. Every
 * method has a default, so nobody needs to know a player's kind.
 *
 * Properties: state; name, its own, or NULL; problem, or NULL; proposals, the legal moves that a
 * reply may have meant, best first; prompt; talking, while it answers the person's words.
 *
 * Signals:
 *   answered (const KzAnswer *answer)
 *   replied (const KzReply *reply, const char *failure): one of the two, for a pasted reply, before
 *     any answer that it gives */
#define KZ_TYPE_PLAYER (kz_player_get_type ())
G_DECLARE_DERIVABLE_TYPE (KzPlayer, kz_player, KZ, PLAYER, GObject)

typedef struct {
  KzSeat seat;
  KzColor color;
  KzGame *game; /* to read */
  GSettings *settings;
  int joined_at;      /* the moves that were played before the player sat down */
  gboolean resumed;   /* the seat comes from a stored game, and nobody has just chosen it */
  int *n_corrections; /* that both sides' models have needed since the person's last word */
} KzSeating;

typedef struct {
  KzMove move;
  const char *remark; /* what it says with the move, or NULL */
  const char *name;   /* of the model that chose it, or NULL */
  gboolean has_assist;
  KzAssist assist;
  const char *reasoning; /* or NULL */
} KzAnswer;

typedef enum {
  KZ_PLAYER_IDLE, /* it is not asked for a move */
  KZ_PLAYER_AT_THE_WINDOW,
  KZ_PLAYER_THINKING,
  KZ_PLAYER_UNSET,  /* it must be set up first */
  KZ_PLAYER_PAUSED, /* until the person says to go on */
  KZ_PLAYER_FAILED,
} KzPlayerState;

typedef enum {
  KZ_TRAIT_MOVES_ALONE = 1 << 0,
  KZ_TRAIT_WAITS_UNSEEN = 1 << 1,  /* it is not asked while nobody watches the game */
  KZ_TRAIT_READS_MESSAGE = 1 << 2, /* the person carries the message to it */
  KZ_TRAIT_COSTS = 1 << 3,         /* to ask it may cost money, and it can be stopped */
  KZ_TRAIT_CONNECTS = 1 << 4,      /* it comes to us, and has a name while it is here */
  KZ_TRAIT_LISTENS = 1 << 5,       /* the person can talk to it */
  KZ_TRAIT_ELSEWHERE = 1 << 8,     /* a person who has the game too, and whose consent is needed */
} KzTrait;

/* What the person at the window may want to do. */
typedef enum {
  KZ_DEED_MOVE,
  KZ_DEED_CONSULT, /* the engine or a coach */
  KZ_DEED_TAKE_BACK,
  KZ_DEED_JUMP, /* to any other place or line, to play on from there */
  KZ_DEED_RESEAT,
  KZ_DEED_TALK,
  KZ_DEED_RESIGN,
  KZ_DEED_REMATCH,
} KzDeed;

/* What a player hears of, whoever is to move. */
typedef enum {
  KZ_NEWS_MOVE,
  KZ_NEWS_TAKE_BACK, /* or any other jump */
  KZ_NEWS_REMARK,
  KZ_NEWS_SAID,   /* after the remark, if the person has just typed it */
  KZ_NEWS_HUSHED, /* the person no longer waits for an answer to that */
  KZ_NEWS_END,
  KZ_NEWS_TAKE_BACK_WISH, /* this and the next go only to one who is elsewhere */
  KZ_NEWS_REMATCH_WISH,
  KZ_NEWS_DELEGATED, /* the person wants the computer to make this move for it */
} KzNews;

struct _KzPlayerClass {
  GObjectClass parent_class;

  KzTrait traits;
  /* Begins to find a move for the game's own position, and sets the state. */
  void (*ask) (KzPlayer *self);
  /* Ends whatever that began. */
  void (*withdraw) (KzPlayer *self);
  void (*hear) (KzPlayer *self, KzNews news);
  /* Whether it may now think on the time of a person who is to move and sees the game. */
  void (*ponder) (KzPlayer *self, gboolean may);
  /* Whether the person may do that now, as far as this player is concerned. */
  gboolean (*allows) (KzPlayer *self, KzDeed deed);
  /* What to show while it is asked. `side` is the name of its colour. */
  char *(*describe_turn) (KzPlayer *self, const char *side);
  /* A legal move that was chosen in the window while it is asked. Returns whether it answers so. */
  gboolean (*take_move) (KzPlayer *self, KzMove move);
  void (*read_reply) (KzPlayer *self, GBytes *reply);
  /* Its own form of the message. NULL while that is being prepared. */
  char *(*dup_prompt) (KzPlayer *self, gboolean with_rules);
  /* How its latest request stands, and how long that has taken. */
  KzProgress (*watch) (KzPlayer *self, int *elapsed_ms);
};

typedef KzPlayer *KzPlayerConstructor (const KzSeating *seating);

gboolean kz_player_has (KzPlayer *self, KzTrait trait);
const KzSeating *kz_player_get_seating (KzPlayer *self);
KzPlayerState kz_player_get_state (KzPlayer *self);
const char *kz_player_get_name (KzPlayer *self);
const char *kz_player_get_problem (KzPlayer *self);
gboolean kz_player_is_talking (KzPlayer *self);
KzUsage kz_player_take_usage (KzPlayer *self);
const GArray *kz_player_get_proposals (KzPlayer *self);
gboolean kz_player_proposes (KzPlayer *self, KzMove move);

void kz_player_ask (KzPlayer *self);
void kz_player_withdraw (KzPlayer *self);
void kz_player_pause (KzPlayer *self);
void kz_player_go_on (KzPlayer *self);
void kz_player_hear (KzPlayer *self, KzNews news);
void kz_player_ponder (KzPlayer *self, gboolean may);
gboolean kz_player_allows (KzPlayer *self, KzDeed deed);
char *kz_player_describe_turn (KzPlayer *self, const char *side);
gboolean kz_player_take_move (KzPlayer *self, KzMove move);
void kz_player_read_reply (KzPlayer *self, GBytes *reply);
char *kz_player_dup_prompt (KzPlayer *self, gboolean with_rules);
KzProgress kz_player_watch (KzPlayer *self, int *elapsed_ms);

/* For the kinds of player. */
gpointer kz_player_construct (GType type, const KzSeating *seating);
KzGame *kz_player_get_game (gpointer self);
GSettings *kz_player_get_settings (gpointer self);
void kz_player_set_state (gpointer self, KzPlayerState state);
void kz_player_set_name (gpointer self, const char *name);
void kz_player_set_problem (gpointer self, const char *problem);
void kz_player_set_talking (gpointer self, gboolean talking);
void kz_player_note_usage (gpointer self, KzUsage usage);
void kz_player_propose (gpointer self, const KzMove *moves, int n_moves);
void kz_player_answer (gpointer self, const KzAnswer *answer);
