/* The scoreboards: what each hand was worth in a round, and how the match stands. */
#ifndef UI_SCORES_H
#define UI_SCORES_H

#include "ui/model.h"

void update_scores(App *app);
void draw_round_scores(App *app);
void draw_match_scores(App *app);

#endif
