/* Adding shapes and sounds to the frame. */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "engine/cards.h"
#include "ports/frame.h"
#include "session/library.h"
#include "ui/motion.h"

typedef struct {
    Frame *frame;
    Library *library;
    Language language;
    int clock;   /* milliseconds, for what blinks or spins */
    int cramped; /* how many of this frame's texts did not fit */
} Canvas;

Rect whole_screen(const Canvas *canvas);

/* The nine tenths of the picture that every TV shows. */
Rect safe_area(const Canvas *canvas);

/* A rectangle that is centred between the sides of the screen. */
Rect column(const Canvas *canvas, int width, int top, int height);

void play_cue(Canvas *canvas, Cue cue);
void draw_sprite(Canvas *canvas, int sprite, Rect box, int rgb, int alpha);

/* A rectangle with round corners. */
void draw_panel(Canvas *canvas, Rect box, int rgb, int alpha);

void draw_framed_panel(Canvas *canvas, Rect box, int rgb, int rim);

/* A gauge that is filled to `value` out of `full`. */
void draw_bar(Canvas *canvas, Rect box, int value, int full, int rgb);

/* A card of the loaded deck; NONE is the back. */
void draw_card(Canvas *canvas, int card, Rect box, int rgb);

/* The glow behind a card that is drawn in `box`. */
void draw_halo(Canvas *canvas, Rect box, int rgb, int alpha);

/* Dark or white, whichever is easier to read on a colour. */
int ink_on(int rgb);

/* A colour is always shown with its symbol. */
void draw_color(Canvas *canvas, const Color *color, Rect box);

#endif
