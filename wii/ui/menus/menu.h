/* The main menu. */
#ifndef UI_MENUS_MENU_H
#define UI_MENUS_MENU_H

#include "ui/navigation.h"

void enter_menu(Ui *ui);
void update_menu(Ui *ui);
void draw_menu(const Ui *ui);

#endif
