/* Every card of the deck. */
#ifndef UI_MENUS_GALLERY_H
#define UI_MENUS_GALLERY_H

#include "ui/navigation.h"

typedef struct {
    int page;
    Cards cards; /* one of each, and then NONE for the back */
} Gallery;

void update_gallery(Ui *ui, Gallery *gallery);

/* The deck may be baked again while it is being looked at. */
void settle_gallery(Ui *ui, Gallery *gallery);

void draw_gallery(const Ui *ui, const Gallery *gallery);

#endif
