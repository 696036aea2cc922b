/* How much memory and stack the game has taken. */
#include "platform/usage.h"

#include <gccore.h>

enum {
    STACK_BYTES = 128 * 1024,
};

/* libogc's main stack ends here. It is part of the BSS, so it starts as zeros. */
extern uint32_t *__ppc_main_sp;

void platform_usage(Usage *usage) {
    const uint32_t *word = __ppc_main_sp - STACK_BYTES / sizeof *word;
    while (word < __ppc_main_sp && *word == 0) {
        word++;
    }
    usage->stack = (uintptr_t)__ppc_main_sp - (uintptr_t)word;

    /* All but what is left to allocate, out of MEM1 and the part of MEM2 that IOS gives up. */
    uint32_t whole = 0x01800000 + 0x03400000;
    usage->memory = whole - SYS_GetArena1Size() - SYS_GetArena2Size();
}
