#include "kz-move-list-view.h"

#include "common/kz-widgets.h"
#include "kz-bubble.h"
#include "kz-move-row.h"
#include "kz-signal.h"

struct _KzMoveListView {
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkBox *opening;    /* what was said before the first move */
  GPtrArray *bubbles; /* one for each remark */
  GtkWidget *newest;  /* of those that show words, or NULL */
  char id[KZ_ID_SIZE];
  KzRecord line;
  int first, pointed;
  gboolean has_verdicts;
  gboolean selecting;
  gboolean has_scrolled;
  guint scroll_tick;
  double page_size;
};

G_DEFINE_FINAL_TYPE (KzMoveListView, kz_move_list_view, GTK_TYPE_BOX)

static guint chosen_signal, pointed_signal;

static void scroll_soon (KzMoveListView *self);

static KzMoveRow *
get_row (KzMoveListView *self, int index)
{
  return KZ_MOVE_ROW (gtk_list_box_get_row_at_index (self->list, index - self->first));
}

static void
add_remark (KzMoveListView *self, const KzGameDetails *details, const KzRemark *remark)
{
  GtkBox *box = remark->n_moves > self->first
                    ? kz_move_row_get_remarks (get_row (self, remark->n_moves - 1))
                    : self->opening;
  GtkWidget *bubble = kz_bubble_new (details, remark);

  if (remark->speaker != KZ_SPEAKER_REASONING)
    self->newest = bubble;
  gtk_box_append (box, bubble);
  g_ptr_array_add (self->bubbles, bubble);
}

/* Those that are there already stay, so that a long talk is not laid out anew with each move. */
static void
show_remarks (KzMoveListView *self, const KzGameDetails *details, GPtrArray *remarks)
{
  for (guint i = self->bubbles->len; i < remarks->len; i++) {
    const KzRemark *remark = remarks->pdata[i];

    add_remark (self, details, remark);
    g_object_set_data_full (self->bubbles->pdata[i], "said",
                            g_strconcat (remark->place, remark->text, NULL), g_free);
    scroll_soon (self);
  }
}

static void
drop_other_remarks (KzMoveListView *self, GPtrArray *remarks, gboolean all)
{
  guint n_same = 0;

  for (; !all && n_same < MIN (remarks->len, self->bubbles->len); n_same++) {
    const KzRemark *remark = remarks->pdata[n_same];
    g_autofree char *said = g_strconcat (remark->place, remark->text, NULL);

    if (!g_str_equal (said, g_object_get_data (self->bubbles->pdata[n_same], "said")))
      break;
  }
  while (self->bubbles->len > n_same) {
    GtkWidget *bubble = g_ptr_array_steal_index (self->bubbles, self->bubbles->len - 1);

    self->newest = NULL;
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (bubble)), bubble);
  }
}

/* Dealt moves are left out. `analysis` may be NULL. */
void
kz_move_list_view_show (KzMoveListView *self, const KzGameTree *tree, const KzGameDetails *details,
                        const KzRecord *line, KzAnalysis *analysis)
{
  g_autoptr (GPtrArray) remarks = kz_game_tree_list_remarks (tree, line);
  gboolean is_same_game = g_str_equal (self->id, details->id);
  /* In play, a move mostly adds its own row and changes no other. */
  int from =
      is_same_game && !analysis && !self->has_verdicts && kz_record_begins_with (line, &self->line)
          ? MAX (self->line.n_moves, details->n_dealt)
          : details->n_dealt;
  KzPosition position = kz_record_position (line, MIN (from, line->n_moves));

  self->selecting = TRUE;
  drop_other_remarks (self, remarks, !is_same_game);
  g_strlcpy (self->id, details->id, sizeof self->id);
  self->first = details->n_dealt;
  self->line = *line;
  self->has_verdicts = analysis != NULL;
  for (KzMoveRow *row; (row = get_row (self, MAX (line->n_moves, self->first)));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int i = from; i < line->n_moves; i++) {
    if (!get_row (self, i))
      gtk_list_box_append (self->list, g_object_new (KZ_TYPE_MOVE_ROW, NULL));
    kz_move_row_show (get_row (self, i), line, i, &position,
                      analysis ? kz_analysis_get_verdict (analysis, i) : NULL);
  }
  for (int i = self->first; i < line->n_moves; i++)
    kz_set_class (get_row (self, i), "undone", !analysis && i >= line->n_played);
  show_remarks (self, details, remarks);
  self->selecting = FALSE;
}

