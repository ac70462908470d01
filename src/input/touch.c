#include "input/touch.h"

static const float THUMB_SIZE = 112;
static const float BUTTON_SIZE = 76;
static const float MARGIN = 8;
static const float ROOMY_SCALE = 1.3f; // below an upright scene there is space to spare

// As shares of the thumb control's radius.
static const float THUMB_DEAD_ZONE = 0.15f;
static const float THUMB_FULL_TILT = 0.65f;

// A wild swipe must not steer for long after the finger has stopped.
static const float MOST_TICKS_OWED = 40;

// Buttons stack upwards from the bottom of their area, two abreast if there are many.
static void place_buttons(TouchLayout *layout, Vec2 first, float size, float sideways) {
    int rows = layout->desc.button_count > 1 ? 2 : 1;
    for (int i = 0; i < layout->desc.button_count; i++) {
        int column = i / rows;
        Vec2 step = vec2((float)column * sideways, (float)(rows - 1) / 2 - (float)(i % rows));
        layout->buttons[i] =
            rect_around(vec2_advance(first, step, size + MARGIN), vec2(size, size));
    }
}

static TouchLayout layout_beside(TouchDesc desc, Rect screen) {
    TouchLayout layout = {.desc = desc, .scene = screen};
    int columns = (desc.button_count + 1) / 2;
    Rect left = rect_cut_left(&layout.scene, desc.thumb ? THUMB_SIZE + 2 * MARGIN : 0);
    rect_cut_right(&layout.scene, (float)columns * (BUTTON_SIZE + MARGIN) + MARGIN);

    float y = rect_bottom(screen) - THUMB_SIZE;
    layout.thumb = rect_around(vec2(rect_centre(left).x, y), vec2(THUMB_SIZE, THUMB_SIZE));
    place_buttons(&layout, vec2(rect_right(screen) - MARGIN - BUTTON_SIZE / 2, y), BUTTON_SIZE, -1);
    return layout;
}

static TouchLayout layout_below(TouchDesc desc, Rect screen) {
    TouchLayout layout = {.desc = desc, .scene = screen};
    float scale = screen.height > screen.width && desc.button_count <= 2 ? ROOMY_SCALE : 1;
    float thumb = THUMB_SIZE * scale;
    float button = BUTTON_SIZE * scale;
    float height = desc.button_count > 1 ? 2 * button + MARGIN : thumb;
    Rect band = rect_inset(rect_cut_bottom(&layout.scene, height + 6 * MARGIN), 3 * MARGIN);

    float y = rect_centre(band).y;
    layout.thumb = rect_around(vec2(band.x + thumb / 2, y), vec2(thumb, thumb));
    place_buttons(&layout, vec2(rect_right(band) - button / 2, y), button, -1);
    return layout;
}

static void mirror(Rect *part, Rect screen) {
    part->x = screen.x + rect_right(screen) - rect_right(*part);
}

TouchLayout touch_layout(TouchDesc desc, Rect screen, bool left_handed) {
    if (desc.thumb == THUMB_NONE && desc.button_count == 0)
        return (TouchLayout){.scene = screen};
    TouchLayout beside = layout_beside(desc, screen);
    TouchLayout below = layout_below(desc, screen);
    bool wider_beside = rect_fit(beside.scene, desc.scene_shape).width >
                        rect_fit(below.scene, desc.scene_shape).width;
    TouchLayout layout = wider_beside ? beside : below;
    if (left_handed) {
        mirror(&layout.scene, screen);
        mirror(&layout.thumb, screen);
        for (int i = 0; i < desc.button_count; i++)
            mirror(&layout.buttons[i], screen);
    }
    return layout;
}

int touch_control_at(const Touch *touch, Vec2 position) {
    const TouchLayout *layout = &touch->layout;
    if (layout->desc.thumb && rect_contains(rect_inset(layout->thumb, -MARGIN), position))
        return TOUCH_THUMB_LEFT;
    for (int i = 0; i < layout->desc.button_count; i++) {
        if (rect_contains(rect_inset(layout->buttons[i], -MARGIN / 2), position))
            return TOUCH_BUTTON + i;
    }
    return TOUCH_FINGER;
}

