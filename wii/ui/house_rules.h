/* The twelve options, each with a line that explains it. */
#ifndef UI_HOUSE_RULES_H
#define UI_HOUSE_RULES_H

#include "ui/model.h"

void step_rule(App *app, int option, int step);

/* How many options, the match's length aside, are not the deck's own. */
int changed_rules(const App *app);

const char *rule_value(const App *app, int option);
void update_house_rules(App *app);
void draw_house_rules(App *app);

#endif
