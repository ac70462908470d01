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

static Vec2 drag_from_buttons(const Touch *touch) {
    for (int button = 0; button < TOUCH_MAX_BUTTONS; button++) {
        const Finger *finger = touch_finger_on(touch, TOUCH_BUTTON + button);
        Vec2 centre = rect_centre(touch->layout.buttons[button]);
        if (finger && vec2_distance(centre, finger->position) > SHORTEST_DRAG)
            return vec2_towards(centre, finger->position);
    }
    return vec2(0, 0);
}

static bool is_some_way(Vec2 way) {
    return way.x != 0 || way.y != 0;
}

static Vec2 by_finger(BrawlView *view, const Scene *scene, int seat, const Touch *touch,
                      const uint16_t *held) {
    Vec2 was_dragged = view->dragged;
    view->dragged = drag_from_buttons(touch);
    // On the tick of release, the aim that was dragged must stand.
    if (is_some_way(was_dragged) && (held[ACTION_SPECIAL] > 0 || held[ACTION_ULTIMATE] > 0))
        return was_dragged;
    const Finger *finger = touch_finger_on(touch, TOUCH_FINGER);
    if (finger)
        return towards_point(view, scene, seat, finger->position);
    bool is_letting_go = fighter_of(scene, seat)->is_charging && held[ACTION_FIRE] == 0;
    return is_some_way(view->dragged) || is_letting_go ? view->dragged
                                                       : towards_nearest(scene, seat);
}

void aim_await_release(BrawlView *view, const Input *input, Command *command) {
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        int row = ACTION_SPECIAL + (int)ability;
        bool was_aimed = view->is_aimed[ability];
        bool is_aimed = false;
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control control = {DEVICE_TOUCH,
                               view->desc.bindings->rows[row].codes[DEVICE_TOUCH][slot]};
            is_aimed |= input_strength(input, control) > 0 && command->actions[row] > 0;
        }
        if (is_aimed || was_aimed)
            command->actions[row] = is_aimed ? 0 : ACTION_FULL;
        view->is_aimed[ability] = is_aimed;
    }
}

void aim_by_hand(BrawlView *view, const Scene *scene, int seat, const Input *input,
                 Command *command) {
    view->aims_by_mouse |= vec2_distance(view->pointer, input->pointer) > 0;
    view->pointer = input->pointer;
    for (int action = ACTION_AIM_LEFT; action <= ACTION_AIM_DOWN; action++)
        view->aims_by_mouse &= command->actions[action] == 0;
    Vec2 aim = {0};
    if (input->last_by_hand == DEVICE_TOUCH || touch_finger_on(&input->touch, TOUCH_THUMB_LEFT))
        aim = by_finger(view, scene, seat, &input->touch, command->actions);
    else if (view->aims_by_mouse)
        aim = towards_point(view, scene, seat, input->pointer);
    if (is_some_way(aim))
        command_aim(command, aim);
}
