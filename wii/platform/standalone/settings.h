/* What the owner has chosen in the Wii's own settings, and which region's console it is. */
#ifndef STANDALONE_SETTINGS_H
#define STANDALONE_SETTINGS_H

#include <stdbool.h>

#include "generated/ids.h"
#include "platform/bluetooth/hub.h"

typedef enum {
    TV_NTSC,
    TV_PAL,
    TV_MPAL,
    TV_UNKNOWN,
} Tv;

typedef struct {
    Tv tv;
    bool pal60;
    bool progressive;
    bool wide;
    bool rumble;
    Language language;
    RemoteSettings remotes;
} WiiSettings;

void read_wii_settings(WiiSettings *settings);

#endif
