#include "kz-shipped-net.h"

#include "kz-kazuhasami-resources.h"

#define PATH "/io/github/kazuhasami/Kazuhasami/engine/kazuhasami.weights"

/* The file holds the network for the rule "line" and then the one for "each". */
static KzNet nets[2];

static gpointer
load (gpointer data)
{
  KzNet *net = data;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kz_kazuhasami_get_resource (), PATH,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  gsize size;
  const gint16 *weights = g_bytes_get_data (bytes, &size);

  g_assert (size == G_N_ELEMENTS (nets) * KZ_NET_WEIGHTS * sizeof *weights);
  kz_net_unpack (net, weights + (net - nets) * KZ_NET_WEIGHTS);
  return net;
}

const KzNet *
kz_shipped_net (const KzRules *rules)
{
  static GOnce loaded[G_N_ELEMENTS (nets)] = { G_ONCE_INIT, G_ONCE_INIT };
  int index = rules->turns_each;

  return g_once (&loaded[index], load, &nets[index]);
}
