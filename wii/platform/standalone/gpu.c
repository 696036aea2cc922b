/* The GPU's set-up, register by register. Dolphin misses few of them, but a console starts with the
 * loader's values, and hangs if CP, XF and BP disagree about what a vertex holds. */
#include "platform/standalone/gpu.h"

#include "platform/standalone/cpu.h"
#include "platform/standalone/fifo.h"
#include "platform/standalone/gpu_registers.h"

enum {
    STAGES = 16,
    COORDINATES = 8,
    VERTEX_FORMATS = 8,
    ORIGIN = 342, /* of the picture, in the rasteriser's own coordinates */
    DEEPEST = 0xffffff,
    BUS_HZ = 243000000,
};

/* Rows of the matrix memory. The position's matrix is at 0. */
enum {
    FIRST_SAMPLE_ROW = 30,
    IDENTITY_ROW = 60,
    SECOND_IDENTITY_ROW = 61,
};

enum {
    BLEND_ON = 1,
    WRITE_COLOR = 0x18,
    BLEND_OVER = BLEND_ON | WRITE_COLOR | 4 << 8 | 5 << 5, /* by alpha, and one minus alpha */
    BLEND_ADD = BLEND_ON | WRITE_COLOR | 4 << 8 | 1 << 5,  /* by alpha, and one */
    COPY_CLAMPED = 3,
    COPY_STRETCHED = 0x400,
    COPY_AND_CLEAR = 0x800,
    COPY_FOR_TV = 0x4000,
};

/* What a stage can read, in its colour's numbers and in its alpha's. */
typedef struct {
    uint8_t color, alpha;
} Operand;

static const Operand PREVIOUS = {0, 0}, TEXEL = {8, 4}, COVERAGE = {12, 4}, TINT = {10, 5},
                     QUARTER = {14, 6}, ZERO = {15, 7};

/* Where a stage's texel and tint come from. The coordinate's number goes in at bit 3. */
enum {
    WITH_TEXEL = 0x40,
    WITHOUT_TINT = 7 << 7,
};

