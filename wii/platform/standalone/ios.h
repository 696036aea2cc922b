/* Calls to IOS, the system on the Wii's other processor. Many may wait at once, so a slow device
 * holds up no other. A negative result is a fault, unless the device says otherwise.
 *
 * Buffers start and end on 32-byte lines of their own, and are IOS's until the call has ended. */
#ifndef STANDALONE_IOS_H
#define STANDALONE_IOS_H

#include <stdbool.h>
#include <stdint.h>

#include "platform/standalone/cpu.h"

typedef struct {
    void *data;
    uint32_t size;
} IosBuffer;

enum {
    IOS_MAX_BUFFERS = 7,
};

/* Faults of our own, beside IOS's. */
enum {
    IOS_TIMED_OUT = -1000, /* this call, or an earlier one to its device that is still unanswered */
    IOS_TOO_MANY_CALLS = -1001,
    IOS_BAD_ARGUMENT = -1002,
};

/* One call at a time, and what came of it. It must not move while it is waiting. */
typedef struct IosCall {
    void (*on_end)(struct IosCall *call); /* optional; it may begin calls, but not wait for one */
    bool waiting;
    int result;
} IosCall;

void ios_start(void);

/* Keeps every device going: takes the answers, runs `on_end`, and sends the calls that are next.
 * Any wait of more than a millisecond should call it over and over. */
void ios_poll(void);

/* Whether ios_poll has work. Dolphin skips ahead through a loop that only reads, as this does. */
static inline bool ios_has_mail(void) {
    return REG32(0xcd000004) & 6;
}

/* These return at once. Their buffers must be IN_MEM2: the radios' drivers garble any other. A call
 * that cannot begin is left not waiting, with the fault as its result, and `on_end` is not run.
 * `path` must last as long as the file is open. */
void ios_begin_open(IosCall *call, const char *path, int mode);
void ios_begin_close(IosCall *call, int file);
void ios_begin_ioctl(IosCall *call, int file, int request, IosBuffer in, IosBuffer out);

/* Any of the buffers may be written, whichever side of `in_count` it is on. */
void ios_begin_ioctlv(IosCall *call, int file, int request, const IosBuffer *buffers, int in_count,
                      int out_count);

/* Polls until the call ends, and gives its result. If time runs out the call is abandoned, and its
 * device, alone, is refused new calls until it has answered. */
int ios_finish(IosCall *call, uint32_t microseconds);

/* These begin a call and give it five seconds to finish. Their buffers may be in either memory. */
int ios_open(const char *path, int mode);
int ios_close(int file);
int ios_read(int file, IosBuffer out);
int ios_ioctl(int file, int request, IosBuffer in, IosBuffer out);
int ios_ioctlv(int file, int request, const IosBuffer *buffers, int in_count, int out_count);

#endif
