#include "platform/ogc/card.h"

#include <errno.h>
#include <fat.h>
#include <fcntl.h>
#include <ogc/usbstorage.h>
#include <sdcard/gcsd.h>
#include <sdcard/wiisd_io.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whichever device holds the game is mounted under this one name. */
#define VOLUME "game"
#define USUAL_FOLDER "/apps/unosavage/"

enum {
    PATH_BYTES = 1100,
    LONGEST_NAME = 16,
    USB_TRIES = 50, /* a tenth of a second apart: the loader has just restarted the drive */
    CLOSED = -1,
};

static const char *const names[FILE_COUNT] = {
    [FILE_PACK] = "unosavage.pak",
    [FILE_SAVE] = "unosavage.sav",
    [FILE_DECKS] = "barajas.xml",
};

/* NULL if there was no card at the start. One put in later is left alone: the game has not read its
 * save, and would write over it. */
static const DISC_INTERFACE *device;
static DISC_INTERFACE sd; /* the console's slot, with its writes checked */
static bool mounted;
static char path[PATH_BYTES];
static size_t folder_length;
static int readers[FILE_COUNT] = {CLOSED, CLOSED, CLOSED};
static int writer = CLOSED;

static void close_file(int *file) {
    if (*file != CLOSED) {
        close(*file);
        *file = CLOSED;
    }
}

/* A locked or worn-out card may accept a write and drop it, so each one is read back. */
static bool write_and_check(sec_t first, sec_t count, const void *data) {
    static _Alignas(32) uint8_t scratch[8 * SECTOR_BYTES];
    const sec_t most = sizeof scratch / SECTOR_BYTES;
    bool stored = __io_wiisd.writeSectors(first, count, data);
    for (sec_t done = 0; stored && done < count; done += most) {
        sec_t some = count - done < most ? count - done : most;
        stored = __io_wiisd.readSectors(first + done, some, scratch) &&
                 !memcmp(scratch, (const uint8_t *)data + done * SECTOR_BYTES, some * SECTOR_BYTES);
    }
    return stored;
}

/* With no sector cache, because libfat's does not report a write that fails. */
static bool mount(void) {
    mounted = mounted || (device && fatMount(VOLUME, device, 0, 0, 0));
    return mounted;
}

/* Forgets all that is known of the card, which may be out of the slot or back from a computer. */
void card_stop(void) {
    close_file(&writer);
    for (int file = 0; file < FILE_COUNT; file++) {
        close_file(&readers[file]);
    }
    if (mounted) {
        fatUnmount(VOLUME ":");
        mounted = false;
    }
    if (device) {
        device->shutdown();
    }
}

static void set_folder(const char *folder, size_t length) {
    strcpy(path, VOLUME ":");
    strncat(path, folder, length);
    folder_length = strlen(path);
}

static const char *path_of(const char *name) {
    strcpy(path + folder_length, name);
    return path;
}

static bool take_device(const DISC_INTERFACE *candidate, int tries) {
    card_stop();
    device = candidate;
    while (!mount() && --tries > 0) {
        usleep(100 * 1000);
    }
    if (!mounted) {
        card_stop();
        device = NULL;
    }
    return mounted;
}

/* The folder that holds `program`, such as sd:/apps/uno/boot.dol. False if it names none. */
static bool take_folder_of(const char *program) {
    const char *folder = program ? strstr(program, ":/") : NULL;
    if (!folder || strlen(program) > PATH_BYTES - LONGEST_NAME - sizeof VOLUME) {
        return false;
    }
    set_folder(folder + 1, (size_t)(strrchr(folder, '/') - folder));
    if (!strncmp(program, "usb", 3)) {
        return take_device(&__io_usbstorage, USB_TRIES);
    }
    if (!strncmp(program, "card", 4)) { /* an SD adapter in a memory card slot */
        return take_device(program[4] == 'a' ? &__io_gcsda : &__io_gcsdb, 1);
    }
    return take_device(&sd, 1);
}

static bool has_usual_folder(const DISC_INTERFACE *candidate) {
    struct stat facts;
    return take_device(candidate, 1) && stat(VOLUME ":/apps/unosavage", &facts) == 0;
}

void card_start(const char *program) {
    sd = __io_wiisd;
    sd.writeSectors = write_and_check;
    if (take_folder_of(program)) {
        return;
    }
    set_folder(USUAL_FOLDER, sizeof USUAL_FOLDER);
    if (!has_usual_folder(&sd) && !has_usual_folder(&__io_usbstorage)) {
        take_device(&sd, 1);
    }
}

