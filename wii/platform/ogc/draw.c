/* The draw list as GX commands. The textures are used where they lie in the pack. */
#include <gccore.h>

#include "platform/ogc/ogc.h"
#include "ports/media.h"

enum {
    TAPS = 4,
};

static const Picture *pictures[MAX_QUADS];
static bool averaging; /* which of the two set-ups below the GPU has */

static void sample_once(void) {
    averaging = false;
    GX_SetNumTexGens(1);
    GX_SetTexCoordGen(GX_TEXCOORD0, GX_TG_MTX2x4, GX_TG_TEX0, GX_IDENTITY);
    GX_SetNumTevStages(1);
    GX_SetTevOrder(GX_TEVSTAGE0, GX_TEXCOORD0, GX_TEXMAP0, GX_COLOR0A0);
    GX_SetTevOp(GX_TEVSTAGE0, GX_MODULATE);
}

/* A picture at under half its size would sparkle, as the pack has no mipmaps. So four stages each
 * add a quarter of one sample, and a fifth tints the sum. */
static void sample_four_times(void) {
    averaging = true;
    GX_SetNumTexGens(TAPS);
    GX_SetNumTevStages(TAPS + 1);
    for (int tap = 0; tap < TAPS; tap++) {
        GX_SetTexCoordGen(tap, GX_TG_MTX2x4, GX_TG_TEX0, GX_TEXMTX0 + 3 * tap);
        GX_SetTevOrder(tap, tap, GX_TEXMAP0, GX_COLORNULL);
        GX_SetTevOp(tap, GX_MODULATE);
        GX_SetTevKColorSel(tap, GX_TEV_KCSEL_1_4);
        GX_SetTevKAlphaSel(tap, GX_TEV_KASEL_1_4);
        GX_SetTevColorIn(tap, GX_CC_ZERO, GX_CC_TEXC, GX_CC_KONST, tap ? GX_CC_CPREV : GX_CC_ZERO);
        GX_SetTevAlphaIn(tap, GX_CA_ZERO, GX_CA_TEXA, GX_CA_KONST, tap ? GX_CA_APREV : GX_CA_ZERO);
    }
    GX_SetTevOrder(TAPS, GX_TEXCOORDNULL, GX_TEXMAP_NULL, GX_COLOR0A0);
    GX_SetTevOp(TAPS, GX_MODULATE);
    GX_SetTevColorIn(TAPS, GX_CC_ZERO, GX_CC_CPREV, GX_CC_RASC, GX_CC_ZERO);
    GX_SetTevAlphaIn(TAPS, GX_CA_ZERO, GX_CA_APREV, GX_CA_RASA, GX_CA_ZERO);
}

/* Puts the samples in the four quarters of a pixel that covers `s` by `t` of the texture. */
static void spread_samples(float s, float t) {
    for (int tap = 0; tap < TAPS; tap++) {
        Mtx shift = {{1, 0, 0, (tap & 1 ? s : -s) / 4}, {0, 1, 0, (tap & 2 ? t : -t) / 4}};
        GX_LoadTexMtxImm(shift, GX_TEXMTX0 + 3 * tap, GX_MTX2x4);
    }
}

void draw_start(void) {
    Mtx44 projection;
    Mtx view;
    guOrtho(projection, 0, SCREEN_HEIGHT, 0, NARROW_WIDTH, -1, 1);
    guMtxIdentity(view);
    GX_LoadProjectionMtx(projection, GX_ORTHOGRAPHIC);
    GX_LoadPosMtxImm(view, GX_PNMTX0);
    GX_SetCurrentMtx(GX_PNMTX0);
    GX_SetCullMode(GX_CULL_NONE);
    GX_SetZMode(GX_FALSE, GX_ALWAYS, GX_FALSE);
    GX_SetBlendMode(GX_BM_BLEND, GX_BL_SRCALPHA, GX_BL_INVSRCALPHA, GX_LO_CLEAR);
    GX_SetColorUpdate(GX_TRUE);

    GX_ClearVtxDesc();
    GX_SetVtxDesc(GX_VA_POS, GX_DIRECT);
    GX_SetVtxDesc(GX_VA_CLR0, GX_DIRECT);
    GX_SetVtxDesc(GX_VA_TEX0, GX_DIRECT);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_POS, GX_POS_XY, GX_S16, 0);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_CLR0, GX_CLR_RGBA, GX_RGBA8, 0);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_TEX0, GX_TEX_ST, GX_F32, 0);

    GX_SetNumChans(1);
    GX_SetChanCtrl(GX_COLOR0A0, GX_DISABLE, GX_SRC_REG, GX_SRC_VTX, 0, GX_DF_NONE, GX_AF_NONE);
    sample_once();

    DCFlushRange((void *)builtin_pack, builtin_pack_size);
}

