/* The two small screens that only need an answer: a notice, and a question whose text is the
 * subject. */
#ifndef UI_MENUS_DIALOGS_H
#define UI_MENUS_DIALOGS_H

#include "ui/navigation.h"

void update_notice(Ui *ui);
void draw_notice(const Ui *ui);
void update_question(Ui *ui);
void draw_question(const Ui *ui);

#endif