static FileStatus failed(void) {
    card_stop();
    return FILE_STATUS_FAILED;
}

static FileStatus open_reader(FileId file) {
    if (!mount()) {
        return device ? failed() : FILE_STATUS_NO_CARD;
    }
    if (readers[file] == CLOSED) {
        readers[file] = open(path_of(names[file]), O_RDONLY);
    }
    if (readers[file] == CLOSED) {
        return errno == ENOENT ? FILE_STATUS_MISSING : failed();
    }
    return FILE_STATUS_OK;
}

FileStatus card_file_size(FileId file, uint32_t *size) {
    struct stat facts;
    FileStatus status = open_reader(file);
    *size = 0;
    if (status != FILE_STATUS_OK) {
        return status;
    }
    if (fstat(readers[file], &facts) != 0) {
        return failed();
    }
    *size = (uint32_t)facts.st_size;
    return FILE_STATUS_OK;
}

FileStatus card_read(FileId file, uint32_t offset, void *data, uint32_t size) {
    uint32_t whole;
    FileStatus status = card_file_size(file, &whole);
    if (status != FILE_STATUS_OK) {
        return status;
    }
    if (offset > whole || size > whole - offset) {
        return FILE_STATUS_FAILED;
    }
    if (lseek(readers[file], offset, SEEK_SET) < 0 ||
        read(readers[file], data, size) != (ssize_t)size) {
        return failed();
    }
    return FILE_STATUS_OK;
}

/* The drivers give no cause for a refused write. A card that still mounts is a locked one. */
static FileStatus write_failed(void) {
    card_stop();
    return mount() ? FILE_STATUS_READ_ONLY : failed();
}

/* Started over the network, the game may have no folder yet. On failure errno says why. */
static bool make_folder(void) {
    bool made = true;
    for (size_t end = sizeof VOLUME + 1; made && end < folder_length; end++) {
        if (path[end] == '/') {
            path[end] = '\0';
            made = mkdir(path, 0777) == 0 || errno == EEXIST;
            path[end] = '/';
        }
    }
    return made;
}

/* Brings the open save from `size` up to SAVE_BYTES, or leaves it as it was. */
static FileStatus fill_save(uint32_t size) {
    static _Alignas(32) uint8_t zeros[8 * 1024];
    if (lseek(writer, size, SEEK_SET) < 0) {
        return failed();
    }
    for (uint32_t at = size; at < SAVE_BYTES;) {
        uint32_t wanted = SAVE_BYTES - at < sizeof zeros ? SAVE_BYTES - at : sizeof zeros;
        ssize_t written = write(writer, zeros, wanted);
        if (written < 0) {
            return write_failed();
        }
        if ((uint32_t)written < wanted) {
            ftruncate(writer, size);
            close_file(&writer);
            return FILE_STATUS_FULL;
        }
        at += wanted;
    }
    return FILE_STATUS_OK;
}

static FileStatus open_writer(void) {
    uint32_t size;
    close_file(&readers[FILE_SAVE]);
    FileStatus status = card_file_size(FILE_SAVE, &size);
    if (status == FILE_STATUS_MISSING && device == &sd) {
        card_stop(); /* make sure that this is a card, and not what an empty slot reads as */
        status = card_file_size(FILE_SAVE, &size);
    }
    bool missing = status == FILE_STATUS_MISSING;
    if (status != FILE_STATUS_OK && !missing) {
        return status;
    }
    close_file(&readers[FILE_SAVE]);
    if (!missing || make_folder()) {
        writer = open(path_of(names[FILE_SAVE]), O_WRONLY | O_CREAT, 0666);
    }
    if (writer == CLOSED && errno == EACCES) {
        /* No room for the folder or the name, or else the file is marked read-only. */
        return missing ? FILE_STATUS_FULL : FILE_STATUS_READ_ONLY;
    }
    status = writer == CLOSED ? write_failed() : fill_save(size);
    if (status == FILE_STATUS_FULL && missing) {
        unlink(path_of(names[FILE_SAVE]));
    }
    return status;
}

/* The save is looked up afresh each time, so nothing is written to a card on old knowledge. */
FileStatus card_write_save(uint32_t offset, const void *data, uint32_t size) {
    FileStatus status = open_writer();
    if (status != FILE_STATUS_OK) {
        return status;
    }
    if (lseek(writer, offset, SEEK_SET) < 0 || write(writer, data, size) != (ssize_t)size ||
        fsync(writer) != 0) {
        return write_failed();
    }
    close_file(&writer);
    return FILE_STATUS_OK;
}
