/* The numbers of the GPU's registers, in the three sets of fifo.h. Where there is one for each
 * stage, coordinate or format, this is the first. */
#ifndef STANDALONE_GPU_REGISTERS_H
#define STANDALONE_GPU_REGISTERS_H

enum {
    CP_COUNTERS = 0x20,
    CP_MATRICES = 0x30,
    CP_MORE_MATRICES = 0x40,
    CP_ATTRIBUTES = 0x50,
    CP_COORDINATES = 0x60,
    CP_FORMAT_A = 0x70,
    CP_FORMAT_B = 0x80,
    CP_FORMAT_C = 0x90,
};

enum {
    XF_MATRIX_ROWS = 0x0000, /* four floats each */
    XF_NORMAL_ROWS = 0x0400, /* three */
    XF_SECOND_ROWS = 0x0500, /* four; of the second matrix that every texture coordinate meets */
    XF_REVISION = 0x1000,
    XF_NO_CLIPPING = 0x1005,
    XF_COUNTERS = 0x1006,
    XF_ATTRIBUTES = 0x1008,
    XF_COLOR_COUNT = 0x1009,
    XF_AMBIENT = 0x100a,
    XF_MATERIAL = 0x100c,
    XF_LIGHTING = 0x100e,
    XF_USE_SECOND = 0x1012,
    XF_MATRICES = 0x1018,
    XF_MORE_MATRICES = 0x1019,
    XF_VIEWPORT = 0x101a,
    XF_PROJECTION = 0x1020,
    XF_COORDINATE_COUNT = 0x103f,
    XF_COORDINATE_SOURCE = 0x1040,
    XF_COORDINATE_SECOND = 0x1050,
};

enum {
    BP_MODE = 0x00,
    BP_SAMPLE_PLACES = 0x01,
    BP_INDIRECT_MAPS = 0x0f,
    BP_INDIRECT_STAGE = 0x10,
    BP_SCISSOR_START = 0x20,
    BP_SCISSOR_END = 0x21,
    BP_LINE_WIDTH = 0x22,
    BP_SETUP_COUNTERS = 0x23,
    BP_RASTER_COUNTERS = 0x24,
    BP_INDIRECT_SCALE = 0x25,
    BP_INDIRECT_SOURCES = 0x27,
    BP_STAGE_SOURCES = 0x28, /* two stages each */
    BP_COORDINATE_WIDTH = 0x30,
    BP_COORDINATE_HEIGHT = 0x31,
    BP_DEPTH = 0x40,
    BP_BLEND = 0x41,
    BP_FIXED_ALPHA = 0x42,
    BP_PIXEL_FORMAT = 0x43,
    BP_FIELDS = 0x44,
    BP_SIGNAL = 0x45,
    BP_PIXEL_REFRESH = 0x46,
    BP_COPY_START = 0x49,
    BP_COPY_SIZE = 0x4a,
    BP_COPY_ADDRESS = 0x4b,
    BP_COPY_STRIDE = 0x4d,
    BP_COPY_STEP = 0x4e,
    BP_CLEAR_ALPHA_RED = 0x4f,
    BP_CLEAR_GREEN_BLUE = 0x50,
    BP_CLEAR_DEPTH = 0x51,
    BP_COPY = 0x52,
    BP_COPY_FILTER = 0x53,
    BP_BOUNDING_BOX = 0x55,
    BP_REVISION = 0x58,
    BP_SCISSOR_OFFSET = 0x59,
    BP_FORGET_TEXTURES = 0x66,
    BP_TEXTURE_COUNTERS = 0x67,
    BP_FIELD_MODE = 0x68,
    BP_TEXTURE_REFRESH = 0x69,
    BP_TEXTURE_FILTER = 0x80,
    BP_TEXTURE_LEVELS = 0x84,
    BP_TEXTURE_SHAPE = 0x88,
    BP_TEXTURE_EVEN_CACHE = 0x8c,
    BP_TEXTURE_ODD_CACHE = 0x90,
    BP_TEXTURE_ADDRESS = 0x94,
    BP_STAGE_COLOR = 0xc0,
    BP_STAGE_ALPHA = 0xc1,
    BP_FOG_RANGE = 0xe8,
    BP_FOG = 0xee,
    BP_ALPHA_TEST = 0xf3,
    BP_DEPTH_TEXTURE = 0xf4,
    BP_STAGE_CONSTANTS = 0xf6, /* two stages each, and half of a table that swaps channels */
    BP_WRITE_MASK = 0xfe,
};

#endif
