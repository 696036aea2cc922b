/* The standalone back end's SD driver, over an IOS whose every answer is RESULT.
 *     sd_driver RESULT DELIVERS    DELIVERS is 1 if a read fills its buffer
 * It prints the status of opening the card, and whether a read and a write succeeded. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/standalone/ios.h"
#include "platform/standalone/sd.h"

enum {
    READY_CARD = 0x110001, /* inserted, initialised and of high capacity */
};

static int result, delivers;

int ios_open(const char *path, int mode) {
    return path != NULL ? mode : -1;
}

int ios_close(int file) {
    return file;
}

int ios_ioctl(int file, int request, IosBuffer in, IosBuffer out) {
    (void)file, (void)request, (void)in;
    if (out.size > 0)
        *(uint32_t *)out.data = READY_CARD;
    return result;
}

int ios_ioctlv(int file, int request, const IosBuffer *buffers, int in_count, int out_count) {
    (void)file, (void)request, (void)in_count, (void)out_count;
    if (delivers && buffers[1].size > 0)
        memset(buffers[1].data, 0, buffers[1].size);
    return result;
}

int main(int argc, char **argv) {
    static _Alignas(32) uint8_t data[2 * SECTOR_BYTES];
    if (argc != 3)
        return 2;
    result = atoi(argv[1]);
    delivers = atoi(argv[2]);
    printf("%d", sd_open());
    printf(" %d", sd_read(0, 2, data));
    printf(" %d", sd_write(0, 2, data));
    return 0;
}
