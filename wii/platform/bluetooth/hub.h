/* Four Wii Remotes behind one Bluetooth module. There is no hardware in this folder: a back end
 * hands in the packets that it reads and the time that passes, and takes the packets to write.
 * Nothing here waits, and nothing writes to the module's or a remote's lasting memory. */
#ifndef BLUETOOTH_HUB_H
#define BLUETOOTH_HUB_H

#include "platform/bluetooth/channels.h"
#include "platform/bluetooth/links.h"
#include "platform/bluetooth/reports.h"

/* From the console's own settings. */
typedef struct {
    Pairings pairings;
    int sensitivity;
    bool bar_on_top;
} RemoteSettings;

/* All that goes on over one link. */
typedef struct {
    bool live;
    Channels channels;
    Handshake handshake;
    Readings readings;
    int quiet_for;
} Remote;

typedef struct {
    Links links;
    Remote remotes[MAX_PADS];
    int sensitivity;
    bool bar_on_top;
    int turn;
    uint8_t early[PACKET_BYTES]; /* data that overtook the event which announces its link */
    int early_size;
} Hub;

void hub_start(Hub *hub, const RemoteSettings *settings);
void hub_tick(Hub *hub, int elapsed);

/* Each takes one read of its endpoint, which may hold several packets. */
void hub_take_events(Hub *hub, Packet read);
void hub_take_data(Hub *hub, Packet read);

/* Each writes the next packet to send, and gives its size or 0. */
int hub_next_command(Hub *hub, uint8_t out[PACKET_BYTES]);
int hub_next_data(Hub *hub, uint8_t out[PACKET_BYTES]);

RemoteState hub_read(Hub *hub, int player, int width);
void hub_rumble(Hub *hub, int player, bool rumble);
void hub_status(const Hub *hub, BluetoothStatus *status);

/* Hangs up on every remote, which switches it off, and then resets the module. */
void hub_stop(Hub *hub);
bool hub_has_stopped(const Hub *hub);

#endif