static int count_fingers(const Touch *touch, int code) {
    int count = 0;
    for (int i = 0; i < MAX_FINGERS; i++)
        count += touch->fingers[i].code == code;
    return count;
}

const Finger *touch_finger_on(const Touch *touch, int code) {
    for (const Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->code == code)
            return finger;
    }
    return NULL;
}

static Finger *find_finger(Touch *touch, int id) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->code != NO_CONTROL && finger->id == id)
            return finger;
    }
    return NULL;
}

static int thumb_code(const Touch *touch) {
    for (int code = TOUCH_THUMB_LEFT; code <= TOUCH_THUMB_DOWN; code++) {
        if (touch_strength(touch, code) > 0.7f)
            return code;
    }
    return NO_CONTROL;
}

int touch_press(Touch *touch, int id, Vec2 position) {
    touch_release(touch, id);
    int code = touch_control_at(touch, position);
    Finger *finger = touch->fingers;
    while (finger->code != NO_CONTROL) {
        if (++finger == touch->fingers + MAX_FINGERS)
            return NO_CONTROL;
    }
    *finger = (Finger){id, code, position};
    if (code == TOUCH_THUMB_LEFT)
        return thumb_code(touch);
    if (code == TOUCH_FINGER && count_fingers(touch, code) > 1)
        return TOUCH_SECOND_FINGER;
    return code;
}

void touch_move(Touch *touch, int id, Vec2 position) {
    Finger *finger = find_finger(touch, id);
    if (!finger)
        return;
    // The first free finger to move keeps the drag until it lifts.
    const Finger *holder = find_finger(touch, touch->dragging);
    if (finger->code == TOUCH_FINGER && (!holder || holder->code != TOUCH_FINGER))
        touch->dragging = id;
    if (finger->code == TOUCH_FINGER && touch->dragging == id)
        touch->drag = vec2_add(touch->drag, vec2_subtract(position, finger->position));
    finger->position = position;
}

void touch_release(Touch *touch, int id) {
    Finger *finger = find_finger(touch, id);
    if (finger)
        finger->code = NO_CONTROL;
}

Vec2 touch_thumb_direction(const Touch *touch) {
    Rect area = touch->layout.thumb;
    Vec2 tilt = {0};
    for (int i = 0; i < MAX_FINGERS && touch->layout.desc.thumb; i++) {
        if (touch->fingers[i].code == TOUCH_THUMB_LEFT)
            tilt = vec2_scale(vec2_subtract(touch->fingers[i].position, rect_centre(area)),
                              2 / area.width);
    }
    float length = vec2_length(tilt);
    if (length < THUMB_DEAD_ZONE)
        return vec2(0, 0);
    if (touch->layout.desc.thumb == THUMB_PAD)
        return fabsf(tilt.x) > fabsf(tilt.y) ? vec2(copysignf(1, tilt.x), 0)
                                             : vec2(0, copysignf(1, tilt.y));
    float share = (length - THUMB_DEAD_ZONE) / (THUMB_FULL_TILT - THUMB_DEAD_ZONE);
    return vec2_scale(tilt, min_float(share, 1) / length);
}

float touch_strength(const Touch *touch, int code) {
    if (code >= TOUCH_THUMB_LEFT && code <= TOUCH_THUMB_DOWN) {
        Command steering = {0};
        command_steer(&steering, touch_thumb_direction(touch));
        return (float)steering.actions[code - TOUCH_THUMB_LEFT] / ACTION_FULL;
    }
    if (code == TOUCH_SECOND_FINGER)
        return count_fingers(touch, TOUCH_FINGER) > 1 ? 1 : 0;
    return count_fingers(touch, code) > 0 ? 1 : 0;
}

Vec2 touch_spend_drag(Touch *touch, float reach) {
    Vec2 owed = vec2_limit(touch->drag, reach * MOST_TICKS_OWED);
    Vec2 spent = vec2_limit(owed, reach);
    touch->drag = vec2_subtract(owed, spent);
    return reach > 0 ? vec2_scale(spent, 1 / reach) : spent;
}
