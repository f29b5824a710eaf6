#include "kz-game-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-archive.h"
#include "kz-notify.h"
#include "kz-signal.h"

#define GAMES_AT_A_TIME 30

struct _KzGameItem {
  GObject parent_instance;

  KzKeptGame *kept;
};

G_DEFINE_FINAL_TYPE (KzGameItem, kz_game_item, G_TYPE_OBJECT)

static void
kz_game_item_finalize (GObject *object)
{
  kz_kept_game_free (KZ_GAME_ITEM (object)->kept);
  G_OBJECT_CLASS (kz_game_item_parent_class)->finalize (object);
}

static void
kz_game_item_class_init (KzGameItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_game_item_finalize;
}

static void
kz_game_item_init (KzGameItem *self)
{
}

const KzSavedGame *
kz_game_item_get_game (KzGameItem *self)
{
  return self->kept->game;
}

/* Of its last new move, in microseconds since 1970. */
gint64
kz_game_item_get_time (KzGameItem *self)
{
  return kz_row_get_number (self->kept->row, "played");
}

struct _KzGameList {
  GObject parent_instance;

  KzSessions *sessions;
  GPtrArray *items, *deleted;
  KzGameFilter filter; /* for the next page */
  guint n_searches;
  gboolean has_more, empty;
  GStrv opponents;
  char *problem;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KzGameList, kz_game_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum {
  PROP_OPPONENTS = 1,
  PROP_N_DELETED,
  PROP_PROBLEM,
  PROP_EMPTY,
  N_PROPS
};
enum {
  EXPORTED,
  IMPORTED,
  FAILED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

typedef struct {
  KzGameFilter filter;
  guint search;
  GPtrArray *games;
  GStrv opponents;
} Page;

static KzStore *
get_store (KzGameList *self)
{
  return kz_sessions_get_store (self->sessions);
}

static void
page_clear (Page *page)
{
  g_clear_pointer (&page->games, g_ptr_array_unref);
  g_clear_pointer (&page->opponents, g_strfreev);
}

static void
page_free (gpointer page)
{
  page_clear (page);
  g_free (page);
}

static int
compare_opponents (gconstpointer a, gconstpointer b)
{
  const char *first = *(char *const *) a, *second = *(char *const *) b;
  int by_rank = kz_rank_from_id (first) - kz_rank_from_id (second);

  return by_rank ? by_rank : g_strcmp0 (first, second);
}

static void
fetch (KzDatabase *db, gpointer data)
{
  Page *page = data;

  page_clear (page);
  page->games = kz_kept_games_list (db, &page->filter);
  page->opponents = kz_kept_games_list_opponents (db);
  qsort (page->opponents, g_strv_length (page->opponents), sizeof (char *), compare_opponents);
}

static void
on_fetched (gpointer owner, gpointer data, const GError *error)
{
  KzGameList *self = owner;
  Page *page = data;
  guint n_before = self->items->len;

  if (page->search != self->n_searches)
    return;
  kz_take_string (self, properties[PROP_PROBLEM], &self->problem,
                  error ? g_strdup (error->message) : NULL);
  if (error)
    return;
  self->has_more = page->games->len == GAMES_AT_A_TIME;
  while (page->games->len > 0) {
    KzGameItem *item = g_object_new (KZ_TYPE_GAME_ITEM, NULL);

    item->kept = g_ptr_array_steal_index (page->games, 0);
    self->filter.before_time = kz_game_item_get_time (item);
    self->filter.before_number = item->kept->number;
    g_ptr_array_add (self->items, item);
  }
  g_list_model_items_changed (G_LIST_MODEL (self), n_before, 0, self->items->len - n_before);
  kz_set_int (self, properties[PROP_EMPTY], &self->empty, self->items->len == 0);
  if (!self->opponents) {
    self->opponents = g_steal_pointer (&page->opponents);
    g_object_notify_by_pspec (owner, properties[PROP_OPPONENTS]);
  }
}

/* Does nothing if there are no more, or they are on their way. */
void
kz_game_list_fetch_more (KzGameList *self)
{
  Page page = { self->filter };

  if (!self->has_more)
    return;
  self->has_more = FALSE;
  page.search = ++self->n_searches;
  kz_store_read (get_store (self), (KzStoreJob){ fetch, g_memdup2 (&page, sizeof page), page_free,
                                                 on_fetched, self });
}

/* The texts of `filter` must last for ever. */
void
kz_game_list_set_filter (KzGameList *self, KzGameFilter filter)
{
  guint n_before = self->items->len;

  self->filter =
      (KzGameFilter){ filter.game, filter.opponent, filter.unfinished, .limit = GAMES_AT_A_TIME };
  self->has_more = TRUE;
  g_ptr_array_set_size (self->items, 0);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, 0);
  kz_game_list_fetch_more (self);
}

static void
set_deleted (KzGameList *self, KzGameItem *item, gboolean deleted)
{
  const KzSavedGame *game = item->kept->game;
  KzSession *session = kz_sessions_get (self->sessions, game->tree->current.rules->game);

  kz_store_put (get_store (self), kz_row_get (item->kept->row, "id"),
                kz_kept_game_to_row (item->kept, deleted));
  if (deleted)
    kz_session_forget (session, game);
  else
    kz_session_find_previous (session);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_DELETED]);
}

