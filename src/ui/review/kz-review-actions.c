#include "kz-review-actions.h"

#include "kz-line-view.h"

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer viewer)
{
  kz_review_back (kz_viewer_get_review (viewer));
}

static void
go_to_move (GSimpleAction *action, GVariant *index, gpointer viewer)
{
  kz_review_go_to (kz_viewer_get_review (viewer), g_variant_get_int32 (index));
}

static void
go_to_mistake (GSimpleAction *action, GVariant *parameter, gpointer viewer)
{
  KzReview *review = kz_viewer_get_review (viewer);

  kz_review_go_to (review, kz_review_find_mistake (review, NULL, kz_review_get_place (review)));
}

static void
play_out (GSimpleAction *action, GVariant *parameter, gpointer viewer)
{
  KzReview *review = kz_viewer_get_review (viewer);
  const KzAppraisal *appraisal = kz_review_get_appraisal (review);

  if (appraisal && appraisal->has_played)
    kz_review_play_out (review, &appraisal->played, KZ_LINE_VIEW_MOVES);
}

static void
drill (GSimpleAction *action, GVariant *parameter, gpointer viewer)
{
  kz_review_drill_next (kz_viewer_get_review (viewer));
}

static void
give_up (GSimpleAction *action, GVariant *parameter, gpointer viewer)
{
  KzDrill *present = kz_review_get_drill (kz_viewer_get_review (viewer));

  if (present)
    kz_drill_give_up (present);
}

static const GActionEntry actions[] = {
  { "back", go_back },
  { "review-move", go_to_move, "i" },
  { "next-mistake", go_to_mistake },
  { "play-out", play_out },
  { "drill", drill },
  { "give-up", give_up },
};

/* After any change. */
void
kz_review_actions_update (KzPage *page, KzViewer *viewer)
{
  KzReview *review = kz_viewer_get_review (viewer);
  gboolean has_mistakes = review && kz_review_find_mistake (review, NULL, -1) >= 0;

  for (const GActionEntry *entry = actions; entry < actions + G_N_ELEMENTS (actions); entry++) {
    gboolean needs_mistakes = entry->activate == go_to_mistake ||
                              (entry->activate == drill && review && !kz_review_get_drill (review));

    kz_page_enable_action (page, entry->name, needs_mistakes ? has_mistakes : review != NULL);
  }
  if (g_action_group_has_action (kz_page_get_actions (page), "export-grades"))
    kz_page_enable_action (page, "export-grades", review != NULL);
}

static void
on_review_changed (KzPage *page, GParamSpec *pspec, KzViewer *viewer)
{
  kz_review_actions_update (page, viewer);
}

void
kz_review_actions_add (KzPage *page, KzViewer *viewer)
{
  kz_page_add_actions (page, actions, G_N_ELEMENTS (actions), viewer);
  /* At once, since an action must not outlast the review. */
  g_signal_connect_object (viewer, "notify::review", G_CALLBACK (on_review_changed), page,
                           G_CONNECT_SWAPPED);
}
