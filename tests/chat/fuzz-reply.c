/* A libFuzzer target. The first byte picks a position; the rest is the reply. */

#include <stdint.h>

#include "kz-chat.h"
#include "kz-reply.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_reply (const KzPosition *position, const KzReply *reply)
{
  g_autofree char *correction =
      kz_chat_correction_new (&kz_rules_line, position, reply, KZ_LANGUAGE_JAPANESE);
  KzReplyResult expected = reply->n_readings == 0                      ? KZ_REPLY_NONE
                           : reply->n_readings > 1                     ? KZ_REPLY_AMBIGUOUS
                           : reply->readings[0].fault == KZ_FAULT_NONE ? KZ_REPLY_MOVE
                                                                       : KZ_REPLY_ILLEGAL;

  g_assert (reply->result == expected);
  g_assert (reply->n_readings <= KZ_REPLY_MAX_READINGS);
  g_assert (!reply->own_prompt || reply->result == KZ_REPLY_NONE);
  g_assert ((correction == NULL) == reply->sure);
  g_assert (!reply->sure || reply->result == KZ_REPLY_MOVE);
  for (int i = 0; i < reply->n_readings; i++) {
    const KzReading *reading = &reply->readings[i];

    g_assert (reading->fault == kz_rules_check (&kz_rules_line, position, reading->move));
    if (reading->fault == KZ_FAULT_NONE)
      g_assert (g_str_equal (reading->text.text, kz_rules_line.format (reading->move).text));
    for (int j = 0; j < i; j++)
      g_assert (!g_str_equal (reading->text.text, reply->readings[j].text.text));
  }
  if (correction)
    g_assert (kz_reply_read (&kz_rules_line, position, correction).own_prompt);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = NULL;
  KzPosition position;

  KzReply reply;
  int n_moves;

  if (size == 0 || size > KZ_REPLY_MAX_BYTES / 3)
    return 0;
  text = g_utf8_make_valid ((const char *) data + 1, size - 1);
  n_moves = data[0] % KZ_CELLS;
  kz_rules_line.start (&position);
  for (int i = 0; i < n_moves; i++) {
    /* The lowest stone on the first cell. */
    KzMove lowest = { kz_next_bit (position.hands[position.to_move], 0) + 1,
                      kz_next_bit (kz_rules_line.legal_cells (&position), 0) };

    kz_rules_line.apply (&position, lowest, NULL);
  }
  reply = kz_reply_read (&kz_rules_line, &position, text);
  check_reply (&position, &reply);
  g_free (kz_reply_dup_remark (text));
  return 0;
}
