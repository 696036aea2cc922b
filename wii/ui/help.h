/* Help for the current deck's cards, for the rules in force and for the controls. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "engine/cards.h"
#include "ui/model.h"

void list_topics(App *app);
void open_help(App *app);
void update_help(App *app);

/* The cards that stop a duel, as in "+2 +6 +10". */
const char *defence_list(const Face *face);

void draw_help(App *app);

#endif
