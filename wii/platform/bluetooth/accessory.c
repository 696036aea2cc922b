#include "platform/bluetooth/accessory.h"

/* The sticks serve only as D-pads, so their stored calibration, often wrong, is not needed. */
enum {
    NUNCHUK_MIDDLE = 128,
    NUNCHUK_REACH = 96,
    CLASSIC_MIDDLE = 32,
    CLASSIC_REACH = 26,
};

bool is_loose(const uint8_t bytes[ACCESSORY_BYTES]) {
    bool alike = bytes[0] == 0 || bytes[0] == 0xff;
    for (int i = 1; i < ACCESSORY_BYTES; i++)
        alike &= bytes[i] == bytes[0];
    return alike;
}

/* The first two bytes differ between models and makes. */
Accessory accessory_named(const uint8_t name[ACCESSORY_BYTES]) {
    if (name[2] != 0xa4 || name[3] != 0x20)
        return ACCESSORY_NONE;
    return name[5] == 0 ? ACCESSORY_NUNCHUK : name[5] == 1 ? ACCESSORY_CLASSIC : ACCESSORY_NONE;
}

static Stick stick_at(int x, int y, int middle, int reach) {
    return (Stick){(x - middle) * 100 / reach, (y - middle) * 100 / reach};
}

void read_accessory(RemoteState *state, const uint8_t bytes[ACCESSORY_BYTES]) {
    if (is_loose(bytes))
        return;
    if (state->accessory == ACCESSORY_NUNCHUK) {
        state->stick = stick_at(bytes[0], bytes[1], NUNCHUK_MIDDLE, NUNCHUK_REACH);
    } else if (state->accessory == ACCESSORY_CLASSIC) {
        state->stick = stick_at(bytes[0] & 63, bytes[1] & 63, CLASSIC_MIDDLE, CLASSIC_REACH);
        state->classic_buttons = (uint16_t)~(bytes[4] << 8 | bytes[5]);
    }
}
