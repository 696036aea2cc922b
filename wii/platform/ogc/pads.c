/* The four players' controllers. Player N has Wii Remote N or GameCube port N: the one last used.
 */
#include <gccore.h>
#include <wiiuse/wpad.h>

#include "platform/ogc/buttons.h"
#include "platform/ogc/ogc.h"

enum {
    RUMBLE_MILLISECONDS = 50,
    GAMECUBE_STICK_REACH = 80,
};

typedef enum {
    SOURCE_UNUSED, /* no button has been pressed yet */
    SOURCE_REMOTE,
    SOURCE_GAMECUBE,
} PadSource;

typedef struct {
    PadSource source;
    Pad gamecube;
    int rumble_left; /* milliseconds */
} Player;

static Player players[MAX_PADS];
static bool rumble_allowed;

static const Binding gamecube[] = {
    {PAD_BUTTON_UP, BUTTON_UP},      {PAD_BUTTON_DOWN, BUTTON_DOWN},
    {PAD_BUTTON_LEFT, BUTTON_LEFT},  {PAD_BUTTON_RIGHT, BUTTON_RIGHT},
    {PAD_BUTTON_A, BUTTON_A},        {PAD_BUTTON_B, BUTTON_B},
    {PAD_BUTTON_X, BUTTON_ONE},      {PAD_BUTTON_Y, BUTTON_TWO},
    {PAD_TRIGGER_L, BUTTON_MINUS},   {PAD_TRIGGER_R, BUTTON_PLUS},
    {PAD_BUTTON_START, BUTTON_HOME}, {0, 0},
};

void pads_start(void) {
    PAD_Init();
    remote_start();
    rumble_allowed = CONF_GetPadMotorMode() > 0;
}

static void stop_rumble(int index) {
    players[index].rumble_left = 0;
    WPAD_Rumble(index, 0);
    PAD_ControlMotor(index, PAD_MOTOR_STOP);
}

void pads_stop(void) {
    for (int index = 0; index < MAX_PADS; index++) {
        stop_rumble(index);
    }
}

/* A poll that merely failed keeps the last state: only an empty port is a drop-out. */
static void read_gamecube_ports(void) {
    PADStatus ports[PAD_CHANMAX];
    u32 empty = 0;
    PAD_Read(ports);
    for (int index = 0; index < MAX_PADS; index++) {
        const PADStatus *port = &ports[index];
        Pad *pad = &players[index].gamecube;
        if (port->err == PAD_ERR_NONE) {
            pad->kind = PAD_KIND_GAMECUBE;
            pad->buttons = bound_buttons(gamecube, port->button) |
                           stick_button(port->stickX * 100 / GAMECUBE_STICK_REACH,
                                        port->stickY * 100 / GAMECUBE_STICK_REACH);
        } else if (port->err == PAD_ERR_NO_CONTROLLER) {
            *pad = (Pad){.kind = PAD_KIND_ABSENT};
            empty |= PAD_CHAN0_BIT >> index;
        }
    }
    if (empty) {
        PAD_Reset(empty); /* so that a controller plugged in later is found */
    }
}

/* An idle controller does not take over, so it cannot hide that the one in use has dropped out. */
static void choose_source(Player *player, const Pad *remote, Pad *pad) {
    if (player->gamecube.buttons) {
        player->source = SOURCE_GAMECUBE;
    } else if (remote->buttons) {
        player->source = SOURCE_REMOTE;
    }
    bool alone = player->source == SOURCE_UNUSED && remote->kind == PAD_KIND_ABSENT;
    *pad = player->source == SOURCE_GAMECUBE || alone ? player->gamecube : *remote;
}

void pads_read(Pad pads[MAX_PADS], int elapsed) {
    WPAD_ScanPads();
    read_gamecube_ports();
    for (int index = 0; index < MAX_PADS; index++) {
        Player *player = &players[index];
        Pad remote;
        remote_read(index, elapsed, &remote);
        choose_source(player, &remote, &pads[index]);
        if (player->rumble_left > 0 && (player->rumble_left -= elapsed) <= 0) {
            stop_rumble(index);
        }
    }
}

void pads_rumble(int pads) {
    for (int index = 0; index < MAX_PADS && rumble_allowed; index++) {
        Player *player = &players[index];
        if (!(pads >> index & 1)) {
            continue;
        }
        player->rumble_left = RUMBLE_MILLISECONDS;
        if (player->source == SOURCE_GAMECUBE) {
            PAD_ControlMotor(index, PAD_MOTOR_RUMBLE);
        } else if (WPAD_Probe(index, NULL) == WPAD_ERR_NONE) {
            WPAD_Rumble(index, 1);
        }
    }
}
