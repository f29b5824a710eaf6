#include "kz-move-pointer.h"

#include <string.h>

static int
find_cell (const char *text, int index, const KzRules *rules)
{
  for (int cell = 0; cell < KZ_CELLS; cell++) {
    KzMoveText name = rules->format ((KzMove){ 0, cell });

    for (const char *found = text; (found = strstr (found, name.text)); found++) {
      const char *start = found;

      while (start > text && (start[-1] == '@' || g_ascii_isdigit (start[-1])))
        start--;
      if (text + index >= start && text + index < found + strlen (name.text))
        return cell;
    }
  }
  return KZ_OFF_BOARD;
}

/* The cell of the move that is written at a point of `widget`, in any label, or KZ_OFF_BOARD. */
int
kz_find_pointed_move (GtkWidget *widget, double x, double y, const KzRules *rules)
{
  GtkWidget *label = gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT);
  graphene_point_t point;
  int left, top, index;

  if (!GTK_IS_LABEL (label) ||
      !gtk_widget_compute_point (widget, label, &GRAPHENE_POINT_INIT (x, y), &point))
    return KZ_OFF_BOARD;
  gtk_label_get_layout_offsets (GTK_LABEL (label), &left, &top);
  if (!pango_layout_xy_to_index (gtk_label_get_layout (GTK_LABEL (label)),
                                 (point.x - left) * PANGO_SCALE, (point.y - top) * PANGO_SCALE,
                                 &index, NULL))
    return KZ_OFF_BOARD;
  return find_cell (gtk_label_get_text (GTK_LABEL (label)), index, rules);
}
