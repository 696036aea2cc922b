#include "platform/standalone/ios.h"

#include <string.h>

#include "platform/platform.h"
#include "platform/standalone/cpu.h"

#define MAILBOX_OUT REG32(0xcd000000)
#define MAILBOX_FLAGS REG32(0xcd000004)
#define MAILBOX_IN REG32(0xcd000008)
#define INTERRUPT_FLAGS REG32(0xcd000030)
#define MAILBOX_INTERRUPT 0x40000000u

enum {
    SEND = 1,
    ACKNOWLEDGED = 2,
    REPLIED = 4,
    REPLY_TAKEN = 8,
    NOTIFY = 0x30,
};

enum {
    OPEN = 1,
    CLOSE = 2,
    READ = 3,
    IOCTL = 6,
    IOCTLV = 7,
};

enum {
    FILES = 32,
    TIMED_OUT = -1000,
    PATIENCE_MICROSECONDS = 5000000,
};

typedef struct {
    _Alignas(32) uint32_t command;
    int32_t result;
    int32_t file;
    uint32_t arguments[5];
} Message;

static Message call_message, event_message;
static _Alignas(32) uint32_t event_in[8], event_out[8];
static bool acknowledged, call_answered, event_answered;
static bool stuck; /* a call was never answered, so IOS may still hold its message */

static void poll_mailbox(void) {
    uint32_t flags = MAILBOX_FLAGS;
    if (flags & ACKNOWLEDGED) {
        MAILBOX_FLAGS = NOTIFY | ACKNOWLEDGED;
        INTERRUPT_FLAGS = MAILBOX_INTERRUPT;
        acknowledged = true;
    }
    if (flags & REPLIED) {
        uint32_t message = MAILBOX_IN;
        MAILBOX_FLAGS = NOTIFY | REPLIED;
        INTERRUPT_FLAGS = MAILBOX_INTERRUPT;
        MAILBOX_FLAGS = NOTIFY | REPLY_TAKEN;
        call_answered |= message == physical(&call_message);
        event_answered |= message == physical(&event_message);
    }
}

static bool await(const bool *flag) {
    uint64_t deadline = platform_microseconds() + PATIENCE_MICROSECONDS;
    while (!*flag && !stuck) {
        poll_mailbox();
        stuck = !*flag && platform_microseconds() > deadline;
    }
    return !stuck;
}

static bool send(Message *place, const Message *message) {
    if (stuck)
        return false;
    *place = *message;
    cache_flush(place, sizeof *place);
    acknowledged = false;
    MAILBOX_OUT = physical(place);
    MAILBOX_FLAGS = NOTIFY | SEND;
    return await(&acknowledged);
}

static int call(const Message *message, const IosBuffer *buffers, int count) {
    for (int i = 0; i < count; i++)
        cache_flush(buffers[i].data, buffers[i].size);
    call_answered = false;
    if (!send(&call_message, message) || !await(&call_answered))
        return TIMED_OUT;
    for (int i = 0; i < count; i++)
        cache_discard(buffers[i].data, buffers[i].size);
    cache_discard(&call_message, sizeof call_message);
    return call_message.result;
}

void ios_start(void) {
    MAILBOX_FLAGS = NOTIFY | REPLY_TAKEN;
    poll_mailbox();
    for (int file = 0; file < FILES; file++) /* whatever the loader left open */
        ios_close(file);
}

int ios_open(const char *path, int mode) {
    static _Alignas(32) char name[64];
    memcpy(name, path, strlen(path) + 1);
    return call(&(Message){OPEN, 0, 0, {physical(name), mode}}, &(IosBuffer){name, sizeof name}, 1);
}

int ios_close(int file) {
    return call(&(Message){CLOSE, 0, file, {0}}, NULL, 0);
}

int ios_read(int file, IosBuffer out) {
    return call(&(Message){READ, 0, file, {physical(out.data), out.size}}, &out, 1);
}

static Message ioctl_message(int file, int request, IosBuffer in, IosBuffer out) {
    return (Message){
        IOCTL, 0, file, {request, physical(in.data), in.size, physical(out.data), out.size}};
}

int ios_ioctl(int file, int request, IosBuffer in, IosBuffer out) {
    Message message = ioctl_message(file, request, in, out);
    return call(&message, (IosBuffer[]){in, out}, 2);
}

int ios_ioctlv(int file, int request, const IosBuffer *buffers, int in_count, int out_count) {
    static _Alignas(32) uint32_t vectors[IOS_MAX_BUFFERS + 1][2];
    for (int i = 0; i < in_count + out_count; i++) {
        vectors[i][0] = physical(buffers[i].data);
        vectors[i][1] = buffers[i].size;
    }
    cache_flush(vectors, sizeof vectors);
    Message message = {IOCTLV, 0, file, {request, in_count, out_count, physical(vectors)}};
    return call(&message, buffers, in_count + out_count);
}

void ios_await_event(int file, int request) {
    IosBuffer in = {event_in, sizeof event_in}, out = {event_out, sizeof event_out};
    Message message = ioctl_message(file, request, in, out);
    event_out[0] = 0;
    cache_flush(event_in, sizeof event_in);
    cache_flush(event_out, sizeof event_out);
    send(&event_message, &message);
}

bool ios_event(uint32_t *event) {
    poll_mailbox();
    if (!event_answered)
        return false;
    event_answered = false;
    cache_discard(event_out, sizeof event_out);
    *event = event_out[0];
    return true;
}
