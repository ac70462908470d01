#include "base/maths.h"

float sine(float angle) {
    // Fold into the quarter turn on either side of zero, where the series converges fast.
    float turns = angle / TAU;
    turns -= floorf(turns + 0.5f);
    if (turns > 0.25f)
        turns = 0.5f - turns;
    else if (turns < -0.25f)
        turns = -0.5f - turns;

    float x = turns * TAU;
    float series = 1;
    for (int power = 11; power > 1; power -= 2)
        series = 1 - series * x * x / (float)(power * (power - 1));
    return x * series;
}

float cosine(float angle) {
    return sine(angle + PI / 2);
}

float vec2_angle(Vec2 v) {
    float length = vec2_length(v);
    if (length == 0)
        return 0;
    // Halving the angle twice brings its tangent to where the series converges fast.
    float tangent = v.y / (length + fabsf(v.x));
    tangent /= 1 + sqrtf(1 + tangent * tangent);
    float series = 0;
    static const float TERMS[] = {1 / 15.0f, 1 / 13.0f, 1 / 11.0f, 1 / 9.0f,
                                  1 / 7.0f,  1 / 5.0f,  1 / 3.0f,  1};
    for (int i = 0; i < COUNT_OF(TERMS); i++)
        series = TERMS[i] - series * tangent * tangent;
    float angle = 4 * tangent * series;
    return v.x >= 0 ? angle : (v.y >= 0 ? PI : -PI) - angle;
}

Rect rect_intersect(Rect a, Rect b) {
    float left = max_float(a.x, b.x);
    float top = max_float(a.y, b.y);
    float right = min_float(rect_right(a), rect_right(b));
    float bottom = min_float(rect_bottom(a), rect_bottom(b));
    return (Rect){left, top, max_float(right - left, 0), max_float(bottom - top, 0)};
}

Rect rect_fit(Rect area, Vec2 shape) {
    float scale = min_float(area.width / shape.x, area.height / shape.y);
    return rect_around(rect_centre(area), vec2_scale(shape, scale));
}

Rect rect_cover(Rect area, Vec2 shape) {
    float scale = max_float(area.width / shape.x, area.height / shape.y);
    return rect_around(rect_centre(area), vec2_scale(shape, scale));
}

Rect rect_cut_top(Rect *area, float height) {
    Rect strip = {area->x, area->y, area->width, height};
    area->y += height;
    area->height -= height;
    return strip;
}

Rect rect_cut_bottom(Rect *area, float height) {
    area->height -= height;
    return (Rect){area->x, rect_bottom(*area), area->width, height};
}

Rect rect_cut_left(Rect *area, float width) {
    Rect strip = {area->x, area->y, width, area->height};
    area->x += width;
    area->width -= width;
    return strip;
}

Rect rect_cut_right(Rect *area, float width) {
    area->width -= width;
    return (Rect){rect_right(*area), area->y, width, area->height};
}

Rect rect_column(Rect area, int index, int count, float gap) {
    float step = (area.width + gap) / (float)count;
    return (Rect){area.x + step * (float)index, area.y, step - gap, area.height};
}
