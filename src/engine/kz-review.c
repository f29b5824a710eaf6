#include "kz-review.h"

/* `verdict` is from a search that had `played` as its rival. */
KzJudgement
kz_review_judge (KzColor mover, KzMove played, const KzVerdict *verdict)
{
  return (KzJudgement){
    .mover = mover,
    .played = played,
    .best = verdict->rival_score < verdict->score ? verdict->move : played,
    .score = verdict->score,
    .loss = verdict->score - verdict->rival_score,
    .exact = verdict->exact,
  };
}
