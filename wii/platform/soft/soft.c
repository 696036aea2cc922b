/* Which tiles have changed, and which parts of which quads must be painted for them. */
#include "platform/soft/soft.h"

#include "platform/soft/images.h"
#include "platform/soft/paint.h"
#include "ports/media.h"

enum {
    FARTHEST = 1 << 16, /* in quarter pixels: a quad beyond this is ignored */
};

typedef struct {
    Box whole; /* in the canvas's pixels */
    Box seen;  /* the part on the canvas; empty for a quad that draws nothing */
} Place;

static Place places[MAX_QUADS];
static uint32_t hashes[SOFT_TILE_ROWS][SOFT_TILE_COLUMNS];

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

void start_canvas(Canvas *canvas, uint32_t *pixels, int width, int height) {
    canvas->pixels = pixels;
    canvas->width = width;
    canvas->height = height;
    canvas->hurried = canvas->drawn = false;
}

/* `scale` is pixels to a quarter pixel, with 24 bits of fraction. */
static int nearest_pixel(int position, int scale) {
    return (int)(((int64_t)position * scale + (1 << 23)) >> 24);
}

static bool is_near(int position) {
    return position > -FARTHEST && position < FARTHEST;
}

static void place_quad(Place *place, const Quad *quad, const Canvas *canvas, int across, int down) {
    place->seen = (Box){0};
    if (quad->alpha <= 0 || !is_near(quad->x) || !is_near(quad->y) || !is_near(quad->width) ||
        !is_near(quad->height))
        return;
    Box whole = {nearest_pixel(quad->x, across), nearest_pixel(quad->y, down),
                 nearest_pixel(quad->x + quad->width, across),
                 nearest_pixel(quad->y + quad->height, down)};
    /* A card has no neighbour to meet, and keeps one size as it slides: one image then serves. */
    if (quad->sprite >= BACK_SPRITE && quad->sprite < FIRST_GLYPH_SPRITE) {
        whole.right = whole.left + nearest_pixel(quad->width, across);
        whole.bottom = whole.top + nearest_pixel(quad->height, down);
    }
    Box seen = {larger(whole.left, 0), larger(whole.top, 0), smaller(whole.right, canvas->width),
                smaller(whole.bottom, canvas->height)};
    if (seen.left < seen.right && seen.top < seen.bottom)
        *place = (Place){whole, seen};
}

/* The tiles that a box touches. */
static Box tiles_of(const Box *box) {
    return (Box){(unsigned)box->left / SOFT_TILE_WIDTH, (unsigned)box->top / SOFT_TILE_HEIGHT,
                 (unsigned)(box->right + SOFT_TILE_WIDTH - 1) / SOFT_TILE_WIDTH,
                 (unsigned)(box->bottom + SOFT_TILE_HEIGHT - 1) / SOFT_TILE_HEIGHT};
}

static uint32_t stir(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9e3779b1u;
    return hash ^ hash >> 15;
}

static void hash_quad(const Quad *quad, const Place *place) {
    uint32_t hash = stir(1, (uint32_t)quad->sprite);
    hash = stir(hash, (uint32_t)quad->alpha << 24 ^ (uint32_t)quad->rgb);
    hash = stir(hash, (uint32_t)place->whole.left << 16 ^ (uint16_t)place->whole.top);
    hash = stir(hash, (uint32_t)place->whole.right << 16 ^ (uint16_t)place->whole.bottom);
    Box tiles = tiles_of(&place->seen);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        for (int column = tiles.left; column < tiles.right; column++)
            hashes[row][column] = (hashes[row][column] << 7 | hashes[row][column] >> 25) + hash;
    }
}

static void find_changes(Canvas *canvas, bool everything) {
    Box tiles = tiles_of(&(Box){0, 0, canvas->width, canvas->height});
    for (int row = 0; row < tiles.bottom; row++) {
        TileRow changed = 0;
        for (int column = tiles.right - 1; column >= 0; column--) {
            changed =
                changed << 1 | (everything || hashes[row][column] != canvas->hashes[row][column]);
            canvas->hashes[row][column] = hashes[row][column];
            hashes[row][column] = 0;
        }
        canvas->changed[row] = changed;
    }
}

