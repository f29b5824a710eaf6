#pragma once

#include "kz-person.h"

/* A chat AI, whose texts and moves the person at the window carries. */
#define KZ_TYPE_CHAT_PLAYER (kz_chat_player_get_type ())
G_DECLARE_FINAL_TYPE (KzChatPlayer, kz_chat_player, KZ, CHAT_PLAYER, KzPerson)

KzPlayerConstructor kz_chat_player_new;
