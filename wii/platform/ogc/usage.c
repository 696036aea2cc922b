/* How much memory and stack the game has taken. */
#include "platform/usage.h"

#include <gccore.h>

#include "platform/ogc/ogc.h"

enum {
    STACK_WORDS = 128 * 1024 / 4,
    GUARD_WORDS = 256,
};

/* libogc's main stack ends here. It is part of the BSS, so it starts as zeros. */
extern uint32_t *__ppc_main_sp;

static int untouched_words(int most) {
    const uint32_t *bottom = __ppc_main_sp - STACK_WORDS;
    int count = 0;
    while (count < most && bottom[count] == 0) {
        count++;
    }
    return count;
}

bool stack_is_spent(void) {
    return untouched_words(GUARD_WORDS) < GUARD_WORDS;
}

void platform_usage(Usage *usage) {
    usage->stack = 4 * (STACK_WORDS - untouched_words(STACK_WORDS));

    /* All but what is left to allocate, out of MEM1 and the part of MEM2 that IOS gives up. */
    uint32_t whole = 0x01800000 + 0x03400000;
    usage->memory = whole - SYS_GetArena1Size() - SYS_GetArena2Size();
}

uint64_t platform_device_microseconds(void) {
    return 0;
}
