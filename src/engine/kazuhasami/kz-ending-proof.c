#include "kz-ending-proof.h"

/* Four cells are kept as the bytes of a word, as in a probe. */

static guint8
get_byte (guint32 word, int place)
{
  return word >> 8 * place;
}

static guint32
rotate (guint32 word, int places)
{
  return word >> (8 * places & 31) | word << (-8 * places & 31);
}

/* 255 in each byte that the two share, if neither has a byte above 127. */
static guint32
find_equal (guint32 a, guint32 b)
{
  return ((0x80 * KZ_EVERY_BYTE - (a ^ b)) >> 7 & KZ_EVERY_BYTE) * 255;
}

static guint32
list_empty_cells (const KzProbe *ending)
{
  guint64 empty = ~(ending->own | ending->other);
  guint32 cells = 0;

  for (int place = 0; place < KZ_PROBE_EMPTIES; place++, empty &= empty - 1)
    cells |= (guint32) kz_lowest_bit (empty) << 8 * place;
  return cells;
}

/* For each cell, the one after its byte of `seconds`, going round the other three. A byte that is
 * none of them gives the first. */
static guint32
next_seconds (guint32 cells, guint32 seconds)
{
  guint32 at_first = find_equal (seconds, rotate (cells, 1));
  guint32 at_second = find_equal (seconds, rotate (cells, 2));

  return (rotate (cells, 1) & ~(at_first | at_second)) | (rotate (cells, 2) & at_first) |
         (rotate (cells, 3) & at_second);
}

static guint32
guess_seconds (const KzProbe *ending, const KzCellHints *hints)
{
  guint32 cells = ending->firsts, seconds = 0;

  for (int place = 0; place < KZ_PROBE_EMPTIES; place++)
    seconds |= (guint32) hints->seconds[ending->move.cell][get_byte (cells, place)] << 8 * place;

  guint32 usable =
      find_equal (seconds, rotate (cells, 2)) | find_equal (seconds, rotate (cells, 3));

  return (seconds & usable) | (rotate (cells, 1) & ~usable);
}

static void
ask_seconds (KzEndingProof *proof, int n_probes, const KzCellHints *hints, KzBatch *batch)
{
  KzProbe *probe = &proof->probe;

  proof->index = batch->n_probes;
  proof->n_probes = n_probes;
  for (int i = 0; i < n_probes; i++) {
    probe->seconds = proof->n_tried++ ? next_seconds (probe->firsts, probe->seconds)
                                      : guess_seconds (probe, hints);
    batch->probes[batch->n_probes++] = *probe;
  }
}

/* The fourth pair only repeats the third. */
static void
ask_first (KzEndingProof *proof, const KzCellHints *hints, KzBatch *batch)
{
  KzProbe probe = proof->probe;
  guint8 hint = hints->firsts[probe.reply.cell][probe.reply.stone - 1];
  guint32 hinted = find_equal (probe.firsts, hint * KZ_EVERY_BYTE);
  guint32 cells = rotate (probe.firsts, kz_lowest_bit (hinted | KZ_BIT (32)) / 8);

  probe.firsts = get_byte (cells, 0) * KZ_EVERY_BYTE;
  probe.seconds = cells >> 8 | (cells & 0xff000000);
  proof->index = batch->n_probes;
  proof->n_probes = 0;
  batch->probes[batch->n_probes++] = probe;
}

/* Adds one probe: to show that the goal is reached if `hopeful`, and else that it is missed. The
 * `firsts` and `seconds` of `ending` are not read. */
void
kz_ending_proof_start (KzEndingProof *proof, const KzProbe *ending, gboolean hopeful,
                       const KzCellHints *hints, KzBatch *batch)
{
  *proof = (KzEndingProof){ *ending, KZ_PROBE_ANSWERS };
  proof->probe.firsts = list_empty_cells (ending);
  if (hopeful)
    ask_first (proof, hints, batch);
  else
    ask_seconds (proof, 1, hints, batch);
}

/* Adds all the probes that an undecided ending still lacks. */
void
kz_ending_proof_finish (KzEndingProof *proof, const KzCellHints *hints, KzBatch *batch)
{
  ask_seconds (proof, KZ_PROBES_IN_FULL - proof->n_tried, hints, batch);
}

static void
note_seconds (KzCellHints *hints, const KzProbe *probe, guint32 was_alive, guint32 alive)
{
  for (int place = 0; place < KZ_PROBE_EMPTIES; place++) {
    if (get_byte (was_alive, place) && !get_byte (alive, place))
      hints->seconds[probe->move.cell][get_byte (probe->firsts, place)] =
          get_byte (probe->seconds, place);
  }
}

/* Call this when the batch has been judged. */
KzEndingResult
kz_ending_proof_read (KzEndingProof *proof, KzCellHints *hints, const KzBatch *batch)
{
  const KzProbe *probe = &proof->probe;

  if (proof->n_probes == 0) {
    guint32 answer = batch->answers[proof->index];

    return answer & answer >> 8 & answer >> 16 & 255 ? KZ_ENDING_REACHED : KZ_ENDING_UNDECIDED;
  }
  for (int i = proof->index; i < proof->index + proof->n_probes; i++) {
    if (proof->n_tried > 1)
      note_seconds (hints, &batch->probes[i], proof->alive, batch->answers[i]);
    proof->alive &= batch->answers[i];
  }
  if (!proof->alive)
    return KZ_ENDING_MISSED;
  if (proof->n_tried < KZ_PROBES_IN_FULL)
    return KZ_ENDING_UNDECIDED;
  hints->firsts[probe->reply.cell][probe->reply.stone - 1] =
      get_byte (probe->firsts, kz_lowest_bit (proof->alive) / 8);
  return KZ_ENDING_REACHED;
}
