#pragma once

#include "kz-options.h"

KzCommandFunc kz_run_replay;
KzCommandFunc kz_run_message;
KzCommandFunc kz_run_reply;
KzCommandFunc kz_run_move;
KzCommandFunc kz_run_analyse;
KzCommandFunc kz_run_match;
KzCommandFunc kz_run_games;
KzCommandFunc kz_run_export;
KzCommandFunc kz_run_import;
KzCommandFunc kz_run_solve;
KzCommandFunc kz_run_review;
KzCommandFunc kz_run_perft;
KzCommandFunc kz_run_puzzles;
KzCommandFunc kz_run_mcp;
