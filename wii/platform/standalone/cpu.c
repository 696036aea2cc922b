#include "platform/standalone/cpu.h"

#include "platform/platform.h"

enum {
    LINE_BYTES = 32,
    MSR_INTERRUPTS = 0x8000,
};

static uint64_t time_base(void) {
    uint32_t high, low, again;
    do {
        __asm__ volatile("mftbu %0; mftb %1; mftbu %2" : "=r"(high), "=r"(low), "=r"(again));
    } while (high != again);
    return (uint64_t)high << 32 | low;
}

/* The time base counts at 60.75 MHz. */
uint64_t platform_microseconds(void) {
    return time_base() * 4 / 243;
}

void cpu_sleep(uint32_t microseconds) {
    uint64_t end = time_base() + microseconds * 61ull;
    while (time_base() < end) {
    }
}

void cpu_allow_interrupts(bool allowed) {
    uint32_t state;
    __asm__ volatile("mfmsr %0" : "=r"(state));
    state = allowed ? state | MSR_INTERRUPTS : state & ~(uint32_t)MSR_INTERRUPTS;
    __asm__ volatile("mtmsr %0" : : "r"(state) : "memory");
}

#define EACH_LINE(instruction, start, size)                                                        \
    do {                                                                                           \
        uintptr_t end = (uintptr_t)(start) + (size);                                               \
        for (uintptr_t line = (uintptr_t)(start) & -LINE_BYTES; line < end; line += LINE_BYTES)    \
            __asm__ volatile(instruction " 0, %0" : : "r"(line) : "memory");                       \
        __asm__ volatile("sync" : : : "memory");                                                   \
    } while (0)

void cache_flush(const void *start, uint32_t size) {
    EACH_LINE("dcbf", start, size);
}

void cache_discard(void *start, uint32_t size) {
    EACH_LINE("dcbi", start, size);
}

void cache_publish_code(const void *start, uint32_t size) {
    cache_flush(start, size);
    EACH_LINE("icbi", start, size);
    __asm__ volatile("isync");
}
