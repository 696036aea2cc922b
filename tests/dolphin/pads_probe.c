/* Logs what a back end reports of the controllers, with no game on top of it. HOME asks for a
 * rumble. */
#include "base/numbers.h"
#include "platform/platform.h"

static Media media;
static Frame frame;

static void log_pad(int index, const Pad *pad) {
    char line[] = "pad ???? ???? ???? ???? ???? ????";
    const int numbers[] = {index, pad->kind, pad->buttons, pad->pointing, pad->x, pad->y};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        for (int digit = 3, rest = numbers[i]; digit >= 0; digit--, rest /= 10)
            line[4 + 5 * i + digit] = (char)('0' + rest % 10);
    }
    platform_log(line);
}

static bool is_same(const Pad *a, const Pad *b) {
    return a->kind == b->kind && a->buttons == b->buttons && a->pointing == b->pointing &&
           a->x == b->x && a->y == b->y;
}

int main(int argc, char **argv) {
    static Input input;
    static Pad before[MAX_PADS];
    Console console;
    platform_start(argc, argv, &console);
    while (input.request == REQUEST_NOTHING) {
        platform_input(&input);
        frame.rumble = 0;
        for (int i = 0; i < MAX_PADS; i++) {
            if (!is_same(&input.pads[i], &before[i]))
                log_pad(i, &input.pads[i]);
            frame.rumble |= input.pads[i].buttons & ~before[i].buttons & BUTTON_HOME ? 1 << i : 0;
            before[i] = input.pads[i];
        }
        frame.width = input.width;
        platform_frame(&frame, &media);
        platform_show();
    }
    platform_exit(input.request);
}
