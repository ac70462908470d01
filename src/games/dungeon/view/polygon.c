#include "games/dungeon/view/polygon.h"

Polygon polygon_of_tile(const Tile *tile) {
    return (Polygon){4,
                     {{tile->top_left, tile->top},
                      {tile->top_right, tile->top},
                      {tile->bottom_right, tile->bottom},
                      {tile->bottom_left, tile->bottom}}};
}

static float inside_by(const Vec2 *outline, int count, int side, Vec2 point) {
    return vec2_cross(vec2_subtract(outline[(side + 1) % count], outline[side]),
                      vec2_subtract(point, outline[side]));
}

void polygon_cut(Polygon *polygon, const Vec2 *outline, int count) {
    for (int side = 0; side < count && polygon->count > 0; side++) {
        Polygon kept = {0};
        for (int i = 0; i < polygon->count && kept.count + 2 <= POLYGON_CAPACITY; i++) {
            Vec2 from = polygon->corners[i];
            Vec2 to = polygon->corners[(i + 1) % polygon->count];
            float before = inside_by(outline, count, side, from);
            float after = inside_by(outline, count, side, to);
            if (before >= 0)
                kept.corners[kept.count++] = from;
            if ((before >= 0) != (after >= 0))
                kept.corners[kept.count++] = vec2_lerp(from, to, before / (before - after));
        }
        *polygon = kept;
    }
}

bool segment_cut(Vec2 *from, Vec2 *to, const Vec2 *outline, int count) {
    for (int side = 0; side < count; side++) {
        float before = inside_by(outline, count, side, *from);
        float after = inside_by(outline, count, side, *to);
        if (before < 0 && after < 0)
            return false;
        if (before < 0 || after < 0)
            *(before < 0 ? from : to) = vec2_lerp(*from, *to, before / (before - after));
    }
    return true;
}
