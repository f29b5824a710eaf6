#include "kz-line-view.h"

#include "common/kz-widgets.h"
#include "kz-lines.h"
#include "kz-names.h"
#include "kz-signal.h"

struct _KzLineView {
  GtkBox parent_instance;

  GtkLabel *title;
  struct {
    GtkWidget *button;
    GtkLabel *stone, *cell;
  } moves[KZ_LINE_VIEW_MOVES];
};

G_DEFINE_FINAL_TYPE (KzLineView, kz_line_view, GTK_TYPE_BOX)

static guint pointed_signal, chosen_signal;

static void
emit_for (GtkWidget *button, guint signal)
{
  KzLineView *self = KZ_LINE_VIEW (gtk_widget_get_ancestor (button, KZ_TYPE_LINE_VIEW));

  for (int i = 0; i < KZ_LINE_VIEW_MOVES; i++) {
    if (self->moves[i].button == button)
      g_signal_emit (self, signal, 0, i + 1);
  }
}

static void
on_clicked (GtkWidget *button)
{
  emit_for (button, chosen_signal);
}

static void
on_entered (GtkEventController *controller)
{
  emit_for (gtk_event_controller_get_widget (controller), pointed_signal);
}

static void
on_left (KzLineView *self)
{
  g_signal_emit (self, pointed_signal, 0, 0);
}

static void
kz_line_view_class_init (KzLineViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "lineview");
  pointed_signal = KZ_SIGNAL_NEW (klass, "pointed", 1, G_TYPE_INT);
  chosen_signal = KZ_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_INT);
}

static void
watch (KzLineView *self, GtkWidget *button, GtkEventController *controller)
{
  g_signal_connect (controller, "enter", G_CALLBACK (on_entered), NULL);
  kz_listen (controller, "leave", on_left, self);
  gtk_widget_add_controller (button, controller);
}

static void
kz_line_view_init (KzLineView *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->title =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                    (const char *[]){ "caption", "dim-label", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
  gtk_box_append (GTK_BOX (self), row);
  for (int i = 0; i < KZ_LINE_VIEW_MOVES; i++) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE,
                                      "focus-on-click", FALSE, NULL);

    self->moves[i].button = button;
    self->moves[i].stone = g_object_new (GTK_TYPE_LABEL, "width-request", 22, "css-classes",
                                         (const char *[]){ "small-stone", NULL }, NULL);
    self->moves[i].cell = GTK_LABEL (gtk_label_new (NULL));
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->moves[i].stone));
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->moves[i].cell));
    g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);
    watch (self, button, gtk_event_controller_motion_new ());
    watch (self, button, gtk_event_controller_focus_new ());
    gtk_box_append (GTK_BOX (row), button);
  }
}

/* With no `line`, it is hidden. The first `n_marked` moves are those on the board. */
void
kz_line_view_show (KzLineView *self, const char *title, const KzAppraisal *appraisal,
                   const KzLine *line, int n_marked)
{
  KzPosition position;

  gtk_widget_set_visible (GTK_WIDGET (self), line != NULL);
  if (!line)
    return;
  position = appraisal->position;
  kz_set_text (self->title, title);
  for (int i = 0; i < KZ_LINE_VIEW_MOVES; i++) {
    KzMove move = kz_line_move (line, MIN (i, kz_line_length (line) - 1));
    g_autofree char *stone = g_strdup_printf ("%.0d", move.stone);
    g_autofree char *name = g_strjoin (", ", title, kz_color_name (position.to_move),
                                       appraisal->rules->format (move).text, NULL);

    gtk_widget_set_visible (self->moves[i].button, i < kz_line_length (line));
    if (i >= kz_line_length (line))
      continue;
    kz_set_text (self->moves[i].stone, stone);
    kz_set_class (self->moves[i].stone, "black", position.to_move == KZ_BLACK);
    kz_set_text (self->moves[i].cell, appraisal->rules->format ((KzMove){ 0, move.cell }).text);
    kz_set_class (self->moves[i].button, "marked", i < n_marked);
    kz_set_name (self->moves[i].button, name);
    appraisal->rules->apply (&position, move, NULL);
  }
}
