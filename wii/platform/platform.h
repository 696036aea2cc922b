/* All that the game needs from a machine. Each back end has a folder beside this file. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

#include "ui/frame.h"

typedef struct Library Library;

/* The fields of these three are explained in ui/platform.py. */
typedef struct {
    Host host;
    Language language;
    int seed;
} Console;

typedef struct {
    PadKind kind;
    int buttons;
    bool pointing;
    int x;
    int y;
} Pad;

typedef struct {
    int elapsed;
    int width;
    Pad pads[MAX_PADS];
    int typed;
    Request request;
} Input;

/* The pack that is linked into the program, aligned to 32 bytes. */
extern const uint8_t builtin_pack[];
extern const uint32_t builtin_pack_size;

void platform_start(int argc, char **argv, Console *console);
void platform_input(Input *input);

/* Draws the quads, starts the sounds and the rumble; then platform_show waits for the TV. */
void platform_frame(const Frame *frame, const Library *library);
void platform_show(void);

FileStatus platform_file_size(FileId file, uint32_t *size);

/* Reads exactly `size` bytes, at any offset and into any address. */
FileStatus platform_read_file(FileId file, uint32_t offset, void *data, uint32_t size);

/* Overwrites whole sectors of the save, first creating it with SAVE_BYTES zeros if the machine can.
 * A back end that writes in the background reports a fault from the next call. */
FileStatus platform_write_save(uint32_t offset, const void *data, uint32_t size);

uint64_t platform_microseconds(void);

/* One line for a debugger or an emulator's log. */
void platform_log(const char *line);

/* Finishes any write, then returns to the loader (LEAVE) or switches off (POWER_OFF). */
_Noreturn void platform_exit(Request request);

#endif
