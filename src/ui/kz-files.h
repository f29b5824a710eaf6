#pragma once

#include "kz-window.h"

void kz_files_open (KzWindow *window, GFile *file);
void kz_files_open_text (KzWindow *window, GBytes *text);
void kz_files_choose_and_open (KzWindow *window);
void kz_files_choose_and_save (KzWindow *window);
