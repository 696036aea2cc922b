/* What a Wii back end tells the benchmarks about its memory. The game does not use it. */
#ifndef PLATFORM_USAGE_H
#define PLATFORM_USAGE_H

#include <stdint.h>

typedef struct {
    uint32_t memory; /* bytes of MEM1 and MEM2 taken: program, static data, stacks and any heap */
    uint32_t stack;  /* the deepest that the main stack has been, in bytes */
} Usage;

void platform_usage(Usage *usage);

#endif
