/* One remark among the moves. Its words are never markup. */

#include "kz-bubble.h"

#include <glib/gi18n.h>

#include "kz-names.h"

static GtkWidget *
new_words (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, NULL);
}

/* A hidden label is not laid out, so long reasoning costs nothing until it is opened. */
static GtkWidget *
new_fold (const char *reasoning)
{
  GtkWidget *fold = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *words = new_words (reasoning);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Reasoning"), "halign", GTK_ALIGN_START,
                    "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  g_object_bind_property (button, "active", words, "visible", G_BINDING_SYNC_CREATE);
  gtk_widget_add_css_class (fold, "reasoning");
  gtk_box_append (GTK_BOX (fold), button);
  gtk_box_append (GTK_BOX (fold), words);
  return fold;
}

GtkWidget *
kz_bubble_new (const KzGameDetails *details, const KzRemark *remark)
{
  GtkWidget *bubble;
  const char *speaker;

  if (remark->speaker == KZ_SPEAKER_REASONING)
    return new_fold (remark->text);
  speaker = remark->speaker == KZ_SPEAKER_COMMENT ? _ ("Comment")
            : remark->speaker == KZ_SPEAKER_ADVISER
                ? _ ("The model")
                : kz_side_name (details, (KzColor) remark->speaker);
  bubble = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (bubble),
                  g_object_new (GTK_TYPE_LABEL, "label", speaker, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){ "caption-heading", "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (bubble), new_words (remark->text));
  gtk_widget_add_css_class (bubble, "remark");
  return bubble;
}
