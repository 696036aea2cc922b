/* Rectangles, and placing the layout's boxes in them. */
#ifndef UI_KIT_RECTS_H
#define UI_KIT_RECTS_H

#include <stdbool.h>

#include "ui/kit/layout.h"

typedef struct {
    int x, y, width, height;
} Rect;

Rect place(Rect parent, const Box *box);

/* One of a box that is repeated, counting along each row. */
Rect place_nth(Rect parent, const Box *box, int number);

int middle_x(Rect area);
int middle_y(Rect area);
Rect centered(Rect area, int width, int height);
Rect moved(Rect area, int right, int down);
Rect narrowed(Rect area, int left, int right);

/* A band across `area`, starting `top` below its upper edge. */
Rect strip(Rect area, int top, int height);

/* One of `count` equal parts of `area`, side by side. */
Rect cell(Rect area, int number, int count, int gap);

/* `area` at `size` out of FULL, about its middle. */
Rect scaled(Rect area, int size);

Rect between(Rect start, Rect end, int part);

/* `area` moved `radius` away: straight up at angle 0, then clockwise. */
Rect orbit(Rect area, int angle, int radius);

bool contains(Rect area, int x, int y);

#endif
