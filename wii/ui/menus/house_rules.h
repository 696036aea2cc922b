/* The table of options, a row for each, with a line that explains it. */
#ifndef UI_MENUS_HOUSE_RULES_H
#define UI_MENUS_HOUSE_RULES_H

#include "ui/navigation.h"

typedef struct {
    int page;
} HouseRulesPage;

void update_house_rules(Ui *ui, HouseRulesPage *house_rules);
void draw_house_rules(const Ui *ui, const HouseRulesPage *house_rules);

#endif
