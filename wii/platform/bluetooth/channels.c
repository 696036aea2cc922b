#include "platform/bluetooth/channels.h"

#include "base/numbers.h"

enum {
    CONTROL,
    REPORTS,
    CHANNELS,
};

enum {
    SIGNALLING = 1,
    FIRST_CHANNEL = 0x40,
    CONTROL_SERVICE = 0x11,
    REPORT_SERVICE = 0x13,
    REPORT_IN = 0xa1,
    REPORT_OUT = 0xa2,
};

/* Each request's answer is the next number. */
enum {
    NOT_UNDERSTOOD = 1,
    CONNECT = 2,
    CONFIGURE = 4,
    DISCONNECT = 6,
    ECHO = 8,
    INFORM = 10,
};

enum {
    SIGNAL_HEADER_BYTES = 4,
    NO_SUCH_SERVICE = 2,
    NOT_SUPPORTED = 1,
    UNACCEPTABLE = 1,
    PAYLOAD_OPTION = 1,
    CONTINUED = 1,
    PATIENCE = 500,
};

bool channels_are_open(const Channels *channels) {
    const Channel *reports = &channels->list[REPORTS];
    return reports->accepted && reports->offered;
}

static Channel *channel_numbered(Channels *channels, int ours) {
    int place = ours - FIRST_CHANNEL;
    bool open = place >= 0 && place < CHANNELS && channels->list[place].theirs != 0;
    return open ? &channels->list[place] : NULL;
}

static void send_signal(Channels *channels, int code, int identifier, Packet body) {
    if (channels->count == MOST_SIGNALS)
        return;
    Signal *signal = &channels->queue[(channels->first + channels->count++) % MOST_SIGNALS];
    int size = put_packet(signal->bytes, PACKET(code, identifier, TWO_BYTES(body.size)));
    signal->size = (uint8_t)(size + put_packet(signal->bytes + size, body));
}

static void ask_to_configure(Channels *channels, Channel *channel) {
    Packet request = PACKET(TWO_BYTES(channel->theirs), TWO_BYTES(0), PAYLOAD_OPTION, 2,
                            TWO_BYTES(LARGEST_PAYLOAD));
    request.size -= channel->plain ? 4 : 0;
    channels->requests = channels->requests % 255 + 1;
    send_signal(channels, CONFIGURE, channels->requests, request);
    channel->patience = PATIENCE;
}

void channels_tick(Channels *channels, int elapsed) {
    for (Channel *channel = channels->list; channel < channels->list + CHANNELS; channel++) {
        channel->patience = greater(0, channel->patience - elapsed);
        bool due = channel->theirs != 0 && !channel->accepted && channel->patience == 0;
        if (due && channels->count == 0)
            ask_to_configure(channels, channel);
    }
}

static void answer_connect(Channels *channels, int identifier, int service, int theirs) {
    bool known = (service == CONTROL_SERVICE || service == REPORT_SERVICE) && theirs != 0;
    int place = service == CONTROL_SERVICE ? CONTROL : REPORTS;
    send_signal(channels, CONNECT + 1, identifier,
                PACKET(TWO_BYTES(known ? FIRST_CHANNEL + place : 0), TWO_BYTES(theirs),
                       TWO_BYTES(known ? 0 : NO_SUCH_SERVICE), TWO_BYTES(0)));
    if (known && channels->list[place].theirs != theirs) { /* or it has only asked twice */
        channels->list[place] = (Channel){.theirs = theirs};
        ask_to_configure(channels, &channels->list[place]);
    }
}

static void take_signal(Channels *channels, int code, int identifier, Packet body) {
    int first = body.size >= 4 ? two_bytes(body.bytes) : 0;
    int second = body.size >= 4 ? two_bytes(body.bytes + 2) : 0;
    Channel *channel = channel_numbered(channels, first);
    if (code == CONNECT && body.size >= 4) {
        answer_connect(channels, identifier, first, second);
    } else if (code == CONFIGURE && channel != NULL) { /* any settings will do for our reports */
        channel->offered |= !(second & CONTINUED);
        send_signal(channels, CONFIGURE + 1, identifier,
                    PACKET(TWO_BYTES(channel->theirs), TWO_BYTES(second & CONTINUED), 0, 0));
    } else if (code == CONFIGURE + 1 && channel != NULL && body.size >= 6) {
        channel->accepted |= two_bytes(body.bytes + 4) == 0;
        channel->plain |= two_bytes(body.bytes + 4) == UNACCEPTABLE;
    } else if (code == DISCONNECT && channel != NULL) {
        *channel = (Channel){0};
        send_signal(channels, DISCONNECT + 1, identifier, (Packet){body.bytes, 4});
    } else if (code == ECHO) {
        send_signal(channels, ECHO + 1, identifier, (Packet){body.bytes, 0});
    } else if (code == INFORM && body.size >= 2) {
        send_signal(channels, INFORM + 1, identifier,
                    PACKET(body.bytes[0], body.bytes[1], TWO_BYTES(NOT_SUPPORTED)));
    } else if (code % 2 == 0) {
        send_signal(channels, NOT_UNDERSTOOD, identifier, PACKET(0, 0));
    }
}

/* Whether the frame is now whole. One that is too long, or has lost its start, is dropped. */
static bool assemble(Channels *channels, bool first, Packet part) {
    int at = first ? 0 : channels->frame_size;
    channels->frame_size = 0;
    if ((!first && at == 0) || part.size > (int)sizeof channels->frame - at)
        return false;
    int size = at + put_packet(channels->frame + at, part);
    int whole = FRAME_HEADER_BYTES + two_bytes(channels->frame);
    channels->frame_size = size < whole ? size : 0;
    return size == whole;
}

Packet channels_take(Channels *channels, bool first, Packet part) {
    Packet nothing = {channels->frame, 0}, body;
    if (!assemble(channels, first, part))
        return nothing;
    Packet payload = {channels->frame + FRAME_HEADER_BYTES, two_bytes(channels->frame)};
    int number = two_bytes(channels->frame + 2);
    const uint8_t *header;
    while (number == SIGNALLING && next_item(&payload, SIGNAL_HEADER_BYTES, &header, &body))
        take_signal(channels, header[0], header[1], body);
    bool report = number == FIRST_CHANNEL + REPORTS && channels_are_open(channels) &&
                  payload.size > 1 && payload.bytes[0] == REPORT_IN;
    return report ? (Packet){payload.bytes + 1, payload.size - 1} : nothing;
}

int channels_next_signal(Channels *channels, uint8_t *out) {
    if (channels->count == 0)
        return 0;
    const Signal *signal = &channels->queue[channels->first];
    channels->first = (channels->first + 1) % MOST_SIGNALS;
    channels->count--;
    int size = put_packet(out, PACKET(TWO_BYTES(signal->size), TWO_BYTES(SIGNALLING)));
    return size + put_packet(out + size, (Packet){signal->bytes, signal->size});
}

/* Always on the report channel: the later remotes (RVL-CNT-01-TR) take none on the other. */
int channels_wrap_report(const Channels *channels, Packet report, uint8_t *out) {
    int theirs = channels->list[REPORTS].theirs;
    int size = put_packet(out, PACKET(TWO_BYTES(report.size + 1), TWO_BYTES(theirs), REPORT_OUT));
    return size + put_packet(out + size, report);
}
