#include "kz-bounds.h"

#define MIN_BITS 8
#define MAX_BITS 21 /* 32 MiB */

/* `check` is the key XOR the data, so an entry that two threads wrote at once matches no key. */
typedef struct {
  _Atomic guint64 check;
  _Atomic guint64 data;
} Entry;

typedef union {
  guint64 data;
  KzBounds bounds;
} Packed;

G_STATIC_ASSERT (sizeof (Packed) == sizeof (guint64));

struct KzBoundsTable {
  gsize mask;
  gsize unused; /* keeps an entry within one cache line */
  Entry entries[];
};

/* No larger than the ending needs, since the first touch of each page takes time. Free it with
 * g_free (). */
KzBoundsTable *
kz_bounds_table_new (int empties)
{
  gsize size = KZ_BIT (CLAMP (2 * empties - 4, MIN_BITS, MAX_BITS));
  KzBoundsTable *table = g_malloc0 (sizeof *table + size * sizeof (Entry));

  table->mask = size - 1;
  return table;
}

/* Returns the entry's key. */
static guint64
read_entry (Entry *entry, Packed *packed)
{
  packed->data = atomic_load_explicit (&entry->data, memory_order_relaxed);
  return atomic_load_explicit (&entry->check, memory_order_relaxed) ^ packed->data;
}

/* A key has two places. */
static Entry *
find_pair (KzBoundsTable *table, guint64 key)
{
  return &table->entries[key & table->mask & ~(gsize) 1];
}

void
kz_bounds_table_prefetch (KzBoundsTable *table, guint64 key)
{
  __builtin_prefetch (find_pair (table, key));
}

KzBounds
kz_bounds_table_get (KzBoundsTable *table, guint64 key)
{
  Entry *pair = find_pair (table, key);
  Packed packed;

  if ((read_entry (&pair[0], &packed) == key || read_entry (&pair[1], &packed) == key) &&
      packed.bounds.empties > 0)
    return packed.bounds;
  return (KzBounds){ { -KZ_CELLS, KZ_CELLS }, { -KZ_CELLS, KZ_CELLS } };
}

/* The first place keeps the position that cost more, and the second takes any. */
void
kz_bounds_table_put (KzBoundsTable *table, guint64 key, KzBounds bounds)
{
  Entry *entry = find_pair (table, key);
  Packed packed;

  if (read_entry (entry, &packed) != key && packed.bounds.empties > bounds.empties)
    entry++;
  packed.bounds = bounds;
  atomic_store_explicit (&entry->data, packed.data, memory_order_relaxed);
  atomic_store_explicit (&entry->check, packed.data ^ key, memory_order_relaxed);
}
