/* The GPU's set-up for drawing quads, through libogc. */
#include "platform/picture/gpu.h"

#include <gccore.h>

#include "platform/ogc/ogc.h"

void gpu_start(void) {
    Mtx44 projection;
    Mtx view;
    guOrtho(projection, 0, GPU_HEIGHT, 0, GPU_WIDTH, -1, 1);
    guMtxIdentity(view);
    GX_LoadProjectionMtx(projection, GX_ORTHOGRAPHIC);
    GX_LoadPosMtxImm(view, GX_PNMTX0);
    GX_SetCurrentMtx(GX_PNMTX0);
    GX_SetCullMode(GX_CULL_NONE);
    GX_SetZMode(GX_FALSE, GX_ALWAYS, GX_FALSE);
    GX_SetColorUpdate(GX_TRUE);

    GX_ClearVtxDesc();
    GX_SetVtxDesc(GX_VA_POS, GX_DIRECT);
    GX_SetVtxDesc(GX_VA_CLR0, GX_DIRECT);
    GX_SetVtxDesc(GX_VA_TEX0, GX_DIRECT);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_POS, GX_POS_XY, GX_F32, 0);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_CLR0, GX_CLR_RGBA, GX_RGBA8, 0);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_TEX0, GX_TEX_ST, GX_F32, 0);

    GX_SetNumChans(1);
    GX_SetChanCtrl(GX_COLOR0A0, GX_DISABLE, GX_SRC_REG, GX_SRC_VTX, 0, GX_DF_NONE, GX_AF_NONE);
}

void gpu_publish_textures(const void *start, uint32_t size) {
    DCFlushRange((void *)start, size);
    GX_InvalidateTexAll();
}

void gpu_use_texture(const Texture *texture) {
    GXTexObj object;
    GX_InitTexObj(&object, (void *)texture->data, texture->width, texture->height, texture->format,
                  GX_CLAMP, GX_CLAMP, GX_FALSE);
    GX_LoadTexObj(&object, GX_TEXMAP0);
}

static void sample_once(u8 color) {
    GX_SetNumTexGens(1);
    GX_SetTexCoordGen(GX_TEXCOORD0, GX_TG_MTX2x4, GX_TG_TEX0, GX_IDENTITY);
    GX_SetNumTevStages(1);
    GX_SetTevOrder(GX_TEVSTAGE0, GX_TEXCOORD0, GX_TEXMAP0, GX_COLOR0A0);
    GX_SetTevOp(GX_TEVSTAGE0, GX_MODULATE);
    GX_SetTevColorIn(GX_TEVSTAGE0, GX_CC_ZERO, GX_CC_RASC, color, GX_CC_ZERO);
}

/* Four stages each add a quarter of one sample, and a fifth tints the sum. */
static void sample_four_times(void) {
    GX_SetNumTexGens(GPU_SAMPLES);
    GX_SetNumTevStages(GPU_SAMPLES + 1);
    for (int n = 0; n < GPU_SAMPLES; n++) {
        GX_SetTexCoordGen(n, GX_TG_MTX2x4, GX_TG_TEX0, GX_TEXMTX0 + 3 * n);
        GX_SetTevOrder(n, n, GX_TEXMAP0, GX_COLORNULL);
        GX_SetTevOp(n, GX_MODULATE);
        GX_SetTevKColorSel(n, GX_TEV_KCSEL_1_4);
        GX_SetTevKAlphaSel(n, GX_TEV_KASEL_1_4);
        GX_SetTevColorIn(n, GX_CC_ZERO, GX_CC_TEXC, GX_CC_KONST, n ? GX_CC_CPREV : GX_CC_ZERO);
        GX_SetTevAlphaIn(n, GX_CA_ZERO, GX_CA_TEXA, GX_CA_KONST, n ? GX_CA_APREV : GX_CA_ZERO);
    }
    GX_SetTevOrder(GPU_SAMPLES, GX_TEXCOORDNULL, GX_TEXMAP_NULL, GX_COLOR0A0);
    GX_SetTevOp(GPU_SAMPLES, GX_MODULATE);
    GX_SetTevColorIn(GPU_SAMPLES, GX_CC_ZERO, GX_CC_CPREV, GX_CC_RASC, GX_CC_ZERO);
    GX_SetTevAlphaIn(GPU_SAMPLES, GX_CA_ZERO, GX_CA_APREV, GX_CA_RASA, GX_CA_ZERO);
}

void gpu_use_shading(Shading shading) {
    if (shading == SHADING_AVERAGED)
        sample_four_times();
    else
        sample_once(shading == SHADING_MASK ? GX_CC_ONE : GX_CC_TEXC);
}

void gpu_use_light(bool light) {
    GX_SetBlendMode(GX_BM_BLEND, GX_BL_SRCALPHA, light ? GX_BL_ONE : GX_BL_INVSRCALPHA,
                    GX_LO_CLEAR);
}

void gpu_shift_sample(int sample, float s, float t) {
    Mtx shift = {{1, 0, 0, s}, {0, 1, 0, t}};
    GX_LoadTexMtxImm(shift, GX_TEXMTX0 + 3 * sample, GX_MTX2x4);
}

void gpu_draw(const Vertex *corners, int count) {
    GX_Begin(GX_QUADS, GX_VTXFMT0, count);
    for (const Vertex *corner = corners; corner < corners + count; corner++) {
        GX_Position2f32(corner->x, corner->y);
        GX_Color1u32(corner->rgba);
        GX_TexCoord2f32(corner->s, corner->t);
    }
    GX_End();
}
