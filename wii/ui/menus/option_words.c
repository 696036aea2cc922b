#include "ui/menus/option_words.h"

#include "base/numbers.h"
#include "ui/kit/typeset.h"

int option_text(const int *texts, const Rules *rules, int option) {
    return texts[lesser(option_value(rules, option), WORDED_VALUES - 1) * OPTION_COUNT + option];
}

const char *option_value_text(const Canvas *canvas, const Rules *rules, int option) {
    return say(canvas, option_text(OPTION_VALUES, rules, option), option_value(rules, option));
}
