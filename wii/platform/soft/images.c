/* New images go to a young pool, and to an old one if a later frame wants them again. A full pool
 * is simply emptied, so the sizes that an animation passes through never push out what stays. */
#include "platform/soft/images.h"

#include <string.h>

#include "platform/soft/decode.h"
#include "platform/soft/soft.h"
#include "platform/soft/stretch.h"

enum {
    YOUNG_WORDS = 320 * 1024,
    OLD_WORDS = 320 * 1024,
    SLOTS = 2048,
    MOST_IMAGES = SLOTS / 2,
    /* A source, its halvings and the stretched result must fit the young pool together. */
    SOURCE_WORDS = 48 * 1024,
    RESULT_WORDS = YOUNG_WORDS - SOURCE_WORDS * 3 / 2,
    MOST_HALVINGS = 4,
};

typedef struct {
    int sprite;
    int width, height; /* of the whole stretched sprite; for a source, 0 and how often halved */
    int born;          /* the frame that made it */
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

static void empty_pool(Pool *pool) {
    pool->used = pool->count = 0;
    memset(pool->slots, 0, sizeof pool->slots);
}

void start_images(const Library *library) {
    if (young.words == NULL || generation != library->generation) {
        young.words = young_words, young.capacity = YOUNG_WORDS;
        old.words = old_words, old.capacity = OLD_WORDS;
        empty_pool(&young);
        empty_pool(&old);
        generation = library->generation;
    }
    frame_number = (frame_number + 1) & 0xffffff;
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

static bool has_room(const Pool *pool, int words, int images) {
    return pool->used + words <= pool->capacity && pool->count + images <= MOST_IMAGES;
}

/* Finds memory for an image of this shape, whose pixels are still to be filled. */
static Image *add(Pool *pool, int sprite, int width, int height, Image shape) {
    shape.stride = image_stride(shape.kind, shape.width);
    shape.words = pool->words + pool->used;
    pool->used += shape.stride * shape.height;
    pool->entries[pool->count] = (Entry){sprite, width, height, frame_number, shape};
    *find_slot(pool, sprite, width, height) = (uint16_t)++pool->count;
    return &pool->entries[pool->count - 1].image;
}

static bool holds(const Entry *entry, const Box *part) {
    return entry != NULL && entry->image.left <= part->left && entry->image.top <= part->top &&
           entry->image.left + entry->image.width >= part->right &&
           entry->image.top + entry->image.height >= part->bottom;
}

static const Image *recall(int sprite, int width, int height, const Box *part) {
    const Entry *entry = look_up(&old, sprite, width, height);
    if (holds(entry, part))
        return &entry->image;
    entry = look_up(&young, sprite, width, height);
    if (!holds(entry, part))
        return NULL;
    if (entry->born == frame_number)
        return &entry->image;
    int words = entry->image.stride * entry->image.height;
    if (!has_room(&old, words, 1))
        empty_pool(&old);
    Image *kept = add(&old, sprite, width, height, entry->image);
    memcpy(kept->words, entry->image.words, words * sizeof *kept->words);
    return kept;
}

static const Image *find_source(const Picture *picture, int sprite, int halvings) {
    const Image *source = NULL;
    int level = halvings;
    while (level >= 0 && (source = recall(sprite, 0, level, &(Box){0})) == NULL)
        level--;
    if (source == NULL) {
        ImageKind kind = picture_kind(picture);
        Image shape = {kind, kind == IMAGE_SHADE, .width = picture->width,
                       .height = picture->height};
        Image *decoded = add(&young, sprite, 0, level = 0, shape);
        decode_picture(picture, decoded);
        source = decoded;
    }
    while (level < halvings) {
        Image shape = *source;
        shape.width = (shape.width + 1) / 2;
        shape.height = (shape.height + 1) / 2;
        Image *halved = add(&young, sprite, 0, ++level, shape);
        halve_image(source, halved);
        source = halved;
    }
    return source;
}

const Image *find_image(const Library *library, int sprite, const Box *whole, const Box *seen) {
    static const Image nothing = {.kind = IMAGE_MASK};
    if (sprite == SPRITE_WHITE)
        return &solid;
    int width = whole->right - whole->left, height = whole->bottom - whole->top;
    Box part = {seen->left - whole->left, seen->top - whole->top, seen->right - whole->left,
                seen->bottom - whole->top};
    const Image *image = recall(sprite, width, height, &part);
    if (image != NULL)
        return image;

    const Picture *picture = find_sprite(library, sprite);
    int source_words = picture->width * picture->height;
    if (source_words == 0 || source_words > SOURCE_WORDS)
        return &nothing;
    if (width <= SOFT_MAX_WIDTH / 2 && height <= SOFT_MAX_HEIGHT / 2)
        part = (Box){0, 0, width, height}; /* so that it serves wherever the quad slides to */
    Image shape = {.left = part.left,
                   .top = part.top,
                   .width = part.right - part.left,
                   .height = part.bottom - part.top};
    int halvings = 0;
    while (halvings < MOST_HALVINGS && picture->width >> halvings >= 2 * width &&
           picture->height >> halvings >= 2 * height)
        halvings++;

    if (!has_room(&young, source_words * 3 / 2 + 2 * MOST_HALVINGS, MOST_HALVINGS + 2))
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
    return stretched;
}
