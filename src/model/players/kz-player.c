#include "kz-player.h"

#include <glib/gi18n-lib.h>

#include "kz-ai-settings.h"
#include "kz-conversation.h"
#include "kz-notify.h"
#include "kz-signal.h"
#include "kz-text.h"

typedef struct {
  KzSeating seating;
  gboolean is_asked, awaits_press;
  int state;
  gboolean talking;
  KzUsage usage;
  char *name, *problem;
  GArray *proposals;
} KzPlayerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (KzPlayer, kz_player, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  PROP_NAME,
  PROP_PROBLEM,
  PROP_PROPOSALS,
  PROP_PROMPT,
  PROP_TALKING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint answered_signal;

static KzPlayerPrivate *
private_of (gpointer self)
{
  return kz_player_get_instance_private (self);
}

static void
do_nothing (KzPlayer *self)
{
}

static void
hear_nothing (KzPlayer *self, KzNews news)
{
}

static void
ponder_nothing (KzPlayer *self, gboolean may)
{
}

static gboolean
allow_all (KzPlayer *self, KzDeed deed)
{
  return TRUE;
}

static char *
describe_turn (KzPlayer *self, const char *side)
{
  KzPlayerState state = kz_player_get_state (self);

  return g_strdup_printf (state == KZ_PLAYER_THINKING ? _ ("%s is thinking…")
                          : state == KZ_PLAYER_PAUSED ? _ ("%s to move: paused")
                                                      : _ ("%s to move"),
                          side);
}

static gboolean
take_no_move (KzPlayer *self, KzMove move)
{
  return FALSE;
}

static void
read_no_reply (KzPlayer *self, GBytes *reply)
{
}

static char *
dup_plain_prompt (KzPlayer *self, gboolean with_rules)
{
  return kz_write_plain_message (kz_game_get_own_record (kz_player_get_game (self)), with_rules,
                                 kz_settings_get_language (kz_player_get_settings (self)));
}

static KzProgress
watch_nothing (KzPlayer *self, int *elapsed_ms)
{
  *elapsed_ms = 0;
  return (KzProgress){ 0 };
}

static void
kz_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzPlayerPrivate *priv = private_of (object);

  if (id == PROP_STATE)
    g_value_set_int (value, priv->state);
  else if (id == PROP_TALKING)
    g_value_set_boolean (value, priv->talking);
  else if (id == PROP_PROPOSALS)
    g_value_set_pointer (value, priv->proposals);
  else if (id == PROP_PROMPT)
    g_value_take_string (value, kz_player_dup_prompt (KZ_PLAYER (object), FALSE));
  else
    g_value_set_string (value, id == PROP_NAME ? priv->name : priv->problem);
}

static void
kz_player_finalize (GObject *object)
{
  KzPlayerPrivate *priv = private_of (object);

  g_object_unref (priv->seating.game);
  g_object_unref (priv->seating.settings);
  g_free (priv->name);
  g_free (priv->problem);
  g_array_unref (priv->proposals);
  G_OBJECT_CLASS (kz_player_parent_class)->finalize (object);
}

