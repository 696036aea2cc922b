#include "ui/kit/rects.h"

#include "ui/kit/easing.h"

Rect place(Rect parent, const Box *box) {
    Span across = box->across, down = box->down;
    return (Rect){parent.x + parent.width * across.anchor / 2 + across.offset,
                  parent.y + parent.height * down.anchor / 2 + down.offset,
                  parent.width * across.stretch + across.length,
                  parent.height * down.stretch + down.length};
}

Rect place_nth(Rect parent, const Box *box, int number) {
    Rect row = moved(place(parent, box), 0, number / box->columns * box->step);
    return cell(row, number % box->columns, box->columns, box->gap);
}

int middle_x(Rect area) {
    return area.x + area.width / 2;
}

int middle_y(Rect area) {
    return area.y + area.height / 2;
}

Rect centered(Rect area, int width, int height) {
    return (Rect){middle_x(area) - width / 2, middle_y(area) - height / 2, width, height};
}

Rect moved(Rect area, int right, int down) {
    return (Rect){area.x + right, area.y + down, area.width, area.height};
}

Rect narrowed(Rect area, int left, int right) {
    return (Rect){area.x + left, area.y, area.width - left - right, area.height};
}

Rect strip(Rect area, int top, int height) {
    return (Rect){area.x, area.y + top, area.width, height};
}

Rect cell(Rect area, int number, int count, int gap) {
    int width = (area.width - gap * (count - 1)) / count;
    return (Rect){area.x + number * (area.width + gap) / count, area.y, width, area.height};
}

Rect scaled(Rect area, int size) {
    return centered(area, area.width * size / FULL, area.height * size / FULL);
}

Rect between(Rect start, Rect end, int part) {
    return (Rect){blend(start.x, end.x, part), blend(start.y, end.y, part),
                  blend(start.width, end.width, part), blend(start.height, end.height, part)};
}

Rect orbit(Rect area, int angle, int radius) {
    return moved(area, sine(angle, radius), -cosine(angle, radius));
}

bool contains(Rect area, int x, int y) {
    return area.x <= x && x < area.x + area.width && area.y <= y && y < area.y + area.height;
}
