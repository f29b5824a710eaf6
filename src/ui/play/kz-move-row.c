#include "kz-move-row.h"

#include "common/kz-widgets.h"
#include "kz-names.h"
#include "kz-quality.h"

struct _KzMoveRow {
  GtkListBoxRow parent_instance;

  GtkBox *lines, *remarks;
  GtkLabel *number, *stone, *cell, *effect, *outcome;
};

G_DEFINE_FINAL_TYPE (KzMoveRow, kz_move_row, GTK_TYPE_LIST_BOX_ROW)

/* The Cairo renderer goes through all text in the window for each frame, however small the change.
 * It skips a drawing that the change does not touch, so a row is made into one. */
static void
kz_move_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *parts = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t bounds;
  cairo_t *cr;

  GTK_WIDGET_CLASS (kz_move_row_parent_class)->snapshot (widget, parts);
  if (!(node = gtk_snapshot_free_to_node (parts)))
    return;
  gsk_render_node_get_bounds (node, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
}

static void
kz_move_row_class_init (KzMoveRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = kz_move_row_snapshot;
}

/* No text may widen its column. A screen reader has it all from the row's name. */
static GtkLabel *
add_column (GtkWidget *columns, int width, double xalign, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "width-request", width, "max-width-chars", 1, "ellipsize",
                    PANGO_ELLIPSIZE_END, "xalign", xalign, "hexpand", width == 0, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (css_class)
    gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (columns), label);
  return GTK_LABEL (label);
}

static void
kz_move_row_init (KzMoveRow *self)
{
  GtkWidget *columns = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->number = add_column (columns, 22, 1, "dim-label");
  self->stone = add_column (columns, 22, 0.5, "small-stone");
  self->cell = add_column (columns, 32, 0, NULL);
  self->effect = add_column (columns, 66, 0, NULL);
  self->outcome = add_column (columns, 0, 1, "dim-label");
  gtk_widget_add_css_class (columns, "numeric");
  self->lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (self->lines, columns);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (self->lines));
}

/* Plays the move at `index` in `position`. `appraisal` may be NULL. */
void
kz_move_row_show (KzMoveRow *self, const KzRecord *line, int index, KzPosition *position,
                  const KzAppraisal *appraisal)
{
  static const char *const grade_classes[] = { "success", "dim-label", "warning", "warning",
                                               "error" };
  KzColor color = position->to_move;
  KzMove move = line->moves[index];
  g_autofree char *number = g_strdup_printf ("%d", kz_record_move_number (line, index));
  g_autofree char *stone = g_strdup_printf ("%.0d", move.stone);
  g_autofree char *effect = NULL, *outcome = NULL, *verdict = NULL, *name = NULL;
  KzQuality grade =
      appraisal ? kz_quality_of_loss (kz_appraisal_get_loss (appraisal)) : KZ_QUALITY_GOOD;
  KzChain chain;

  line->rules->apply (position, move, &chain);
  if (appraisal) {
    g_autofree char *loss =
        kz_score_to_text (-kz_appraisal_get_loss (appraisal), kz_appraisal_is_exact (appraisal));

    effect =
        g_strdup_printf ("%s %s", kz_quality_mark (grade), grade == KZ_QUALITY_BEST ? "" : loss);
    outcome = kz_outlook_to_text (color, appraisal->played.score, appraisal->played.exact);
    verdict = g_strdup (kz_quality_name (grade));
  } else {
    effect = chain.n_steps > 0 ? g_strdup_printf ("↻ %d", kz_count_bits (kz_chain_turned (&chain)))
                               : g_strdup ("");
    outcome = g_strdup_printf ("%d–%d", kz_position_count (position, KZ_WHITE),
                               kz_position_count (position, KZ_BLACK));
    verdict = kz_describe_turning (&chain);
  }
  kz_set_text (self->number, number);
  kz_set_text (self->stone, stone);
  kz_set_class (self->stone, "black", color == KZ_BLACK);
  kz_set_text (self->cell, line->rules->format ((KzMove){ 0, move.cell }).text);
  if (!g_str_equal (gtk_label_get_text (self->effect), effect))
    gtk_widget_set_css_classes (GTK_WIDGET (self->effect),
                                (const char *[]){ appraisal ? grade_classes[grade] : NULL, NULL });
  kz_set_text (self->effect, effect);
  kz_set_text (self->outcome, outcome);
  name = g_strjoin (", ", number, kz_color_name (color), line->rules->format (move).text, verdict,
                    outcome, NULL);
  kz_set_name (self, name);
}

/* It is made when it is first asked for. */
GtkBox *
kz_move_row_get_remarks (KzMoveRow *self)
{
  if (!self->remarks) {
    self->remarks = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_add_css_class (GTK_WIDGET (self->remarks), "remarks");
    gtk_box_append (self->lines, GTK_WIDGET (self->remarks));
  }
  return self->remarks;
}
