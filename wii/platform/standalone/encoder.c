/* The encoder listens on an I2C bus made of two general-purpose pins. */
#include "platform/standalone/encoder.h"

#include "platform/standalone/cpu.h"

#define PINS_OUT REG32(0xcd8000c0)
#define PINS_DRIVEN REG32(0xcd8000c4)

enum {
    CLOCK = 0x4000,
    DATA = 0x8000,
    ENCODER = 0xe0,
    REGION = 0x01,
    RGB_FILTER = 0x6e,
};

static void set_pin(uint32_t pin, bool high) {
    PINS_OUT = (PINS_OUT & ~pin) | (high ? pin : 0);
    cpu_sleep(3);
}

static void pulse_clock(void) {
    set_pin(CLOCK, true);
    set_pin(CLOCK, false);
}

static void send_byte(int byte) {
    for (int bit = 7; bit >= 0; bit--) {
        set_pin(DATA, byte >> bit & 1);
        pulse_clock();
    }
    PINS_DRIVEN &= ~DATA; /* the ninth bit is the encoder's answer */
    set_pin(DATA, false);
    pulse_clock();
    PINS_DRIVEN |= DATA;
}

static void write_register(int number, int value) {
    PINS_DRIVEN |= CLOCK | DATA;
    set_pin(CLOCK | DATA, true);
    set_pin(DATA, false);
    set_pin(CLOCK, false);
    send_byte(ENCODER);
    send_byte(number);
    send_byte(value);
    set_pin(CLOCK, true);
    set_pin(DATA, true);
}

void encoder_select(Tv tv, bool pal60, bool component) {
    static const int regions[] = {[TV_NTSC] = 0, [TV_MPAL] = 1, [TV_PAL] = 2};
    write_register(REGION, component << 5 | regions[tv]);
    write_register(RGB_FILTER, pal60);
}
