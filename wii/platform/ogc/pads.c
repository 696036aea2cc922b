/* The four players' controllers. */
#include <gccore.h>
#include <wiiuse/wpad.h>

#include "platform/controllers/holder.h"
#include "platform/ogc/ogc.h"

static Holder holders[MAX_PADS];
static GamecubeState ports[MAX_PADS];
static Device motors[MAX_PADS];
static bool rumble_allowed;

void pads_start(void) {
    PAD_Init();
    remote_start();
    rumble_allowed = CONF_GetPadMotorMode() > 0;
}

static void run_motor(int index, Device motor) {
    if (motor == motors[index]) {
        return;
    }
    motors[index] = motor;
    PAD_ControlMotor(index, motor == DEVICE_GAMECUBE ? PAD_MOTOR_RUMBLE : PAD_MOTOR_STOP);
    if (WPAD_Probe(index, NULL) == WPAD_ERR_NONE) {
        WPAD_Rumble(index, motor == DEVICE_REMOTE);
    }
}

void pads_stop(void) {
    for (int index = 0; index < MAX_PADS; index++) {
        run_motor(index, DEVICE_NONE);
    }
}

/* A poll that merely failed keeps the last state: only an empty port is a drop-out. */
static void read_gamecube_ports(void) {
    PADStatus answers[PAD_CHANMAX];
    u32 empty = 0;
    PAD_Read(answers);
    for (int index = 0; index < MAX_PADS; index++) {
        const PADStatus *answer = &answers[index];
        if (answer->err == PAD_ERR_NONE) {
            ports[index] = (GamecubeState){true, answer->button, {answer->stickX, answer->stickY}};
        } else if (answer->err == PAD_ERR_NO_CONTROLLER) {
            ports[index].connected = false;
            empty |= PAD_CHAN0_BIT >> index;
        }
    }
    if (empty) {
        PAD_Reset(empty); /* so that a controller plugged in later is found */
    }
}

void pads_read(Input *input) {
    WPAD_ScanPads();
    read_gamecube_ports();
    for (int index = 0; index < MAX_PADS; index++) {
        RemoteState remote = remote_read(index);
        input->pads[index] = holder_pad(&holders[index], &remote, &ports[index], input);
    }
}

void pads_rumble(int pads) {
    for (int index = 0; index < MAX_PADS; index++) {
        run_motor(index, holder_motor(&holders[index], rumble_allowed && pads >> index & 1));
    }
}
