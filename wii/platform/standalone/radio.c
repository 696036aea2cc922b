#include "platform/standalone/radio.h"

#include "platform/standalone/ios.h"
#include "platform/standalone/power.h"

#define PINS REG32(0xcd0000c0)

enum {
    SENSOR_BAR = 0x100,
    READ_BYTES = 1024,
    REOPEN_MILLISECONDS = 1000,
    STOP_MILLISECONDS = 500,
};

/* IOS's USB calls. */
enum {
    CONTROL = 0,
    BULK = 1,
    INTERRUPT = 2,
};

enum {
    CLASS_REQUEST = 0x20,
    EVENTS_IN = 0x81,
    DATA_IN = 0x82,
    DATA_OUT = 0x02,
};

/* One USB endpoint. IOS takes each number of a transfer in a buffer of its own. */
typedef struct {
    _Alignas(32) uint8_t numbers[IOS_MAX_BUFFERS - 1][32];
    uint8_t data[READ_BYTES];
    IosCall call;
} Pipe;

static IN_MEM2 Pipe commands, events, data_in, data_out;
static Hub hub;
static IosCall opening;
static int device = -1;
static bool started;
static uint32_t ticked, open_at; /* milliseconds */

static uint32_t now(void) {
    return (uint32_t)(platform_microseconds() / 1000);
}

static bool succeeded(const IosCall *call, TroubleKind otherwise) {
    if (call->result < 0)
        hub.links.module.trouble = (Trouble){otherwise, call->result};
    return call->result >= 0;
}

static void transfer(Pipe *pipe, int request, const Packet *numbers, int count, int size) {
    IosBuffer buffers[IOS_MAX_BUFFERS];
    for (int i = 0; i < count; i++)
        buffers[i] = (IosBuffer){pipe->numbers[i], put_packet(pipe->numbers[i], numbers[i])};
    buffers[count] = (IosBuffer){pipe->data, size};
    ios_begin_ioctlv(&pipe->call, device, request, buffers, count, 1);
    succeeded(&pipe->call, TROUBLE_USB);
}

/* Here the length is big-endian, and in a command's transfer little-endian. */
static void stream(Pipe *pipe, int request, int endpoint, int size) {
    transfer(pipe, request, (Packet[]){PACKET(endpoint), PACKET(size >> 8, size & 255)}, 2, size);
}

static void send_command(int size) {
    const Packet numbers[] = {PACKET(CLASS_REQUEST),   PACKET(0), PACKET(0, 0), PACKET(0, 0),
                              PACKET(TWO_BYTES(size)), PACKET(0)};
    transfer(&commands, CONTROL, numbers, 6, size);
}

/* Keeps a read waiting on both inputs, and writes whatever is ready. */
static void serve(void) {
    uint32_t time = now();
    hub_tick(&hub, (int)(time - ticked));
    ticked = time;
    if (!events.call.waiting)
        stream(&events, INTERRUPT, EVENTS_IN, READ_BYTES);
    if (!data_in.call.waiting)
        stream(&data_in, BULK, DATA_IN, READ_BYTES);
    int size = commands.call.waiting ? 0 : hub_next_command(&hub, commands.data);
    if (size > 0)
        send_command(size);
    size = data_out.call.waiting ? 0 : hub_next_data(&hub, data_out.data);
    if (size > 0)
        stream(&data_out, BULK, DATA_OUT, size);
    if (hub.links.power_pressed)
        power_ask(REQUEST_POWER_OFF);
}

/* What failed is tried again with the next frame, or a broken module would take all our time. */
static void on_transfer(IosCall *call) {
    if (device < 0 || !succeeded(call, TROUBLE_USB))
        return;
    int size = call->result < READ_BYTES ? call->result : READ_BYTES;
    if (call == &events.call)
        hub_take_events(&hub, (Packet){events.data, size});
    else if (call == &data_in.call)
        hub_take_data(&hub, (Packet){data_in.data, size});
    serve();
}

static void on_open(IosCall *call) {
    if (!started || !succeeded(call, TROUBLE_OPENING))
        return;
    device = call->result;
    serve();
}

static void keep_going(void) {
    if (device >= 0) {
        serve();
    } else if (!opening.waiting && now() - open_at >= REOPEN_MILLISECONDS) {
        open_at = now();
        ios_begin_open(&opening, "/dev/usb/oh1/57e/305", 0);
    }
}

void radio_start(const RemoteSettings *settings) {
    hub_start(&hub, settings);
    commands.call.on_end = events.call.on_end = on_transfer;
    data_in.call.on_end = data_out.call.on_end = on_transfer;
    opening.on_end = on_open;
    open_at = now() - REOPEN_MILLISECONDS;
    started = true;
    PINS |= SENSOR_BAR;
    keep_going();
}

void radio_read(RemoteState states[MAX_PADS], int width) {
    keep_going();
    for (int i = 0; i < MAX_PADS; i++)
        states[i] = hub_read(&hub, i, width);
}

void radio_rumble(int running) {
    for (int i = 0; i < MAX_PADS; i++)
        hub_rumble(&hub, i, running >> i & 1);
}

void radio_status(BluetoothStatus *status) {
    hub_status(&hub, status);
    if (device < 0)
        status->stage = BLUETOOTH_CLOSED;
}

void radio_stop(void) {
    PINS &= ~SENSOR_BAR;
    started = false;
    if (device < 0)
        return;
    hub_stop(&hub);
    for (uint32_t start = now(); !hub_has_stopped(&hub) && now() - start < STOP_MILLISECONDS;) {
        serve();
        ios_poll();
    }
    IosCall closing = {0};
    ios_begin_close(&closing, device);
    device = -1;
    ios_finish(&closing, STOP_MILLISECONDS * 1000);
}
