/* From the lights that a remote's camera sees to a steady place on the TV. */
#ifndef BLUETOOTH_POINTER_H
#define BLUETOOTH_POINTER_H

#include "platform/controllers/remote.h"

enum {
    MOST_DOTS = 4,
    CAMERA_WIDTH = 1024,
    CAMERA_HEIGHT = 768,
};

/* In the camera's pixels, rightwards and upwards from the middle of its view. */
typedef struct {
    int x, y;
} Dot;

/* All zeros has seen nothing yet. */
typedef struct {
    Dot level;        /* the way that is really rightwards, by gravity */
    Dot left, right;  /* the sensor bar's two ends, as last seen or guessed */
    int fresh_for;    /* the time for which those still count */
    int doubtful_for; /* for how long they have looked unlike a bar */
    Dot aim;          /* the bar's middle with the roll undone, smoothed, in sixteenths */
} Pointer;

void pointer_tick(Pointer *pointer, int elapsed);
void pointer_see(Pointer *pointer, const Dot *dots, int count, Gravity gravity);

/* Sets `pointing`, `x` and `y`, for a picture of this width. */
void pointer_place(const Pointer *pointer, bool bar_on_top, int width, RemoteState *state);

#endif
