#include "script.h"

#include <assert.h>
#include <stdlib.h>

#include "platform/bluetooth/hub.h"
#include "platform/controllers/holder.h"

static Hub hub;
static Holder holders[MAX_PADS];
static Input input;

static void print_packet(FILE *out, char kind, const uint8_t *bytes, int size) {
    if (out == NULL)
        return;
    fprintf(out, " %c", kind);
    for (int i = 0; i < size; i++)
        fprintf(out, "%02x", bytes[i]);
}

static void check_command(const uint8_t *bytes, int size) {
    int opcode = two_bytes(bytes);
    assert(size == 3 + bytes[2]);
    assert(opcode != 0x0c11 && opcode != 0x0c12); /* write and delete stored keys */
    assert(opcode >> 10 != 0x3f);                 /* the maker's own commands */
}

static void check_data(const uint8_t *bytes, int size) {
    assert(size == 4 + two_bytes(bytes + 2) && size == 8 + two_bytes(bytes + 4));
    if (bytes[8] == 0xa2 && bytes[9] == 0x16)
        assert(bytes[10] & 4); /* a register, not the remote's lasting memory */
}

static void send_all(FILE *out) {
    uint8_t bytes[PACKET_BYTES];
    for (int size; (size = hub_next_command(&hub, bytes)) > 0;) {
        check_command(bytes, size);
        print_packet(out, 'C', bytes, size);
    }
    for (int size; (size = hub_next_data(&hub, bytes)) > 0;) {
        check_data(bytes, size);
        print_packet(out, 'D', bytes, size);
    }
}

static void run_frame(int ticking, FILE *out) {
    BluetoothStatus status;
    hub_status(&hub, &status);
    if (out != NULL)
        fprintf(out, "%d %d %d %d %d %d", status.stage, status.last_trouble.kind,
                status.last_trouble.code, status.paired, hub.links.power_pressed,
                hub_has_stopped(&hub));
    for (int i = 0; i < MAX_PADS; i++) {
        RemoteState state = hub_read(&hub, i, input.width);
        Pad pad = holder_pad(&holders[i], &state, &(GamecubeState){0}, &input);
        hub_rumble(&hub, i, holder_motor(&holders[i], ticking >> i & 1) == DEVICE_REMOTE);
        assert(pad.x >= 0 && pad.x < input.width && pad.y >= 0 && pad.y < SCREEN_HEIGHT);
        if (out != NULL)
            fprintf(out, " %d %d %d %d %d %d", status.remotes[i].stage, pad.kind, pad.buttons,
                    pad.pointing, pad.x, pad.y);
    }
    input.elapsed = 0;
}

/* The sensitivity, whether the bar is on top, and then BT.DINF and BT.CDIF as orders. */
static void start(Packet order) {
    RemoteSettings settings = {.sensitivity = order.bytes[0], .bar_on_top = order.bytes[1]};
    Packet rest = {order.bytes + 2, order.size - 2}, devices = {0}, guests = {0};
    const uint8_t *header;
    next_item(&rest, ORDER_HEADER_BYTES, &header, &devices);
    next_item(&rest, ORDER_HEADER_BYTES, &header, &guests);
    read_pairings(&settings.pairings, devices, guests);
    hub_start(&hub, &settings);
    memset(holders, 0, sizeof holders);
    input = (Input){.width = NARROW_WIDTH};
}

void obey(int letter, Packet order, FILE *out) {
    uint8_t *exact = malloc((size_t)order.size); /* so that a read beyond the end is caught */
    order = (Packet){exact, put_packet(exact, order)};
    int number = order.size > 0 ? exact[0] : 0;
    if (letter == 'S' && order.size >= 2) {
        start(order);
    } else if (letter == 'E') {
        hub_take_events(&hub, order);
    } else if (letter == 'D') {
        hub_take_data(&hub, order);
    } else if (letter == 'T') {
        hub_tick(&hub, number);
        input.elapsed += number;
        send_all(out);
    } else if (letter == 'F') {
        run_frame(number, out);
    } else if (letter == 'X') {
        hub_stop(&hub);
    }
    if (out != NULL && (letter == 'T' || letter == 'F')) {
        fputc('\n', out);
        fflush(out);
    }
    free(exact);
}
