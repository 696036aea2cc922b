/* The Wii Remotes: platform/bluetooth, joined to the console's module and its sensor bar.
 * It runs from ios_poll, and only radio_stop ever waits. */
#ifndef STANDALONE_RADIO_H
#define STANDALONE_RADIO_H

#include "platform/bluetooth/hub.h"

void radio_start(const RemoteSettings *settings);

/* Once a frame. */
void radio_read(RemoteState states[MAX_PADS], int width);

/* A bit for each remote whose motor is to run. */
void radio_rumble(int running);

void radio_status(BluetoothStatus *status);

/* Switches the remotes and the bar off. */
void radio_stop(void);

#endif
