#pragma once

#include "kz-inquiry.h"
#include "kz-player.h"

typedef enum {
  KZ_MODEL_IDLE, /* it is not asked for a move */
  KZ_MODEL_UNSET,
  KZ_MODEL_PAUSED, /* requests may cost money, so this one waits for a press */
  KZ_MODEL_ASKING,
  KZ_MODEL_FAILED,
  KZ_MODEL_DELEGATING,
} KzModelState;

/* A language model on a server. After a failure the match's request stays open, for the person to
 * choose what to do. It sends nothing until it has the settings. */
#define KZ_TYPE_MODEL_PLAYER (kz_model_player_get_type ())
G_DECLARE_FINAL_TYPE (KzModelPlayer, kz_model_player, KZ, MODEL_PLAYER, GObject)

KzPlayerConstructor kz_model_player_new;
void kz_model_player_set_settings (KzModelPlayer *self, GSettings *settings);
gboolean kz_model_player_awaits_press (KzModelPlayer *self);
KzModelState kz_model_player_get_state (KzModelPlayer *self);
const char *kz_model_player_get_problem (KzModelPlayer *self);
int kz_model_player_get_readings (KzModelPlayer *self, const KzMove **moves);
KzInquiry *kz_model_player_get_inquiry (KzModelPlayer *self, const KzRecord *record, int index);
int kz_model_player_get_elapsed_ms (KzModelPlayer *self);

void kz_model_player_ask (KzModelPlayer *self);
void kz_model_player_stop (KzModelPlayer *self);
void kz_model_player_confirm (KzModelPlayer *self, int index);
void kz_model_player_delegate (KzModelPlayer *self);
