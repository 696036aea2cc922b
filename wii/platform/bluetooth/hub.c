#include "platform/bluetooth/hub.h"

#include "base/numbers.h"

enum {
    EVENT_HEADER_BYTES = 2,
    PART_BITS = 0x30,
    LATER_PART = 0x10,
};

enum {
    LONGEST_TICK = 50, /* beyond this it is we who were away, and no remote is to blame */
    QUIET = 300,
    GONE = 5000,
    IDLE = 300000,
};

void hub_start(Hub *hub, const RemoteSettings *settings) {
    memset(hub, 0, sizeof *hub);
    hub->links.pairings = settings->pairings;
    hub->sensitivity = settings->sensitivity;
    hub->bar_on_top = settings->bar_on_top;
    module_start(&hub->links.module);
}

/* Each link that comes up gets a remote that starts from nothing. */
static void follow_links(Hub *hub) {
    for (int player = 0; player < MAX_PADS; player++) {
        Remote *remote = &hub->remotes[player];
        bool live = hub->links.list[player].state == LINK_UP;
        if (live != remote->live) {
            *remote = (Remote){.live = live};
            start_handshake(&remote->handshake, player, hub->sensitivity);
        }
    }
}

static RemoteStage remote_stage(const Hub *hub, int player) {
    const Remote *remote = &hub->remotes[player];
    if (!remote->live)
        return hub->links.list[player].state == LINK_CALLING ? REMOTE_STAGE_CALLING
                                                             : REMOTE_STAGE_ABSENT;
    if (!channels_are_open(&remote->channels))
        return REMOTE_STAGE_OPENING;
    return handshake_is_done(&remote->handshake) ? REMOTE_STAGE_READY : REMOTE_STAGE_SETTING_UP;
}

static void tick_remote(Hub *hub, int player, int elapsed) {
    Remote *remote = &hub->remotes[player];
    channels_tick(&remote->channels, elapsed);
    handshake_tick(&remote->handshake, elapsed);
    readings_tick(&remote->readings, elapsed);
    remote->quiet_for += elapsed;
    if (remote->quiet_for > QUIET) {
        readings_let_go(&remote->readings);
        handshake_nudge(&remote->handshake);
    }
    if (remote->quiet_for > GONE)
        hub->links.module.trouble = (Trouble){TROUBLE_SILENT, remote_stage(hub, player)};
    if (remote->quiet_for > GONE || remote->readings.idle_for > IDLE || hub->links.closing)
        close_link(&hub->links, &hub->links.list[player]);
}

void hub_tick(Hub *hub, int elapsed) {
    Links *links = &hub->links;
    elapsed = clamp(elapsed, 0, LONGEST_TICK);
    links_tick(links, elapsed);
    for (int player = 0; player < MAX_PADS; player++) {
        if (hub->remotes[player].live)
            tick_remote(hub, player, elapsed);
    }
    follow_links(hub);
    bool hung_up = links->closing && !links_have(links, LINK_CLOSING);
    if (hung_up && links->module.stage != BLUETOOTH_STOPPED)
        module_stop(&links->module);
}

static void take_part(Remote *remote, bool first, Packet part) {
    Packet report = channels_take(&remote->channels, first, part);
    if (report.size == 0)
        return;
    remote->quiet_for = 0;
    handshake_take_report(&remote->handshake, report);
    readings_take_report(&remote->readings, &remote->handshake, report);
}

void hub_take_data(Hub *hub, Packet read) {
    const uint8_t *header;
    Packet part;
    while (next_item(&read, DATA_HEADER_BYTES, &header, &part)) {
        int player = links_take_data(&hub->links, header);
        Packet whole = {header, DATA_HEADER_BYTES + part.size};
        if (player != NONE)
            take_part(&hub->remotes[player], (header[1] & PART_BITS) != LATER_PART, part);
        else if (links_have(&hub->links, LINK_CALLING) &&
                 whole.size <= PACKET_BYTES - hub->early_size)
            hub->early_size += put_packet(hub->early + hub->early_size, whole);
    }
}

void hub_take_events(Hub *hub, Packet read) {
    const uint8_t *header;
    Packet event;
    while (next_item(&read, EVENT_HEADER_BYTES, &header, &event)) {
        links_take_event(&hub->links, header[0], event);
        follow_links(hub);
    }
    uint8_t early[PACKET_BYTES];
    int size = put_packet(early, (Packet){hub->early, hub->early_size});
    hub->early_size = 0;
    hub_take_data(hub, (Packet){early, size});
}

int hub_next_command(Hub *hub, uint8_t out[PACKET_BYTES]) {
    return module_next_command(&hub->links.module, out);
}

static int next_frame(Remote *remote, uint8_t *out) {
    uint8_t report[LONGEST_REPORT];
    int size = channels_next_signal(&remote->channels, out);
    if (size > 0 || !channels_are_open(&remote->channels))
        return size;
    size = handshake_next_report(&remote->handshake, report);
    return size > 0 ? channels_wrap_report(&remote->channels, (Packet){report, size}, out) : 0;
}

int hub_next_data(Hub *hub, uint8_t out[PACKET_BYTES]) {
    for (int i = 0; i < MAX_PADS; i++) {
        hub->turn = (hub->turn + 1) % MAX_PADS;
        Link *link = &hub->links.list[hub->turn];
        if (!link_has_room(&hub->links, link))
            continue;
        int size = next_frame(&hub->remotes[hub->turn], out + DATA_HEADER_BYTES);
        if (size > 0) {
            link_send(link, size, out);
            return DATA_HEADER_BYTES + size;
        }
    }
    return 0;
}

RemoteState hub_read(Hub *hub, int player, int width) {
    return read_readings(&hub->remotes[player].readings, hub->bar_on_top, width);
}

void hub_rumble(Hub *hub, int player, bool rumble) {
    handshake_rumble(&hub->remotes[player].handshake, rumble);
}

void hub_status(const Hub *hub, BluetoothStatus *status) {
    const Module *module = &hub->links.module;
    *status = (BluetoothStatus){.stage = module->stage,
                                .steps_done = module->step,
                                .steps = module_steps,
                                .last_trouble = module->trouble,
                                .paired = hub->links.pairings.count};
    for (int player = 0; player < MAX_PADS; player++) {
        const Remote *remote = &hub->remotes[player];
        status->remotes[player] = (RemoteStatus){
            remote_stage(hub, player), remote->handshake.failed, remote->handshake.battery,
            remote->handshake.accessory, remote->readings.dots};
    }
}

void hub_stop(Hub *hub) {
    hub->links.closing = true;
}

bool hub_has_stopped(const Hub *hub) {
    return hub->links.module.stage == BLUETOOTH_STOPPED && module_is_idle(&hub->links.module);
}