static const float identity[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
static uint32_t copy_command;

static void fill_bp(int first, int count, uint32_t value) {
    for (int i = 0; i < count; i++)
        fifo_bp(first + i, value);
}

static void fill_xf(int first, int count, uint32_t value) {
    for (int i = 0; i < count; i++)
        fifo_xf(first + i, value);
}

/* Any write to this register waits for the texture unit, which some others must not overtake. */
static void set_between_textures(int number, uint32_t value) {
    fifo_bp(BP_INDIRECT_MAPS, 0);
    fifo_bp(number, value);
    fifo_bp(BP_INDIRECT_MAPS, 0);
}

/* The refresh rates of the GPU's two memories, its later revision's mends, and no statistics. */
static void start_chip(void) {
    fifo_bp(BP_WRITE_MASK, 0xffffff);
    set_between_textures(BP_TEXTURE_REFRESH, 0x400 | BUS_HZ / 500 / 2048);
    set_between_textures(BP_PIXEL_REFRESH, 0x200 | BUS_HZ / 500 / 4224);
    for (int format = 0; format < VERTEX_FORMATS; format++)
        fifo_cp(CP_FORMAT_B + format, 1u << 31);
    fifo_xf(XF_REVISION, 0x3f);
    fifo_xf(XF_USE_SECOND, 1);
    fifo_bp(BP_REVISION, 0xf);
    fifo_cp(CP_COUNTERS, 0);
    fifo_xf(XF_COUNTERS, 0);
    fifo_bp(BP_SETUP_COUNTERS, 0);
    fifo_bp(BP_RASTER_COUNTERS, 0);
    fifo_bp(BP_TEXTURE_COUNTERS, 0);
}

/* A Vertex, sent whole: a position of two floats, a colour of four bytes and two more floats. */
static void describe_vertices(void) {
    enum {
        SENT = 1,
        FLOATS = 4,
        RGBA8 = 5,
        FROM_FIRST_COORDINATE = 5 << 7,
        UNLIT = 0x401
    };
    fifo_forget_vertices();
    fifo_cp(CP_ATTRIBUTES, SENT << 9 | SENT << 13);
    fifo_cp(CP_COORDINATES, SENT);
    fifo_cp(CP_FORMAT_A, FLOATS << 1 | (RGBA8 << 1 | 1) << 13 | (FLOATS << 1 | 1) << 21 | 1 << 30);
    fifo_cp(CP_FORMAT_C, 0);
    fifo_xf(XF_ATTRIBUTES, 1 << 4 | 1);
    fifo_xf(XF_COLOR_COUNT, 1);
    fill_xf(XF_AMBIENT, 2, 0);
    fill_xf(XF_MATERIAL, 2, 0xffffffff);
    fill_xf(XF_LIGHTING, 4, UNLIT);
    fill_xf(XF_COORDINATE_SOURCE, COORDINATES, FROM_FIRST_COORDINATE);
    fill_xf(XF_COORDINATE_SECOND, COORDINATES, SECOND_IDENTITY_ROW);
}

/* Positions are pixels, from the top left. */
static void set_view(void) {
    static const float normals[] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    static const struct {
        float scales_and_shifts[6];
        uint32_t orthographic;
    } projection = {{2.0f / GPU_WIDTH, -1, -2.0f / GPU_HEIGHT, 1, -0.5f, -0.5f}, 1};
    static const float viewport[] = {GPU_WIDTH / 2,          -GPU_HEIGHT / 2,         DEEPEST,
                                     ORIGIN + GPU_WIDTH / 2, ORIGIN + GPU_HEIGHT / 2, DEEPEST};
    fifo_xf_block(XF_MATRIX_ROWS, identity, sizeof identity);
    fifo_xf_block(XF_MATRIX_ROWS + 4 * IDENTITY_ROW, identity, sizeof identity);
    fifo_xf_block(XF_SECOND_ROWS + 4 * SECOND_IDENTITY_ROW, identity, sizeof identity);
    fifo_xf_block(XF_NORMAL_ROWS, normals, sizeof normals);
    fifo_cp(CP_MORE_MATRICES, IDENTITY_ROW * 0x41041); /* four of six bits */
    fifo_xf(XF_MORE_MATRICES, IDENTITY_ROW * 0x41041);
    fifo_xf_block(XF_PROJECTION, &projection, sizeof projection);
    fifo_xf_block(XF_VIEWPORT, viewport, sizeof viewport);
    fifo_xf(XF_NO_CLIPPING, 0);
    fifo_bp(BP_SCISSOR_START, ORIGIN << 12 | ORIGIN);
    fifo_bp(BP_SCISSOR_END, (ORIGIN + GPU_WIDTH - 1) << 12 | (ORIGIN + GPU_HEIGHT - 1));
    fifo_bp(BP_SCISSOR_OFFSET, ORIGIN / 2 << 10 | ORIGIN / 2);
}

/* No indirect textures, fog, depth, dither or fields. Every stage's constant is a quarter. */
static void plain_pixels(void) {
    enum {
        QUARTERS = 6 * 0x8421 << 4,
        RED_GREEN = 1 << 2,
        BLUE_ALPHA = 3 << 2 | 2,
        ALWAYS = 7
    };
    fill_bp(BP_INDIRECT_STAGE, STAGES, 0);
    fill_bp(BP_INDIRECT_SCALE, 2, 0);
    fifo_bp(BP_INDIRECT_SOURCES, 0);
    fill_bp(BP_STAGE_SOURCES, STAGES / 2, WITHOUT_TINT << 12 | WITHOUT_TINT);
    for (int pair = 0; pair < STAGES / 2; pair++)
        fifo_bp(BP_STAGE_CONSTANTS + pair, QUARTERS | (pair % 2 == 0 ? RED_GREEN : BLUE_ALPHA));
    fill_bp(BP_COORDINATE_WIDTH, 2 * COORDINATES, 0);
    fifo_bp(BP_FOG_RANGE, ORIGIN);
    fill_bp(BP_FOG, 5, 0);
    fill_bp(BP_DEPTH_TEXTURE, 2, 0);
    fifo_bp(BP_ALPHA_TEST, ALWAYS << 19 | ALWAYS << 16);
    fifo_bp(BP_DEPTH, ALWAYS << 1);
    fifo_bp(BP_BLEND, BLEND_OVER);
    fifo_bp(BP_FIXED_ALPHA, 0);
    fifo_bp(BP_PIXEL_FORMAT, 0); /* 8 bits each of red, green and blue */
    fifo_bp(BP_LINE_WIDTH, 6 << 8 | 6);
    fifo_bp(BP_FIELDS, 3);
    set_between_textures(BP_FIELD_MODE, 0);
    fill_bp(BP_BOUNDING_BOX, 2, 0x3ff);
}

/* On an interlaced TV, each line takes in some of its two neighbours, against flicker. */
static void describe_copy(int lines, bool interlaced) {
    static const uint8_t weights[2][7] = {{0, 0, 21, 22, 21, 0, 0}, {8, 8, 10, 12, 10, 8, 8}};
    const uint8_t *w = weights[interlaced];
    fill_bp(BP_SAMPLE_PLACES, 4, 0x666666); /* all in the middle of the pixel */
    fifo_bp(BP_COPY_FILTER, w[3] << 18 | w[2] << 12 | w[1] << 6 | w[0]);
    fifo_bp(BP_COPY_FILTER + 1, w[6] << 12 | w[5] << 6 | w[4]);
    fifo_bp(BP_COPY_STEP, 256 * GPU_HEIGHT / lines);
    fifo_bp(BP_CLEAR_ALPHA_RED, 0xff00);
    fifo_bp(BP_CLEAR_GREEN_BLUE, 0);
    fifo_bp(BP_CLEAR_DEPTH, DEEPEST);
    copy_command =
        COPY_FOR_TV | COPY_AND_CLEAR | COPY_CLAMPED | (lines != GPU_HEIGHT ? COPY_STRETCHED : 0);
}

void gpu_start(int lines, bool interlaced) {
    fifo_start();
    start_chip();
    describe_vertices();
    set_view();
    plain_pixels();
    gpu_use_shading(SHADING_COLOR);
    describe_copy(lines, interlaced);
}

void gpu_copy(TvLine *buffer) {
    fifo_bp(BP_BLEND, WRITE_COLOR); /* the clearing goes through the blender too */
    fifo_bp(BP_COPY_START, 0);
    fifo_bp(BP_COPY_SIZE, (GPU_HEIGHT - 1) << 10 | (GPU_WIDTH - 1));
    fifo_bp(BP_COPY_STRIDE, sizeof(TvLine) / 32);
    fifo_bp(BP_COPY_ADDRESS, physical(buffer) / 32);
    fifo_bp(BP_COPY, copy_command);
}

void gpu_publish_textures(const void *start, uint32_t size) {
    cache_flush(start, size);
    set_between_textures(BP_FORGET_TEXTURES, 0x1000); /* each half of the GPU's cache */
    set_between_textures(BP_FORGET_TEXTURES, 0x1100);
}

void gpu_use_texture(const Texture *texture) {
    enum {
        CLAMPED_AND_BILINEAR = 0x90,
        CACHE_OF_32K = 3 << 18 | 3 << 15,
        SECOND_BANK = 0x4000
    };
    uint32_t right = texture->width - 1, bottom = texture->height - 1;
    fifo_bp(BP_TEXTURE_FILTER, CLAMPED_AND_BILINEAR);
    fifo_bp(BP_TEXTURE_LEVELS, 0);
    fifo_bp(BP_TEXTURE_SHAPE, texture->format << 20 | bottom << 10 | right);
    fifo_bp(BP_TEXTURE_EVEN_CACHE, CACHE_OF_32K);
    fifo_bp(BP_TEXTURE_ODD_CACHE, CACHE_OF_32K | SECOND_BANK); /* RGBA8 needs one in each */
    fifo_bp(BP_TEXTURE_ADDRESS, physical(texture->data) / 32);
    for (int sample = 0; sample < GPU_SAMPLES; sample++) {
        fifo_bp(BP_COORDINATE_WIDTH + 2 * sample, right);
        fifo_bp(BP_COORDINATE_HEIGHT + 2 * sample, bottom);
    }
}

/* Makes a stage give `one` times `other`, plus `added`. */
static void set_stage(int stage, Operand one, Operand other, Operand added) {
    enum {
        CLAMPED = 1 << 19
    };
    fifo_bp(BP_STAGE_COLOR + 2 * stage,
            CLAMPED | ZERO.color << 12 | one.color << 8 | other.color << 4 | added.color);
    fifo_bp(BP_STAGE_ALPHA + 2 * stage,
            CLAMPED | ZERO.alpha << 13 | one.alpha << 10 | other.alpha << 7 | added.alpha << 4);
}

/* The stages take turns, as do the coordinates with the matrices from `first_row` on. */
static void set_counts(int stages, int coordinates, int first_row) {
    uint32_t matrices = 0;
    for (int n = 0; n < GPU_SAMPLES; n++)
        matrices |= (n < coordinates ? first_row + 3 * n : IDENTITY_ROW) << 6 * (n + 1);
    fifo_bp(BP_MODE, (stages - 1) << 10 | 1 << 4 | coordinates); /* one colour, and no culling */
    fifo_xf(XF_COORDINATE_COUNT, coordinates);
    fifo_cp(CP_MATRICES, matrices);
    fifo_xf(XF_MATRICES, matrices);
}

static void sample_once(Operand texel) {
    fifo_bp(BP_STAGE_SOURCES, WITH_TEXEL);
    set_stage(0, TINT, texel, ZERO);
    set_counts(1, 1, IDENTITY_ROW);
}

/* Four stages each add a quarter of one sample, and a fifth tints the sum. */
static void sample_four_times(void) {
    for (int n = 0; n < GPU_SAMPLES; n += 2) {
        uint32_t sources = WITH_TEXEL | WITHOUT_TINT;
        fifo_bp(BP_STAGE_SOURCES + n / 2, (sources | (n + 1) << 3) << 12 | sources | n << 3);
    }
    for (int n = 0; n < GPU_SAMPLES; n++)
        set_stage(n, TEXEL, QUARTER, n > 0 ? PREVIOUS : ZERO);
    fifo_bp(BP_STAGE_SOURCES + GPU_SAMPLES / 2, 0); /* the tint alone */
    set_stage(GPU_SAMPLES, PREVIOUS, TINT, ZERO);
    set_counts(GPU_SAMPLES + 1, GPU_SAMPLES, FIRST_SAMPLE_ROW);
}

void gpu_use_shading(Shading shading) {
    if (shading == SHADING_AVERAGED)
        sample_four_times();
    else
        sample_once(shading == SHADING_MASK ? COVERAGE : TEXEL);
}

void gpu_use_light(bool light) {
    fifo_bp(BP_BLEND, light ? BLEND_ADD : BLEND_OVER);
}

void gpu_shift_sample(int sample, float s, float t) {
    const float shift[] = {1, 0, 0, s, 0, 1, 0, t};
    fifo_xf_block(XF_MATRIX_ROWS + 4 * (FIRST_SAMPLE_ROW + 3 * sample), shift, sizeof shift);
}
