#include "kz-assist-chooser.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "kz-advice.h"

struct _KzAssistChooser {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkDropDown *degree;
};

G_DEFINE_FINAL_TYPE (KzAssistChooser, kz_assist_chooser, GTK_TYPE_BOX)

static char *
describe (KzAssistChooser *self, guint assist)
{
  if (assist == KZ_ASSIST_NONE)
    return g_strdup (_ ("The AI sees only the position."));
  if (assist == KZ_ASSIST_FACTS)
    return g_strdup (_ (
        "The AI also gets threats, safe moves, captures and some strategy. The engine does not help."));
  return g_strdup (_ ("The engine helps: the AI also gets a few good moves to choose from."));
}

static void
kz_assist_chooser_class_init (KzAssistChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KZ_RESOURCES "/play/kz-assist-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, KzAssistChooser, title);
  gtk_widget_class_bind_template_child (widget_class, KzAssistChooser, degree);
  gtk_widget_class_bind_template_callback (widget_class, describe);
}

static void
kz_assist_chooser_init (KzAssistChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The settings key whose enum is the seat's KzAssist. */
const char *
kz_assist_key (KzColor color)
{
  return color == KZ_WHITE ? "white-assist" : "black-assist";
}

void
kz_assist_chooser_bind (KzAssistChooser *self, GSettings *settings, KzColor color)
{
  const char *title = color == KZ_WHITE ? _ ("Help for White") : _ ("Help for Black");

  gtk_label_set_text (self->title, title);
  kz_drop_down_set_up (self->degree, title);
  kz_bind_choice (self->degree, settings, kz_assist_key (color));
}
