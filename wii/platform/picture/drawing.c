#include "platform/picture/drawing.h"

#include <stddef.h>

#include "platform/picture/gpu.h"
#include "ports/media.h"

enum {
    CORNERS = 4,
};

/* The GPU takes a pixel's middle to be at 7/12. Uncorrected, every letter would be a little soft.
 */
#define PIXEL_SHIFT (1.0f / 12)

/* All that the GPU is set up with. Quads in a row that have the same one go to it together. */
typedef struct {
    const Texture *texture;
    Shading shading;
    float pixel_s, pixel_t; /* how much of the texture a pixel covers, if it is averaged */
} Brush;

static Brush brush; /* with no texture, none has been set up in this frame */
static Vertex run[CORNERS * GPU_MOST_QUADS];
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
static Brush choose_brush(const Picture *picture, int across, int down) {
    const Texture *texture = picture->texture;
    if (texture->format == TEXTURE_FORMAT_I8)
        return (Brush){texture, SHADING_MASK, 0, 0};
    if (2 * down >= picture->height)
        return (Brush){texture, SHADING_COLOR, 0, 0};
    return (Brush){texture, SHADING_AVERAGED,
                   (float)picture->width / (float)(texture->width * across),
                   (float)picture->height / (float)(texture->height * down)};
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
    if (retextured || reshaded || resized)
        end_run();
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

static void add_corner(int x, int y, uint32_t rgba, float s, float t) {
    run[run_length++] = (Vertex){(float)x + PIXEL_SHIFT, (float)y + PIXEL_SHIFT, rgba, s, t};
}

static void draw_quad(const Quad *quad, const Picture *picture, int space) {
    int left = nearest_edge(quad->x, space, GPU_WIDTH);
    int right = nearest_edge(quad->x + quad->width, space, GPU_WIDTH);
    int top = nearest_edge(quad->y, SCREEN_HEIGHT, GPU_HEIGHT);
    int bottom = nearest_edge(quad->y + quad->height, SCREEN_HEIGHT, GPU_HEIGHT);
    if (right <= left || bottom <= top)
        return;
    use_brush(choose_brush(picture, right - left, bottom - top));

    float texel_s = 1 / (float)picture->texture->width;
    float texel_t = 1 / (float)picture->texture->height;
    float s0 = (float)picture->x * texel_s, s1 = (float)(picture->x + picture->width) * texel_s;
    float t0 = (float)picture->y * texel_t, t1 = (float)(picture->y + picture->height) * texel_t;
    uint32_t rgba = (uint32_t)quad->rgb << 8 | (uint8_t)quad->alpha;
    add_corner(left, top, rgba, s0, t0);
    add_corner(right, top, rgba, s1, t0);
    add_corner(right, bottom, rgba, s1, t1);
    add_corner(left, bottom, rgba, s0, t1);
    if (run_length == CORNERS * GPU_MOST_QUADS)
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
