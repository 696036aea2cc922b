/* The console check: what the machine has found, so that one photo locates a failure.
 *
 * Its subject is CONTROL_CHECK if a player asked for it. Otherwise it came because no controller
 * had answered, and it leaves when one does. */
#ifndef UI_MENUS_CHECK_H
#define UI_MENUS_CHECK_H

#include "ui/navigation.h"

void update_check(Ui *ui);
void draw_check(const Ui *ui);

#endif