static void
kz_player_class_init (KzPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_player_get_property;
  object_class->finalize = kz_player_finalize;
  klass->ask = klass->withdraw = do_nothing;
  klass->hear = hear_nothing;
  klass->ponder = ponder_nothing;
  klass->allows = allow_all;
  klass->describe_turn = describe_turn;
  klass->take_move = take_no_move;
  klass->read_reply = read_no_reply;
  klass->dup_prompt = dup_plain_prompt;
  klass->watch = watch_nothing;
  properties[PROP_STATE] = KZ_INT_PROPERTY ("state");
  properties[PROP_NAME] = KZ_STRING_PROPERTY ("name");
  properties[PROP_PROBLEM] = KZ_STRING_PROPERTY ("problem");
  properties[PROP_PROPOSALS] = KZ_POINTER_PROPERTY ("proposals");
  properties[PROP_PROMPT] = KZ_STRING_PROPERTY ("prompt");
  properties[PROP_TALKING] = KZ_BOOLEAN_PROPERTY ("talking");
  g_object_class_install_properties (object_class, N_PROPS, properties);
  answered_signal = KZ_SIGNAL_NEW (klass, "answered", 1, G_TYPE_POINTER);
  KZ_SIGNAL_NEW (klass, "replied", 2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void
kz_player_init (KzPlayer *self)
{
  private_of (self)->proposals = g_array_new (FALSE, FALSE, sizeof (KzMove));
}

gpointer
kz_player_construct (GType type, const KzSeating *seating)
{
  KzPlayer *self = g_object_new (type, NULL);

  private_of (self)->seating = *seating;
  private_of (self)->awaits_press = seating->resumed && kz_player_has (self, KZ_TRAIT_COSTS);
  g_object_ref (seating->game);
  g_object_ref (seating->settings);
  return self;
}

gboolean
kz_player_has (KzPlayer *self, KzTrait trait)
{
  return (KZ_PLAYER_GET_CLASS (self)->traits & trait) != 0;
}

const KzSeating *
kz_player_get_seating (KzPlayer *self)
{
  return &private_of (self)->seating;
}

KzGame *
kz_player_get_game (gpointer self)
{
  return private_of (self)->seating.game;
}

GSettings *
kz_player_get_settings (gpointer self)
{
  return private_of (self)->seating.settings;
}

KzPlayerState
kz_player_get_state (KzPlayer *self)
{
  return private_of (self)->state;
}

void
kz_player_set_state (gpointer self, KzPlayerState state)
{
  kz_set_int (self, properties[PROP_STATE], &private_of (self)->state, state);
}

const char *
kz_player_get_name (KzPlayer *self)
{
  return private_of (self)->name;
}

void
kz_player_set_name (gpointer self, const char *name)
{
  kz_take_string (self, properties[PROP_NAME], &private_of (self)->name, kz_text_bound_name (name));
}

const char *
kz_player_get_problem (KzPlayer *self)
{
  return private_of (self)->problem;
}

void
kz_player_set_problem (gpointer self, const char *problem)
{
  kz_take_string (self, properties[PROP_PROBLEM], &private_of (self)->problem, g_strdup (problem));
}

gboolean
kz_player_is_talking (KzPlayer *self)
{
  return private_of (self)->talking;
}

void
kz_player_set_talking (gpointer self, gboolean talking)
{
  kz_set_int (self, properties[PROP_TALKING], &private_of (self)->talking, talking);
}

void
kz_player_note_usage (gpointer self, KzUsage usage)
{
  kz_usage_add (&private_of (self)->usage, usage);
}

/* All that was noted since the last time. */
KzUsage
kz_player_take_usage (KzPlayer *self)
{
  KzUsage usage = private_of (self)->usage;

  private_of (self)->usage = (KzUsage){ 0 };
  return usage;
}

/* Of KzMove. They last until the turn ends. */
const GArray *
kz_player_get_proposals (KzPlayer *self)
{
  return private_of (self)->proposals;
}

gboolean
kz_player_proposes (KzPlayer *self, KzMove move)
{
  const GArray *proposals = private_of (self)->proposals;

  for (guint i = 0; i < proposals->len; i++) {
    if (kz_move_equal (g_array_index (proposals, KzMove, i), move))
      return TRUE;
  }
  return FALSE;
}

void
kz_player_propose (gpointer self, const KzMove *moves, int n_moves)
{
  GArray *proposals = private_of (self)->proposals;

  if (proposals->len == 0 && n_moves == 0)
    return;
  g_array_append_vals (g_array_set_size (proposals, 0), moves, n_moves);
  g_object_notify_by_pspec (self, properties[PROP_PROPOSALS]);
}

static void
stop_working (KzPlayer *self)
{
  KZ_PLAYER_GET_CLASS (self)->withdraw (self);
  kz_player_propose (self, NULL, 0);
}

/* The game must not be over. The answer never comes before this returns. */
void
kz_player_ask (KzPlayer *self)
{
  stop_working (self);
  private_of (self)->is_asked = TRUE;
  if (private_of (self)->awaits_press)
    kz_player_set_state (self, KZ_PLAYER_PAUSED);
  else
    KZ_PLAYER_GET_CLASS (self)->ask (self);
}

void
kz_player_withdraw (KzPlayer *self)
{
  if (!private_of (self)->is_asked)
    return;
  private_of (self)->is_asked = FALSE;
  stop_working (self);
  kz_player_set_state (self, KZ_PLAYER_IDLE);
}

/* It stays asked, and so thinking, until the match has played the move. */
void
kz_player_answer (gpointer self, const KzAnswer *answer)
{
  g_signal_emit (self, answered_signal, 0, answer);
}

/* One who moves alone does nothing until kz_player_go_on (), in this turn or a later one. */
void
kz_player_pause (KzPlayer *self)
{
  private_of (self)->awaits_press = kz_player_has (self, KZ_TRAIT_MOVES_ALONE);
  if (private_of (self)->awaits_press && private_of (self)->is_asked)
    kz_player_ask (self);
}

/* Also tries again after a failure. */
void
kz_player_go_on (KzPlayer *self)
{
  private_of (self)->awaits_press = FALSE;
  if (kz_player_get_state (self) >= KZ_PLAYER_UNSET)
    kz_player_ask (self);
}

void
kz_player_hear (KzPlayer *self, KzNews news)
{
  KZ_PLAYER_GET_CLASS (self)->hear (self, news);
}

void
kz_player_ponder (KzPlayer *self, gboolean may)
{
  KZ_PLAYER_GET_CLASS (self)->ponder (self, may);
}

gboolean
kz_player_allows (KzPlayer *self, KzDeed deed)
{
  return KZ_PLAYER_GET_CLASS (self)->allows (self, deed);
}

char *
kz_player_describe_turn (KzPlayer *self, const char *side)
{
  return KZ_PLAYER_GET_CLASS (self)->describe_turn (self, side);
}

gboolean
kz_player_take_move (KzPlayer *self, KzMove move)
{
  return private_of (self)->is_asked && KZ_PLAYER_GET_CLASS (self)->take_move (self, move);
}

void
kz_player_read_reply (KzPlayer *self, GBytes *reply)
{
  KZ_PLAYER_GET_CLASS (self)->read_reply (self, reply);
}

char *
kz_player_dup_prompt (KzPlayer *self, gboolean with_rules)
{
  return KZ_PLAYER_GET_CLASS (self)->dup_prompt (self, with_rules);
}

/* All is NULL or 0 if there is no such request. */
KzProgress
kz_player_watch (KzPlayer *self, int *elapsed_ms)
{
  return KZ_PLAYER_GET_CLASS (self)->watch (self, elapsed_ms);
}
