/* L2CAP on one link: the control and report channels, which the remote opens. */
#ifndef BLUETOOTH_CHANNELS_H
#define BLUETOOTH_CHANNELS_H

#include "platform/bluetooth/packets.h"

enum {
    FRAME_HEADER_BYTES = 4,
    LARGEST_PAYLOAD = 185,
    MOST_SIGNALS = 8,
};

typedef struct {
    int theirs;    /* the remote's number for it; 0 while it is closed */
    bool accepted; /* the remote has agreed to our settings */
    bool offered;  /* and has told its own */
    bool plain;    /* it refused our settings, so we ask for none */
    int patience;  /* the time until we ask again */
} Channel;

typedef struct {
    uint8_t size;
    uint8_t bytes[12];
} Signal;

/* All zeros is a new link. */
typedef struct {
    Channel list[2];
    Signal queue[MOST_SIGNALS];
    int first, count;
    int requests;
    uint8_t frame[FRAME_HEADER_BYTES + LARGEST_PAYLOAD]; /* which may come in parts */
    int frame_size;
} Channels;

bool channels_are_open(const Channels *channels);
void channels_tick(Channels *channels, int elapsed);

/* Takes a part of a frame. Gives the report that it completes, good until the next call, or an
 * empty packet. */
Packet channels_take(Channels *channels, bool first, Packet part);

/* These write a frame, and give its size; 0 if there is no signal to send. */
int channels_next_signal(Channels *channels, uint8_t *out);
int channels_wrap_report(const Channels *channels, Packet report, uint8_t *out);

#endif
