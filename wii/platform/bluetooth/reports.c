#include "platform/bluetooth/reports.h"

#include "base/numbers.h"
#include "platform/bluetooth/accessory.h"

enum {
    BUTTONS_REPORT = 0x30, /* all that it sends until it is set up */
    GRAVITY_AT = 3,
    DOTS_AT = 6,
    ACCESSORY_AT = 16,
};

/* Less than these is a remote lying on the table. */
enum {
    MOVED_GRAVITY = 30,
    MOVED_AIM = 256,
};

void readings_tick(Readings *readings, int elapsed) {
    pointer_tick(&readings->pointer, elapsed);
    readings->idle_for += elapsed;
}

void readings_let_go(Readings *readings) {
    readings->state.buttons = readings->state.classic_buttons = 0;
    readings->state.stick = (Stick){0, 0};
}

static Gravity read_gravity(const Handshake *handshake, const uint8_t *bytes) {
    int axes[3];
    for (int i = 0; i < 3; i++)
        axes[i] = (bytes[i] - handshake->weightless[i]) * 100 /
                  (handshake->one_g[i] - handshake->weightless[i]);
    return (Gravity){axes[0], axes[1], axes[2]};
}

/* Two dots share five bytes, the middle one holding their top bits. No dot is all ones. */
static int read_dots(const uint8_t *bytes, Dot dots[MOST_DOTS]) {
    int count = 0;
    for (int i = 0; i < MOST_DOTS; i++) {
        const uint8_t *pair = bytes + i / 2 * 5, *low = pair + i % 2 * 3;
        int high = pair[2] >> (i % 2 ? 0 : 4);
        int x = low[0] | (high & 3) << 8, y = low[1] | (high >> 2 & 3) << 8;
        if (y < CAMERA_HEIGHT)
            dots[count++] = (Dot){x - CAMERA_WIDTH / 2, y - CAMERA_HEIGHT / 2};
    }
    return count;
}

static void take_full_report(Readings *readings, const Handshake *handshake, const uint8_t *bytes) {
    RemoteState *state = &readings->state;
    Dot dots[MOST_DOTS];
    state->gravity = read_gravity(handshake, bytes + GRAVITY_AT);
    readings->dots = camera_is_ready(handshake) ? read_dots(bytes + DOTS_AT, dots) : 0;
    pointer_see(&readings->pointer, dots, readings->dots, state->gravity);
    state->accessory = handshake->accessory;
    if (accessory_is_ready(handshake))
        read_accessory(state, bytes + ACCESSORY_AT);
}

static void note_use(Readings *readings) {
    const RemoteState *state = &readings->state;
    Gravity now = state->gravity, before = readings->resting;
    Dot aim = readings->pointer.aim, aimed = readings->resting_aim;
    int turned =
        magnitude(now.x - before.x) + magnitude(now.y - before.y) + magnitude(now.z - before.z);
    bool moved = turned > MOVED_GRAVITY ||
                 magnitude(aim.x - aimed.x) + magnitude(aim.y - aimed.y) > MOVED_AIM;
    if (moved || state->buttons || state->classic_buttons || stick_button(state->stick, 0)) {
        readings->resting = now;
        readings->resting_aim = aim;
        readings->idle_for = 0;
    }
}

void readings_take_report(Readings *readings, const Handshake *handshake, Packet report) {
    bool full = report.bytes[0] == FULL_REPORT && report.size >= LONGEST_REPORT;
    if (!full && (report.bytes[0] != BUTTONS_REPORT || report.size < 3))
        return;
    RemoteState *state = &readings->state;
    uint16_t buttons = (report.bytes[1] << 8 | report.bytes[2]) & REMOTE_BUTTONS;
    readings->waking = state->connected ? readings->waking & buttons : buttons;
    readings_let_go(readings);
    state->connected = true;
    state->buttons = buttons & ~readings->waking;
    if (full)
        take_full_report(readings, handshake, report.bytes);
    readings->tapped |= state->buttons & ~readings->shown;
    readings->classic_tapped |= state->classic_buttons & ~readings->classic_shown;
    note_use(readings);
}

RemoteState read_readings(Readings *readings, bool bar_on_top, int width) {
    RemoteState state = readings->state;
    readings->shown = state.buttons |= readings->tapped;
    readings->classic_shown = state.classic_buttons |= readings->classic_tapped;
    readings->tapped = readings->classic_tapped = 0;
    pointer_place(&readings->pointer, bar_on_top, width, &state);
    return state;
}
