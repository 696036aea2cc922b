#include "platform/picture/drawing.h"

#include <stddef.h>

#include "base/numbers.h"
#include "platform/picture/gpu.h"
#include "ports/media.h"

/* The GPU takes a pixel's middle to be at 7/12. Uncorrected, every letter would be a little soft.
 */
#define PIXEL_SHIFT (1.0f / 12)

/* How far past its edges a turned card is drawn, in texels. Its clear border smooths them. */
#define CARD_RIM 0.5f

/* All that the GPU is set up with. Quads in a row that have the same one go to it together. */
typedef struct {
    const Texture *texture;
    Shading shading;
    float pixel_s, pixel_t; /* how much of the texture a pixel covers, if it is averaged */
    bool light;
} Brush;

typedef struct {
    float x, y;
} Spot;

static Brush brush; /* with no texture, none has been set up in this frame */
static Vertex run[QUAD_CORNERS * GPU_MOST_QUADS];
static int run_length;

static void publish_textures(const Media *media) {
    static bool published;
    static int generation;
    if (!published)
        gpu_publish_textures(builtin_pack, builtin_pack_size);
    if (!published || generation != media->generation)
        gpu_publish_textures(media->loaded, media->loaded_size);
    published = true;
    generation = media->generation;
}

/* For a picture drawn `across` by `down` pixels. At under half its size it would sparkle, as the
 * pack has no mipmaps. */
static Brush choose_brush(const Picture *picture, int across, int down, bool light) {
    const Texture *texture = picture->texture;
    if (texture->format == TEXTURE_FORMAT_I8)
        return (Brush){texture, SHADING_MASK, 0, 0, light};
    if (2 * down >= picture->height)
        return (Brush){texture, SHADING_COLOR, 0, 0, light};
    return (Brush){texture, SHADING_AVERAGED,
                   (float)picture->width / (float)(texture->width * across),
                   (float)picture->height / (float)(texture->height * down), light};
}

static void end_run(void) {
    if (run_length > 0)
        gpu_draw(run, run_length);
    run_length = 0;
}

static void use_brush(Brush next) {
    bool retextured = next.texture != brush.texture;
    bool reshaded = brush.texture == NULL || next.shading != brush.shading;
    bool resized = next.pixel_s != brush.pixel_s || next.pixel_t != brush.pixel_t;
    bool relit = brush.texture == NULL || next.light != brush.light;
    if (retextured || reshaded || resized || relit)
        end_run();
    if (relit)
        gpu_use_light(next.light);
    if (retextured)
        gpu_use_texture(next.texture);
    if (reshaded)
        gpu_use_shading(next.shading);
    if (resized && next.shading == SHADING_AVERAGED) {
        for (int sample = 0; sample < GPU_SAMPLES; sample++) /* one in each quarter of the pixel */
            gpu_shift_sample(sample, next.pixel_s * (sample & 1 ? 0.25f : -0.25f),
                             next.pixel_t * (sample & 2 ? 0.25f : -0.25f));
    }
    brush = next;
}

/* The GPU's pixel edge nearest to `place`, when `space` pixels are drawn on `pixels`. */
static int nearest_edge(int place, int space, int pixels) {
    int unit = space * SUBPIXELS;
    int scaled = place * pixels + unit / 2;
    return (scaled >= 0 ? scaled : scaled - unit + 1) / unit;
}

/* The pixels that a side crosses, along the axis that it follows most. */
static int reach(Corner from, Corner to) {
    return greater(magnitude(to.x - from.x), magnitude(to.y - from.y));
}

/* A corner in the GPU's pixels, with `rim` more texels all round the picture. */
static Spot outer_corner(const Quad *quad, int n, const Picture *picture, float rim, int space) {
    Corner at = quad->corners[n], beside = quad->corners[n ^ 1], below = quad->corners[3 - n];
    float wider = rim / (float)picture->width, taller = rim / (float)picture->height;
    float x = (float)at.x + (float)(at.x - beside.x) * wider + (float)(at.x - below.x) * taller;
    float y = (float)at.y + (float)(at.y - beside.y) * wider + (float)(at.y - below.y) * taller;
    return (Spot){x * GPU_WIDTH / (float)(space * SUBPIXELS), y / SUBPIXELS};
}

static void draw_quad(const Quad *quad, const Picture *picture, int space) {
    Corner nearest[QUAD_CORNERS];
    for (int n = 0; n < QUAD_CORNERS; n++)
        nearest[n] = (Corner){nearest_edge(quad->corners[n].x, space, GPU_WIDTH),
                              nearest_edge(quad->corners[n].y, SCREEN_HEIGHT, GPU_HEIGHT)};
    int across = reach(nearest[0], nearest[1]), down = reach(nearest[0], nearest[3]);
    use_brush(choose_brush(picture, greater(across, 1), greater(down, 1), quad->light));

    bool upright = is_upright(quad);
    bool card = BACK_SPRITE <= quad->sprite && quad->sprite < FIRST_GLYPH_SPRITE;
    float rim = card && !upright ? CARD_RIM : 0;
    float texel_s = 1 / (float)picture->texture->width;
    float texel_t = 1 / (float)picture->texture->height;
    float s0 = ((float)picture->x - rim) * texel_s,
          s1 = ((float)(picture->x + picture->width) + rim) * texel_s;
    float t0 = ((float)picture->y - rim) * texel_t,
          t1 = ((float)(picture->y + picture->height) + rim) * texel_t;
    const float s[] = {s0, s1, s1, s0}, t[] = {t0, t0, t1, t1};
    uint32_t rgba = (uint32_t)quad->rgb << 8 | (uint8_t)quad->alpha;
    for (int n = 0; n < QUAD_CORNERS; n++) {
        Spot spot = upright ? (Spot){(float)nearest[n].x, (float)nearest[n].y}
                            : outer_corner(quad, n, picture, rim, space);
        run[run_length++] = (Vertex){spot.x + PIXEL_SHIFT, spot.y + PIXEL_SHIFT, rgba, s[n], t[n]};
    }
    if (run_length == QUAD_CORNERS * GPU_MOST_QUADS)
        end_run();
}

void draw_frame(const Frame *frame, const Media *media) {
    publish_textures(media);
    brush = (Brush){0};
    for (int index = 0; index < frame->quads_count; index++) {
        const Quad *quad = &frame->quads[index];
        draw_quad(quad, find_sprite(media, quad->sprite), frame->width);
    }
    end_run();
}
