#include "platform/ogc/card.h"

#include <dirent.h>
#include <errno.h>
#include <fat.h>
#include <fcntl.h>
#include <ogc/lwp_watchdog.h>
#include <ogc/usbstorage.h>
#include <sdcard/gcsd.h>
#include <sdcard/wiisd_io.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/card/art.h"
#include "platform/card/report.h"

/* Whichever device holds the game is mounted under this one name. */
#define VOLUME "game"
#define USUAL_FOLDER "/apps/unosavage/"

enum {
    PATH_BYTES = 1100,
    LONGEST_NAME = 16,
    USB_SECONDS = 12, /* the loader has just restarted the drive, and a disk must spin up */
    LARGEST_SECTOR = 4096,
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
static const char *device_name;
static FileStatus absence; /* why `device` is NULL: NO_CARD or NOT_FAT */
static DISC_INTERFACE sd;  /* the console's slot, with its writes checked */
static bool mounted;
static bool full; /* the save could not be made whole, so the table is not disturbed again */
static char folder[PATH_BYTES], path[PATH_BYTES + 2 * ART_NAME_BYTES];
static size_t folder_length;
static int readers[FILE_COUNT] = {CLOSED, CLOSED, CLOSED};
static int writer = CLOSED, art = CLOSED;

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

/* Cleared first, because libogc may report a read of an empty slot as a success. */
static const uint8_t *read_sector(uint32_t number) {
    static _Alignas(32) uint8_t sector[LARGEST_SECTOR];
    memset(sector, 0, SECTOR_BYTES);
    return device->readSectors(number, 1, sector) ? sector : NULL;
}

/* With no sector cache, because libfat's does not report a write that fails. */
static FileStatus mount(void) {
    if (mounted) {
        return FILE_STATUS_OK;
    }
    if (!device->startup() || !device->isInserted()) {
        return note_card_step("start", FILE_STATUS_NO_CARD);
    }
    FileStatus status = identify_card(device_name, read_sector);
    if (status != FILE_STATUS_OK) {
        return status;
    }
    mounted = fatMount(VOLUME, device, card_report.partition.start, 0, 0);
    return mounted ? FILE_STATUS_OK : note_card_step("mount", FILE_STATUS_FAILED);
}

/* Forgets all that is known of the card, which may be out of the slot or back from a computer. */
void card_stop(void) {
    close_file(&writer);
    close_file(&art);
    for (int file = 0; file < FILE_COUNT; file++) {
        close_file(&readers[file]);
    }
    if (mounted) {
        fatUnmount(VOLUME ":");
    }
    mounted = full = false;
    if (device) {
        device->shutdown();
    }
}

static void set_folder(const char *name, size_t length) {
    folder[0] = '\0';
    strncat(folder, name, length);
    strcpy(path, VOLUME ":");
    folder_length = strlen(strcat(path, folder));
}

static const char *path_of(const char *name) {
    strcpy(path + folder_length, name);
    return path;
}

/* Gives the device that many seconds to answer. */
static bool take_device(const DISC_INTERFACE *candidate, const char *name, int seconds) {
    card_stop();
    start_card_report(folder);
    device = candidate;
    device_name = name;
    u64 start = gettime();
    FileStatus status = mount();
    while (!mounted && status != FILE_STATUS_NOT_FAT && (int)diff_sec(start, gettime()) < seconds) {
        usleep(100 * 1000);
        start_card_report(folder);
        status = mount();
    }
    if (!mounted) {
        card_stop();
        device = NULL;
        absence = status == FILE_STATUS_NOT_FAT ? status : FILE_STATUS_NO_CARD;
    }
    return mounted;
}

/* The folder that holds `program`, such as sd:/apps/uno/boot.dol. False if the search is to go on.
 * The SD slot never stands in for another device, or it would gain a second save. */
static bool take_folder_of(const char *program) {
    const char *colon = program ? strstr(program, ":/") : NULL;
    if (!colon || strlen(program) > PATH_BYTES - LONGEST_NAME - sizeof VOLUME) {
        return false;
    }
    set_folder(colon + 1, (size_t)(strrchr(colon, '/') - colon));
    if (!strncmp(program, "usb", 3)) {
        take_device(&__io_usbstorage, "USB", USB_SECONDS);
    } else if (!strncmp(program, "carda", 5)) { /* an SD adapter in a memory card slot */
        take_device(&__io_gcsda, "SD A", 0);
    } else if (!strncmp(program, "card", 4)) {
        take_device(&__io_gcsdb, "SD B", 0);
    } else {
        return take_device(&sd, "SD", 0);
    }
    return true;
}

static bool has_usual_folder(const DISC_INTERFACE *candidate, const char *name, int seconds) {
    struct stat facts;
    return take_device(candidate, name, seconds) && stat(VOLUME ":/apps/unosavage", &facts) == 0;
}

void card_start(const char *program) {
    sd = __io_wiisd;
    sd.writeSectors = write_and_check;
    if (take_folder_of(program)) {
        return;
    }
    set_folder(USUAL_FOLDER, sizeof USUAL_FOLDER);
    if (has_usual_folder(&sd, "SD", 0)) {
        return;
    }
    /* Before a card gets a folder and a save, a slow drive has time to show that it has them. */
    if (!has_usual_folder(&__io_usbstorage, "USB", mounted ? USB_SECONDS : 0)) {
        take_device(&sd, "SD", 0);
    }
}

static FileStatus failed(const char *step) {
    card_stop();
    return note_card_step(step, FILE_STATUS_FAILED);
}

static FileStatus open_reader(FileId file) {
    if (!device) {
        return absence;
    }
    if (mount() != FILE_STATUS_OK) {
        card_stop();
        return FILE_STATUS_FAILED;
    }
    if (readers[file] == CLOSED) {
        readers[file] = open(path_of(names[file]), O_RDONLY);
    }
    if (readers[file] == CLOSED) {
        return errno == ENOENT ? FILE_STATUS_MISSING : failed("find");
    }
    return FILE_STATUS_OK;
}

FileStatus card_file_size(FileId file, uint32_t *size) {
    struct stat facts;
    FileStatus status = open_reader(file);
    if (status == FILE_STATUS_OK && fstat(readers[file], &facts) != 0) {
        status = failed("find");
    }
    *size = status == FILE_STATUS_OK ? (uint32_t)facts.st_size : 0;
    if (file == FILE_SAVE) {
        card_report.save_status = status;
        card_report.save_bytes = *size;
    }
    return status;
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
        return failed("read");
    }
    return FILE_STATUS_OK;
}

