#include "platform/standalone/sd.h"

#include <stddef.h>
#include <string.h>

#include "platform/standalone/ios.h"

enum {
    WRITE_REGISTER = 1,
    READ_REGISTER = 2,
    RESET_CARD = 4,
    SET_CLOCK = 6,
    SEND_COMMAND = 7,
    GET_STATUS = 11,
};

enum {
    INSERTED = 1,
    LOCKED = 4,
    INITIALISED = 0x10000,
    HIGH_CAPACITY = 0x100000,
};

/* The card's own commands. */
enum {
    SET_BUS_WIDTH = 6,
    SELECT = 7,
    SET_BLOCK_LENGTH = 16,
    READ_BLOCKS = 18,
    WRITE_BLOCKS = 25,
    APPLICATION_COMMAND = 55,
};

enum {
    ADDRESSED = 3,
    ANSWER = 1,
    ANSWER_AND_BUSY = 2,
    HOST_CONTROL = 0x28,
    FOUR_BITS = 2,
};

static int slot = -1;
static uint32_t card_address;
static bool high_capacity;
static _Alignas(32) uint32_t in[16], out[8];

static bool control(int request, int in_words, int out_words) {
    IosBuffer given = {in_words ? in : NULL, 4 * in_words};
    IosBuffer taken = {out_words ? out : NULL, 4 * out_words};
    return ios_ioctl(slot, request, given, taken) >= 0;
}

static void set_request(const uint32_t *words, int count) {
    for (int i = 0; i < 16; i++)
        in[i] = i < count ? words[i] : 0;
}

static bool transfer(int number, uint32_t argument, void *data, uint32_t sectors) {
    uint32_t answer = number == SELECT ? ANSWER_AND_BUSY : ANSWER;
    uint32_t block = data != NULL ? SECTOR_BYTES : 0;
    set_request((uint32_t[]){number, ADDRESSED, answer, argument, sectors, block, (uintptr_t)data,
                             data != NULL},
                8);
    if (data == NULL && !high_capacity)
        return control(SEND_COMMAND, 9, 4);
    IosBuffer buffers[] = {{in, 9 * 4}, {data, sectors * SECTOR_BYTES}, {out, 4 * 4}};
    return ios_ioctlv(slot, SEND_COMMAND, buffers, 2, 1) >= 0;
}

static bool command(int number, uint32_t argument) {
    return transfer(number, argument, NULL, 0);
}

static bool widen_bus(void) {
    if (!command(APPLICATION_COMMAND, card_address) || !command(SET_BUS_WIDTH, FOUR_BITS))
        return false;
    set_request((uint32_t[]){HOST_CONTROL, 0, 0, 1}, 4);
    if (!control(READ_REGISTER, 6, 1))
        return false;
    set_request((uint32_t[]){HOST_CONTROL, 0, 0, 1, (out[0] & 255) | FOUR_BITS}, 5);
    return control(WRITE_REGISTER, 6, 0);
}

static uint32_t status(void) {
    return control(GET_STATUS, 0, 1) ? out[0] : 0;
}

FileStatus sd_open(void) {
    sd_close();
    slot = ios_open("/dev/sdio/slot0", 1);
    if (slot < 0 || !(status() & INSERTED))
        return FILE_STATUS_NO_CARD;
    card_address = control(RESET_CARD, 0, 1) ? out[0] & 0xffff0000 : 0;
    uint32_t found = status();
    high_capacity = found & HIGH_CAPACITY;
    if (!(found & INITIALISED) || !command(SELECT, card_address))
        return FILE_STATUS_FAILED;
    bool ready = command(SET_BLOCK_LENGTH, SECTOR_BYTES) && widen_bus();
    in[0] = 1;
    ready = ready && control(SET_CLOCK, 1, 0);
    command(SELECT, 0);
    return ready ? FILE_STATUS_OK : FILE_STATUS_FAILED;
}

void sd_close(void) {
    if (slot >= 0)
        ios_close(slot);
    slot = -1;
}

bool sd_is_locked(void) {
    return status() & LOCKED;
}

static bool move_sectors(int number, uint32_t sector, uint32_t count, void *data) {
    if (!high_capacity && sector > UINT32_MAX / SECTOR_BYTES - count)
        return false; /* such a card is addressed by the byte, and this would wrap round */
    if (!command(SELECT, card_address))
        return false;
    bool moved = transfer(number, high_capacity ? sector : sector * SECTOR_BYTES, data, count);
    command(SELECT, 0);
    return moved;
}

/* libogc takes any result from 0 up for success, but Dolphin answers a failed read with 1.
 * So a read has also failed if it left in place a mark that was put at the end of the buffer. */
bool sd_read(uint32_t sector, uint32_t count, void *data) {
    static const uint8_t mark[] = {0x9b, 0x1e, 0xd3, 0x47, 0x6a, 0xf0, 0x25, 0xbc};
    uint8_t *end = (uint8_t *)data + count * SECTOR_BYTES - sizeof mark;
    memcpy(end, mark, sizeof mark);
    return move_sectors(READ_BLOCKS, sector, count, data) && memcmp(end, mark, sizeof mark) != 0;
}

bool sd_write(uint32_t sector, uint32_t count, void *data) {
    return move_sectors(WRITE_BLOCKS, sector, count, data);
}
