/* The settings screen: language, speed, time to react and volume. */
#ifndef UI_OPTIONS_H
#define UI_OPTIONS_H

#include "ui/model.h"

void update_options(App *app);
void draw_options(App *app);

#endif
