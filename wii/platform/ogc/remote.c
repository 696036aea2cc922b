/* A Wii Remote: upright with its pointer, sideways, or with a Nunchuk or a Classic Controller. */
#include <gccore.h>
#include <wiiuse/wpad.h>

#include "platform/ogc/buttons.h"
#include "platform/ogc/ogc.h"

enum {
    /* The pointer is followed this far beyond the picture, so that it does not flicker at the edge.
     */
    MARGIN = 32,
    TURN_MILLISECONDS = 500,
};

typedef enum {
    GRIP_UNKNOWN, /* counts as upright */
    GRIP_UPRIGHT,
    GRIP_SIDEWAYS,
} Grip;

typedef struct {
    Grip grip;
    Grip leaning; /* the grip that the tilt suggests, and for how long it has */
    int leaning_for;
} Hold;

static Hold holds[MAX_PADS];

static const Binding upright[] = {
    {WPAD_BUTTON_UP, BUTTON_UP},       {WPAD_BUTTON_DOWN, BUTTON_DOWN},
    {WPAD_BUTTON_LEFT, BUTTON_LEFT},   {WPAD_BUTTON_RIGHT, BUTTON_RIGHT},
    {WPAD_BUTTON_A, BUTTON_A},         {WPAD_BUTTON_B, BUTTON_B},
    {WPAD_BUTTON_1, BUTTON_ONE},       {WPAD_BUTTON_2, BUTTON_TWO},
    {WPAD_BUTTON_MINUS, BUTTON_MINUS}, {WPAD_BUTTON_PLUS, BUTTON_PLUS},
    {WPAD_BUTTON_HOME, BUTTON_HOME},   {0, 0},
};

static const Binding sideways[] = {
    {WPAD_BUTTON_RIGHT, BUTTON_UP},    {WPAD_BUTTON_LEFT, BUTTON_DOWN},
    {WPAD_BUTTON_UP, BUTTON_LEFT},     {WPAD_BUTTON_DOWN, BUTTON_RIGHT},
    {WPAD_BUTTON_2, BUTTON_A},         {WPAD_BUTTON_1, BUTTON_B},
    {WPAD_BUTTON_A, BUTTON_ONE},       {WPAD_BUTTON_B, BUTTON_TWO},
    {WPAD_BUTTON_MINUS, BUTTON_MINUS}, {WPAD_BUTTON_PLUS, BUTTON_PLUS},
    {WPAD_BUTTON_HOME, BUTTON_HOME},   {0, 0},
};

static const Binding classic[] = {
    {WPAD_CLASSIC_BUTTON_UP, BUTTON_UP},
    {WPAD_CLASSIC_BUTTON_DOWN, BUTTON_DOWN},
    {WPAD_CLASSIC_BUTTON_LEFT, BUTTON_LEFT},
    {WPAD_CLASSIC_BUTTON_RIGHT, BUTTON_RIGHT},
    {WPAD_CLASSIC_BUTTON_A, BUTTON_A},
    {WPAD_CLASSIC_BUTTON_B, BUTTON_B},
    {WPAD_CLASSIC_BUTTON_X, BUTTON_ONE},
    {WPAD_CLASSIC_BUTTON_Y, BUTTON_TWO},
    {WPAD_CLASSIC_BUTTON_MINUS | WPAD_CLASSIC_BUTTON_FULL_L, BUTTON_MINUS},
    {WPAD_CLASSIC_BUTTON_PLUS | WPAD_CLASSIC_BUTTON_FULL_R, BUTTON_PLUS},
    {WPAD_CLASSIC_BUTTON_HOME, BUTTON_HOME},
    {0, 0},
};

static void on_disconnect(s32 channel, u8 reason) {
    (void)channel;
    if (reason == WPAD_DISCON_POWER_OFF) {
        system_ask(REQUEST_POWER_OFF);
    }
}

/* libogc 3.1.0 takes an 18 KiB command queue for each of six devices from a heap of 64 KiB, so the
 * fourth remote gets none and crashes as it connects. The Makefile has the linker send start-up's
 * call through here, to make that heap big enough. The weak reference keeps this linking with a
 * libogc that has no such heap. */
void __real___lwp_wkspace_init(u32 size) __attribute__((weak));
void __wrap___lwp_wkspace_init(u32 size) {
    __real___lwp_wkspace_init(size + 192 * 1024);
}

