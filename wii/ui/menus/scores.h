/* The scoreboards: what each hand was worth in a round, and how the match stands. */
#ifndef UI_MENUS_SCORES_H
#define UI_MENUS_SCORES_H

#include "ui/navigation.h"

void update_round_scores(Ui *ui);
void update_match_scores(Ui *ui);
void draw_round_scores(const Ui *ui);
void draw_match_scores(const Ui *ui);

#endif
