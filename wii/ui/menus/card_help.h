/* What a card does, in words written from its steps. */
#ifndef UI_MENUS_CARD_HELP_H
#define UI_MENUS_CARD_HELP_H

#include "ui/kit/canvas.h"

/* The deck's own words, if it has any for that face. */
const char *card_help(const Canvas *canvas, const Rules *rules, int card);

#endif
