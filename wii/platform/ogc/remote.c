/* The Wii Remotes, as libogc reports them. */
#include <gccore.h>
#include <wiiuse/wpad.h>

#include "base/numbers.h"
#include "platform/ogc/ogc.h"

enum {
    PATIENCE_MICROSECONDS = 1000000,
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

/* The Makefile sends libogc's own call through here, to learn where it keeps the remotes. */
static wiimote **remotes;
wiimote **__real_wiiuse_init(int count, wii_event_cb on_event);
wiimote **__wrap_wiiuse_init(int count, wii_event_cb on_event) {
    return remotes = __real_wiiuse_init(count, on_event);
}

void wiiuse_send_next_command(wiimote *remote);

/* libogc sends each command once, and none after it until it is answered. In Dolphin it fails to
 * send one whenever two remotes connect together, which would leave both with no pointer. */
static void repeat_lost_command(int channel) {
    static const struct cmd_blk_t *awaited[MAX_PADS];
    static uint64_t since[MAX_PADS];
    uint64_t now = platform_microseconds();
    u32 level = IRQ_Disable();
    struct cmd_blk_t *command = remotes ? (struct cmd_blk_t *)remotes[channel]->cmd_head : NULL;
    if (command == NULL || command != awaited[channel]) {
        awaited[channel] = command;
        since[channel] = now;
    } else if (command->state == CMD_SENT && now - since[channel] > PATIENCE_MICROSECONDS) {
        command->state = CMD_READY;
        wiiuse_send_next_command(remotes[channel]);
        since[channel] = now;
    }
    IRQ_Restore(level);
}

void remote_start(void) {
    WPAD_Init();
    WPAD_SetDisconnectCallback(on_disconnect);
    for (int channel = 0; channel < MAX_PADS; channel++) {
        WPAD_SetVRes(channel, video_width() + 2 * POINTER_MARGIN,
                     SCREEN_HEIGHT + 2 * POINTER_MARGIN);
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

/* A cheap accessory may report no range at all. */
static int percent(int position, int lowest, int center, int highest) {
    int reach = position < center ? center - lowest : highest - center;
    return reach > 0 ? clamp((position - center) * 100 / reach, -100, 100) : 0;
}

static Stick read_stick(const joystick_t *stick) {
    return (Stick){percent(stick->pos.x, stick->min.x, stick->center.x, stick->max.x),
                   percent(stick->pos.y, stick->min.y, stick->center.y, stick->max.y)};
}

/* Without a calibration, libogc's figure is not a number. */
static int hundredths(float force) {
    return force > -10 && force < 10 ? (int)(force * 100) : 0;
}

RemoteState remote_read(int channel) {
    repeat_lost_command(channel);
    if (WPAD_Probe(channel, NULL) != WPAD_ERR_NONE) {
        return (RemoteState){.connected = false};
    }
    start_camera(channel);
    const WPADData *data = WPAD_Data(channel);
    const gforce_t *force = &data->gforce;
    RemoteState state = {
        .connected = true,
        .buttons = data->btns_h & REMOTE_BUTTONS,
        .gravity = {hundredths(force->x), hundredths(force->y), hundredths(force->z)},
        .pointing = data->ir.valid,
        .x = (int)data->ir.x,
        .y = (int)data->ir.y,
    };
    if (data->exp.type == WPAD_EXP_CLASSIC) {
        state.accessory = ACCESSORY_CLASSIC;
        state.classic_buttons = data->btns_h >> 16;
        state.stick = read_stick(&data->exp.classic.ljs);
    } else if (data->exp.type == WPAD_EXP_NUNCHUK) {
        state.accessory = ACCESSORY_NUNCHUK;
        state.stick = read_stick(&data->exp.nunchuk.js);
    }
    return state;
}
