/* What a Wii back end tells the benchmarks about its memory and time. The game does not use it. */
#ifndef PLATFORM_USAGE_H
#define PLATFORM_USAGE_H

#include <stdint.h>

typedef struct {
    uint32_t memory; /* bytes of MEM1 and MEM2 taken: program, static data, stacks and any heap */
    uint32_t stack;  /* the deepest that the main stack has been, in bytes */
} Usage;

void platform_usage(Usage *usage);

/* The time spent so far on devices' answers, most of it during the wait for the TV. A back end that
 * does that work in interrupts cannot tell, and gives 0. */
uint64_t platform_device_microseconds(void);

#endif
