// Hands facets to the renderer. The low preset lights only their corners, so it cuts them finer
// wherever a light falls.

#include "games/dungeon/view/view.h"

// The longest sides that are left whole, in metres.
static const float LIT_SIDE = 1.2f;
static const float FOGGED_SIDE = 7;

// Further off, a side may be this share of its distance.
static const float DISTANT_SIDE = 0.11f;

static float longest_side(const Frame *frame, const Facet *facet) {
    Vec3 middle = vec3_lerp(facet->corners[0], facet->corners[2], 0.5f);
    float reach = max_float(vec3_distance(middle, facet->corners[0]),
                            max_float(vec3_distance(middle, facet->corners[1]),
                                      vec3_distance(middle, facet->corners[3])));
    float distance = vec3_distance(middle, frame->camera.position) - reach;
    if (distance > SIGHT_RANGE)
        return 4 * MAP_REACH;
    for (int i = 0; i < frame->lighting.count; i++) {
        const Light *light = &frame->lighting.lights[i];
        if (vec3_distance(light->position, middle) < reach + 0.85f * light->glow.radius &&
            fabsf(vec3_dot(facet->normal, vec3_subtract(light->position, middle))) <
                light->glow.radius)
            return max_float(LIT_SIDE, distance * DISTANT_SIDE);
    }
    return FOGGED_SIDE;
}

// Moves one corner half way to another.
static void pull_in(Facet *half, const Facet *whole, int corner, int towards) {
    half->corners[corner] = vec3_lerp(whole->corners[corner], whole->corners[towards], 0.5f);
    half->places[corner] = vec2_lerp(whole->places[corner], whole->places[towards], 0.5f);
}

void add_facet(const Frame *frame, Window window, const Facet *facet) {
    const Vec3 *corners = facet->corners;
    if (!window_shows(window, &frame->camera, corners))
        return;
    float across =
        max_float(vec3_distance(corners[0], corners[1]), vec3_distance(corners[3], corners[2]));
    float down =
        max_float(vec3_distance(corners[0], corners[3]), vec3_distance(corners[1], corners[2]));
    float side = max_float(across, down);
    if (frame->is_full || side <= LIT_SIDE || side <= longest_side(frame, facet)) {
        renderer_face(frame->view->renderer, facet);
        return;
    }
    for (int first = across > down ? 0 : 1; first < 4; first += 2) {
        Facet half = *facet;
        pull_in(&half, facet, (first + 1) % 4, first);
        pull_in(&half, facet, (first + 2) % 4, (first + 3) % 4);
        add_facet(frame, window, &half);
    }
}
