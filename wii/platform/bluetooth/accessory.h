/* What is plugged into a remote. Its name and its state are six bytes each, unencrypted. */
#ifndef BLUETOOTH_ACCESSORY_H
#define BLUETOOTH_ACCESSORY_H

#include "platform/controllers/remote.h"

enum {
    ACCESSORY_BYTES = 6,
};

/* Whether the bytes are those of a plug that is half in. */
bool is_loose(const uint8_t bytes[ACCESSORY_BYTES]);

Accessory accessory_named(const uint8_t name[ACCESSORY_BYTES]);

/* Sets the stick and the Classic Controller's buttons, as `state->accessory` has them. */
void read_accessory(RemoteState *state, const uint8_t bytes[ACCESSORY_BYTES]);

#endif
