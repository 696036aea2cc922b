#include "platform/bluetooth/module.h"

#include "base/numbers.h"

enum {
    RESET = 0x0c03,
    WRITE_PIN_TYPE = 0x0c0a,
    READ_STORED_KEYS = 0x0c0d,
    WRITE_NAME = 0x0c13,
    WRITE_PAGE_TIMEOUT = 0x0c18,
    WRITE_SCAN_ENABLE = 0x0c1a,
    WRITE_CLASS = 0x0c24,
    HOST_BUFFER_SIZE = 0x0c33,
    WRITE_INQUIRY_SCAN_TYPE = 0x0c43,
    WRITE_INQUIRY_MODE = 0x0c45,
    WRITE_PAGE_SCAN_TYPE = 0x0c47,
    READ_BUFFER_SIZE = 0x1005,
};

enum {
    COMMAND_COMPLETE = 0x0e,
    COMMAND_STATUS = 0x0f,
    HARDWARE_ERROR = 0x10,
};

enum {
    PATIENCE = 2000,
    REST = 1000,
    MOST_SILENCES = 3,
};

/* The system's own software also uploads a patch to the module's firmware. That is not ours to
 * carry, and is not sent. */
static const struct {
    bool vital; /* without it no remote can play, so the start-up begins again */
    Command command;
} start_up[] = {
    {true, {RESET, 0, {0}}},
    {true, {READ_BUFFER_SIZE, 0, {0}}},
    {false, {HOST_BUFFER_SIZE, 7, {TWO_BYTES(339), 255, TWO_BYTES(20), TWO_BYTES(1)}}},
    {false, {WRITE_PIN_TYPE, 1, {0}}},
    {false, {WRITE_INQUIRY_MODE, 1, {1}}},
    {false, {WRITE_PAGE_SCAN_TYPE, 1, {1}}}, /* interlaced */
    {false, {WRITE_INQUIRY_SCAN_TYPE, 1, {1}}},
    {false, {WRITE_CLASS, 3, {0x00, 0x04, 0x48}}},
    {false, {WRITE_PAGE_TIMEOUT, 2, {TWO_BYTES(0x8000)}}},
    {false, {WRITE_NAME, 248, "Wii"}},
    {false, {READ_STORED_KEYS, 7, {[ADDRESS_BYTES] = 1}}}, /* all of them */
    {true, {WRITE_SCAN_ENABLE, 1, {2}}}, /* it can be called, but not discovered */
};

const int module_steps = COUNT_OF(start_up);

static void begin_stage(Module *module, BluetoothStage stage, int rest) {
    *module = (Module){.stage = stage, .patience = rest, .trouble = module->trouble};
}

void module_start(Module *module) {
    begin_stage(module, BLUETOOTH_STARTING, 0);
}

void module_stop(Module *module) {
    begin_stage(module, BLUETOOTH_STOPPED, 0);
    module_send(module, RESET, (Packet){(const uint8_t *)"", 0});
}

static void start_again(Module *module) {
    if (module->stage != BLUETOOTH_STOPPED)
        begin_stage(module, BLUETOOTH_STARTING, REST);
}

bool module_is_idle(const Module *module) {
    return module->awaited == 0 && module->count == 0;
}

static void end_command(Module *module, bool succeeded) {
    module->awaited = module->patience = 0;
    if (module->stage != BLUETOOTH_STARTING)
        return;
    if (!succeeded && start_up[module->step].vital)
        start_again(module);
    else if (++module->step == module_steps)
        module->stage = BLUETOOTH_LISTENING;
}

void module_tick(Module *module, int elapsed) {
    module->patience = greater(0, module->patience - elapsed);
    if (module->awaited == 0 || module->patience > 0)
        return;
    module->trouble = (Trouble){TROUBLE_NO_ANSWER, module->awaited};
    if (++module->silences == MOST_SILENCES)
        start_again(module);
    else
        end_command(module, false);
}

static void take_answer(Module *module, int opcode, int status) {
    if (opcode != module->awaited || opcode == 0)
        return;
    if (status != 0)
        module->trouble = (Trouble){TROUBLE_REFUSED, opcode << 8 | status};
    module->silences = 0;
    end_command(module, status == 0 && (opcode != READ_BUFFER_SIZE || module->buffers > 0));
}

void module_take_event(Module *module, int code, Packet event) {
    const uint8_t *bytes = event.bytes;
    if (code == COMMAND_COMPLETE && event.size >= 4) {
        if (two_bytes(bytes + 1) == READ_BUFFER_SIZE && event.size >= 9)
            module->buffers = two_bytes(bytes + 7);
        take_answer(module, two_bytes(bytes + 1), bytes[3]);
    } else if (code == COMMAND_STATUS && event.size >= 4) {
        take_answer(module, two_bytes(bytes + 2), bytes[0]);
    } else if (code == HARDWARE_ERROR && event.size >= 1) {
        module->trouble = (Trouble){TROUBLE_HARDWARE, bytes[0]};
        start_again(module);
    }
}

void module_send(Module *module, int opcode, Packet parameters) {
    if (module->count == MOST_COMMANDS)
        return;
    Command *command = &module->queue[(module->first + module->count++) % MOST_COMMANDS];
    command->opcode = (uint16_t)opcode;
    command->size = (uint8_t)put_packet(command->bytes, parameters);
}

int module_next_command(Module *module, uint8_t out[PACKET_BYTES]) {
    bool starting = module->stage == BLUETOOTH_STARTING;
    if (module->patience > 0 || (!starting && module->count == 0))
        return 0;
    const Command *command = &module->queue[module->first];
    if (starting) {
        command = &start_up[module->step].command;
    } else {
        module->first = (module->first + 1) % MOST_COMMANDS;
        module->count--;
    }
    module->awaited = command->opcode;
    module->patience = PATIENCE;
    memset(out, 0, PACKET_BYTES);
    int header = put_packet(out, PACKET(TWO_BYTES(command->opcode), command->size));
    memcpy(out + header, command->bytes, sizeof command->bytes);
    return header + command->size;
}
