/* Setting up a match. */
#ifndef UI_MENUS_SETUP_H
#define UI_MENUS_SETUP_H

#include "ui/navigation.h"

void update_setup(Ui *ui);
void draw_setup(const Ui *ui);

#endif
