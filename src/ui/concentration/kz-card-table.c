#include "kz-card-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "common/kz-compat.h"
#include "kz-card-painter.h"

#define ROWS 5
#define COLUMNS (KZ_CARDS / ROWS)
#define TURNING_MS 260
#define SHUFFLING_MS 1500

/* What lies at a place, if it is not a face or KZ_CARD_BACK. */
#define NO_CARD (-1)

struct _KzCardTable {
  AdwBin parent_instance;

  KzCardGame *game;
  KzGridView *grid;
  KzSprites *sprites;
  AdwAnimation *animation;
  int before[KZ_CARDS]; /* the animation goes from these to `now` */
  int now[KZ_CARDS];
  gboolean shuffle_due;
  gboolean shuffling;
  double slowness;
};

G_DEFINE_FINAL_TYPE (KzCardTable, kz_card_table, ADW_TYPE_BIN)

/* All that the window may show or say of a place. */
static int
look_at (const KzConcentration *state, int place)
{
  int face = state->faces[place];

  if (!(kz_concentration_table (state) & KZ_PLACE_BIT (place)))
    return NO_CARD;
  if (!kz_concentration_is_shown (state, place) && !kz_concentration_is_over (state))
    return KZ_CARD_BACK;
  return state->lucky_bonus && face == state->lucky_number ? face + KZ_CARD_LUCKY : face;
}

/* A card turns over, or shrinks away, as `progress` goes to 1. */
static void
draw_card (KzCardTable *self, cairo_t *cr, GtkWidget *widget, int place, double progress)
{
  GdkRectangle area = kz_grid_view_get_cell_area (self->grid, place);
  int before = self->before[place];
  int now = self->now[place];
  gboolean turning = before != now && before != NO_CARD && now != NO_CARD;
  double size = now == NO_CARD ? 1 - progress : before == NO_CARD ? progress : 1;
  int card = now == NO_CARD || (turning && progress < 0.5) ? before : now;

  if (card == NO_CARD || size < 0.02)
    return;
  cairo_translate (cr, area.x + area.width / 2.0, area.y + area.height / 2.0);
  cairo_scale (cr, turning ? MAX (fabs (cos (progress * G_PI)), 0.02) : size, size);
  cairo_translate (cr, -area.x - area.width / 2.0, -area.y - area.height / 2.0);
  kz_sprites_paint (self->sprites, cr, widget, card, &area);
}

/* The cards whirl into one pile and out again, so that none can be followed. */
static void
whirl (KzCardTable *self, cairo_t *cr, int place, int width, int height, double progress)
{
  GdkRectangle area = kz_grid_view_get_cell_area (self->grid, place);
  double spread = fabs (cos (progress * G_PI));

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_rotate (cr, 2 * G_PI * progress * progress * (3 - 2 * progress));
  cairo_translate (cr, (spread * spread - 1) * (area.x + (area.width - width) / 2.0),
                   (spread * spread - 1) * (area.y + (area.height - height) / 2.0));
  cairo_translate (cr, -width / 2.0, -height / 2.0);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KzCardTable *self = data;
  double progress = adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING
                        ? adw_animation_get_value (self->animation)
                        : 1;
  double turning_part = self->shuffling ? (double) TURNING_MS / SHUFFLING_MS : 1;

  kz_paint_table (cr, 0, 0, width, height, 12);
  kz_paint_color (cr, 0x000000, 0.13);
  for (int place = 0; place < KZ_CARDS; place++) {
    GdkRectangle slot = kz_grid_view_get_cell_area (self->grid, place);

    kz_paint_card_outline (cr, &slot);
  }
  cairo_fill (cr);

  for (int place = 0; place < KZ_CARDS; place++) {
    cairo_save (cr);
    if (progress > turning_part && progress < 1)
      whirl (self, cr, place, width, height, (progress - turning_part) / (1 - turning_part));
    draw_card (self, cr, GTK_WIDGET (area), place, MIN (progress / turning_part, 1));
    cairo_restore (cr);
  }
}

static char *
name_place (int place, int card)
{
  g_autofree char *number = g_strdup_printf ("%d", card % KZ_CARD_LUCKY);
  const char *what = card == NO_CARD         ? _ ("taken")
                     : card == KZ_CARD_BACK  ? _ ("face down")
                     : card == KZ_FACE_WHIRL ? _ ("Whirl")
                                             : number;

  return g_strdup_printf (_ ("Row %d, column %d, %s"), place / COLUMNS + 1, place % COLUMNS + 1,
                          what);
}

static void
on_changed (KzCardTable *self)
{
  for (int place = 0; place < KZ_CARDS; place++) {
    int card = look_at (kz_card_game_get_state (self->game), place);
    g_autofree char *name = name_place (place, card);

    if (card != self->now[place] && card != NO_CARD && card != KZ_CARD_BACK)
      kz_announce (GTK_WIDGET (self), name);
    kz_grid_view_name_cell (self->grid, place, name);
    self->before[place] = self->now[place];
    self->now[place] = card;
  }
  self->shuffling = self->shuffle_due;
  self->shuffle_due = FALSE;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    self->slowness * (self->shuffling ? SHUFFLING_MS : TURNING_MS));
  if (kz_wants_motion (GTK_WIDGET (self)))
    adw_animation_play (self->animation);
  kz_grid_view_redraw (self->grid);
}

static void
on_turn_ended (KzCardTable *self, const KzCardTurn *turn)
{
  self->shuffle_due = turn->shuffled;
}

static void
on_frame (double value, gpointer data)
{
  kz_grid_view_redraw (KZ_CARD_TABLE (data)->grid);
}

static void
kz_card_table_dispose (GObject *object)
{
  KzCardTable *self = KZ_CARD_TABLE (object);

  g_clear_object (&self->animation);
  g_clear_object (&self->game);
  g_clear_pointer (&self->sprites, kz_sprites_free);
  G_OBJECT_CLASS (kz_card_table_parent_class)->dispose (object);
}

static void
kz_card_table_class_init (KzCardTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_card_table_dispose;
}

static void
kz_card_table_init (KzCardTable *self)
{
  self->sprites = kz_sprites_new (kz_paint_card);
  self->grid =
      kz_grid_view_new (_ ("Cards"), (KzGridShape){ ROWS, COLUMNS, 1.25, 0.12 }, draw, self);
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, TURNING_MS,
                               adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}

/* Call this once, before anything else. */
void
kz_card_table_set_game (KzCardTable *self, KzCardGame *game)
{
  self->game = g_object_ref (game);
  g_signal_connect_object (game, "turn-ended", G_CALLBACK (on_turn_ended), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::state", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
}

KzGridView *
kz_card_table_get_grid (KzCardTable *self)
{
  return self->grid;
}

/* 1 is the normal speed, and 2 takes twice as long. */
void
kz_card_table_set_slowness (KzCardTable *self, double slowness)
{
  self->slowness = slowness;
}
