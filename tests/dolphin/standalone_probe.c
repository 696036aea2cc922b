/* Reports what the standalone back end tells a program. Pad 0's buttons make it misbehave. */
#include <string.h>

#include "platform/platform.h"
#include "session/library.h"

static Library library;
static Frame frame;

static void report(const char *name, uint32_t value) {
    char line[48];
    size_t length = strlen(name);
    memcpy(line, name, length);
    line[length++] = ' ';
    for (int shift = 28; shift >= 0; shift -= 4)
        line[length++] = "0123456789abcdef"[value >> shift & 15];
    line[length] = '\0';
    platform_log(line);
}

static void check_arithmetic(void) {
    volatile int64_t large = -123456789012345678, small = 9876543210;
    report("quotient", (uint32_t)(large / small));
    report("remainder", (uint32_t)(large % small));
    static char text[] = "0123456789abcdefghijklmnopqrstuvwxyz0123456789";
    volatile size_t size = 36;
    memmove(text + 4, text, size);
    memmove(text, text + 1, size);
    platform_log(text);
}

__attribute__((noinline)) static void overflow_stack(void) {
    volatile uint8_t deep[127 * 1024 + 512];
    for (unsigned i = 0; i < sizeof deep; i++)
        deep[i] = 0;
}

int main(int argc, char **argv) {
    static const char *const names[] = {"pad0", "pad1", "pad2", "pad3"};
    static uint32_t told[MAX_PADS];
    Console console;
    Input input;
    platform_start(argc, argv, &console);
    report("status", open_library(&library, builtin_pack, builtin_pack_size) ? library.status : 99);
    check_arithmetic();
    for (;;) {
        platform_input(&input);
        for (int i = 0; i < MAX_PADS; i++) {
            uint32_t state = (uint32_t)input.pads[i].kind << 16 | (uint32_t)input.pads[i].buttons;
            if (state != told[i])
                report(names[i], told[i] = state);
        }
        if (input.pads[0].buttons == (BUTTON_HOME | BUTTON_A))
            report("null", *(volatile uint32_t *)(uintptr_t)(argc > 99));
        if (input.pads[0].buttons == (BUTTON_HOME | BUTTON_B))
            overflow_stack();
        frame.width = input.width;
        platform_frame(&frame, &library.media);
        platform_show();
    }
}
