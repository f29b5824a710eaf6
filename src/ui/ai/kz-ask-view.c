#include "kz-ask-view.h"

#include <glib/gi18n.h>

#include "common/kz-clipboard.h"
#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-signal.h"

struct _KzAskView {
  GtkBox parent_instance;

  KzAdviser *adviser;
  KzReview *review;
  gboolean with_answer;

  GtkEditable *words;
  GtkWidget *ask, *stop, *copy;
  GtkLabel *note, *problem, *answer;
};

G_DEFINE_FINAL_TYPE (KzAskView, kz_ask_view, GTK_TYPE_BOX)

static void
refresh (KzAskView *self)
{
  KzQuestion *question = kz_adviser_get_question (self->adviser, self->review);
  gboolean is_open = question && kz_question_is_open (question);
  const char *answer = question && self->with_answer ? kz_question_get_answer (question) : NULL;
  g_autofree char *model = kz_adviser_dup_model (self->adviser, self->review);
  g_autofree char *note =
      !model ? g_strdup (_ ("Ask copies this move’s analysis for a chat AI"))
             : g_strdup_printf (is_open  ? _ ("%s is answering…")
                                : answer ? _ ("%s says, and may be wrong:")
                                         : _ ("Ask sends this move’s analysis to %s"),
                                model);

  gtk_widget_set_visible (GTK_WIDGET (self), is_open || kz_adviser_can_explain (self->review));
  gtk_widget_set_visible (self->ask, !is_open);
  gtk_widget_set_visible (self->stop, is_open);
  gtk_widget_set_visible (self->copy, model && !is_open);
  kz_set_text (self->note, note);
  kz_show_text (self->problem, question ? kz_question_get_problem (question) : NULL);
  kz_show_text (self->answer, answer);
}

static void
on_question_changed (KzAskView *self)
{
  KzQuestion *question = kz_adviser_get_question (self->adviser, self->review);

  if (question && !kz_question_is_open (question))
    kz_announce (GTK_WIDGET (self),
                 kz_question_get_problem (question) ?: kz_question_get_answer (question));
  refresh (self);
}

static void
copy (KzAskView *self)
{
  g_autofree char *prompt = kz_adviser_can_explain (self->review)
                                ? kz_adviser_write_prompt (self->adviser, self->review,
                                                           gtk_editable_get_text (self->words))
                                : NULL;

  if (prompt)
    kz_clipboard_copy (KZ_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), KZ_TYPE_PAGE)), prompt,
                       _ ("Copied: paste it into any chat AI"));
}

static void
ask (KzAskView *self)
{
  g_autofree char *model = kz_adviser_dup_model (self->adviser, self->review);

  if (!model) {
    copy (self);
  } else if (kz_adviser_can_explain (self->review)) {
    kz_adviser_ask (self->adviser, self->review, gtk_editable_get_text (self->words));
    gtk_editable_set_text (self->words, "");
  }
}

static void
stop (KzAskView *self)
{
  kz_adviser_stop (self->adviser);
}

static void
kz_ask_view_dispose (GObject *object)
{
  g_clear_object (&KZ_ASK_VIEW (object)->adviser);
  g_clear_object (&KZ_ASK_VIEW (object)->review);
  G_OBJECT_CLASS (kz_ask_view_parent_class)->dispose (object);
}

static void
kz_ask_view_class_init (KzAskViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_ask_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/ai/kz-ask-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KzAskView, words);
  gtk_widget_class_bind_template_child (widget_class, KzAskView, ask);
  gtk_widget_class_bind_template_child (widget_class, KzAskView, stop);
  gtk_widget_class_bind_template_child (widget_class, KzAskView, copy);
  gtk_widget_class_bind_template_child (widget_class, KzAskView, note);
  gtk_widget_class_bind_template_child (widget_class, KzAskView, problem);
  gtk_widget_class_bind_template_child (widget_class, KzAskView, answer);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, copy);
}

static void
kz_ask_view_init (KzAskView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kz_ask_view_new (KzGame *game, GSettings *settings)
{
  KzAskView *self = g_object_new (KZ_TYPE_ASK_VIEW, NULL);

  self->adviser = kz_adviser_new (game, settings);
  kz_listen (self->adviser, "notify::question", on_question_changed, self);
  return GTK_WIDGET (self);
}

/* After any change of the review. The answer stands among the moves, so it is shown here only
 * `with_answer`, where they are not. */
void
kz_ask_view_show (KzAskView *self, KzReview *review, gboolean with_answer)
{
  self->with_answer = with_answer;
  if (g_set_object (&self->review, review))
    kz_adviser_stop (self->adviser);
  refresh (self);
}
