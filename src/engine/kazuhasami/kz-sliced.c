#include "kz-sliced.h"

#include "kz-playout.h"

struct KzSliced {
  KzEnds ends;
  const KzPlayout *playout;
  gpointer planes;
};

KzSliced *
kz_sliced_new (KzVectors vectors)
{
  static const KzPlayout *const playouts[] = {
    &kz_playout_portable,
#ifdef __x86_64__
    &kz_playout_avx2,
    &kz_playout_avx512,
#endif
  };
  KzSliced *sliced = g_new (KzSliced, 1);

  sliced->playout = playouts[vectors];
  sliced->planes = sliced->playout->new_planes ();
  return sliced;
}

void
kz_sliced_free (KzSliced *sliced)
{
  g_aligned_free (sliced->planes);
  g_free (sliced);
}

/* Call this before judging what follows from `ancestor`. The nearer it is, the faster that goes. */
void
kz_sliced_prepare (KzSliced *sliced, const KzState *ancestor)
{
  kz_ends_prepare (&sliced->ends, ancestor);
}

/* The goal is to end `goal` or more ahead, and is even. */
void
kz_sliced_judge (KzSliced *sliced, const KzState *source, KzBatch *batch, int goal)
{
  kz_ends_narrow (&sliced->ends, source);
  sliced->playout->judge (sliced->planes, &sliced->ends, source, batch, goal);
}
