#include "ui/motion.h"

int blend(int start, int end, int part) {
    if (end < start) {
        return start - (start - end) * part / FULL;
    }
    return start + (end - start) * part / FULL;
}

int progress(int age, int length) {
    return clamp(age, 0, length) * FULL / length;
}

int ease(int age, int length) {
    int left = FULL - progress(age, length);
    return FULL - left * left * left / (FULL * FULL);
}

int pop(int age, int length) {
    int peak = length * 2 / 3;
    if (age < peak) {
        return ease(age, peak) * 6 / 5;
    }
    return blend(FULL * 6 / 5, FULL, progress(age - peak, length - peak));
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

Rect around(int x, int y, int width, int height) {
    return (Rect){x - width / 2, y - height / 2, width, height};
}

int middle_x(Rect box) {
    return box.x + box.width / 2;
}

int middle_y(Rect box) {
    return box.y + box.height / 2;
}

Rect centered(Rect box, int width, int height) {
    return around(middle_x(box), middle_y(box), width, height);
}

Rect grown(Rect box, int margin) {
    return (Rect){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

Rect narrowed(Rect box, int left, int right) {
    return (Rect){box.x + left, box.y, box.width - left - right, box.height};
}

Rect strip(Rect box, int top, int height) {
    return (Rect){box.x, box.y + top, box.width, height};
}

Rect cell(Rect box, int place, int count, int gap) {
    int width = (box.width - gap * (count - 1)) / count;
    return (Rect){box.x + place * (box.width + gap) / count, box.y, width, box.height};
}

Rect scaled(Rect box, int size) {
    return centered(box, box.width * size / FULL, box.height * size / FULL);
}

Rect between(Rect start, Rect end, int part) {
    return (Rect){blend(start.x, end.x, part), blend(start.y, end.y, part),
                  blend(start.width, end.width, part), blend(start.height, end.height, part)};
}

Rect orbit(Rect box, int angle, int radius) {
    int x = blend(box.x - radius, box.x + radius, (FULL + sine(angle)) / 2);
    int y = blend(box.y + radius, box.y - radius, (FULL + sine(angle + FULL / 4)) / 2);
    return (Rect){x, y, box.width, box.height};
}

bool contains(Rect box, int x, int y) {
    return box.x <= x && x < box.x + box.width && box.y <= y && y < box.y + box.height;
}
