/* What the menus say of each row of the table of options. */
#ifndef UI_MENUS_OPTION_WORDS_H
#define UI_MENUS_OPTION_WORDS_H

#include "ui/kit/canvas.h"

/* Which of OPTION_VALUES or OPTION_HELP goes with an option as it is set. */
int option_text(const int *texts, const Rules *rules, int option);

const char *option_value_text(const Canvas *canvas, const Rules *rules, int option);

#endif
