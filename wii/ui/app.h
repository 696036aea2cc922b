/* The whole game, one frame at a time: input in, a draw list and sound cues out. */
#ifndef UI_APP_H
#define UI_APP_H

#include "platform/platform.h"
#include "ui/model.h"

/* `app` must be new. `builtin` is the pack that the program carries. */
void start_app(App *app, const Console *console, const uint8_t *builtin, uint32_t size);

/* Take a newly baked pack. A match goes on if its cards are still the same. */
void reload_decks(App *app, const uint8_t *builtin, uint32_t size);

void show_gallery(App *app);

/* Fill `app.frame`. The caller then acts on its request. */
void step_app(App *app, const Input *given);

#endif
