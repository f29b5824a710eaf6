#include "kz-board-controller.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-hands.h"
#include "kz-quality.h"
#include "kz-signal.h"

#define CHAIN_LABEL_MS 1100
#define ROOM_FOR_DECIMALS 38

/* A pointer that stays for less was only on its way, and such a way takes no longer than that. */
#define DWELLING (150 * G_TIME_SPAN_MILLISECOND)
#define TRAVELLING (700 * G_TIME_SPAN_MILLISECOND)

struct _KzBoardController {
  GObject parent_instance;

  KzPage *page; /* owns this */
  KzStoneLayout *layout;
  KzGame *game;
  KzBoard *board;
  KzGridView *grid;
  KzHands *hands; /* NULL in a game without numbers */
  GtkLabel *reasons, *other_hand;

  KzBoardSetting setting;
  KzPreview *preview;
  gboolean offer_in_front; /* the player has pointed at nothing since the offer */
  gboolean dragging;
  int chain_step;
  guint chain_source;

  /* These hold for one position. */
  gboolean has_most_turned;
  guint8 most_turned[KZ_CELLS];
  int studied;           /* the playable cell that was pointed at last */
  gboolean studied_anew; /* a stone has been picked since */
  int dwelt_on;
  gint64 pointed_at, left_at; /* the present cell, and the one dwelt on */
  int pointed;
};

G_DEFINE_FINAL_TYPE (KzBoardController, kz_board_controller, G_TYPE_OBJECT)

enum {
  CHOSEN,
  STUDIED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* The move that a click on `cell` asks for. */
static KzMove
move_at (KzBoardController *self, int cell)
{
  return (KzMove){ self->hands ? kz_hands_get_picked (self->hands) : 0, cell };
}

static gboolean
is_playable (KzBoardController *self, int cell)
{
  return self->setting.open && cell >= 0 &&
         kz_game_get_rules (self->game)->legal_cells (kz_game_get_position (self->game)) &
             KZ_BIT (cell);
}

/* Returns all that the side to move can turn. `most` may be NULL. */
static guint64
find_captures (const KzRules *rules, const KzPosition *position, guint8 most[KZ_CELLS])
{
  KzMove moves[KZ_MAX_MOVES];
  int n_moves = kz_rules_list_moves (rules, position, moves);
  guint64 all = 0;

  for (int i = 0; i < n_moves; i++) {
    guint64 turned = kz_rules_try (rules, position, moves[i]);

    all |= turned;
    if (most)
      most[moves[i].cell] = MAX (most[moves[i].cell], kz_count_bits (turned));
  }
  return all;
}

static guint64
find_threatened (KzBoardController *self)
{
  const KzRules *rules = kz_game_get_rules (self->game);
  KzPosition position = *kz_game_get_position (self->game);

  if (self->preview)
    rules->apply (&position, self->preview->move, NULL);
  position.to_move = kz_opponent (self->setting.front);
  return find_captures (rules, &position, NULL);
}

static void
add_most_turned (KzBoardController *self, KzOverlay *overlay)
{
  if (!self->has_most_turned) {
    memset (self->most_turned, 0, sizeof self->most_turned);
    find_captures (kz_game_get_rules (self->game), kz_game_get_position (self->game),
                   self->most_turned);
    self->has_most_turned = TRUE;
  }
  memcpy (overlay->most_turned, self->most_turned, sizeof self->most_turned);
}

static void
add_values (const KzAppraisal *appraisal, gboolean rounded, KzOverlay *overlay)
{
  for (int i = 0; i < appraisal->n_lines; i++) {
    gboolean shows_played = i > 0 && appraisal->has_played &&
                            appraisal->lines[i].move.cell == appraisal->played.move.cell;
    /* A value is that of the stone that is drawn with it. */
    const KzLine *line = shows_played ? &appraisal->played : &appraisal->lines[i];
    g_autofree char *value =
        kz_score_to_text (rounded ? round (line->score) : line->score, rounded || line->exact);

    g_strlcpy (overlay->values[line->move.cell], value, sizeof overlay->values[0]);
    if (line->score == appraisal->lines[0].score)
      overlay->best_valued |= KZ_BIT (line->move.cell);
  }
}

static void
renew_preview (KzBoardController *self)
{
  const KzBoardSetting *setting = &self->setting;
  int cell = self->pointed < 0 && self->studied_anew ? self->studied : self->pointed;
  gboolean points = !self->offer_in_front && is_playable (self, cell) &&
                    (setting->aids > KZ_AIDS_NONE || self->dragging);

  g_clear_pointer (&self->preview, kz_preview_free);
  if (points || setting->offers_first_mark)
    self->preview =
        kz_preview_new (kz_game_get_rules (self->game), kz_game_get_position (self->game),
                        points ? move_at (self, cell) : setting->marks[0].move);
  if (points && setting->aids == KZ_AIDS_ALL)
    kz_preview_name_better_stones (self->preview, kz_game_get_rules (self->game),
                                   kz_game_get_position (self->game));
}

/* A list of reasons wraps between them, and not within one. */
static PangoAttrList *
keep_reasons_whole (const char *text)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  for (const char *next = strstr (text, KZ_REASON_SEPARATOR); next;) {
    const char *reason = next + strlen (KZ_REASON_SEPARATOR);
    PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

    next = strstr (reason, KZ_REASON_SEPARATOR);
    whole->start_index = reason - text;
    whole->end_index = (next ? next : strchr (reason, 0)) - text;
    pango_attr_list_insert (attributes, whole);
  }
  return attributes;
}

