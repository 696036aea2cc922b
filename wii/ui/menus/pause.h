/* The pause screen, which is also the HOME menu and waits for a controller that has dropped out. */
#ifndef UI_MENUS_PAUSE_H
#define UI_MENUS_PAUSE_H

#include "ui/navigation.h"

void ask_for_replay(Ui *ui);
void update_pause(Ui *ui);
void draw_pause(const Ui *ui);

#endif