/* The selected row, or else the last; NULL if there is none. */
static GtkWidget *
find_present_row (KzMoveListView *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row ? GTK_WIDGET (row) : gtk_widget_get_last_child (GTK_WIDGET (self->list));
}

static void
bring_into_view (KzMoveListView *self, GtkWidget *part)
{
  graphene_rect_t place;

  if (part &&
      gtk_widget_compute_bounds (part, gtk_widget_get_parent (GTK_WIDGET (self->list)), &place))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), place.origin.y,
                               place.origin.y + place.size.height);
}

/* A new row has no place until the list is laid out. A long talk makes one higher than the page. */
static gboolean
scroll_to_row (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  KzMoveListView *self = KZ_MOVE_LIST_VIEW (widget);
  GtkWidget *row = find_present_row (self);
  GtkWidget *words =
      self->newest && (!row || gtk_widget_is_ancestor (self->newest, row)) ? self->newest : NULL;

  if ((row && gtk_widget_get_height (row) == 0) || (words && gtk_widget_get_height (words) == 0))
    return G_SOURCE_CONTINUE;
  bring_into_view (self, row);
  bring_into_view (self, words);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (KzMoveListView *self)
{
  if (!self->scroll_tick)
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_row, NULL, NULL);
}

/* The present row stays in view when the list loses room, unless the player scrolled away. */
static void
on_page_resized (KzMoveListView *self, GParamSpec *pspec, GtkAdjustment *adjustment)
{
  GtkWidget *row = find_present_row (self);
  double top = gtk_adjustment_get_value (adjustment);
  graphene_rect_t place;

  if (row && gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &place) &&
      place.origin.y >= top && place.origin.y < top + self->page_size)
    scroll_soon (self);
  self->page_size = gtk_adjustment_get_page_size (adjustment);
}

/* With an index that no move has, selects none. */
void
kz_move_list_view_select (KzMoveListView *self, int index)
{
  GtkListBoxRow *row = index < self->first ? NULL : GTK_LIST_BOX_ROW (get_row (self, index));

  if (row == gtk_list_box_get_selected_row (self->list) && self->has_scrolled)
    return;
  self->has_scrolled = TRUE;
  self->selecting = TRUE;
  gtk_list_box_select_row (self->list, row);
  if (row && gtk_widget_get_focus_child (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (row));
  self->selecting = FALSE;
  scroll_soon (self);
}

static void
on_unmapped (KzMoveListView *self)
{
  self->has_scrolled = FALSE;
}

static void
on_row_selected (KzMoveListView *self, GtkListBoxRow *row)
{
  if (row && !self->selecting && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, chosen_signal, 0, self->first + gtk_list_box_row_get_index (row));
}

static void
point (KzMoveListView *self, int index)
{
  if (self->pointed != index)
    g_signal_emit (self, pointed_signal, 0, self->pointed = index);
}

static void
on_motion (KzMoveListView *self, double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->list, y);

  point (self, row ? self->first + gtk_list_box_row_get_index (row) : -1);
}

static void
on_leave (KzMoveListView *self)
{
  point (self, -1);
}

static void
kz_move_list_view_finalize (GObject *object)
{
  g_ptr_array_unref (KZ_MOVE_LIST_VIEW (object)->bubbles);
  G_OBJECT_CLASS (kz_move_list_view_parent_class)->finalize (object);
}

static gboolean
kz_move_list_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *row = find_present_row (KZ_MOVE_LIST_VIEW (widget));

  return row && gtk_widget_grab_focus (row);
}

static void
kz_move_list_view_class_init (KzMoveListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kz_move_list_view_finalize;
  widget_class->grab_focus = kz_move_list_view_grab_focus;
  chosen_signal = KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_INT);
  pointed_signal = KZ_SIGNAL_NEW (klass, "pointed", 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/play/kz-move-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzMoveListView, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzMoveListView, list);
  gtk_widget_class_bind_template_child (widget_class, KzMoveListView, opening);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
kz_move_list_view_init (KzMoveListView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->bubbles = g_ptr_array_new ();
  self->pointed = -1;
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (on_page_resized), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmapped), NULL);
}
