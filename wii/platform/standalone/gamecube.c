/* The serial interface polls each port by itself, twice a field; this reads the last answers. */
#include "platform/standalone/gamecube.h"

#include "platform/standalone/cpu.h"

#define PORT_COMMAND(port) REG32(0xcd006400 + 12 * (port))
#define PORT_BUTTONS(port) REG32(0xcd006404 + 12 * (port))
#define PORT_ANALOG(port) REG32(0xcd006408 + 12 * (port))
#define SI_POLL REG32(0xcd006430)
#define SI_TRANSFER REG32(0xcd006434)
#define SI_STATUS REG32(0xcd006438)
#define SI_BUFFER REG32(0xcd006480)
#define SEND_COMMANDS 0x80000000u
#define TRANSFER_DONE 0x80000000u
#define TRANSFER_FAILED 0x20000000u
#define NO_ANSWER 0x80000000u

/* In the answer that tells what is plugged in. */
#define RADIO_RECEIVER 0x88000000u
#define HEARS_A_CONTROLLER 0x40000000u
#define ID_FIXED 0x00100000u
#define ID_BITS 0x00cfff00u

enum {
    POLL_ALL_PORTS = 246 << 16 | 2 << 8 | 0xf0,
    IDENTIFY = 0,
    FIX_ID = 0x4e000000,
    READ_PAD = 0x400300,
    MOTOR_ON = 1,
    START_TRANSFER = 1,
    PORT_ERRORS = 0x0f0f0f0f,
    L_BUTTON = 0x40,
    R_BUTTON = 0x20,
    TRIGGER_PULLED = 150,
    GRACE_FRAMES = 10, /* a missed answer or two is not an unplugged controller */
};

static struct {
    int grace;
    GamecubeState state;
} ports[MAX_PADS];

static void transfer(int port, uint32_t command, int size) {
    SI_BUFFER = command;
    SI_TRANSFER = TRANSFER_DONE | size << 16 | 3 << 8 | port << 1 | START_TRANSFER;
}

/* Asks each silent port in turn what is plugged in, which a controller may want before it answers
 * polls. A WaveBird's receiver must then be told to keep to the controller that it has heard. */
static void greet(void) {
    static int port;
    static bool asked;
    if (SI_TRANSFER & START_TRANSFER)
        return;
    uint32_t answer = asked && !(SI_TRANSFER & TRANSFER_FAILED) ? SI_BUFFER : 0;
    uint32_t unfixed = RADIO_RECEIVER | HEARS_A_CONTROLLER;
    asked = false;
    if ((answer & (unfixed | ID_FIXED)) == unfixed) {
        transfer(port, FIX_ID | ID_FIXED | (answer & ID_BITS), 3);
        return;
    }
    port = (port + 1) % MAX_PADS;
    asked = ports[port].grace == 0;
    if (asked)
        transfer(port, IDENTIFY, 1);
}

void gamecube_start(void) {
    gamecube_rumble(0);
    SI_POLL = POLL_ALL_PORTS;
}

static GamecubeState decode(uint32_t digital, uint32_t analog) {
    int triggers = ((analog >> 8 & 255) > TRIGGER_PULLED ? L_BUTTON : 0) |
                   ((analog & 255) > TRIGGER_PULLED ? R_BUTTON : 0);
    Stick stick = {(int)(digital >> 8 & 255) - 128, (int)(digital & 255) - 128};
    return (GamecubeState){true, (uint16_t)(digital >> 16 | triggers), stick};
}

void gamecube_read(GamecubeState states[MAX_PADS]) {
    for (int port = 0; port < MAX_PADS; port++) {
        uint32_t digital = PORT_BUTTONS(port), analog = PORT_ANALOG(port);
        /* No stick reaches its corner, so zeros there are a port that has said nothing yet. */
        if (!(digital & NO_ANSWER) && (digital & 0xffff) != 0) {
            ports[port].grace = GRACE_FRAMES;
            ports[port].state = decode(digital, analog);
        } else if (ports[port].grace > 0) {
            ports[port].state.connected = --ports[port].grace > 0;
        }
        states[port] = ports[port].state;
    }
    SI_STATUS = PORT_ERRORS;
    greet();
}

void gamecube_rumble(int running) {
    for (int port = 0; port < MAX_PADS; port++)
        PORT_COMMAND(port) = READ_PAD | (running >> port & 1 ? MOTOR_ON : 0);
    SI_STATUS = SEND_COMMANDS;
}
