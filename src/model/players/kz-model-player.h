#pragma once

#include "kz-player.h"

/* So many corrections, to both sides' models together, and a person must say to go on. */
#define KZ_CORRECTIONS_UNASKED 10

/* A language model on a server. After a failure it stays asked, for the person to choose what to
 * do. */
#define KZ_TYPE_MODEL_PLAYER (kz_model_player_get_type ())
G_DECLARE_FINAL_TYPE (KzModelPlayer, kz_model_player, KZ, MODEL_PLAYER, KzPlayer)

KzPlayerConstructor kz_model_player_new;