static void
show_caption (KzBoardController *self)
{
  const KzBoardSetting *setting = &self->setting;
  gboolean shows_offer =
      setting->offers_first_mark && kz_move_equal (self->preview->move, setting->marks[0].move);
  g_autofree char *text = NULL;
  g_autoptr (PangoAttrList) attributes = NULL;

  if (self->chain_step > 0)
    text = g_strdup_printf (_ ("Chain %d"), self->chain_step);
  else if (self->preview && (shows_offer ? !setting->caption : setting->aids > KZ_AIDS_NONE))
    text = g_strdup (self->preview->reasons);
  else
    text =
        setting->caption ? g_strdup (setting->caption) : kz_board_describe_last_move (self->board);
  kz_set_class (self->reasons, "chain", self->chain_step > 0);
  kz_set_class (self->reasons, "long", self->chain_step > 1);
  attributes = keep_reasons_whole (text);
  gtk_label_set_text (self->reasons, text);
  gtk_label_set_attributes (self->reasons, attributes);
}

static void
update (KzBoardController *self)
{
  const KzBoardSetting *setting = &self->setting;
  gboolean counts = self->hands && setting->open && setting->aids == KZ_AIDS_ALL;
  int studied = is_playable (self, self->studied) ? self->studied : KZ_OFF_BOARD;
  KzOverlay overlay = { .n_marks = setting->n_marks, .insight = setting->insight };

  renew_preview (self);
  overlay.preview = self->preview;
  overlay.ghost_only = setting->aids == KZ_AIDS_NONE && !setting->offers_first_mark;
  memcpy (overlay.marks, setting->marks, sizeof overlay.marks);
  /* With no preview there, a frame tells which cell the rack's notes are for. */
  if (studied != KZ_OFF_BOARD && self->hands && (counts || setting->stone_values) &&
      !self->preview && !overlay.insight.pointed)
    overlay.insight.pointed = KZ_BIT (studied);
  if (counts && !setting->cell_values)
    add_most_turned (self, &overlay);
  if (setting->cell_values)
    add_values (setting->cell_values,
                kz_grid_view_get_cell_area (self->grid, 0).width < ROOM_FOR_DECIMALS, &overlay);
  if (setting->shows_threats && !kz_game_is_over (self->game))
    overlay.threatened = find_threatened (self);
  kz_board_set_overlay (self->board, &overlay);
  if (self->hands)
    kz_hands_show_notes (self->hands, studied, counts, setting->stone_values);
  show_caption (self);
}

static void
study (KzBoardController *self, int cell)
{
  self->studied = cell;
  self->studied_anew = FALSE;
  g_signal_emit (self, signals[STUDIED], 0, cell);
}

static void
update_and_speak (KzBoardController *self)
{
  self->offer_in_front = FALSE;
  update (self);
  kz_announce_state (GTK_WIDGET (self->page), "preview",
                     self->preview && self->setting.aids > KZ_AIDS_NONE ? self->preview->reasons
                                                                        : "");
}

