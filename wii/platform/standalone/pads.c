/* The serial interface polls each port by itself, twice a field; this reads the last answers. */
#include "platform/standalone/pads.h"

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
#define NO_ANSWER 0x80000000u

enum {
    POLL_ALL_PORTS = 246 << 16 | 2 << 8 | 0xf0,
    READ_PAD = 0x400300,
    MOTOR_ON = 1,
    START_TRANSFER = 1,
    PORT_ERRORS = 0x0f0f0f0f,
    STICK_PUSHED = 56, /* of about 100; the stick is let go a little nearer its middle */
    STICK_LET_GO = 40,
    TRIGGER_PULLED = 150,
    TICK_FRAMES = 3,
    GRACE_FRAMES = 10, /* a missed answer or two is not an unplugged controller */
};

static const struct {
    uint16_t bit;
    uint16_t button;
} buttons[] = {
    {0x0001, BUTTON_LEFT}, {0x0002, BUTTON_RIGHT}, {0x0004, BUTTON_DOWN}, {0x0008, BUTTON_UP},
    {0x0020, BUTTON_PLUS}, {0x0040, BUTTON_MINUS}, {0x0100, BUTTON_A},    {0x0200, BUTTON_B},
    {0x0400, BUTTON_ONE},  {0x0800, BUTTON_TWO},   {0x1000, BUTTON_HOME},
};

static struct {
    int grace;
    int held;
    int rumble;
} ports[MAX_PADS];

/* Asks what is plugged in, which a controller may want before it answers polls. */
static void greet(int port) {
    if (SI_TRANSFER & START_TRANSFER)
        return;
    SI_BUFFER = 0;
    SI_TRANSFER = TRANSFER_DONE | 1 << 16 | 3 << 8 | port << 1 | START_TRANSFER;
}

void pads_start(void) {
    pads_rumble(0);
    SI_POLL = POLL_ALL_PORTS;
}

static int stick(int position, int low, int high, int held) {
    int threshold = held & (low | high) ? STICK_LET_GO : STICK_PUSHED;
    return position < 128 - threshold ? low : position > 128 + threshold ? high : 0;
}

static int decode(uint32_t digital, uint32_t analog, int held) {
    int found = stick(digital >> 8 & 255, BUTTON_LEFT, BUTTON_RIGHT, held) |
                stick(digital & 255, BUTTON_DOWN, BUTTON_UP, held);
    for (unsigned i = 0; i < sizeof buttons / sizeof *buttons; i++)
        found |= digital >> 16 & buttons[i].bit ? buttons[i].button : 0;
    found |= (analog >> 8 & 255) > TRIGGER_PULLED ? BUTTON_MINUS : 0;
    return found | ((analog & 255) > TRIGGER_PULLED ? BUTTON_PLUS : 0);
}

void pads_read(Pad pads[MAX_PADS]) {
    static int turn;
    for (int port = 0; port < MAX_PADS; port++) {
        uint32_t digital = PORT_BUTTONS(port), analog = PORT_ANALOG(port);
        /* No stick reaches its corner, so zeros there are a port that has said nothing yet. */
        if (!(digital & NO_ANSWER) && (digital & 0xffff) != 0) {
            ports[port].grace = GRACE_FRAMES;
            ports[port].held = decode(digital, analog, ports[port].held);
        } else if (ports[port].grace > 0) {
            ports[port].grace--;
        }
        bool present = ports[port].grace > 0;
        pads[port] = (Pad){.kind = present ? PAD_KIND_GAMECUBE : PAD_KIND_ABSENT,
                           .buttons = present ? ports[port].held : 0};
    }
    SI_STATUS = PORT_ERRORS;
    turn = (turn + 1) % MAX_PADS;
    if (ports[turn].grace == 0)
        greet(turn);
}

void pads_rumble(int ticking) {
    for (int port = 0; port < MAX_PADS; port++) {
        if (ticking >> port & 1)
            ports[port].rumble = TICK_FRAMES;
        else if (ports[port].rumble > 0)
            ports[port].rumble--;
        PORT_COMMAND(port) = READ_PAD | (ports[port].rumble > 0 ? MOTOR_ON : 0);
    }
    SI_STATUS = SEND_COMMANDS;
}

void pads_stop(void) {
    for (int i = 0; i < TICK_FRAMES; i++)
        pads_rumble(0);
}
