/* New images go to a young pool, which is emptied whenever it fills, and on to an old one if they
 * are still on the screen a frame later. So the sizes that an animation passes through never push
 * out what stays. The old pool makes room by dropping what has left the screen. */
#include "platform/soft/images.h"

#include <string.h>

#include "platform/soft/decode.h"
#include "platform/soft/soft.h"
#include "platform/soft/stretch.h"

enum {
    YOUNG_WORDS = 208 * 1024,
    OLD_WORDS = 352 * 1024,
    SPARE_WORDS = 32 * 1024,
    SPARE_IMAGES = 64,
    SLOTS = 2048,
    MOST_IMAGES = SLOTS / 2,
    /* A source, its halvings and the stretched result must fit the young pool together. */
    SOURCE_WORDS = 48 * 1024,
    ROUNDING_WORDS = 2048,
    RESULT_WORDS = YOUNG_WORDS - SOURCE_WORDS * 3 / 2 - ROUNDING_WORDS,
    MOST_HALVINGS = 4,
    HURRIED_PIXELS = 24 * 1024,
};

typedef struct {
    int sprite;
    int width, height; /* of the whole stretched sprite */
    int used;          /* the last frame that wanted it */
    Image image;
} Entry;

typedef struct {
    uint32_t *words;
    int capacity, used, count;
    uint16_t slots[SLOTS]; /* an entry's index plus 1 */
    Entry entries[MOST_IMAGES];
} Pool;

static const Image solid = {.kind = IMAGE_SOLID, .opaque = true};
static uint32_t young_words[YOUNG_WORDS], old_words[OLD_WORDS];
static Pool young, old;
static int generation, frame_number;
static int allowance; /* coloured pixels that this frame may still stretch smoothly */
static bool crowded;  /* an image found no room in the old pool */

static void empty_pool(Pool *pool) {
    pool->used = pool->count = 0;
    memset(pool->slots, 0, sizeof pool->slots);
}

/* The slot that has this image, or the free one where it belongs. */
static uint16_t *find_slot(Pool *pool, int sprite, int width, int height) {
    uint32_t hash =
        ((uint32_t)sprite << 18 ^ (uint32_t)width << 9 ^ (uint32_t)height) * 0x9e3779b1u;
    for (hash >>= 16;; hash++) {
        uint16_t *slot = &pool->slots[hash % SLOTS];
        if (*slot == 0)
            return slot;
        const Entry *entry = &pool->entries[*slot - 1];
        if (entry->sprite == sprite && entry->width == width && entry->height == height)
            return slot;
    }
}

static Entry *look_up(Pool *pool, int sprite, int width, int height) {
    int slot = *find_slot(pool, sprite, width, height);
    return slot != 0 ? &pool->entries[slot - 1] : NULL;
}

static int words_of(const Image *image) {
    return image->stride * image->height;
}

static bool has_room(const Pool *pool, int words, int images) {
    return pool->used + words <= pool->capacity && pool->count + images <= MOST_IMAGES;
}

/* Finds memory for an image of this shape, whose pixels are still to be filled. */
static Image *add(Pool *pool, int sprite, int width, int height, Image shape) {
    shape.stride = image_stride(shape.kind, shape.width);
    shape.words = pool->words + pool->used;
    pool->used += words_of(&shape);
    pool->entries[pool->count] = (Entry){sprite, width, height, frame_number, shape};
    *find_slot(pool, sprite, width, height) = (uint16_t)++pool->count;
    return &pool->entries[pool->count - 1].image;
}

static bool holds(const Entry *entry, const Box *part) {
    return entry != NULL && entry->image.left <= part->left && entry->image.top <= part->top &&
           entry->image.left + entry->image.width >= part->right &&
           entry->image.top + entry->image.height >= part->bottom;
}

static void drop_unused(void) {
    int count = old.count;
    empty_pool(&old);
    for (int i = 0; i < count; i++) {
        Entry entry = old.entries[i];
        if (entry.used != frame_number)
            continue;
        Image *kept = add(&old, entry.sprite, entry.width, entry.height, entry.image);
        if (kept->words != entry.image.words)
            memmove(kept->words, entry.image.words, words_of(kept) * sizeof *kept->words);
    }
}

void start_images(const Media *media, bool hurried) {
    allowance = hurried ? HURRIED_PIXELS : INT32_MAX;
    if (young.words == NULL || generation != media->generation) {
        young.words = young_words, young.capacity = YOUNG_WORDS;
        old.words = old_words, old.capacity = OLD_WORDS;
        empty_pool(&young);
        empty_pool(&old);
        generation = media->generation;
    }
    if (!has_room(&old, SPARE_WORDS, SPARE_IMAGES) || crowded)
        drop_unused();
    crowded = false;
    frame_number = (frame_number + 1) & 0xffffff;
}

