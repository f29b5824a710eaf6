#include "kz-result-list.h"

#include "kz-notify.h"
#include "kz-player-stats.h"

struct _KzResultItem {
  GObject parent_instance;

  KzTally tally;
  GArray *best_times;
};

G_DEFINE_FINAL_TYPE (KzResultItem, kz_result_item, G_TYPE_OBJECT)

static void
kz_result_item_finalize (GObject *object)
{
  g_array_unref (KZ_RESULT_ITEM (object)->best_times);
  G_OBJECT_CLASS (kz_result_item_parent_class)->finalize (object);
}

static void
kz_result_item_class_init (KzResultItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_result_item_finalize;
}

static void
kz_result_item_init (KzResultItem *self)
{
}

KzTally
kz_result_item_get_tally (KzResultItem *self)
{
  return self->tally;
}

/* Of KzResult, quickest first. */
const GArray *
kz_result_item_get_best_times (KzResultItem *self)
{
  return self->best_times;
}

typedef struct {
  const char *game;
  GPtrArray *items, *models;
  GArray *ranks;
} Figures;

struct _KzResultList {
  GObject parent_instance;

  KzStore *store;
  Figures figures;
  char *problem;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzResultList, kz_result_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum {
  PROP_RANKS = 1,
  PROP_PROBLEM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
figures_clear (Figures *figures)
{
  g_clear_pointer (&figures->items, g_ptr_array_unref);
  g_clear_pointer (&figures->models, g_ptr_array_unref);
  g_clear_pointer (&figures->ranks, g_array_unref);
}

static void
figures_free (gpointer figures)
{
  figures_clear (figures);
  g_free (figures);
}

static void
fetch (KzDatabase *db, gpointer data)
{
  Figures *figures = data;
  g_autoptr (GArray) rated = kz_results_list_rated (db, figures->game, KZ_RATED_GAMES);
  g_autoptr (GArray) tallies = kz_results_list_tallies (db, figures->game);

  figures_clear (figures);
  figures->models = kz_model_results_list (db, figures->game);
  figures->ranks = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint n_games = 1; kz_rules_find (figures->game, NULL) && n_games <= rated->len; n_games++)
    g_array_append_vals (figures->ranks,
                         (double[]){ kz_rate_player (rated, n_games, figures->game).rank }, 1);
  figures->items = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < tallies->len; i++) {
    KzResultItem *item = g_object_new (KZ_TYPE_RESULT_ITEM, NULL);

    item->tally = g_array_index (tallies, KzTally, i);
    item->best_times = kz_results_list_best (db, figures->game, item->tally.opponent);
    g_ptr_array_add (figures->items, item);
  }
}

static void
clear_and_fetch (KzDatabase *db, gpointer figures)
{
  kz_results_clear (db, ((Figures *) figures)->game);
  fetch (db, figures);
}

static guint
get_n_items (GListModel *list)
{
  return KZ_RESULT_LIST (list)->figures.items ? KZ_RESULT_LIST (list)->figures.items->len : 0;
}

static void
on_fetched (gpointer owner, gpointer data, const GError *error)
{
  KzResultList *self = owner;
  Figures old = self->figures;
  guint n_before = get_n_items (owner);

  kz_take_string (self, properties[PROP_PROBLEM], &self->problem,
                  error ? g_strdup (error->message) : NULL);
  if (error)
    return;
  self->figures = *(Figures *) data;
  *(Figures *) data = old;
  g_list_model_items_changed (owner, 0, n_before, get_n_items (owner));
  g_object_notify_by_pspec (owner, properties[PROP_RANKS]);
}

static KzStoreJob
new_job (KzResultList *self, KzLibraryFunc run)
{
  return (KzStoreJob){ run, g_memdup2 (&(Figures){ self->figures.game }, sizeof (Figures)),
                       figures_free, on_fetched, self };
}

/* Of KzModelRecord. It comes and changes with `ranks`. */
const GPtrArray *
kz_result_list_get_models (KzResultList *self)
{
  return self->figures.models;
}

/* For good. */
void
kz_result_list_clear (KzResultList *self)
{
  kz_store_write (self->store, new_job (self, clear_and_fetch));
}

static GType
get_item_type (GListModel *list)
{
  return KZ_TYPE_RESULT_ITEM;
}

static gpointer
get_item (GListModel *list, guint index)
{
  return index < get_n_items (list)
             ? g_object_ref (KZ_RESULT_LIST (list)->figures.items->pdata[index])
             : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
kz_result_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RANKS)
    g_value_set_boxed (value, KZ_RESULT_LIST (object)->figures.ranks);
  else
    g_value_set_string (value, KZ_RESULT_LIST (object)->problem);
}

static void
kz_result_list_finalize (GObject *object)
{
  figures_clear (&KZ_RESULT_LIST (object)->figures);
  g_free (KZ_RESULT_LIST (object)->problem);
  G_OBJECT_CLASS (kz_result_list_parent_class)->finalize (object);
}

static void
kz_result_list_class_init (KzResultListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_result_list_get_property;
  object_class->finalize = kz_result_list_finalize;
  properties[PROP_RANKS] = g_param_spec_boxed ("ranks", NULL, NULL, G_TYPE_ARRAY, KZ_READABLE);
  properties[PROP_PROBLEM] = KZ_STRING_PROPERTY ("problem");
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
kz_result_list_init (KzResultList *self)
{
}

/* `store` must outlive it, and `game` last for ever. */
KzResultList *
kz_result_list_new (KzStore *store, const char *game)
{
  KzResultList *self = g_object_new (KZ_TYPE_RESULT_LIST, NULL);

  self->store = store;
  self->figures.game = game;
  kz_store_read (store, new_job (self, fetch));
  return self;
}
