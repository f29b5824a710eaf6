#include "kz-record.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-position-text.h"

/* A record with no moves. Without `start`, it has the standard one. */
KzRecord
kz_record_new (const KzRules *rules, const KzPosition *start)
{
  KzRecord record = { .rules = rules };

  if (start)
    record.start = *start;
  else
    rules->start (&record.start);
  return record;
}

gboolean
kz_record_has_standard_start (const KzRecord *record)
{
  KzPosition standard;

  record->rules->start (&standard);
  return kz_position_equal (&record->start, &standard);
}

/* Whether the line, undone moves included, reaches the end of the game. */
gboolean
kz_record_is_finished (const KzRecord *record)
{
  KzPosition end = kz_record_position (record, record->n_moves);

  return kz_rules_is_over (record->rules, &end);
}

/* What players call the move at `index`: the stones of another start count as moves. */
int
kz_record_move_number (const KzRecord *record, int index)
{
  KzPosition standard;
  int n_added;

  record->rules->start (&standard);
  n_added = kz_count_bits (kz_position_occupied (&record->start)) -
            kz_count_bits (kz_position_occupied (&standard));
  return MAX (n_added, 0) + index + 1;
}

KzPosition
kz_record_position (const KzRecord *record, int n_moves)
{
  KzPosition position = record->start;

  for (int i = 0; i < n_moves; i++)
    record->rules->apply (&position, record->moves[i], NULL);
  return position;
}

/* Whether `record` has the rules, the start and all the moves of `first`, undone ones included. */
gboolean
kz_record_begins_with (const KzRecord *record, const KzRecord *first)
{
  return record->rules == first->rules && kz_position_equal (&record->start, &first->start) &&
         record->n_moves >= first->n_moves &&
         memcmp (record->moves, first->moves, first->n_moves * sizeof (KzMove)) == 0;
}

/* Plays a legal move at the cursor. The undone moves go, unless it is the first of them. */
void
kz_record_play (KzRecord *record, KzMove move)
{
  if (record->n_played == record->n_moves ||
      !kz_move_equal (record->moves[record->n_played], move)) {
    record->moves[record->n_played] = move;
    record->n_moves = record->n_played + 1;
  }
  record->n_played++;
}

/* The last move played, or NULL. */
const KzMove *
kz_record_last_move (const KzRecord *record)
{
  return record->n_played > 0 ? &record->moves[record->n_played - 1] : NULL;
}

char *
kz_record_format_moves (const KzRecord *record, int from, int to)
{
  GString *text = g_string_new (NULL);

  for (int i = from; i < to; i++) {
    if (i > from)
      g_string_append (text, record->rules->move_separator);
    g_string_append (text, record->rules->format (record->moves[i]).text);
  }
  return g_string_free (text, FALSE);
}

/* The moves played, as a list to send to someone. It names the flip rule and the start, unless they
 * are the usual ones. */
char *
kz_record_to_list (const KzRecord *record)
{
  g_autofree char *moves = kz_record_format_moves (record, 0, record->n_played);
  GString *list = g_string_new (NULL);

  if (record->rules->turns_each)
    g_string_append_printf (list, "rule: %s\n", record->rules->flip_rule);
  if (!kz_record_has_standard_start (record)) {
    g_autofree char *start = kz_position_to_text (record->rules, &record->start);

    g_string_append_printf (list, "start: %s\n", start);
  }
  g_string_append (list, moves);
  return g_string_free (list, FALSE);
}

void
kz_draft_init (KzDraft *draft, const KzRules *rules, const KzPosition *start)
{
  draft->record = kz_record_new (rules, start);
  draft->position = draft->record.start;
}

/* `written` is the move as the text has it, for the error. */
gboolean
kz_draft_play (KzDraft *draft, KzMove move, const char *written, GError **error)
{
  KzRecord *record = &draft->record;
  KzFault fault = kz_rules_check (record->rules, &draft->position, move);

  if (fault != KZ_FAULT_NONE)
    return kz_draft_refuse (draft, written, kz_fault_describe (fault), error);
  record->rules->apply (&draft->position, move, NULL);
  record->moves[record->n_moves++] = move;
  record->n_played = record->n_moves;
  return TRUE;
}

/* Sets an error about the next move, and returns FALSE. */
gboolean
kz_draft_refuse (const KzDraft *draft, const char *written, const char *cause, GError **error)
{
  /* Translators: the move's number, the move as it was written, and what is wrong with it. */
  return kz_fail (error, _ ("Move %d (%s): %s"), draft->record.n_moves + 1, written, cause);
}

gboolean
kz_draft_refuse_cut_off (const KzDraft *draft, const char *written, GError **error)
{
  return kz_draft_refuse (draft, written, _ ("The move is cut off or misspelt"), error);
}

/* For a pass that the text marks before the next move: it must have been forced. */
gboolean
kz_draft_check_pass (const KzDraft *draft, GError **error)
{
  const KzRecord *record = &draft->record;

  if (record->n_moves > 0 && draft->position.stones[draft->position.to_move] &
                                 KZ_BIT (record->moves[record->n_moves - 1].cell))
    return TRUE;
  return kz_draft_refuse (draft, _ ("pass"), _ ("A side that has a move cannot pass"), error);
}

/* 32 hexadecimal digits that stand for the rules, the start and all the moves. */
char *
kz_record_fingerprint (const KzRecord *record)
{
  g_autofree char *start = kz_position_to_text (record->rules, &record->start);
  g_autofree char *moves = kz_record_format_moves (record, 0, record->n_moves);
  g_autofree char *text = g_strjoin (" ", start, moves, record->rules->flip_rule, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);
}