/* The racks' notes stay when the pointer leaves, and are not taken by the cells on its way out. */
static void
on_pointed (KzBoardController *self)
{
  gint64 now = g_get_monotonic_time ();

  if (is_playable (self, self->pointed) && now - self->pointed_at >= DWELLING) {
    self->dwelt_on = self->pointed;
    self->left_at = now;
  }
  self->pointed = kz_grid_view_get_pointed (self->grid);
  self->pointed_at = now;
  if (is_playable (self, self->pointed))
    study (self, self->pointed);
  else if (self->dwelt_on != KZ_OFF_BOARD && now - self->left_at < TRAVELLING)
    study (self, self->dwelt_on);
  update_and_speak (self);
}

static void
on_picked (KzBoardController *self)
{
  self->studied_anew = TRUE;
  update_and_speak (self);
}

static void
choose (KzBoardController *self, int cell)
{
  g_signal_emit (self, signals[CHOSEN], 0, move_at (self, cell).stone, cell);
}

static void
on_activated (KzBoardController *self, int cell, gboolean first_tap)
{
  const KzMove *last = kz_record_last_move (kz_game_get_record (self->game));
  gboolean is_offered = self->setting.offers_first_mark &&
                        kz_move_equal (move_at (self, cell), self->setting.marks[0].move);

  if (last && last->cell == cell &&
      gtk_widget_has_css_class (GTK_WIDGET (self->layout), "narrow")) {
    /* There is no room for the button. */
    kz_animator_replay (kz_board_get_animator (self->board));
  } else if (first_tap && !is_offered && is_playable (self, cell) &&
             self->setting.aids > KZ_AIDS_NONE) {
    /* The first tap does what pointing does. */
    kz_page_say (self->page, _ ("Tap again to play here"));
  } else {
    choose (self, cell);
  }
}

static void
on_dragged (KzBoardController *self, double x, double y, gboolean dropped, GtkWidget *rack)
{
  graphene_point_t point;
  int cell;

  if (!gtk_widget_compute_point (rack, GTK_WIDGET (self->grid), &GRAPHENE_POINT_INIT (x, y),
                                 &point))
    return;
  self->dragging = !dropped;
  cell = kz_grid_view_point (self->grid, point.x, point.y);
  if (dropped && cell >= 0)
    choose (self, cell);
}

static void
on_chain_label_over (gpointer data)
{
  KzBoardController *self = data;

  self->chain_source = self->chain_step = 0;
  show_caption (self);
}

static void
on_step_shown (KzBoardController *self, int step)
{
  /* A game without numbers has no chains to count. */
  if (!self->hands || step == 0)
    return;
  g_clear_handle_id (&self->chain_source, g_source_remove);
  self->chain_source = g_timeout_add_once (CHAIN_LABEL_MS, on_chain_label_over, self);
  self->chain_step = step;
  show_caption (self);
}

static void
forget_position (KzBoardController *self)
{
  g_clear_handle_id (&self->chain_source, g_source_remove);
  self->chain_step = 0;
  self->has_most_turned = self->studied_anew = FALSE;
  self->studied = self->dwelt_on = KZ_OFF_BOARD;
  self->setting.offers_first_mark = FALSE;
  kz_announce_state (GTK_WIDGET (self->page), "preview", "");
}

static void
follow_width (KzBoardController *self)
{
  gboolean narrow;

  g_object_get (self->layout, "narrow", &narrow, NULL);
  kz_set_class (self->layout, "narrow", narrow);
  gtk_label_set_wrap (self->reasons, narrow);
  for (KzColor color = KZ_WHITE; self->hands && color <= KZ_BLACK; color++)
    kz_rack_set_packed (KZ_RACK (kz_hands_get_rack (self->hands, color)), narrow);
}

