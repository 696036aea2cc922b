/* The main menu. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/model.h"

void step_deck(App *app, int step);
void update_menu(App *app);
void draw_menu(App *app);

#endif
