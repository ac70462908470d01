// Aiming without a second stick: by the mouse, or by a finger.

#include "games/brawl/view/view.h"

static const float SHORTEST_DRAG = 22;

static Vec2 towards_point(const BrawlView *view, const Scene *scene, int seat, Vec2 point) {
    Split split = panes_split(view, scene);
    const Pane *pane = split.panes;
    for (int i = 1; i < split.count; i++)
        pane = split.panes[i].seat == seat ? &split.panes[i] : pane;
    Vec2 on_island = rect_point(pane->seen, (point.x - pane->area.x) / pane->area.width,
                                (point.y - pane->area.y) / pane->area.height);
    return vec2_towards(raised(fighter_of(scene, seat)->position, CHEST_HEIGHT), on_island);
}

// A thumb cannot be on a button and aim as well.
static Vec2 towards_nearest(const Scene *scene, int seat) {
    const BrawlTuning *tuning = scene->given.tuning;
    const Fighter *fighters = sight_of(scene, seat)->fighters;
    Vec2 from = fighters[seat].position;
    Vec2 way = {0};
    float nearest = tuning->attack.charged_range + HIT_RADIUS;
    for (int other = 0; other < MAX_SEATS; other++) {
        float distance = vec2_distance(from, fighters[other].position);
        if (other != seat && fighters[other].is_seen && is_alive(&fighters[other]) &&
            distance < nearest) {
            nearest = distance;
            way = vec2_towards(from, fighters[other].position);
        }
    }
    return way;
}

static Vec2 by_finger(const BrawlView *view, const Scene *scene, int seat, const Touch *touch) {
    const Finger *finger = touch_finger_on(touch, TOUCH_FINGER);
    if (finger)
        return towards_point(view, scene, seat, finger->position);
    for (int button = 0; button < TOUCH_MAX_BUTTONS; button++) {
        finger = touch_finger_on(touch, TOUCH_BUTTON + button);
        Vec2 centre = rect_centre(touch->layout.buttons[button]);
        if (finger && vec2_distance(centre, finger->position) > SHORTEST_DRAG)
            return vec2_towards(centre, finger->position);
    }
    // On the tick of release, the aim that was dragged must stand.
    bool is_letting_go =
        fighter_of(scene, seat)->is_charging && view->seats[seat].before.actions[ACTION_FIRE] == 0;
    return is_letting_go ? vec2(0, 0) : towards_nearest(scene, seat);
}

Vec2 aim_by_hand(BrawlView *view, const Scene *scene, int seat, const Input *input) {
    const uint16_t *held = view->seats[seat].before.actions;
    view->aims_by_mouse |= vec2_distance(view->pointer, input->pointer) > 0;
    view->pointer = input->pointer;
    for (int action = ACTION_AIM_LEFT; action <= ACTION_AIM_DOWN; action++)
        view->aims_by_mouse &= held[action] == 0;
    if (input->last_device == DEVICE_TOUCH || touch_finger_on(&input->touch, TOUCH_THUMB_LEFT))
        return by_finger(view, scene, seat, &input->touch);
    return view->aims_by_mouse ? towards_point(view, scene, seat, input->pointer) : vec2(0, 0);
}
