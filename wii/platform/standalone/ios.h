/* Calls to IOS, the system on the Wii's other processor, by polling its mailbox.
 * Buffers start and end on 32-byte lines of their own. A negative result is a fault. */
#ifndef STANDALONE_IOS_H
#define STANDALONE_IOS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    void *data;
    uint32_t size;
} IosBuffer;

#define NO_BUFFER ((IosBuffer){0, 0})

enum {
    IOS_MAX_BUFFERS = 3,
};

void ios_start(void);
int ios_open(const char *path, int mode);
int ios_close(int file);
int ios_read(int file, IosBuffer out);
int ios_ioctl(int file, int request, IosBuffer in, IosBuffer out);

/* Any of the buffers may be written, whichever side of `in_count` it is on. */
int ios_ioctlv(int file, int request, const IosBuffer *buffers, int in_count, int out_count);

/* One call at a time may be left waiting for an event, whose first word `ios_event` then gives. */
void ios_await_event(int file, int request);
bool ios_event(uint32_t *event);

#endif
