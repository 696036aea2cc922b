/* What one player holds. Player N has Wii Remote N or GameCube port N: the one last used. */
#ifndef CONTROLLERS_HOLDER_H
#define CONTROLLERS_HOLDER_H

#include "platform/controllers/remote.h"

/* What a back end knows of a GameCube controller. */
typedef struct {
    bool connected;
    uint16_t buttons; /* as it sends them */
    Stick stick;
} GamecubeState;

typedef enum {
    DEVICE_NONE,
    DEVICE_REMOTE,
    DEVICE_GAMECUBE,
} Device;

typedef struct {
    Device pressed; /* where a button was last pressed */
    Device in_use;
    Hold hold;
    int gamecube_stick;
    int rumble_left; /* milliseconds */
} Holder;

/* Once a frame. `input` gives the time and the picture's width. */
Pad holder_pad(Holder *holder, const RemoteState *remote, const GamecubeState *gamecube,
               const Input *input);

/* Once a frame, after holder_pad: whose motor should be running. `tick` starts a short rumble. */
Device holder_motor(Holder *holder, bool tick);

#endif
