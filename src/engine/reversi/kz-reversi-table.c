#include "kz-reversi-table.h"

#define BUCKET_BYTES (KZ_REVERSI_BUCKET_SLOTS * sizeof (KzReversiSlot))
#define MIN_BUCKETS 64
#define MAX_BUCKETS ((32 << 20) / BUCKET_BYTES)
#define NODES_PER_BUCKET 128

/* With each later search an entry is worth this much less effort, or it would stay for ever. */
#define FADING 6

/* The first touch of each page is slow, so a short search gets a small table. */
KzReversiTable *
kz_reversi_table_new (guint64 expected_nodes)
{
  KzReversiTable *table = g_new0 (KzReversiTable, 1);
  gsize buckets = MIN_BUCKETS;

  while (buckets < MAX_BUCKETS && buckets < expected_nodes / NODES_PER_BUCKET)
    buckets *= 2;
  table->bucket_mask = buckets - 1;
  /* Aligned here, since g_aligned_alloc0 () would touch every page before the search starts. */
  table->memory = g_malloc0_n (buckets + 1, BUCKET_BYTES);
  table->slots = (KzReversiSlot *) (((guintptr) table->memory | (BUCKET_BYTES - 1)) + 1);
  return table;
}

void
kz_reversi_table_free (KzReversiTable *table)
{
  g_free (table->memory);
  g_free (table);
}

/* Joins the entry to what is known of the position, or puts it in place of the cheapest other. */
void
kz_reversi_table_store (KzReversiTable *table, guint64 key, KzReversiEntry entry)
{
  KzReversiSlot *bucket = kz_reversi_table_bucket (table, key);
  KzReversiSlot *slot = bucket;
  int least_worth = G_MAXINT;

  entry.search = table->search;
  for (int i = 0; i < KZ_REVERSI_BUCKET_SLOTS; i++) {
    KzReversiEntry old = { .bits = kz_reversi_load (&bucket[i].bits) };

    if ((kz_reversi_load (&bucket[i].check) ^ old.bits) == key) {
      if (old.effort > entry.effort)
        return;
      /* Selective searches can contradict each other; then the newer one stands alone. */
      if (old.effort == entry.effort && old.lower <= entry.upper && entry.lower <= old.upper) {
        entry.lower = MAX (entry.lower, old.lower);
        entry.upper = MIN (entry.upper, old.upper);
      }
      slot = &bucket[i];
      break;
    }

    int worth = old.effort - FADING * (guint8) (table->search - old.search);

    if (worth < least_worth) {
      least_worth = worth;
      slot = &bucket[i];
    }
  }
  kz_reversi_store (&slot->check, key ^ entry.bits);
  kz_reversi_store (&slot->bits, entry.bits);
}