/* Call this after each change of the game, too. */
void
kz_board_controller_set (KzBoardController *self, const KzBoardSetting *setting)
{
  gboolean offers_anew = setting->offers_first_mark &&
                         (!self->setting.offers_first_mark ||
                          !kz_move_equal (setting->marks[0].move, self->setting.marks[0].move));

  g_free ((char *) self->setting.caption);
  self->setting = *setting;
  self->setting.caption = g_strdup (setting->caption);
  if (self->hands) {
    g_autofree char *other = kz_hands_describe (self->hands, kz_opponent (setting->front));

    kz_hands_set_open (self->hands, setting->open);
    gtk_label_set_text (self->other_hand, other);
  }
  kz_stone_layout_set_front (self->layout, setting->message_in_front    ? KZ_SLOT_MESSAGE
                                           : setting->front == KZ_WHITE ? KZ_SLOT_WHITE_RACK
                                                                        : KZ_SLOT_BLACK_RACK);
  if (offers_anew) {
    if (self->hands)
      kz_hands_pick (self->hands, setting->marks[0].move.stone);
    kz_grid_view_set_cursor (self->grid, setting->marks[0].move.cell);
    if (self->studied != KZ_OFF_BOARD)
      study (self, setting->marks[0].move.cell);
  }
  self->offer_in_front = setting->offers_first_mark && (offers_anew || self->offer_in_front);
  if (self->studied == KZ_OFF_BOARD && is_playable (self, self->pointed))
    study (self, self->pointed);
  update (self);
}

KzBoard *
kz_board_controller_get_board (KzBoardController *self)
{
  return self->board;
}

const char *
kz_board_controller_get_caption (KzBoardController *self)
{
  return gtk_label_get_text (self->reasons);
}

static void
kz_board_controller_dispose (GObject *object)
{
  KzBoardController *self = KZ_BOARD_CONTROLLER (object);

  g_clear_handle_id (&self->chain_source, g_source_remove);
  g_clear_pointer (&self->preview, kz_preview_free);
  g_clear_pointer ((char **) &self->setting.caption, g_free);
  g_clear_object (&self->hands);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (kz_board_controller_parent_class)->dispose (object);
}

static void
kz_board_controller_class_init (KzBoardControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_board_controller_dispose;
  signals[CHOSEN] = KZ_SIGNAL_NEW (klass, "chosen", 2, G_TYPE_INT, G_TYPE_INT);
  signals[STUDIED] = KZ_SIGNAL_NEW (klass, "studied", 1, G_TYPE_INT);
}

static void
kz_board_controller_init (KzBoardController *self)
{
  self->pointed = self->studied = self->dwelt_on = KZ_OFF_BOARD;
}

static GtkLabel *
add_label (KzBoardController *self, KzSlot slot, const char *css_class)
{
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER,
                    "lines", 2, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (label), css_class);
  kz_stone_layout_set (self->layout, slot, label);
  return label;
}

static void
listen (KzBoardController *self, gpointer source, const char *signal, gpointer callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

/* Fills its slots of `layout`. */
KzBoardController *
kz_board_controller_new (KzPage *page, KzStoneLayout *layout, KzGame *game, GSettings *settings)
{
  KzBoardController *self = g_object_new (KZ_TYPE_BOARD_CONTROLLER, NULL);

  self->page = page;
  self->layout = layout;
  self->game = g_object_ref (game);
  listen (self, game, "stone-placed", forget_position);
  listen (self, game, "jumped", forget_position);
  self->board = kz_board_new (game, settings);
  self->grid = kz_board_get_grid (self->board);
  self->reasons = add_label (self, KZ_SLOT_REASONS, "reasons");
  kz_stone_layout_set (layout, KZ_SLOT_BOARD, self->board);
  kz_page_set_board (page, self->grid);
  if (kz_game_get_rules (game)->numbered) {
    self->hands = kz_hands_new (page, game, GTK_WIDGET (self->board));
    self->other_hand = add_label (self, KZ_SLOT_OTHER_HAND, "other-hand");
    listen (self, self->hands, "picked", on_picked);
    for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
      kz_stone_layout_set (layout, color == KZ_WHITE ? KZ_SLOT_WHITE_RACK : KZ_SLOT_BLACK_RACK,
                           kz_hands_get_rack (self->hands, color));
      listen (self, kz_hands_get_rack (self->hands, color), "dragged", on_dragged);
    }
  }
  listen (self, self->grid, "pointed", on_pointed);
  listen (self, self->grid, "activated", on_activated);
  listen (self, kz_board_get_animator (self->board), "step-shown", on_step_shown);
  listen (self, layout, "notify::narrow", follow_width);
  return self;
}
