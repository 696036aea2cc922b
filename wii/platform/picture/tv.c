#include "platform/picture/tv.h"

const char *video_mode_name(VideoMode mode) {
    static const char *const names[] = {"NTSC", "PAL50", "PAL60", "MPAL", "480p"};
    return names[mode];
}

void describe_video(Finding findings[PART_COUNT]) {
    findings[PART_VIDEO].health = HEALTH_GOOD;
    add_detail(&findings[PART_VIDEO], video_mode_name(video_mode()), "");
}

void tv_blacken(TvLine buffer[TV_MOST_LINES]) {
    for (int y = 0; y < TV_MOST_LINES; y++) {
        for (int x = 0; x < GPU_WIDTH / 2; x++)
            buffer[y][x] = TV_BLACK;
    }
}
