#include "kz-players.h"

#include "kz-chat-player.h"
#include "kz-computer.h"
#include "kz-friend.h"
#include "kz-mcp-player.h"
#include "kz-model-player.h"
#include "kz-person.h"

KzPlayer *
kz_player_new (const KzSeating *seating)
{
  static KzPlayerConstructor *const constructors[KZ_N_SEAT_KINDS] = {
    [KZ_SEAT_PERSON] = kz_person_new,    [KZ_SEAT_COMPUTER] = kz_computer_new,
    [KZ_SEAT_CHAT] = kz_chat_player_new, [KZ_SEAT_MODEL] = kz_model_player_new,
    [KZ_SEAT_MCP] = kz_mcp_player_new,   [KZ_SEAT_FRIEND] = kz_friend_new,
  };

  return constructors[seating->seat.kind](seating);
}