/* Paints each run of changed tiles in a band of rows. The lowest bit is the tile at `column`. */
static void paint_runs(const Brush *brush, Box band, TileRow changed, int column) {
    while (changed != 0) {
        for (; !(changed & 1); changed >>= 1)
            column++;
        Box run = band;
        run.left = larger(band.left, column * SOFT_TILE_WIDTH);
        for (; changed & 1; changed >>= 1)
            column++;
        run.right = smaller(band.right, column * SOFT_TILE_WIDTH);
        paint(brush, &run);
    }
}

static void forget_tiles(Canvas *canvas, const Box *tiles) {
    for (int row = tiles->top; row < tiles->bottom; row++) {
        for (int column = tiles->left; column < tiles->right; column++)
            canvas->hashes[row][column]++;
    }
}

static void paint_changes(Canvas *canvas, const Quad *quad, const Place *place,
                          const Media *media) {
    Box tiles = tiles_of(&place->seen);
    TileRow columns = ((TileRow)1 << tiles.right) - ((TileRow)1 << tiles.left);
    Brush brush;
    bool loaded = false;
    for (int row = tiles.top, end; row < tiles.bottom; row = end) {
        TileRow changed = canvas->changed[row] & columns;
        for (end = row + 1; end < tiles.bottom && (canvas->changed[end] & columns) == changed;)
            end++;
        if (changed == 0)
            continue;
        if (!loaded) {
            const Image *image = find_image(media, quad->sprite, &place->whole, &place->seen);
            load_brush(&brush, canvas, image, &place->whole, quad->rgb, quad->alpha);
            loaded = true;
            if (image->rough)
                forget_tiles(canvas, &tiles);
        }
        Box band = {place->seen.left, larger(place->seen.top, row * SOFT_TILE_HEIGHT),
                    place->seen.right, smaller(place->seen.bottom, end * SOFT_TILE_HEIGHT)};
        paint_runs(&brush, band, changed >> tiles.left, tiles.left);
    }
}

/* The last quad that hides all those before it, or -1. */
static int find_ground(const Canvas *canvas, const Frame *frame, const Media *media) {
    for (int i = frame->quads_count - 1; i >= 0; i--) {
        const Box *seen = &places[i].seen;
        const Quad *quad = &frame->quads[i];
        if (seen->right - seen->left == canvas->width &&
            seen->bottom - seen->top == canvas->height && quad->alpha >= 255 &&
            find_image(media, quad->sprite, &places[i].whole, seen)->opaque)
            return i;
    }
    return -1;
}

void draw_canvas(Canvas *canvas, const Frame *frame, const Media *media) {
    bool fresh = !canvas->drawn || canvas->generation != media->generation;
    canvas->drawn = true;
    canvas->generation = media->generation;
    start_images(media, canvas->hurried);

    int across = (int)(((int64_t)canvas->width << 24) / (frame->width * SUBPIXELS));
    int down = (int)(((int64_t)canvas->height << 24) / (SCREEN_HEIGHT * SUBPIXELS));
    for (int i = 0; i < frame->quads_count; i++) {
        place_quad(&places[i], &frame->quads[i], canvas, across, down);
        if (places[i].seen.right > 0) {
            hash_quad(&frame->quads[i], &places[i]);
            keep_image(frame->quads[i].sprite, &places[i].whole, &places[i].seen);
        }
    }
    find_changes(canvas, fresh);

    int ground = find_ground(canvas, frame, media);
    if (ground < 0) {
        Box all = {0, 0, canvas->width, canvas->height};
        paint_changes(canvas, &(Quad){.sprite = WHITE_SPRITE, .alpha = 255}, &(Place){all, all},
                      media);
    }
    for (int i = larger(ground, 0); i < frame->quads_count; i++) {
        if (places[i].seen.right > 0)
            paint_changes(canvas, &frame->quads[i], &places[i], media);
    }
}
