#pragma once

#include <stdatomic.h>

#include "kz-reversi-board.h"

/* The transposition table. Threads share it with no lock: a slot holds its key XOR its data, so
 * one that two threads wrote at once matches no key. */

#define KZ_REVERSI_BUCKET_SLOTS 4
#define KZ_REVERSI_BUSY_SLOTS 512

typedef union {
  struct {
    gint16 lower;
    gint16 upper;
    gint16 effort; /* how hard the search was that found the bounds; 0 in a free slot */
    gint8 cell;    /* the best move */
    guint8 search; /* set by the table */
  };
  guint64 bits;
} KzReversiEntry;

typedef struct {
  _Atomic guint64 check;
  _Atomic guint64 bits;
} KzReversiSlot;

typedef struct {
  KzReversiSlot *slots;
  gsize bucket_mask;
  gpointer memory;
  guint8 search; /* counts the searches that have used the table, going round */
  /* The keys of positions that some thread is searching now. */
  _Atomic guint64 busy[KZ_REVERSI_BUSY_SLOTS];
} KzReversiTable;

KzReversiTable *kz_reversi_table_new (guint64 expected_nodes);
void kz_reversi_table_free (KzReversiTable *table);
void kz_reversi_table_store (KzReversiTable *table, guint64 key, KzReversiEntry entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzReversiTable, kz_reversi_table_free)

static inline guint64
kz_reversi_load (const _Atomic guint64 *word)
{
  return atomic_load_explicit (word, memory_order_relaxed);
}

static inline void
kz_reversi_store (_Atomic guint64 *word, guint64 value)
{
  atomic_store_explicit (word, value, memory_order_relaxed);
}

/* One to one, and each bit of the result depends on all of `bits`. */
static inline guint64
kz_reversi_scramble (guint64 bits)
{
  bits = (bits ^ bits >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  bits = (bits ^ bits >> 29) * G_GUINT64_CONSTANT (0xb504f333f9de6485);
  return bits ^ bits >> 32;
}

static inline guint64
kz_reversi_key (KzReversiBoard board)
{
  return kz_reversi_scramble (kz_reversi_scramble (board.own) + board.other);
}

static inline KzReversiSlot *
kz_reversi_table_bucket (const KzReversiTable *table, guint64 key)
{
  return table->slots + (key & table->bucket_mask) * KZ_REVERSI_BUCKET_SLOTS;
}

/* An entry of no effort if the position is unknown. */
static inline KzReversiEntry
kz_reversi_table_find (const KzReversiTable *table, guint64 key)
{
  const KzReversiSlot *bucket = kz_reversi_table_bucket (table, key);

  for (int i = 0; i < KZ_REVERSI_BUCKET_SLOTS; i++) {
    guint64 bits = kz_reversi_load (&bucket[i].bits);

    if ((kz_reversi_load (&bucket[i].check) ^ bits) == key)
      return (KzReversiEntry){ .bits = bits };
  }
  return (KzReversiEntry){ .cell = KZ_OFF_BOARD };
}
