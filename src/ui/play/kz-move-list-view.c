#include "kz-move-list-view.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "kz-explain.h"
#include "kz-names.h"
#include "kz-signal.h"

enum {
  NUMBER,
  MOVE,
  EFFECT,
  OUTCOME,
  N_COLUMNS
};

struct _KzMoveListView {
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkWidget *headings;
  gboolean selecting;
  gboolean has_scrolled;
  guint scroll_tick;
  double page_size;
};

G_DEFINE_FINAL_TYPE (KzMoveListView, kz_move_list_view, GTK_TYPE_BOX)

static guint chosen_signal;

static GtkWidget *
new_columns (void)
{
  static const int widths[N_COLUMNS] = { 28, 88, 70, 0 };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  /* No text may widen its column. A screen reader has it all from the row's name. */
  for (int column = 0; column < N_COLUMNS; column++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "width-request", widths[column],
                                  "max-width-chars", 1, "ellipsize", PANGO_ELLIPSIZE_END, "xalign",
                                  column == MOVE || column == EFFECT ? 0.0 : 1.0, "hexpand",
                                  column == OUTCOME, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class (box, "numeric");
  return box;
}

static void
set_texts (GtkWidget *columns, const char *const texts[N_COLUMNS], const char *effect_class)
{
  GtkWidget *label = gtk_widget_get_first_child (columns);

  for (int column = 0; column < N_COLUMNS; column++, label = gtk_widget_get_next_sibling (label)) {
    if (g_str_equal (gtk_label_get_text (GTK_LABEL (label)), texts[column]))
      continue;
    gtk_label_set_text (GTK_LABEL (label), texts[column]);
    if (column == EFFECT)
      gtk_widget_set_css_classes (label, (const char *[]){ effect_class, NULL });
  }
}

/* Plays the move at `index` in `position`. `finding` may be NULL. */
static void
fill_row (GtkListBoxRow *row, const KzRecord *line, int index, KzPosition *position,
          const KzFinding *finding, gboolean reviewed)
{
  static const char *const grade_classes[] = { "success", "dim-label", "warning", "warning",
                                               "error" };
  const char *side = kz_color_name (position->to_move);
  KzMoveText text = line->rules->format (line->moves[index]);
  g_autofree char *number = g_strdup_printf ("%d", kz_record_move_number (line, index));
  g_autofree char *move =
      g_strdup_printf ("%s %s",
                       (position->to_move == KZ_WHITE) !=
                               adw_style_manager_get_dark (adw_style_manager_get_default ())
                           ? "○"
                           : "●",
                       text.text);
  g_autofree char *effect = NULL, *outcome = NULL, *verdict = NULL, *name = NULL;
  KzGrade grade = finding ? kz_grade (finding->judgement.loss) : KZ_GRADE_GOOD;
  KzChain chain;

  line->rules->apply (position, line->moves[index], &chain);
  if (finding) {
    g_autofree char *loss = kz_format_value (-finding->judgement.loss, finding->judgement.exact);

    effect = g_strdup_printf ("%s %s", kz_grade_mark (grade), grade == KZ_GRADE_BEST ? "" : loss);
    outcome = kz_describe_outlook (finding->judgement.mover, finding->played.score,
                                   finding->played.exact);
    verdict = g_strdup (kz_grade_name (grade));
  } else {
    effect = chain.n_steps > 0 && !reviewed
                 ? g_strdup_printf ("%d", kz_count_bits (kz_chain_turned (&chain)))
                 : g_strdup ("");
    outcome = reviewed ? g_strdup ("")
                       : g_strdup_printf ("%d–%d", kz_position_count (position, KZ_WHITE),
                                          kz_position_count (position, KZ_BLACK));
    verdict = kz_describe_turning (&chain);
  }
  set_texts (gtk_list_box_row_get_child (row), (const char *[]){ number, move, effect, outcome },
             finding ? grade_classes[grade] : NULL);
  name = g_strjoin (", ", number, side, text.text, verdict, outcome, NULL);
  kz_set_name (row, name);
}

/* `analysis` may be NULL. */
void
kz_move_list_view_show (KzMoveListView *self, const KzRecord *line, KzAnalysis *analysis)
{
  KzPosition position = line->start;

  self->selecting = TRUE;
  set_texts (self->headings,
             (const char *[]){ "#", _ ("Move"), analysis ? _ ("Loss") : _ ("Turned"),
                               analysis ? _ ("After it") : _ ("Count") },
             NULL);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, line->n_moves));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int i = 0; i < line->n_moves; i++) {
    if (!gtk_list_box_get_row_at_index (self->list, i))
      gtk_list_box_append (self->list, new_columns ());
    fill_row (gtk_list_box_get_row_at_index (self->list, i), line, i, &position,
              analysis ? kz_analysis_get_finding (analysis, i) : NULL, analysis != NULL);
  }
  self->selecting = FALSE;
}

/* The selected row, or else the last; NULL if there is none. */
static GtkWidget *
find_present_row (KzMoveListView *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row ? GTK_WIDGET (row) : gtk_widget_get_last_child (GTK_WIDGET (self->list));
}

/* A new row has no place until the list is laid out. */
static gboolean
scroll_to_row (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  KzMoveListView *self = KZ_MOVE_LIST_VIEW (widget);
  GtkWidget *row = find_present_row (self);
  graphene_rect_t place;

  if (row && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (row && gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &place))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), place.origin.y,
                               place.origin.y + place.size.height);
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
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, index);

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
    g_signal_emit (self, chosen_signal, 0, gtk_list_box_row_get_index (row));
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

  widget_class->grab_focus = kz_move_list_view_grab_focus;
  chosen_signal = KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/play/kz-move-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzMoveListView, scroller);
  gtk_widget_class_bind_template_child (widget_class, KzMoveListView, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
kz_move_list_view_init (KzMoveListView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Its gliding falls behind quick steps, and would undo the list's own scrolling. */
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)),
                                    FALSE);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (on_page_resized), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmapped), NULL);
  self->headings = new_columns ();
  gtk_widget_add_css_class (self->headings, "headings");
  gtk_box_prepend (GTK_BOX (self), self->headings);
}