/* The GPU reads memory, not the processor's cache, and has a cache of its own. */
static void publish_textures(const Media *media) {
    static bool published;
    static int generation;
    if (!published || generation != media->generation) {
        DCFlushRange((void *)media->loaded, media->loaded_size);
        GX_InvalidateTexAll();
        published = true;
        generation = media->generation;
    }
}

static bool is_shrunk(const Quad *quad, const Picture *picture) {
    return picture->texture->format != TEXTURE_FORMAT_I8 && quad->width > 0 && quad->height > 0 &&
           2 * quad->height < picture->height * SUBPIXELS;
}

/* Sets the GPU up for `quad` and those like it. */
static void use_picture(const Frame *frame, const Quad *quad, const Picture *picture) {
    const Texture *texture = picture->texture;
    GXTexObj object;
    GX_InitTexObj(&object, (void *)texture->data, texture->width, texture->height, texture->format,
                  GX_CLAMP, GX_CLAMP, GX_FALSE);
    GX_LoadTexObj(&object, GX_TEXMAP0);
    if (is_shrunk(quad, picture)) {
        if (!averaging) {
            sample_four_times();
        }
        float across = (float)quad->width * NARROW_WIDTH / (float)(frame->width * SUBPIXELS);
        float down = (float)quad->height / SUBPIXELS;
        spread_samples((float)picture->width / (float)texture->width / across,
                       (float)picture->height / (float)texture->height / down);
        return;
    }
    if (averaging) {
        sample_once();
    }
    /* A mask's texel is coverage alone: multiplying the colour by it too would darken the edges. */
    u8 color = texture->format == TEXTURE_FORMAT_I8 ? GX_CC_ONE : GX_CC_TEXC;
    GX_SetTevColorIn(GX_TEVSTAGE0, GX_CC_ZERO, GX_CC_RASC, color, GX_CC_ZERO);
}

/* The frame buffer's pixel edge nearest to `place`, when `space` pixels are drawn on `pixels`. */
static s16 nearest_edge(int place, int space, int pixels) {
    int unit = space * SUBPIXELS;
    int scaled = place * pixels + unit / 2;
    return (s16)((scaled >= 0 ? scaled : scaled - unit + 1) / unit);
}

static void put_corner(s16 x, s16 y, u32 color, float s, float t) {
    GX_Position2s16(x, y);
    GX_Color1u32(color);
    GX_TexCoord2f32(s, t);
}

/* Quads `first` to `end` of the frame, which are alike. */
static void draw_run(const Frame *frame, int first, int end) {
    const Texture *texture = pictures[first]->texture;
    float across = 1.0f / (float)texture->width;
    float down = 1.0f / (float)texture->height;
    use_picture(frame, &frame->quads[first], pictures[first]);
    GX_Begin(GX_QUADS, GX_VTXFMT0, 4 * (end - first));
    for (int index = first; index < end; index++) {
        const Quad *quad = &frame->quads[index];
        const Picture *picture = pictures[index];
        s16 left = nearest_edge(quad->x, frame->width, NARROW_WIDTH);
        s16 right = nearest_edge(quad->x + quad->width, frame->width, NARROW_WIDTH);
        s16 top = nearest_edge(quad->y, 1, 1);
        s16 bottom = nearest_edge(quad->y + quad->height, 1, 1);
        float s0 = (float)picture->x * across;
        float s1 = (float)(picture->x + picture->width) * across;
        float t0 = (float)picture->y * down;
        float t1 = (float)(picture->y + picture->height) * down;
        u32 color = (u32)quad->rgb << 8 | (u8)quad->alpha;
        put_corner(left, top, color, s0, t0);
        put_corner(right, top, color, s1, t0);
        put_corner(right, bottom, color, s1, t1);
        put_corner(left, bottom, color, s0, t1);
    }
    GX_End();
}

/* Whether the GPU can draw two quads of the frame with one set-up. */
static bool are_alike(const Frame *frame, int first, int second) {
    const Texture *texture = pictures[first]->texture;
    const Quad *one = &frame->quads[first];
    const Quad *other = &frame->quads[second];
    return texture == pictures[second]->texture &&
           (texture->format == TEXTURE_FORMAT_I8 ||
            (one->width == other->width && one->height == other->height));
}

void draw_frame(const Frame *frame, const Media *media) {
    publish_textures(media);
    for (int index = 0; index < frame->quads_count; index++) {
        pictures[index] = find_sprite(media, frame->quads[index].sprite);
    }
    int first = 0;
    for (int end = 1; end <= frame->quads_count; end++) {
        if (end == frame->quads_count || !are_alike(frame, first, end)) {
            draw_run(frame, first, end);
            first = end;
        }
    }
    video_finish_frame();
}
