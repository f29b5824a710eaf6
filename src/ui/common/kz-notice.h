#pragma once

#include <adwaita.h>

/* A line of text with buttons, hidden until it has something to say. Unlike a toast it wraps, takes
 * several buttons and covers nothing that could be clicked. */
#define KZ_TYPE_NOTICE (kz_notice_get_type ())
G_DECLARE_FINAL_TYPE (KzNotice, kz_notice, KZ, NOTICE, GtkBox)

typedef enum {
  KZ_NOTICE_BRIEF,   /* goes by itself */
  KZ_NOTICE_LASTING, /* stays until it is dismissed or replaced */
  KZ_NOTICE_PROBLEM, /* as that, in a warning's colour */
  KZ_NOTICE_FAULT,   /* a problem that the player cannot dismiss */
} KzNoticeKind;

void kz_notice_show (KzNotice *self, KzNoticeKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void kz_notice_add_button (KzNotice *self, const char *label, const char *action);
const char *kz_notice_get_text (KzNotice *self);
void kz_notice_dismiss (KzNotice *self);
