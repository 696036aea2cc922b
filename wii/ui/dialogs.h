/* The two small screens that only need an answer: a notice and a question. */
#ifndef UI_DIALOGS_H
#define UI_DIALOGS_H

#include "ui/model.h"

void update_notice(App *app);
void draw_notice(App *app);
void update_question(App *app);
void draw_question(App *app);

#endif
