/* Every card of the deck. */
#ifndef UI_GALLERY_H
#define UI_GALLERY_H

#include "ui/model.h"

void update_gallery(App *app);
void draw_gallery(App *app);

#endif
