/* The host's requests, on the standard input. */
#ifndef PLATFORM_HEADLESS_REQUESTS_H
#define PLATFORM_HEADLESS_REQUESTS_H

#include <stdio.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "platform/headless/wire.h"

#define LARGEST_REQUEST (32 << 20)

/* The next `size` bytes, or as many as are left. It also makes the standard output binary. */
static inline Wire read_input(size_t size) {
    static uint8_t bytes[LARGEST_REQUEST];
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    return (Wire){bytes, bytes + fread(bytes, 1, size < sizeof bytes ? size : sizeof bytes, stdin)};
}

/* A length and that many bytes, all read before any reply, so that neither side waits on a full
 * pipe. False at the end of the input, or if the request is cut short or too large. */
static inline bool next_request(Wire *wire) {
    *wire = read_input(4);
    int size = wire_word(wire);
    *wire = read_input((size_t)size);
    return size > 0 && wire->end - wire->next == size;
}

#endif