void
kz_game_list_delete (KzGameList *self, KzGameItem *item)
{
  guint index;

  if (!g_ptr_array_find (self->items, item, &index))
    return;
  g_ptr_array_add (self->deleted, g_ptr_array_steal_index (self->items, index));
  set_deleted (self, item, TRUE);
  g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 0);
}

/* Brings back the game that was deleted last. */
void
kz_game_list_undo (KzGameList *self)
{
  g_autoptr (KzGameItem) item = NULL;

  if (self->deleted->len == 0)
    return;
  item = g_ptr_array_steal_index (self->deleted, self->deleted->len - 1);
  set_deleted (self, item, FALSE);
  kz_game_list_set_filter (self, self->filter);
}

static void
transfer_free (gpointer transfer)
{
  kz_import_clear (transfer);
  g_free (transfer);
}

static void
write_archive (KzDatabase *db, gpointer data)
{
  KzImport *transfer = data;
  char *text = kz_archive_of_library (db);

  g_clear_pointer (&transfer->archive, g_bytes_unref);
  transfer->archive = g_bytes_new_take (text, strlen (text));
}

static void
on_exported (gpointer self, gpointer data, const GError *error)
{
  if (error)
    g_signal_emit (self, signals[FAILED], 0, error->message);
  else
    g_signal_emit (self, signals[EXPORTED], 0, ((KzImport *) data)->archive);
}

/* All of the library, whatever the filter. */
void
kz_game_list_export (KzGameList *self)
{
  kz_store_read (get_store (self), (KzStoreJob){ write_archive, g_new0 (KzImport, 1), transfer_free,
                                                 on_exported, self });
}

static void
on_imported (gpointer owner, gpointer data, const GError *error)
{
  const KzImport *transfer = data;
  int n_added = transfer->merge.n_added;
  g_autofree char *added = NULL, *left_out = NULL, *report = NULL;
  KzGameList *self = owner;

  if (error || transfer->error) {
    g_signal_emit (self, signals[FAILED], 0, (error ? error : transfer->error)->message);
    return;
  }
  added = g_strdup_printf (ngettext ("%d game added.", "%d games added.", n_added), n_added);
  left_out = kz_merge_describe_left_out (&transfer->merge);
  report = g_strjoin (" ", added, left_out, NULL);
  g_clear_pointer (&self->opponents, g_strfreev);
  kz_game_list_set_filter (self, (KzGameFilter){ 0 });
  kz_session_find_previous (kz_sessions_get (self->sessions, kz_rules_line.game));
  kz_session_find_previous (kz_sessions_get (self->sessions, kz_rules_reversi.game));
  g_signal_emit (self, signals[IMPORTED], 0, report);
}

/* Afterwards the list has no filter. */
void
kz_game_list_import (KzGameList *self, GBytes *archive)
{
  KzImport *transfer = g_new0 (KzImport, 1);

  transfer->archive = g_bytes_ref (archive);
  kz_store_write (get_store (self),
                  (KzStoreJob){ kz_archive_import, transfer, transfer_free, on_imported, self });
}

static GType
get_item_type (GListModel *list)
{
  return KZ_TYPE_GAME_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return KZ_GAME_LIST (list)->items->len;
}

static gpointer
get_item (GListModel *list, guint index)
{
  return index < get_n_items (list) ? g_object_ref (KZ_GAME_LIST (list)->items->pdata[index])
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
kz_game_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzGameList *self = KZ_GAME_LIST (object);

  if (id == PROP_OPPONENTS)
    g_value_set_boxed (value, self->opponents);
  else if (id == PROP_N_DELETED)
    g_value_set_int (value, self->deleted->len);
  else if (id == PROP_PROBLEM)
    g_value_set_string (value, self->problem);
  else
    g_value_set_boolean (value, self->empty);
}

static void
kz_game_list_finalize (GObject *object)
{
  KzGameList *self = KZ_GAME_LIST (object);

  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->deleted);
  g_strfreev (self->opponents);
  g_free (self->problem);
  G_OBJECT_CLASS (kz_game_list_parent_class)->finalize (object);
}

static void
kz_game_list_class_init (KzGameListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_game_list_get_property;
  object_class->finalize = kz_game_list_finalize;
  properties[PROP_OPPONENTS] =
      g_param_spec_boxed ("opponents", NULL, NULL, G_TYPE_STRV, KZ_READABLE);
  properties[PROP_N_DELETED] = KZ_INT_PROPERTY ("n-deleted");
  properties[PROP_PROBLEM] = KZ_STRING_PROPERTY ("problem");
  properties[PROP_EMPTY] = KZ_BOOLEAN_PROPERTY ("empty");
  g_object_class_install_properties (object_class, N_PROPS, properties);
  signals[EXPORTED] = KZ_SIGNAL_NEW (klass, "exported", 1, G_TYPE_BYTES);
  signals[IMPORTED] = KZ_SIGNAL_NEW (klass, "imported", 1, G_TYPE_STRING);
  signals[FAILED] = KZ_SIGNAL_NEW (klass, "failed", 1, G_TYPE_STRING);
}

static void
kz_game_list_init (KzGameList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
}

/* It begins with no filter. `sessions` must outlive it. */
KzGameList *
kz_game_list_new (KzSessions *sessions)
{
  KzGameList *self = g_object_new (KZ_TYPE_GAME_LIST, NULL);

  self->sessions = sessions;
  kz_game_list_set_filter (self, (KzGameFilter){ 0 });
  return self;
}
