/* Runs the remotes' code as a back end would, on orders that are a letter, two bytes of length and
 * that many bytes. living_room.py gives the orders, and the fuzzer garbles them. */
#ifndef TESTS_BLUETOOTH_SCRIPT_H
#define TESTS_BLUETOOTH_SCRIPT_H

#include <stdio.h>

#include "platform/bluetooth/packets.h"

enum {
    ORDER_HEADER_BYTES = 3,
};

/* Answers go to `out`, a line to an order. It aborts if the code sends anything harmful. */
void obey(int letter, Packet order, FILE *out);

#endif
