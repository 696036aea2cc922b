/* Setting text in a box, as quads from the font's atlas. Widths are in sixteenths of a pixel. */
#ifndef UI_TYPESET_H
#define UI_TYPESET_H

#include "base/text.h"
#include "ui/canvas.h"

/* say(canvas, text, ...): a text in the player's language, with up to three fillers. */
#define say(canvas, ...) SAY_FILLED(canvas, __VA_ARGS__, "", "", "", "")
#define SAY_FILLED(canvas, text, first, second, third, ...)                                        \
    phrase((canvas)->language, text, first, second, third)

/* In whole pixels. */
int text_width(const Canvas *canvas, const char *text, Font font);

/* One line. If it is too wide it is condensed and, as a last resort, cut short. */
void draw_text(Canvas *canvas, Rect box, const char *text, Font font, int rgb, Align align);

int paragraph_height(const Canvas *canvas, const char *text, Font font, int width);

/* Wrapped lines from the top of `box`. Its last line takes all that is left. */
void draw_paragraph(Canvas *canvas, Rect box, const char *text, Font font, int rgb, Align align);

#endif
