/* Obeys the orders on its standard input. */
#include "script.h"

int main(void) {
    static uint8_t header[ORDER_HEADER_BYTES], bytes[65536];
    while (fread(header, sizeof header, 1, stdin) == 1) {
        size_t size = fread(bytes, 1, (size_t)two_bytes(header + 1), stdin);
        obey(header[0], (Packet){bytes, (int)size}, stdout);
    }
    return 0;
}
