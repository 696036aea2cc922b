/* Each seat's plate: its name, its card count and how near it is to elimination. */
#ifndef UI_SEATS_H
#define UI_SEATS_H

#include "ui/model.h"

void draw_seats(App *app);

#endif
