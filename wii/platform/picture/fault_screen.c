#include "platform/picture/fault_screen.h"

/* Across in words, which are two pixels, and down in lines. All is inside what old TVs show. */
enum {
    LETTER_COLUMNS = 5,
    LETTER_ROWS = 7,
    DOT_HEIGHT = 3,
    ADVANCE = LETTER_COLUMNS + 1,
    LINE_HEIGHT = 32,
    LEFT = 22,
    RIGHT = GPU_WIDTH / 2 - LEFT,
    TOP = 112,
    BOTTOM = 432,
};

static const char heading[] = "UNO Savage se ha detenido por un fallo.\n"
                              "Una foto de esta pantalla ayuda a repararlo.\n\n"
                              "UNO Savage has stopped on a fault.\n"
                              "A photo of this screen will help to mend it.\n\n";

/* A byte for each row, from the top. Any other character is a space. */
static const uint64_t letters['Z' + 1] = {
    ['0'] = 0x0e11131519110e, ['1'] = 0x040c140404041f, ['2'] = 0x0e11010608101f,
    ['3'] = 0x1e01010e01011e, ['4'] = 0x1111111f010101, ['5'] = 0x1f101e0101011e,
    ['6'] = 0x0e10101e11110e, ['7'] = 0x1f010202040404, ['8'] = 0x0e11110e11110e,
    ['9'] = 0x0e11110f01010e, ['A'] = 0x0e11111f111111, ['B'] = 0x1e11111e11111e,
    ['C'] = 0x0f10101010100f, ['D'] = 0x1e11111111111e, ['E'] = 0x1f10101e10101f,
    ['F'] = 0x1f10101e101010, ['G'] = 0x0f10101311110f, ['H'] = 0x1111111f111111,
    ['I'] = 0x0e04040404040e, ['J'] = 0x0101010101110e, ['K'] = 0x11121418141211,
    ['L'] = 0x1010101010101f, ['M'] = 0x111b1515111111, ['N'] = 0x11191915131311,
    ['O'] = 0x0e11111111110e, ['P'] = 0x1e11111e101010, ['Q'] = 0x0e11111115120d,
    ['R'] = 0x1e11111e121111, ['S'] = 0x0f10100e01011e, ['T'] = 0x1f040404040404,
    ['U'] = 0x1111111111110e, ['V'] = 0x111111110a0a04, ['W'] = 0x11111115151b11,
    ['X'] = 0x11110a040a1111, ['Y'] = 0x11110a04040404, ['Z'] = 0x1f01020408101f,
    ['.'] = 0x00000000000c0c,
};

static void paint_letter(TvLine *lines, int x, unsigned char letter) {
    int capital = letter >= 'a' ? letter - 'a' + 'A' : letter;
    uint64_t dots = capital <= 'Z' ? letters[capital] : 0;
    for (int y = 0; y < LETTER_ROWS * DOT_HEIGHT; y++) {
        uint8_t row = (uint8_t)(dots >> 8 * (LETTER_ROWS - 1 - y / DOT_HEIGHT));
        for (int column = 0; column < LETTER_COLUMNS; column++) {
            if (row >> (LETTER_COLUMNS - 1 - column) & 1)
                lines[y][x + column] = TV_WHITE;
        }
    }
}

static int word_width(const char *text) {
    int length = 0;
    while (text[length] > ' ')
        length++;
    return length * ADVANCE;
}

/* Returns where the next text goes. */
static int paint_text(TvLine *buffer, int y, const char *text) {
    for (int x = LEFT; *text != '\0' && y < BOTTOM; text++) {
        if (*text == '\n' || (*text == ' ' && x + ADVANCE + word_width(text + 1) > RIGHT)) {
            x = LEFT;
            y += LINE_HEIGHT;
        } else if (x < RIGHT) {
            paint_letter(buffer + y, x, (unsigned char)*text);
            x += ADVANCE;
        }
    }
    return y;
}

void paint_fault_screen(TvLine buffer[TV_MOST_LINES], const char *fault) {
    tv_blacken(buffer);
    paint_text(buffer, paint_text(buffer, TOP, heading), fault);
}
