#include "formats/pack.h"

#include <stddef.h>
#include <string.h>

void pack_require(PackReader *reader, bool condition) {
    reader->failed |= !condition;
}

const uint8_t *pack_bytes(PackReader *reader, uint32_t size) {
    pack_require(reader, size <= reader->size - reader->at);
    if (reader->failed) {
        return NULL;
    }
    reader->at += size;
    return reader->data + reader->at - size;
}

uint32_t pack_word(PackReader *reader) {
    const uint8_t *bytes = pack_bytes(reader, 4);
    return bytes ? (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3] : 0;
}

int pack_number(PackReader *reader, int lowest, int highest) {
    uint32_t word = pack_word(reader);
    int number = word <= INT32_MAX ? (int)word : -(int)~word - 1;
    pack_require(reader, lowest <= number && number <= highest);
    return reader->failed ? lowest : number;
}

void pack_align(PackReader *reader) {
    pack_bytes(reader, -reader->at % PACK_ALIGNMENT);
}

/* The bytes in the printable UTF-8 character at `text`, or 0 if there is none. */
static int character_bytes(const uint8_t *text) {
    static const int lowest[] = {0, ' ', 0x80, 0x800, 0x10000};
    int size = text[0] < 0x80   ? 1
               : text[0] < 0xC0 ? 0
               : text[0] < 0xE0 ? 2
               : text[0] < 0xF0 ? 3
                                : 4;
    int code = size == 1 ? text[0] : text[0] & 0xFF >> size;
    for (int i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (text[i] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= lowest[size] && code <= 0x10FFFF && !surrogate ? size : 0;
}

void pack_name(PackReader *reader, char name[NAME_BYTES]) {
    const uint8_t *bytes = pack_bytes(reader, NAME_BYTES);
    uint8_t text[NAME_BYTES + 1] = {0};
    if (bytes) {
        memcpy(text, bytes, NAME_BYTES);
    }
    int length = 0;
    while (text[length] && character_bytes(text + length)) {
        length += character_bytes(text + length);
    }
    pack_require(reader, length > 0 && length < NAME_BYTES && !text[length]);
    memset(name, 0, NAME_BYTES);
    memcpy(name, text, reader->failed ? 0 : (size_t)length);
}

void pack_block(PackReader *reader, Block *block) {
    block->offset = (uint32_t)pack_number(reader, 0, MAX_PACK_NUMBER);
    pack_require(reader, block->offset % PACK_ALIGNMENT == 0);
    block->size = (uint32_t)pack_number(reader, 0, MAX_PACK_NUMBER);
    block->checksum = pack_word(reader);
}

void pack_texture(PackReader *reader, Texture *texture) {
    int format = pack_number(reader, TEXTURE_FORMAT_I8, TEXTURE_FORMAT_RGBA8);
    pack_require(reader, format == TEXTURE_FORMAT_I8 || format >= TEXTURE_FORMAT_RGB5A3);
    int tile_width = format == TEXTURE_FORMAT_I8 ? 8 : 4;
    int texel_bytes = format == TEXTURE_FORMAT_I8 ? 1 : format == TEXTURE_FORMAT_RGB5A3 ? 2 : 4;
    texture->format = (TextureFormat)format;
    texture->width = pack_number(reader, 1, MAX_TEXTURE_SIDE);
    texture->height = pack_number(reader, 1, MAX_TEXTURE_SIDE);
    pack_require(reader,
                 texture->width % tile_width == 0 && texture->height % TEXTURE_TILE_HEIGHT == 0);
    pack_align(reader);
    texture->size = (uint32_t)(texture->width * texture->height * texel_bytes);
    texture->data = pack_bytes(reader, texture->size);
}

void pack_picture(PackReader *reader, const Texture *texture, Picture *picture) {
    picture->texture = texture;
    picture->x = pack_number(reader, 1, MAX_TEXTURE_SIDE);
    picture->y = pack_number(reader, 1, MAX_TEXTURE_SIDE);
    picture->width = pack_number(reader, 0, MAX_TEXTURE_SIDE);
    picture->height = pack_number(reader, 0, MAX_TEXTURE_SIDE);
    pack_require(reader, picture->x + picture->width < texture->width &&
                             picture->y + picture->height < texture->height);
    pack_require(reader, (picture->width == 0) == (picture->height == 0));
}
