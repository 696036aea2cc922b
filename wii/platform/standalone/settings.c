#include "platform/standalone/settings.h"

#include <string.h>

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

/* SYSCONF is a table of offsets to entries: a byte with the name's length, the name, the value. */
static int sysconf_byte(const char *name, int otherwise) {
    int length = (int)strlen(name);
    for (int i = 0; i < half_word(4) && 6 + 2 * i + 1 < SYSCONF_BYTES; i++) {
        int at = half_word(6 + 2 * i);
        if (at + 1 + length < SYSCONF_BYTES && (content[at] & 31) + 1 == length &&
            memcmp(content + at + 1, name, length) == 0)
            return content[at + 1 + length];
    }
    return otherwise;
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
    settings->pal60 = sysconf_byte("IPL.E60", 0);
    settings->progressive = sysconf_byte("IPL.PGS", 0);
    settings->wide = sysconf_byte("IPL.AR", 0);
    settings->rumble = sysconf_byte("BT.MOT", 1);
    bool spanish = sysconf_byte("IPL.LNG", SPANISH_CODE) == SPANISH_CODE;
    settings->language = spanish ? LANGUAGE_SPANISH : LANGUAGE_ENGLISH;
}
