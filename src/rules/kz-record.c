#include "kz-record.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"

KzPosition
kz_record_position (const KzRecord *record, int n_moves)
{
  KzPosition position;

  record->rules->start (&position);
  for (int i = 0; i < n_moves; i++)
    record->rules->apply (&position, record->moves[i], NULL);
  return position;
}

/* Whether `record` has the rules and all the moves of `start`, redo lines included. */
gboolean
kz_record_begins_with (const KzRecord *record, const KzRecord *start)
{
  return record->rules == start->rules && record->n_moves >= start->n_moves &&
         memcmp (record->moves, start->moves, start->n_moves * sizeof (KzMove)) == 0;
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

/* The moves played, as a list to send to someone. It names the flip rule unless that is the
 * default. */
char *
kz_record_to_list (const KzRecord *record)
{
  g_autofree char *moves = kz_record_format_moves (record, 0, record->n_played);

  if (record->rules == kz_rules_find (record->rules->game, NULL))
    return g_steal_pointer (&moves);
  return g_strdup_printf ("rule: %s\n%s", record->rules->flip_rule, moves);
}

void
kz_draft_init (KzDraft *draft, const KzRules *rules)
{
  draft->record = (KzRecord){ .rules = rules };
  rules->start (&draft->position);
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
