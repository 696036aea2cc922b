/* What a remote reports of its buttons, gravity, camera and accessory. */
#ifndef BLUETOOTH_REPORTS_H
#define BLUETOOTH_REPORTS_H

#include "platform/bluetooth/handshake.h"
#include "platform/bluetooth/pointer.h"

/* All zeros is a remote that has not reported yet. */
typedef struct {
    RemoteState state;
    Pointer pointer;
    int dots;
    uint16_t waking;                 /* the buttons that woke it, ignored until they are let go */
    uint16_t shown, classic_shown;   /* down in the last read */
    uint16_t tapped, classic_tapped; /* pressed since then */
    Gravity resting;                 /* where it was when it was last used */
    Dot resting_aim;
    int idle_for;
} Readings;

void readings_tick(Readings *readings, int elapsed);
void readings_take_report(Readings *readings, const Handshake *handshake, Packet report);

/* For a remote that has gone quiet, whose buttons must not stay down. */
void readings_let_go(Readings *readings);

/* A press shorter than the time between two reads still shows in one. */
RemoteState read_readings(Readings *readings, bool bar_on_top, int width);

#endif
