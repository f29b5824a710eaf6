#include "kz-hint.h"

#include <glib/gi18n-lib.h>

#include "kz-explain.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-thinker.h"

#define THINKING_MS 800
#define N_LINES 3

struct _KzHint {
  GObject parent_instance;

  const KzRules *rules;
  KzPosition position;
  GCancellable *search;
  KzLine lines[N_LINES];
  int n_lines;
};

G_DEFINE_FINAL_TYPE (KzHint, kz_hint, G_TYPE_OBJECT)

static GParamSpec *move_property;

static void
on_report (gpointer data, const KzReport *report, gboolean final)
{
  KzHint *self = data;

  if (!final)
    return;
  for (; self->n_lines < MIN (report->n_lines, N_LINES); self->n_lines++)
    self->lines[self->n_lines] = report->lines[self->n_lines];
  g_object_notify_by_pspec (data, move_property);
}

static void
kz_hint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, (gpointer) kz_hint_get_move (KZ_HINT (object)));
}

static void
kz_hint_dispose (GObject *object)
{
  kz_cancel (&KZ_HINT (object)->search);
  G_OBJECT_CLASS (kz_hint_parent_class)->dispose (object);
}

static void
kz_hint_class_init (KzHintClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_hint_dispose;
  G_OBJECT_CLASS (klass)->get_property = kz_hint_get_property;
  move_property = KZ_POINTER_PROPERTY ("move");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, move_property);
}

static void
kz_hint_init (KzHint *self)
{
}

KzHint *
kz_hint_new (const KzRules *rules, const KzPosition *position)
{
  KzHint *self = g_object_new (KZ_TYPE_HINT, NULL);

  self->rules = rules;
  self->position = *position;
  kz_analyse (&self->search, rules, position, &(KzQuery){ KZ_SCOPE_CELLS },
              kz_limits_for_time (THINKING_MS), on_report, self);
  return self;
}

/* NULL until it is found. */
const KzMove *
kz_hint_get_move (KzHint *self)
{
  return self->n_lines > 0 ? &self->lines[0].move : NULL;
}

char *
kz_hint_describe (KzHint *self)
{
  g_autofree char *move = NULL;

  if (self->n_lines == 0)
    return g_strdup (_ ("Looking for a good move…"));
  move = kz_describe_valued_move (self->rules, &self->lines[0]);
  /* Translators: a side, and a move with its value. */
  return g_strdup_printf (_ ("Hint for %s: %s"), kz_color_name (self->position.to_move), move);
}

/* Why the move is good, and the next best. NULL until it is found. */
char *
kz_hint_explain (KzHint *self)
{
  g_autofree char *reason = NULL, *others = NULL;
  g_autoptr (GString) moves = g_string_new (NULL);

  if (self->n_lines == 0)
    return NULL;
  reason = kz_explain_good_move (self->rules, &self->position, &self->lines[0]);
  for (int i = 1; i < self->n_lines; i++) {
    g_autofree char *move = kz_describe_valued_move (self->rules, &self->lines[i]);

    g_string_append_printf (moves, "%s%s", i > 1 ? "  ·  " : "", move);
  }
  others = moves->len > 0 ? g_strdup_printf (_ ("Next best: %s"), moves->str) : NULL;
  return g_strjoin ("\n", reason, others, NULL);
}
