#include "platform/controllers/buttons.h"

enum {
    PUSHED = 55,
    CLING = 15,
};

int bound_buttons(const Binding *bindings, uint16_t held) {
    int buttons = 0;
    for (; bindings->pressed; bindings++)
        buttons |= held & bindings->pressed ? bindings->button : 0;
    return buttons;
}

int stick_button(Stick stick, int before) {
    static const Button ways[] = {BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT};
    const int reaches[] = {stick.y, -stick.y, -stick.x, stick.x};
    int button = 0, furthest = PUSHED;
    for (int way = 0; way < 4; way++) {
        int reach = reaches[way] + (before == (int)ways[way] ? CLING : 0);
        if (reach > furthest) {
            button = ways[way];
            furthest = reach;
        }
    }
    return button;
}
