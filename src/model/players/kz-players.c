#include "kz-players.h"

#include "kz-chat-player.h"
#include "kz-computer.h"
#include "kz-mcp-player.h"
#include "kz-model-player.h"
#include "kz-person.h"
#include "kz-seat.h"

KzPlayer *
kz_player_new (const KzSeating *seating)
{
  static const struct {
    const char *prefix;
    KzPlayerConstructor *construct;
  } kinds[] = {
    { KZ_SEAT_PERSON, kz_person_new },      { "level-", kz_computer_new },
    { "rank-", kz_computer_new },           { KZ_SEAT_CHAT, kz_chat_player_new },
    { KZ_SEAT_MODEL, kz_model_player_new }, { KZ_SEAT_MCP, kz_mcp_player_new },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    if (g_str_has_prefix (seating->seat, kinds[i].prefix))
      return kinds[i].construct (seating);
  }
  g_return_val_if_reached (NULL);
}
