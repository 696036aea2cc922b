/* The C screens under the oracle's orders, each a length, a ScreensOrder and its words. */
#include <stdio.h>
#include <string.h>

#include "platform/headless/memory_card.h"
#include "platform/headless/requests.h"
#include "ui/app.h"

#define HEAD_WORDS 9
#define QUAD_WORDS (4 + 2 * QUAD_CORNERS)

static App app;
static _Alignas(32) uint8_t builtin[LARGEST_REQUEST];
static uint32_t builtin_size;

static void put_word(int word) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        putchar((int)((uint32_t)word >> shift & 255));
    }
}

static void put_frame(const Frame *frame) {
    put_word(4 * (HEAD_WORDS + frame->cues_count + QUAD_WORDS * frame->quads_count));
    put_word(frame->width);
    put_word(frame->volume);
    put_word(frame->music);
    put_word(frame->music_volume);
    put_word(frame->rumble);
    put_word(frame->request);
    put_word(frame->typing);
    put_word((int)(card_save_checksum() >> 1));
    put_word(frame->cues_count);
    for (int i = 0; i < frame->cues_count; i++) {
        put_word(frame->cues[i]);
    }
    for (int i = 0; i < frame->quads_count; i++) {
        const Quad *q = &frame->quads[i];
        put_word(q->sprite);
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            put_word(q->corners[corner].x);
            put_word(q->corners[corner].y);
        }
        put_word(q->rgb);
        put_word(q->alpha);
        put_word(q->light);
    }
    fflush(stdout);
}

static void take_faults(Wire *wire) {
    FileStatus reading = (FileStatus)wire_word(wire);
    set_card_faults(reading, (FileStatus)wire_word(wire));
}

static void take_file(Wire *wire) {
    FileId file = (FileId)wire_word(wire);
    bool exists = wire_word(wire) != 0;
    set_card_file(file, exists ? wire->next : NULL, (uint32_t)(wire->end - wire->next));
}

static void power_on(Wire *wire) {
    Console console;
    console.host = (Host)wire_word(wire);
    console.language = (Language)wire_word(wire);
    console.seed = wire_word(wire);
    memset(&app, 0, sizeof app);
    start_app(&app, &console, builtin, builtin_size);
}

static void step(Wire *wire) {
    Input input;
    input.elapsed = wire_word(wire);
    input.width = wire_word(wire);
    input.typed = wire_word(wire);
    input.request = (Request)wire_word(wire);
    for (Pad *pad = input.pads; pad < input.pads + MAX_PADS; pad++) {
        pad->kind = (PadKind)wire_word(wire);
        pad->buttons = wire_word(wire);
        pad->pointing = wire_word(wire) != 0;
        pad->x = wire_word(wire);
        pad->y = wire_word(wire);
    }
    Finding findings[PART_COUNT] = {0};
    for (Finding *found = findings; found < findings + PART_COUNT; found++) {
        found->health = (Health)wire_word(wire);
        for (char *at = found->detail; (*at = (char)wire_word(wire)) != '\0';)
            at += at < found->detail + FINDING_BYTES - 1;
    }
    input.findings = findings;
    step_app(&app, &input);
    put_frame(&app.frame);
}

static void obey(Wire *wire) {
    switch ((ScreensOrder)wire_word(wire)) {
    case SCREENS_ORDER_BUILTIN:
        builtin_size = (uint32_t)(wire->end - wire->next);
        memcpy(builtin, wire->next, builtin_size);
        break;
    case SCREENS_ORDER_FILE:
        take_file(wire);
        break;
    case SCREENS_ORDER_POWER_ON:
        take_faults(wire);
        power_on(wire);
        break;
    case SCREENS_ORDER_RELOAD:
        take_faults(wire);
        reload_decks(&app, builtin, builtin_size);
        break;
    case SCREENS_ORDER_STEP:
        take_faults(wire);
        step(wire);
        break;
    }
}

int main(void) {
    for (Wire wire; next_request(&wire);) {
        obey(&wire);
    }
    return !feof(stdin);
}
