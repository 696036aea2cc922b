/* Rectangles and easing, in integer arithmetic that C repeats exactly. */
#ifndef UI_MOTION_H
#define UI_MOTION_H

#include <stdbool.h>

#include "base/numbers.h"

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

/* The value `part` out of FULL of the way from `start` to `end`. */
int blend(int start, int end, int part);

/* How much of `length` has gone by, out of FULL. */
int progress(int age, int length);

/* Like `progress`, but quick at first and gentle at the end. */
int ease(int age, int length);

/* A size that springs from nothing to a little over FULL, and settles. */
int pop(int age, int length);

/* Near enough the sine, from -FULL to FULL, where FULL is also a full turn. */
int sine(int angle);

/* A value that swings between `low` and `high`. */
int pulse(int clock, int period, int low, int high);

/* The rectangle of this size with its middle at a point. */
Rect around(int x, int y, int width, int height);

int middle_x(Rect box);
int middle_y(Rect box);
Rect centered(Rect box, int width, int height);
Rect grown(Rect box, int margin);
Rect narrowed(Rect box, int left, int right);

/* A band across `box`, starting `top` below its upper edge. */
Rect strip(Rect box, int top, int height);

/* One of `count` equal parts of `box`, side by side. */
Rect cell(Rect box, int place, int count, int gap);

/* `box` at `size` out of FULL, about its middle. */
Rect scaled(Rect box, int size);

Rect between(Rect start, Rect end, int part);

/* `box` moved `radius` away: straight up at angle 0, then clockwise. */
Rect orbit(Rect box, int angle, int radius);

bool contains(Rect box, int x, int y);

#endif
