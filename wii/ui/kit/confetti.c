#include "ui/kit/confetti.h"

#include "base/numbers.h"
#include "ui/kit/easing.h"

void draw_confetti(Canvas *canvas, int age) {
    const Deck *deck = &canvas->library->deck;
    for (int piece = 0; piece < L_CONFETTI; piece++) {
        int y = lesser(age, L_CONFETTI_TIME) * (20 + piece * 7 % 17) / 100 - piece * 53 % 260;
        if (y > 0 && y < SCREEN_HEIGHT) {
            int sway = pulse(age + piece * 97, L_CONFETTI_SWAY_TIME, 0, L_CONFETTI_SWAY);
            int across = piece * (piece * 37 + 211) % 997;
            Rect spot = {across * canvas->screen.width / 997 + sway, y, 0, 0};
            int width =
                pulse(age + piece * 61, L_CONFETTI_TURN_TIME, L_CONFETTI_EDGE, L_CONFETTI_SIZE);
            int rgb = deck->colors_count ? deck->colors[piece % deck->colors_count].rgb : L_GOLD;
            draw_sprite(canvas, SPRITE_WHITE, centered(spot, width, L_CONFETTI_SIZE), rgb);
        }
    }
}
