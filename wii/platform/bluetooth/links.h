/* HCI connections, one for each player: who may call, and how much may be sent to each. */
#ifndef BLUETOOTH_LINKS_H
#define BLUETOOTH_LINKS_H

#include "platform/bluetooth/module.h"
#include "platform/bluetooth/pairings.h"

enum {
    DATA_HEADER_BYTES = 4,
};

typedef enum {
    LINK_FREE,
    LINK_CALLING,
    LINK_UP,
    LINK_CLOSING,
} LinkState;

typedef struct {
    LinkState state;
    uint8_t address[ADDRESS_BYTES]; /* kept when it is free, so that a remote gets its place back */
    int handle;
    int patience;  /* the time left for calling or closing */
    bool led;      /* the remote has stayed master, which would keep other remotes out */
    int in_flight; /* packets that the module holds for it */
    int stalled;   /* for how long the module has passed none of them on */
} Link;

typedef struct {
    Module module;
    Pairings pairings;
    Link list[MAX_PADS];
    int stray_for; /* for how long data has come on no link of ours */
    bool closing;  /* no more calls are taken */
    bool power_pressed;
} Links;

void links_take_event(Links *links, int code, Packet event);
void links_tick(Links *links, int elapsed);
bool links_have(const Links *links, LinkState state);
void close_link(Links *links, Link *link);

/* The player whose link a data packet came on, or NONE. */
int links_take_data(Links *links, const uint8_t header[DATA_HEADER_BYTES]);

bool link_has_room(const Links *links, const Link *link);

/* Writes the header of a data packet that is about to be sent. */
void link_send(Link *link, int size, uint8_t header[DATA_HEADER_BYTES]);

#endif
