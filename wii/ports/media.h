/* The pictures and sounds that the numbers in a frame stand for. */
#ifndef PORTS_MEDIA_H
#define PORTS_MEDIA_H

#include "base/media.h"

/* What it points to lasts until `generation` changes. */
typedef struct {
    int generation;
    const Picture *pictures[SPRITE_IDS]; /* never NULL */
    const Sound *sounds;                 /* by cue */
    const Sound *instruments;
    const Tune *tunes;
    /* Every texture lies in the built-in pack or in these bytes, which a GPU needs flushed. */
    const void *loaded;
    uint32_t loaded_size;
} Media;

/* A number that is no sprite gives the back of a card. */
static inline const Picture *find_sprite(const Media *media, int sprite) {
    return media->pictures[sprite >= 0 && sprite < SPRITE_IDS ? sprite : BACK_SPRITE];
}

static inline const Sound *find_sound(const Media *media, int cue) {
    return &media->sounds[cue];
}

#endif
