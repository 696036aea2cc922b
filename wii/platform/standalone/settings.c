#include "platform/standalone/settings.h"

#include <string.h>

#include "base/numbers.h"
#include "platform/standalone/ios.h"

enum {
    SYSCONF_BYTES = 0x4000,
    REGION_BYTES = 0x100,
    SPANISH_CODE = 4,
};

static _Alignas(32) uint8_t content[SYSCONF_BYTES];

/* A file that cannot be read counts as zeros, which hold no setting. */
static void load(const char *path, int size) {
    int file = ios_open(path, 1);
    if (file < 0 || ios_read(file, (IosBuffer){content, size}) != size)
        memset(content, 0, size);
    if (file >= 0)
        ios_close(file);
}

static int half_word(int at) {
    return content[at] << 8 | content[at + 1];
}

/* SYSCONF is a table of offsets to entries: a byte with the name's length, the name, the value.
 * This gives all from the value on, or nothing. */
static Packet sysconf_value(const char *name) {
    int length = (int)strlen(name);
    for (int i = 0; i < half_word(4) && 6 + 2 * i + 1 < SYSCONF_BYTES; i++) {
        int at = half_word(6 + 2 * i), value = at + 1 + length;
        if (value < SYSCONF_BYTES && (content[at] & 31) + 1 == length &&
            memcmp(content + at + 1, name, length) == 0)
            return (Packet){content + value, SYSCONF_BYTES - value};
    }
    return (Packet){content, 0};
}

/* The last byte of a number of this size. */
static int sysconf_number(const char *name, int size, int otherwise) {
    Packet value = sysconf_value(name);
    return value.size >= size ? value.bytes[size - 1] : otherwise;
}

/* A long array starts with its length, less one. */
static Packet sysconf_array(const char *name) {
    Packet value = sysconf_value(name);
    if (value.size < 2)
        return (Packet){content, 0};
    int size = (value.bytes[0] << 8 | value.bytes[1]) + 1;
    return (Packet){value.bytes + 2, lesser(size, value.size - 2)};
}

/* setting.txt is lines of NAME=VALUE, scrambled with a rotating key. */
static Tv region_tv(void) {
    static const char *const lines[] = {
        [TV_NTSC] = "VIDEO=NTSC", [TV_PAL] = "VIDEO=PAL", [TV_MPAL] = "VIDEO=MPAL"};
    load("/title/00000001/00000002/data/setting.txt", REGION_BYTES);
    uint32_t key = 0x73b5dbfa;
    for (int i = 0; i < REGION_BYTES; i++, key = key << 1 | key >> 31)
        content[i] ^= (uint8_t)key;
    for (int i = 0; i < REGION_BYTES; i++) {
        for (Tv tv = TV_NTSC; tv < TV_UNKNOWN; tv++) {
            if (memcmp(content + i, lines[tv], strlen(lines[tv])) == 0)
                return tv;
        }
    }
    return TV_UNKNOWN;
}

void read_wii_settings(WiiSettings *settings) {
    settings->tv = region_tv();
    load("/shared2/sys/SYSCONF", SYSCONF_BYTES);
    settings->pal60 = sysconf_number("IPL.E60", 1, 0);
    settings->progressive = sysconf_number("IPL.PGS", 1, 0);
    settings->wide = sysconf_number("IPL.AR", 1, 0);
    settings->rumble = sysconf_number("BT.MOT", 1, 1);
    bool spanish = sysconf_number("IPL.LNG", 1, SPANISH_CODE) == SPANISH_CODE;
    settings->language = spanish ? LANGUAGE_SPANISH : LANGUAGE_ENGLISH;
    settings->remotes.sensitivity = sysconf_number("BT.SENS", 4, 3);
    settings->remotes.bar_on_top = sysconf_number("BT.BAR", 1, 0);
    read_pairings(&settings->remotes.pairings, sysconf_array("BT.DINF"), sysconf_array("BT.CDIF"));
}