bool open_art(const char *name, uint32_t *size) {
    struct stat facts;
    close_file(&art);
    art = mounted ? open(path_of(name), O_RDONLY) : CLOSED;
    bool found = art != CLOSED && fstat(art, &facts) == 0;
    *size = found ? (uint32_t)facts.st_size : 0;
    return found;
}

bool read_art(uint32_t offset, void *data, uint32_t size) {
    return lseek(art, offset, SEEK_SET) >= 0 && read(art, data, size) == (ssize_t)size;
}

bool weigh_art_folder(const char *name, uint32_t *weight) {
    DIR *listing = mounted ? opendir(path_of(name)) : NULL;
    if (!listing) {
        return false;
    }
    char *leaf = path + strlen(path);
    if (leaf[-1] != '/') {
        *leaf++ = '/';
    }
    bool weighed = true;
    *weight = 0;
    for (const struct dirent *entry; weighed && (entry = readdir(listing));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (entry->d_name[0] != '.' && dot && is_art_extension(dot + 1)) {
            struct stat facts;
            size_t bytes = strlen(entry->d_name) + 1;
            weighed = bytes <= ART_NAME_BYTES && memcpy(leaf, entry->d_name, bytes) &&
                      stat(path, &facts) == 0;
            *weight += weighed && S_ISREG(facts.st_mode) ? (uint32_t)facts.st_size + 1 : 0;
        }
    }
    closedir(listing);
    return weighed;
}

/* The drivers give no cause for a refused write. A card that still mounts is a locked one. */
static FileStatus write_failed(void) {
    card_stop();
    return mount() == FILE_STATUS_OK ? FILE_STATUS_READ_ONLY : failed("write");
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
        return failed("create");
    }
    for (uint32_t at = size; at < SAVE_BYTES;) {
        uint32_t wanted = SAVE_BYTES - at < sizeof zeros ? SAVE_BYTES - at : sizeof zeros;
        ssize_t written = write(writer, zeros, wanted);
        if (written < 0) {
            return write_failed();
        }
        if ((uint32_t)written < wanted) {
            ftruncate(writer, size);
            card_report.save_bytes = size;
            full = true;
            return FILE_STATUS_FULL;
        }
        at += wanted;
        card_report.save_bytes = at;
    }
    return FILE_STATUS_OK;
}

/* `reach` is where the write is to end: what there is of a short save serves on a full card. */
static FileStatus open_writer(uint32_t reach) {
    uint32_t size;
    close_file(&readers[FILE_SAVE]);
    if (mounted && identify_card(device_name, read_sector) != FILE_STATUS_OK) {
        card_stop();
    }
    FileStatus status = card_file_size(FILE_SAVE, &size);
    bool missing = status == FILE_STATUS_MISSING;
    if (status != FILE_STATUS_OK && !missing) {
        return status;
    }
    if (full && reach > size) {
        return FILE_STATUS_FULL;
    }
    close_file(&readers[FILE_SAVE]);
    if (!missing || make_folder()) {
        writer = open(path_of(names[FILE_SAVE]), O_WRONLY | O_CREAT, 0666);
    }
    if (writer == CLOSED && errno == EACCES) {
        /* No room for the folder or the name, or else the file is marked read-only. */
        return missing ? note_card_step("create", FILE_STATUS_FULL)
                       : note_card_step("write", FILE_STATUS_READ_ONLY);
    }
    status = writer == CLOSED ? write_failed() : full ? FILE_STATUS_OK : fill_save(size);
    note_card_step("create", status);
    if (status == FILE_STATUS_FULL && reach <= size) {
        return FILE_STATUS_OK;
    }
    if (status == FILE_STATUS_FULL) {
        close_file(&writer);
        if (missing) {
            unlink(path_of(names[FILE_SAVE]));
        }
    }
    return status;
}

/* The save is looked up afresh each time, so nothing is written to a card on old knowledge. */
FileStatus card_write_save(uint32_t offset, const void *data, uint32_t size) {
    FileStatus status = open_writer(offset + size);
    if (status == FILE_STATUS_OK &&
        (lseek(writer, offset, SEEK_SET) < 0 || write(writer, data, size) != (ssize_t)size ||
         fsync(writer) != 0)) {
        status = note_card_step("write", write_failed());
    }
    close_file(&writer);
    return card_report.save_status = status;
}
