/* What the table lays over itself to ask a human: the curtain, a combo's order and a colour. */
#ifndef UI_PROMPTS_H
#define UI_PROMPTS_H

#include "ui/model.h"

/* It hangs in front of the hand, and leaves the rest of the table to be seen. */
void draw_curtain(App *app);

/* The top card, then the combo in the order in which it will be laid. */
void draw_combo(App *app);

/* It takes the middle of the table, and leaves every seat and the hand in sight. */
void draw_color_picker(App *app);

#endif
