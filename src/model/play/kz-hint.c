#include "kz-hint.h"

#include <glib/gi18n-lib.h>

#include "kz-appraise.h"
#include "kz-comment.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-worker.h"

#define THINKING_MS 800
/* The opponent waits for it. */
#define COACHING_MS 450
#define N_LINES 3

struct _KzHint {
  GObject parent_instance;

  KzAppraisal appraisal;
  GCancellable *search;
};

G_DEFINE_FINAL_TYPE (KzHint, kz_hint, G_TYPE_OBJECT)

static GParamSpec *appraisal_property;

static void
appraise (gpointer data, GCancellable *cancellable, GError **error)
{
  KzAppraisal *appraisal = data;

  kz_appraise (appraisal, appraisal->has_played ? COACHING_MS : THINKING_MS,
               &(KzMeans){ cancellable });
}

static void
on_appraised (gpointer self, gpointer appraisal, const GError *error)
{
  KZ_HINT (self)->appraisal = *(KzAppraisal *) appraisal;
  g_object_notify_by_pspec (self, appraisal_property);
}

static void
kz_hint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, (gpointer) kz_hint_get_appraisal (KZ_HINT (object)));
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
  appraisal_property = KZ_POINTER_PROPERTY ("appraisal");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, appraisal_property);
}

static void
kz_hint_init (KzHint *self)
{
}

/* `played` is the move that was made in `position`, or NULL. */
KzHint *
kz_hint_new (const KzRules *rules, const KzPosition *position, const KzMove *played)
{
  KzHint *self = g_object_new (KZ_TYPE_HINT, NULL);

  kz_appraisal_init (&self->appraisal, rules, position, played);
  kz_work_start (&self->search,
                 (KzWork){ appraise, g_memdup2 (&self->appraisal, sizeof self->appraisal), g_free,
                           on_appraised, self });
  return self;
}

/* NULL until it is found. */
const KzAppraisal *
kz_hint_get_appraisal (KzHint *self)
{
  return self->appraisal.n_lines > 0 ? &self->appraisal : NULL;
}

/* The move that is advised now, or NULL. */
const KzMove *
kz_hint_get_move (KzHint *self)
{
  return kz_hint_get_appraisal (self) && !self->appraisal.has_played
             ? &self->appraisal.lines[0].move
             : NULL;
}

char *
kz_hint_describe (KzHint *self)
{
  const KzAppraisal *appraisal = kz_hint_get_appraisal (self);
  g_autofree char *move = NULL;

  if (!appraisal)
    return g_strdup (_ ("Looking for a good move…"));
  if (appraisal->has_played)
    return kz_verdict_to_text (appraisal->rules, &appraisal->played, appraisal->lines,
                               kz_appraisal_is_exact (appraisal));
  move = kz_valued_move_to_text (appraisal->rules, appraisal->lines);
  /* Translators: a side, and a move with its value. */
  return g_strdup_printf (_ ("Hint for %s: %s"), kz_color_name (appraisal->position.to_move), move);
}

/* NULL until it is found. */
char *
kz_hint_explain (KzHint *self)
{
  const KzAppraisal *appraisal = kz_hint_get_appraisal (self);
  g_auto (KzComment) comment = appraisal ? kz_comment_on (appraisal) : (KzComment){ 0 };
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autofree char *others = NULL;

  if (!appraisal)
    return NULL;
  if (appraisal->has_played)
    return g_strjoin ("\n", _ ("The coach has stopped the game: that was a blunder."),
                      comment.reason, NULL);
  for (int i = 1; i < MIN (appraisal->n_lines, N_LINES); i++) {
    g_autofree char *move = kz_valued_move_to_text (appraisal->rules, &appraisal->lines[i]);

    g_string_append_printf (moves, "%s%s", i > 1 ? "  ·  " : "", move);
  }
  others = moves->len > 0 ? g_strdup_printf (_ ("Next best: %s"), moves->str) : NULL;
  return comment.reason ? g_strjoin ("\n", comment.reason, others, NULL)
                        : g_steal_pointer (&others);
}
