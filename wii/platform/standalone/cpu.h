/* The processor: its clock, caches and interrupts, and the way to the hardware's registers. */
#ifndef STANDALONE_CPU_H
#define STANDALONE_CPU_H

#include <stdbool.h>
#include <stdint.h>

#define REG16(address) (*(volatile uint16_t *)(address))
#define REG32(address) (*(volatile uint32_t *)(address))

static inline uint32_t physical(const void *address) {
    return (uintptr_t)address & 0x1fffffff;
}

/* Puts a static variable, which starts as zeros, on a 32-byte line of the second memory. */
#define IN_MEM2 __attribute__((section(".bss_mem2"), aligned(32)))

static inline bool is_mem2(const void *address) {
    return physical(address) >= 0x10000000;
}

void cpu_sleep(uint32_t microseconds);
void cpu_allow_interrupts(bool allowed);

/* Before another chip reads memory, and after it has written it. Whole lines of 32 bytes. */
void cache_flush(const void *start, uint32_t size);
void cache_discard(void *start, uint32_t size);

/* Makes instructions that were just written safe to run. */
void cache_publish_code(const void *start, uint32_t size);

/* Logs a line that starts with "fault", shows it on the TV, and leaves. */
_Noreturn void fail(const char *line);
void check_stack(void);

#endif
