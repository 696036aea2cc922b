/* The small signs that pop up over a seat or the middle of the table as events are shown. */
#ifndef UI_SIGNS_H
#define UI_SIGNS_H

#include "ui/model.h"

void draw_sign(App *app);

#endif
