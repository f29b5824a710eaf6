#include "kz-shipped-net.h"

#include "kz-kazuhasami-resources.h"

#define PATH "/io/github/kazuhasami/Kazuhasami/engine/kazuhasami.weights"

static gpointer
load (gpointer data)
{
  static KzNet nets[2];
  const KzRules *rules = data;
  KzNet *net = &nets[rules->turns_each];
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kz_kazuhasami_get_resource (), PATH,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (!kz_net_read (net, rules, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    g_error ("The shipped weights do not fit the network");
  return net;
}

const KzNet *
kz_shipped_net (const KzRules *rules)
{
  static GOnce loaded[2] = { G_ONCE_INIT, G_ONCE_INIT };

  return g_once (&loaded[rules->turns_each], load, (gpointer) rules);
}
