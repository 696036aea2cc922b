/* A Wii Remote: upright with its pointer, sideways, or with a Nunchuk or a Classic Controller. */
#ifndef CONTROLLERS_REMOTE_H
#define CONTROLLERS_REMOTE_H

#include "platform/controllers/buttons.h"
#include "platform/platform.h"

/* The pointer is followed this far beyond the picture, so that it does not flicker at the edge. */
enum {
    POINTER_MARGIN = 32,
};

/* As the remote sends them, read big-endian. */
enum {
    REMOTE_TWO = 0x0001,
    REMOTE_ONE = 0x0002,
    REMOTE_B = 0x0004,
    REMOTE_A = 0x0008,
    REMOTE_MINUS = 0x0010,
    REMOTE_HOME = 0x0080,
    REMOTE_LEFT = 0x0100,
    REMOTE_RIGHT = 0x0200,
    REMOTE_DOWN = 0x0400,
    REMOTE_UP = 0x0800,
    REMOTE_PLUS = 0x1000,
    REMOTE_BUTTONS = 0x1f9f,
};

typedef enum {
    ACCESSORY_NONE, /* or one that is of no use here */
    ACCESSORY_NUNCHUK,
    ACCESSORY_CLASSIC,
} Accessory;

/* In hundredths of a g: 100 when the left side, the near end or the buttons face up. */
typedef struct {
    int x, y, z;
} Gravity;

/* What a back end knows of a remote. */
typedef struct {
    bool connected;
    uint16_t buttons;
    Gravity gravity;
    Accessory accessory;
    uint16_t classic_buttons; /* as sent, read big-endian and inverted */
    Stick stick;
    bool pointing;
    int x, y; /* from the corner of the margin, in the picture's pixels */
} RemoteState;

typedef enum {
    GRIP_UNKNOWN, /* counts as upright */
    GRIP_UPRIGHT,
    GRIP_SIDEWAYS,
} Grip;

/* How it is being held. */
typedef struct {
    Grip grip;
    Grip leaning; /* the grip that the tilt suggests, and for how long it has */
    int leaning_for;
    uint16_t buttons;
    int stick;
} Hold;

/* Once a frame. `input` gives the time and the picture's width. */
Pad remote_pad(Hold *hold, const RemoteState *remote, const Input *input);

#endif