static Box part_seen(const Box *whole, const Box *seen) {
    return (Box){seen->left - whole->left, seen->top - whole->top, seen->right - whole->left,
                 seen->bottom - whole->top};
}

void keep_image(int sprite, const Box *whole, const Box *seen) {
    if (sprite == WHITE_SPRITE)
        return;
    int width = whole->right - whole->left, height = whole->bottom - whole->top;
    Box part = part_seen(whole, seen);
    Entry *entry = look_up(&old, sprite, width, height);
    if (holds(entry, &part)) {
        entry->used = frame_number;
        return;
    }
    entry = look_up(&young, sprite, width, height);
    if (!holds(entry, &part))
        return;
    int words = words_of(&entry->image);
    if (has_room(&old, words, 1)) {
        Image *kept = add(&old, sprite, width, height, entry->image);
        memcpy(kept->words, entry->image.words, words * sizeof *kept->words);
    } else {
        crowded = true;
    }
}

static const Image *recall(int sprite, int width, int height, const Box *part) {
    const Entry *entry = look_up(&old, sprite, width, height);
    if (!holds(entry, part))
        entry = look_up(&young, sprite, width, height);
    return holds(entry, part) ? &entry->image : NULL;
}

/* A picture's size after so many halvings. */
static int halved(int size, int halvings) {
    return (size + (1 << halvings) - 1) >> halvings;
}

static const Image *find_source(const Picture *picture, int sprite, int halvings) {
    const Image *source = NULL;
    for (int level = 0; level <= halvings; level++) {
        int width = halved(picture->width, level), height = halved(picture->height, level);
        const Image *found = recall(sprite, width, height, &(Box){0, 0, width, height});
        if (found == NULL) {
            ImageKind kind = source != NULL ? source->kind : picture_kind(picture);
            Image shape = {kind, kind == IMAGE_SHADE, .width = width, .height = height};
            Image *made = add(&young, sprite, width, height, shape);
            if (source != NULL)
                halve_image(source, made);
            else
                decode_picture(picture, made);
            found = made;
        }
        source = found;
    }
    return source;
}

/* It borrows the young pool's free end, so that it pushes out none of the well-made images. */
static const Image *make_rough(const Picture *picture, int width, int height, Image shape) {
    static Image rough;
    Image source = {IMAGE_COLOR, .width = picture->width, .height = picture->height,
                    .stride = picture->width};
    rough = shape;
    rough.kind = IMAGE_COLOR, rough.rough = true, rough.stride = shape.width;
    if (!has_room(&young, words_of(&source) + words_of(&rough), 0))
        empty_pool(&young);
    source.words = young.words + young.used;
    rough.words = source.words + words_of(&source);
    decode_picture(picture, &source);
    stretch_roughly(&source, width, height, &rough);
    return &rough;
}

const Image *find_image(const Media *media, int sprite, const Box *whole, const Box *seen) {
    static const Image nothing = {.kind = IMAGE_MASK};
    if (sprite == WHITE_SPRITE)
        return &solid;
    int width = whole->right - whole->left, height = whole->bottom - whole->top;
    Box part = part_seen(whole, seen);
    const Image *image = recall(sprite, width, height, &part);
    if (image != NULL)
        return image;

    const Picture *picture = find_sprite(media, sprite);
    int source_words = picture->width * picture->height;
    if (source_words == 0 || source_words > SOURCE_WORDS)
        return &nothing;
    if (width <= SOFT_MAX_WIDTH / 2 && height <= SOFT_MAX_HEIGHT / 2)
        part = (Box){0, 0, width, height}; /* so that it serves wherever the quad slides to */
    Image shape = {.left = part.left,
                   .top = part.top,
                   .width = part.right - part.left,
                   .height = part.bottom - part.top};
    bool resized = picture->width != width || picture->height != height;
    if (allowance <= 0 && resized && shape.width * shape.height <= RESULT_WORDS &&
        picture_kind(picture) == IMAGE_COLOR)
        return make_rough(picture, width, height, shape);

    int halvings = 0;
    while (halvings < MOST_HALVINGS && halved(picture->width, halvings + 1) >= width &&
           halved(picture->height, halvings + 1) >= height)
        halvings++;

    if (!has_room(&young, source_words * 3 / 2 + ROUNDING_WORDS, MOST_HALVINGS + 2))
        empty_pool(&young);
    const Image *source = find_source(picture, sprite, halvings);
    if (source->width == width && source->height == height)
        return source;
    shape.kind = source->kind, shape.opaque = source->opaque;
    int words = image_stride(shape.kind, shape.width) * shape.height;
    if (words > RESULT_WORDS)
        return &nothing;
    if (!has_room(&young, words, 1)) {
        empty_pool(&young);
        source = find_source(picture, sprite, halvings);
    }
    Image *stretched = add(&young, sprite, width, height, shape);
    stretch_image(source, width, height, stretched);
    allowance -= shape.kind == IMAGE_COLOR ? words : 0;
    return stretched;
}
