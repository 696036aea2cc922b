#include "ui/confetti.h"

#include "base/numbers.h"
#include "generated/assets.h"
#include "ui/motion.h"

void draw_confetti(Canvas *canvas, int age) {
    const Deck *deck = &canvas->library->deck;
    for (int piece = 0; piece < L_CONFETTI; piece++) {
        int fallen = lesser(age, L_CONFETTI_TIME) * (20 + piece * 7 % 17) / 100 - piece * 53 % 260;
        if (0 < fallen && fallen < SCREEN_HEIGHT) {
            int x = piece * 211 % canvas->frame->width + pulse(age + piece * 97, 900, 0, 24);
            int width = pulse(age + piece * 61, 360, 2, 10);
            int rgb = deck->colors[piece % deck->colors_count].rgb;
            draw_sprite(canvas, SPRITE_WHITE, around(x, fallen, width, 10), rgb, 255);
        }
    }
}
