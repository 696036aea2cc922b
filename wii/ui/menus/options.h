/* The settings screen: language, speed, time to react and volumes. */
#ifndef UI_MENUS_OPTIONS_H
#define UI_MENUS_OPTIONS_H

#include "ui/navigation.h"

void update_options(Ui *ui);
void draw_options(const Ui *ui);

#endif