void remote_start(void) {
    WPAD_Init();
    WPAD_SetDisconnectCallback(on_disconnect);
    for (int channel = 0; channel < MAX_PADS; channel++) {
        WPAD_SetVRes(channel, video_width() + 2 * MARGIN, SCREEN_HEIGHT + 2 * MARGIN);
    }
}

/* Only once the remote has connected. Asked for earlier, libogc sets the camera up twice in the
 * middle of its handshake, and in Dolphin then never finds an accessory that was already plugged
 * in.
 */
static void start_camera(int channel) {
    static bool started[MAX_PADS];
    if (!started[channel]) {
        started[channel] = true;
        WPAD_SetDataFormat(channel, WPAD_FMT_BTNS_ACC_IR);
    }
}

static int clamp(int value, int lowest, int highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

/* A cheap accessory may report no range at all. */
static int percent(int position, int lowest, int center, int highest) {
    int reach = position < center ? center - lowest : highest - center;
    return reach > 0 ? clamp((position - center) * 100 / reach, -100, 100) : 0;
}

static int joystick_button(const joystick_t *stick) {
    return stick_button(percent(stick->pos.x, stick->min.x, stick->center.x, stick->max.x),
                        percent(stick->pos.y, stick->min.y, stick->center.y, stick->max.y));
}

/* Tipping the buttons towards the face raises the remote's right side if it is held sideways, and
 * its far end if upright. Held level, the two grips feel the same to it. */
static Grip grip_by_tilt(const gforce_t *force) {
    float along = force->y < 0 ? -force->y : force->y;
    if (force->x < -0.4f && along < 0.3f) {
        return GRIP_SIDEWAYS;
    }
    return along > 0.5f && force->x > -0.3f ? GRIP_UPRIGHT : GRIP_UNKNOWN;
}

/* The grip never changes under a held button, which would turn into another. */
static void follow_grip(Hold *hold, const WPADData *data, int elapsed) {
    Grip leaning = grip_by_tilt(&data->gforce);
    hold->leaning_for = leaning == hold->leaning ? hold->leaning_for + elapsed : 0;
    hold->leaning_for = clamp(hold->leaning_for, 0, TURN_MILLISECONDS);
    hold->leaning = leaning;
    if (data->btns_h & data->btns_l) {
        return;
    }
    if (data->ir.valid || data->exp.type == WPAD_EXP_NUNCHUK) {
        hold->grip = GRIP_UPRIGHT;
    } else if (leaning != GRIP_UNKNOWN && hold->leaning_for == TURN_MILLISECONDS) {
        hold->grip = leaning;
    } else if (hold->grip == GRIP_UNKNOWN && data->btns_h & (WPAD_BUTTON_2 | WPAD_BUTTON_A)) {
        hold->grip = data->btns_h & WPAD_BUTTON_2 ? GRIP_SIDEWAYS : GRIP_UPRIGHT;
    }
}

void remote_read(int channel, int elapsed, Pad *pad) {
    Hold *hold = &holds[channel];
    *pad = (Pad){.kind = PAD_KIND_ABSENT};
    if (WPAD_Probe(channel, NULL) != WPAD_ERR_NONE) {
        *hold = (Hold){.grip = GRIP_UNKNOWN};
        return;
    }
    start_camera(channel);
    const WPADData *data = WPAD_Data(channel);
    if (data->exp.type == WPAD_EXP_CLASSIC) {
        pad->kind = PAD_KIND_CLASSIC;
        pad->buttons = bound_buttons(classic, data->btns_h) | bound_buttons(upright, data->btns_h) |
                       joystick_button(&data->exp.classic.ljs);
        return;
    }
    follow_grip(hold, data, elapsed);
    if (hold->grip == GRIP_SIDEWAYS) {
        pad->kind = PAD_KIND_SIDEWAYS;
        pad->buttons = bound_buttons(sideways, data->btns_h);
        return;
    }
    pad->kind = PAD_KIND_REMOTE;
    pad->buttons = bound_buttons(upright, data->btns_h);
    if (data->exp.type == WPAD_EXP_NUNCHUK) {
        pad->buttons |= joystick_button(&data->exp.nunchuk.js);
    }
    if (data->ir.valid) {
        pad->pointing = true;
        pad->x = clamp((int)data->ir.x - MARGIN, 0, video_width() - 1);
        pad->y = clamp((int)data->ir.y - MARGIN, 0, SCREEN_HEIGHT - 1);
    }
}
