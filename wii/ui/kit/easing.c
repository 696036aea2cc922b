#include "ui/kit/easing.h"

#include "base/numbers.h"
#include "generated/assets.h"

int blend(int start, int end, int part) {
    return start + (end - start) * part / FULL;
}

int progress(int age, int length) {
    return clamp(age, 0, length) * FULL / length;
}

int ease(int age, int length) {
    int left = FULL - progress(age, length);
    return FULL - left * left * left / (FULL * FULL);
}

int pop(int age) {
    int peak = L_POP_TIME * 2 / 3;
    if (age < peak)
        return ease(age, peak) * 6 / 5;
    return blend(FULL * 6 / 5, FULL, progress(age - peak, L_POP_TIME - peak));
}

int sine(int angle) {
    int half = FULL / 2;
    int along = angle % half;
    int height = along * (half - along) * 16 / FULL;
    return angle % FULL < half ? height : -height;
}

int pulse(int clock, int period, int low, int high) {
    return blend(low, high, (sine(clock % period * FULL / period) + FULL) / 2);
}
