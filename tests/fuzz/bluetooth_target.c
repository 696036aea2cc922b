/* A recorded session with the remotes, garbled. */
#include "../bluetooth/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Packet script = {data, (int)size}, order;
    const uint8_t *header;
    obey('S', PACKET(3, 1), NULL);
    while (next_item(&script, ORDER_HEADER_BYTES, &header, &order))
        obey(header[0], order, NULL);
    return 0;
}
