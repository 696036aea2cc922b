/* The game's files. A card can take a tenth of a second over a write, so a thread does the saving,
 * in order, while the game waits for the TV. The game touches the card only when that thread rests.
 */
#include <gccore.h>
#include <ogc/cond.h>
#include <string.h>

#include "platform/card/art.h"
#include "platform/ogc/card.h"
#include "platform/ogc/ogc.h"

/* `savage send` adds this argument: the decks just sent count, not older ones on the card. */
#define SENT_DECKS "--sent-decks"

enum {
    MAX_WRITES = 32,
    SAVER_PRIORITY = 40, /* below the game's 64 */
    SAVER_STACK_BYTES = 32 * 1024,
};

typedef struct {
    uint32_t offset;
    uint32_t size;
    const uint8_t *data;
} Write;

static bool sent_decks;

/* The lock guards the three counts and the status. All return to 0 when the queue runs empty. */
static mutex_t lock;
static cond_t changed;
static Write writes[MAX_WRITES];
static _Alignas(32) uint8_t copies[SAVE_BYTES];
static int writes_queued;
static int writes_done;
static uint32_t bytes_copied;
static FileStatus last_status;

static FileStatus store(const Write *write) {
    FileStatus status = card_write_save(write->offset, write->data, write->size);
    if (status == FILE_STATUS_FAILED || status == FILE_STATUS_READ_ONLY) {
        /* A card that was taken out and put back works once it is mounted again. */
        status = card_write_save(write->offset, write->data, write->size);
    }
    return status;
}

/* The game hears of a fault only after it has moved on to the slot with the last good save. So a
 * write that failed is owed, and none may pass it. */
static FileStatus store_in_order(const Write *write) {
    static _Alignas(32) uint8_t owed_bytes[SAVE_BYTES];
    static Write owed;
    FileStatus status = owed.size > 0 ? store(&owed) : FILE_STATUS_OK;
    if (status != FILE_STATUS_OK) {
        return status;
    }
    owed.size = 0;
    status = store(write);
    if (status != FILE_STATUS_OK) {
        owed = (Write){write->offset, write->size, memcpy(owed_bytes, write->data, write->size)};
    }
    return status;
}

static void *save_in_background(void *unused) {
    LWP_MutexLock(lock);
    for (;;) {
        while (writes_queued == 0) {
            LWP_CondWait(changed, lock);
        }
        Write write = writes[writes_done];
        LWP_MutexUnlock(lock);
        FileStatus status = store_in_order(&write);
        LWP_MutexLock(lock);
        last_status = status;
        if (++writes_done == writes_queued) {
            writes_queued = writes_done = 0;
            bytes_copied = 0;
            LWP_CondBroadcast(changed);
        }
    }
    return unused;
}

static void finish_writes(void) {
    LWP_MutexLock(lock);
    while (writes_queued > 0) {
        LWP_CondWait(changed, lock);
    }
    LWP_MutexUnlock(lock);
}

void files_start(int argc, char **argv) {
    static _Alignas(32) uint8_t stack[SAVER_STACK_BYTES];
    lwp_t saver;
    sent_decks = argc > 1 && !strcmp(argv[1], SENT_DECKS);
    card_start(argc > 0 && argv ? argv[0] : NULL);
    LWP_MutexInit(&lock, false);
    LWP_CondInit(&changed);
    LWP_CreateThread(&saver, save_in_background, NULL, stack, sizeof stack, SAVER_PRIORITY);
}

void files_stop(void) {
    finish_writes();
    card_stop();
}

FileStatus platform_file_size(FileId file, uint32_t *size) {
    if (sent_decks && file != FILE_SAVE) {
        *size = file == FILE_PACK ? builtin_pack_size : 0;
        return file == FILE_PACK ? FILE_STATUS_OK : FILE_STATUS_MISSING;
    }
    finish_writes();
    return card_file_size(file, size);
}

FileStatus platform_read_file(FileId file, uint32_t offset, void *data, uint32_t size) {
    if (sent_decks && file != FILE_SAVE) {
        if (file != FILE_PACK || offset > builtin_pack_size || size > builtin_pack_size - offset) {
            return FILE_STATUS_FAILED;
        }
        memcpy(data, builtin_pack + offset, size);
        return FILE_STATUS_OK;
    }
    finish_writes();
    return card_read(file, offset, data, size);
}

bool platform_art_changed(void) {
    finish_writes();
    return !sent_decks && card_art_changed();
}

/* Answers with the fate of the last write that has ended. Writing no bytes only asks for that. */
FileStatus platform_write_save(uint32_t offset, const void *data, uint32_t size) {
    if (offset > SAVE_BYTES || size > SAVE_BYTES - offset) {
        return FILE_STATUS_FAILED;
    }
    LWP_MutexLock(lock);
    while (size > 0 && (writes_queued == MAX_WRITES || size > sizeof copies - bytes_copied)) {
        LWP_CondWait(changed, lock);
    }
    if (size > 0) {
        writes[writes_queued++] = (Write){offset, size, memcpy(copies + bytes_copied, data, size)};
        bytes_copied += size;
        LWP_CondBroadcast(changed);
    }
    FileStatus status = last_status;
    LWP_MutexUnlock(lock);
    return status;
}
