#include "kz-live.h"

#include "kz-notify.h"
#include "kz-signal.h"
#include "kz-thinker.h"

/* A window that is left open must not keep the processor busy. */
#define CELLS_MS 30000
#define STONES_MS 5000

struct _KzLive {
  GObject parent_instance;

  KzGame *game;
  gboolean held;
  int cell;
  GCancellable *cell_search, *stone_search;
  KzReport *cells, *stones;
};

G_DEFINE_FINAL_TYPE (KzLive, kz_live, G_TYPE_OBJECT)

static GParamSpec *values_property;

static void
on_cells (gpointer self, const KzReport *report, gboolean final)
{
  *KZ_LIVE (self)->cells = *report;
  g_object_notify_by_pspec (G_OBJECT (self), values_property);
}

static void
on_stones (gpointer self, const KzReport *report, gboolean final)
{
  *KZ_LIVE (self)->stones = *report;
  g_object_notify_by_pspec (G_OBJECT (self), values_property);
}

static void
start_search (KzLive *self, GCancellable **search, KzQuery query, int milliseconds,
              KzReportFunc func)
{
  KzLimits limits = kz_limits_for_time (milliseconds);

  /* The window and the other searches need their share. */
  limits.threads = MAX (limits.threads / 2, 1);
  if (!self->held && !kz_game_is_over (self->game))
    kz_analyse (search, kz_game_get_rules (self->game), kz_game_get_position (self->game), &query,
                limits, func, self);
}

static void
restart (KzLive *self)
{
  kz_live_set_cell (self, KZ_OFF_BOARD);
  kz_cancel (&self->cell_search);
  self->cells->n_lines = 0;
  start_search (self, &self->cell_search, (KzQuery){ KZ_SCOPE_CELLS }, CELLS_MS, on_cells);
}

/* The playable cell whose stones get values, or KZ_OFF_BOARD. */
void
kz_live_set_cell (KzLive *self, int cell)
{
  if (cell == self->cell)
    return;
  self->cell = cell;
  kz_cancel (&self->stone_search);
  self->stones->n_lines = 0;
  if (cell != KZ_OFF_BOARD && kz_game_get_rules (self->game)->numbered)
    start_search (self, &self->stone_search, (KzQuery){ KZ_SCOPE_STONES, cell }, STONES_MS,
                  on_stones);
}

/* While it is held, it has no values and does no work. */
void
kz_live_set_held (KzLive *self, gboolean held)
{
  if (self->held == held)
    return;
  self->held = held;
  restart (self);
}

const KzReport *
kz_live_get_cells (KzLive *self)
{
  return self->cells;
}

const KzReport *
kz_live_get_stones (KzLive *self)
{
  return self->stones;
}

static void
kz_live_finalize (GObject *object)
{
  KzLive *self = KZ_LIVE (object);

  kz_cancel (&self->cell_search);
  kz_cancel (&self->stone_search);
  g_object_unref (self->game);
  g_free (self->cells);
  g_free (self->stones);
  G_OBJECT_CLASS (kz_live_parent_class)->finalize (object);
}

static void
kz_live_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, KZ_LIVE (object)->cells);
}

static void
kz_live_class_init (KzLiveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_live_finalize;
  G_OBJECT_CLASS (klass)->get_property = kz_live_get_property;
  values_property = KZ_POINTER_PROPERTY ("values");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, values_property);
}

static void
kz_live_init (KzLive *self)
{
  self->held = TRUE;
  self->cell = KZ_OFF_BOARD;
  self->cells = g_new0 (KzReport, 1);
  self->stones = g_new0 (KzReport, 1);
}

/* It starts held. */
KzLive *
kz_live_new (KzGame *game)
{
  KzLive *self = g_object_new (KZ_TYPE_LIVE, NULL);

  self->game = g_object_ref (game);
  /* Both come before "changed", so that nobody sees the values of another position. */
  g_signal_connect_object (game, "stone-placed", G_CALLBACK (restart), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "jumped", G_CALLBACK (restart), self, G_CONNECT_SWAPPED);
  return self;
}
