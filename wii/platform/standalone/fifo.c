#include "platform/standalone/fifo.h"

#include <string.h>

#include "platform/picture/gpu.h"
#include "platform/platform.h"
#include "platform/standalone/cpu.h"
#include "platform/standalone/gpu_registers.h"
#include "platform/standalone/ios.h"

/* The processor gathers what is stored here, and adds it to the ring 32 bytes at a time. */
#define PIPE_ADDRESS 0xcc008000
#define PIPE(type) (*(volatile type *)PIPE_ADDRESS)

#define READER(offset) REG16(0xcc000000 + (offset))
#define READER_CONTROL READER(0x02)
#define READER_CLEAR READER(0x04)
#define READER_COUNTERS READER(0x06)
#define PIXEL_SIGNALS REG16(0xcc00100a)
#define INTERRUPT_CAUSE REG32(0xcc003000)
#define WRITER_START REG32(0xcc00300c)
#define WRITER_END REG32(0xcc003010)
#define WRITER_AT REG32(0xcc003014)
#define WRITER_ABORT REG32(0xcc003018)

enum {
    READER_START = 0x20,
    READER_END = 0x24,
    READER_HIGH_MARK = 0x28,
    READER_LOW_MARK = 0x2c,
    READER_DISTANCE = 0x30,
    READER_WRITTEN = 0x34,
    READER_AT = 0x38,
};

enum {
    READ_AND_FOLLOW_WRITER = 0x11,
    BOTH_MARKS = 3,
    ENABLE_AND_CLEAR_SIGNALS = 15,
    FINISHED = 0x400,
    HID2_GATHER = 0x40000000,
    SIGNAL_FINISH = 2,
};

enum {
    LOAD_CP = 0x08,
    LOAD_XF = 0x10,
    FORGET_VERTICES = 0x48,
    LOAD_BP = 0x61,
    DRAW_QUADS = 0x80,
};

enum {
    RING_BYTES = 256 * 1024,
    VERTEX_BYTES = 20,
    /* Room for one more call's quads and their set-up, which is far less than as much again. */
    HIGH_MARK = RING_BYTES - 2 * 4 * GPU_MOST_QUADS * VERTEX_BYTES,
};

static _Alignas(32) uint8_t ring[RING_BYTES];
static uint32_t queued; /* bytes since the ring was last known to be empty */
static bool closed;

static void set_reader(int offset, uint32_t value) {
    READER(offset) = value & 0xffff;
    READER(offset + 2) = value >> 16;
}

/* Setting the pipe's address also empties it. */
static void start_gathering(void) {
    uint32_t hid2;
    __asm__ volatile("sync; mtspr 921, %0" : : "r"(physical((void *)PIPE_ADDRESS)) : "memory");
    __asm__ volatile("mfspr %0, 920" : "=r"(hid2));
    __asm__ volatile("mtspr 920, %0; isync" : : "r"(hid2 | HID2_GATHER) : "memory");
}

void fifo_stop(void) {
    READER_CONTROL = 0;
    WRITER_ABORT = 1;
    cpu_sleep(10);
    WRITER_ABORT = 0;
    cpu_sleep(10);
}

void fifo_start(void) {
    uint32_t start = physical(ring), end = start + RING_BYTES - 4;
    fifo_stop();
    cache_flush(ring, sizeof ring); /* or start-up's zeros could land on the commands later */
    WRITER_START = start;
    WRITER_END = end;
    WRITER_AT = start;
    set_reader(READER_START, start);
    set_reader(READER_END, end);
    set_reader(READER_HIGH_MARK, HIGH_MARK);
    set_reader(READER_LOW_MARK, RING_BYTES / 2);
    set_reader(READER_DISTANCE, 0);
    set_reader(READER_WRITTEN, start);
    set_reader(READER_AT, start);
    start_gathering();
    READER_CLEAR = BOTH_MARKS;
    READER_COUNTERS = 0;
    READER_CONTROL = READ_AND_FOLLOW_WRITER;
}

/* `size` is that of what follows the command's own byte. */
static void begin(uint8_t command, uint32_t size) {
    PIPE(uint8_t) = command;
    queued += 1 + size;
}

void fifo_cp(int number, uint32_t value) {
    begin(LOAD_CP, 5);
    PIPE(uint8_t) = (uint8_t)number;
    PIPE(uint32_t) = value;
}

void fifo_xf_block(int address, const void *words, uint32_t size) {
    begin(LOAD_XF, 4 + size);
    PIPE(uint32_t) = (size / 4 - 1) << 16 | address;
    for (uint32_t at = 0, word; at < size; at += 4) {
        memcpy(&word, (const uint8_t *)words + at, 4);
        PIPE(uint32_t) = word;
    }
}

void fifo_xf(int address, uint32_t value) {
    fifo_xf_block(address, &value, 4);
}

void fifo_bp(int number, uint32_t value) {
    begin(LOAD_BP, 4);
    PIPE(uint32_t) = (uint32_t)number << 24 | value;
}

void fifo_forget_vertices(void) {
    begin(FORGET_VERTICES, 0);
}

void gpu_draw(const Vertex *corners, int count) {
    begin(DRAW_QUADS, 2 + count * VERTEX_BYTES);
    PIPE(uint16_t) = (uint16_t)count;
    for (const Vertex *corner = corners; corner < corners + count; corner++) {
        PIPE(float) = corner->x;
        PIPE(float) = corner->y;
        PIPE(uint32_t) = corner->rgba;
        PIPE(float) = corner->s;
        PIPE(float) = corner->t;
    }
    if (queued > HIGH_MARK) { /* no interrupt stops the writer from lapping the reader */
        fifo_close();
        fifo_await();
    }
}

void fifo_close(void) {
    PIXEL_SIGNALS = ENABLE_AND_CLEAR_SIGNALS;
    __asm__ volatile("sync" : : : "memory");
    fifo_bp(BP_SIGNAL, SIGNAL_FINISH);
    for (int i = 0; i < 8; i++) /* empty commands, to push the last bytes out of the pipe */
        PIPE(uint32_t) = 0;
    __asm__ volatile("sync" : : : "memory");
    closed = true;
}

void fifo_await(void) {
    if (!closed)
        return;
    uint64_t deadline = platform_microseconds() + GPU_PATIENCE;
    while (!(INTERRUPT_CAUSE & FINISHED)) {
        if (platform_microseconds() > deadline)
            fail(GPU_FAULT);
        ios_poll();
    }
    PIXEL_SIGNALS = ENABLE_AND_CLEAR_SIGNALS;
    closed = false;
    queued = 0;
}
