#pragma once

#include "kz-client.h"
#include "kz-game.h"

/* One request for words, and no move, to a model of the settings. It is sent when it is made, and
 * cancelled when it is let go. Emits ended () once, and never before it has been returned. */
#define KZ_TYPE_QUESTION (kz_question_get_type ())
G_DECLARE_FINAL_TYPE (KzQuestion, kz_question, KZ, QUESTION, GObject)

KzQuestion *kz_question_new (GSettings *settings, KzColor setup, const char *prompt);
gboolean kz_question_is_open (KzQuestion *self);
const char *kz_question_get_problem (KzQuestion *self);
const char *kz_question_get_answer (KzQuestion *self);
KzProgress kz_question_watch (KzQuestion *self, int *elapsed_ms);
void kz_question_write_down (KzQuestion *self, KzGame *game, const KzRecord *line,
                             KzSpeaker speaker);

char *kz_progress_dup_reasoning (const KzProgress *progress);
