/* What the computer shows, from what it remembers. */

#include "concentration/kz-concentration.h"
#include "kz-bits.h"

KzCardView
kz_concentration_view (const KzConcentration *self)
{
  KzCardView view = { kz_concentration_table (self), self->n_shown > 0 ? self->shown[0] : -1 };

  for (int place = 0; place < KZ_CARDS; place++) {
    gboolean known = place == view.shown || self->remembered[self->to_move] & KZ_PLACE_BIT (place);

    view.faces[place] = known ? self->faces[place] : KZ_FACE_UNKNOWN;
  }
  return view;
}

static int
pick (guint32 places, GRand *rand)
{
  for (int n_skipped = g_rand_int_range (rand, 0, kz_count_bits (places)); n_skipped > 0;
       n_skipped--)
    places &= places - 1;
  return kz_next_bit (places, 0);
}

int
kz_card_view_choose (const KzCardView *view, GRand *rand)
{
  guint32 face_down = view->table & ~(view->shown >= 0 ? KZ_PLACE_BIT (view->shown) : 0);
  guint32 by_face[KZ_FACES] = { 0 };
  guint32 unknown = 0;
  guint32 matching = 0;

  KZ_FOR_EACH_BIT (place, face_down) {
    if (view->faces[place] == KZ_FACE_UNKNOWN)
      unknown |= KZ_PLACE_BIT (place);
    else
      by_face[view->faces[place]] |= KZ_PLACE_BIT (place);
  }
  for (int face = 0; face < KZ_FACES; face++) {
    if (view->shown >= 0 ? face == view->faces[view->shown] : kz_count_bits (by_face[face]) >= 2)
      matching |= by_face[face];
  }
  return pick (matching ? matching : unknown ? unknown : face_down, rand);
}

int
kz_concentration_choose (KzConcentration *self)
{
  g_autoptr (GRand) rand = NULL;
  KzCardView view = kz_concentration_view (self);

  g_return_val_if_fail (self->n_shown < 2 && !kz_concentration_is_over (self), -1);

  rand = kz_concentration_draw (self);
  return kz_card_view_choose (&view, rand);
}
