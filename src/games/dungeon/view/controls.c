// From keys, mouse, pad and fingers to commands.

#include "games/dungeon/view/view.h"

#include <string.h>

static const float TURN_A_POINT = 0.13f * DEGREE;
static const float TURN_A_TICK = 190 * DEGREE / TICKS_PER_SECOND;
static const float LOOK_SHARE = 0.6f; // of the turning speed, up and down

// A held turn starts slowly, so that a tap can aim.
enum { TURN_RAMP = 14 };

const Bindings DUNGEON_BINDINGS = {
    .game = "dungeon",
    .count = ROW_COUNT,
    .rows =
        {
            {"left", {{KEY_A}, {0}, {PAD_STICK_LEFT}, {TOUCH_THUMB_LEFT}}},
            {"right", {{KEY_D}, {0}, {PAD_STICK_RIGHT}, {TOUCH_THUMB_RIGHT}}},
            {"up", {{KEY_W, KEY_UP}, {0}, {PAD_STICK_UP}, {TOUCH_THUMB_UP}}},
            {"down", {{KEY_S, KEY_DOWN}, {0}, {PAD_STICK_DOWN}, {TOUCH_THUMB_DOWN}}},
            {"fire", {{KEY_SPACE}, {MOUSE_LEFT}, {PAD_RIGHT_TRIGGER}, {TOUCH_BUTTON}}},
            {"block", {{KEY_F, KEY_C}, {MOUSE_RIGHT}, {PAD_LEFT_TRIGGER}, {TOUCH_BUTTON + 2}}},
            {"cast", {{KEY_Q}, {0}, {PAD_RIGHT_BUMPER}, {TOUCH_BUTTON + 1}}},
            {"use", {{KEY_E}, {0}, {PAD_A}, {TOUCH_BUTTON + 3}}},
            {"swap", {{KEY_R}, {0}, {PAD_Y}}},
            {"potion_1", {{KEY_1}, {0}, {PAD_UP}}},
            {"potion_2", {{KEY_1 + 1}, {0}, {PAD_RIGHT}}},
            {"potion_3", {{KEY_1 + 2}, {0}, {PAD_DOWN}}},
            {"potion_4", {{KEY_1 + 3}, {0}, {PAD_LEFT}}},
            {"spell", {{KEY_T}, {MOUSE_MIDDLE}, {PAD_LEFT_BUMPER}}},
            {"order", {{KEY_G}, {0}, {PAD_B}}},
            {"turn_left", {{KEY_LEFT}, {0}, {PAD_AIM_LEFT}}},
            {"turn_right", {{KEY_RIGHT}, {0}, {PAD_AIM_RIGHT}}},
            {"look_up", {{KEY_PAGE_UP}, {0}, {PAD_AIM_UP}}},
            {"look_down", {{KEY_PAGE_DOWN}, {0}, {PAD_AIM_DOWN}}},
            {"camera", {{KEY_V}, {0}, {PAD_RIGHT_CLICK}}},
            {"map", {{KEY_M, KEY_TAB}, {0}, {PAD_BACK}}},
            {"pack", {{KEY_I}, {0}, {PAD_X}}},
            {"journal", {{KEY_J}, {0}, {PAD_LEFT_CLICK}}},
            {"quick_save", {{KEY_K, KEY_F5}}},
            {"quick_load", {{KEY_F9, KEY_L}}},
            {"chat", {{KEY_ENTER, KEY_Y}}},
            {"party", {{KEY_B}}},
            {"ping", {{KEY_X}}},
            {"pause", {{KEY_P}}},
        },
};

void give_order(DungeonView *view, int action, int value) {
    Controls *controls = &view->controls;
    if (controls->order_count < MAX_ORDERS)
        controls->orders[controls->order_count++] = (Order){action, value};
}

void give_ping(DungeonView *view, Vec2 point) {
    view->controls.pings = true;
    view->controls.ping = point;
}

// A little short of a wall, so that it stands in the room.
static Vec2 aimed_point(const Scene *scene) {
    const Sight *sight = scene->current;
    Aim aim = hero_aim(locale_of(sight, scene->given), sight->heroes);
    return vec2_advance(aim.point.at, vec2_from_angle(sight->heroes->body.yaw),
                        aim.monster ? 0 : -BODY_RADIUS);
}

static bool is_steering(const DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    return scene->phase == PHASE_PLAYING && scene->is_played && sight->floor_count > 0 &&
           view->panel == PANEL_NONE && sight->heroes->act != ACT_DEAD;
}

// To the right, and upwards.
static Vec2 with_preferences(Vec2 turn, Lens lens) {
    return vec2_scale(vec2(turn.x, lens.inverted ? -turn.y : turn.y), lens.sensitivity);
}

// The picture shows it at once, ahead of the tick that will carry it.
Vec2 unsent_look(const DungeonView *view, const Scene *scene) {
    Vec2 moved = input_look(view->desc.input, view->desc.bindings);
    if (!is_steering(view, scene))
        return vec2(0, 0);
    return vec2_add(
        view->controls.owed,
        with_preferences(vec2_scale(vec2(moved.x, -moved.y), TURN_A_POINT), scene->lens));
}

// Puts as much of the angle into the command as fits, and returns that much.
static float send_turn(Command *command, int more, int less, float angle) {
    int strength = clamp_int((int)(angle / FULL_TURN * ACTION_FULL), -ACTION_FULL, ACTION_FULL);
    command->actions[more] = (uint16_t)max_int(strength, 0);
    command->actions[less] = (uint16_t)max_int(-strength, 0);
    return (float)strength * FULL_TURN / ACTION_FULL;
}

static void turn(Controls *controls, Command *command, Vec2 instant, Lens lens) {
    const uint16_t *held = command->actions;
    Vec2 tilt =
        vec2_scale(vec2((float)(held[ACTION_TURN_RIGHT] - held[ACTION_TURN_LEFT]),
                        (float)(held[ACTION_LOOK_UP] - held[ACTION_LOOK_DOWN]) * LOOK_SHARE),
                   1.0f / ACTION_FULL);
    controls->turning_ticks =
        vec2_length(tilt) > 0 ? min_int(controls->turning_ticks + 1, TURN_RAMP) : 0;
    float speed =
        TURN_A_TICK * lerp(0.3f, 1, vec2_length(tilt) * (float)controls->turning_ticks / TURN_RAMP);
    Vec2 steady = with_preferences(vec2_scale(tilt, speed), lens);
    Vec2 wanted = vec2_add(instant, steady);
    Vec2 sent = vec2(send_turn(command, ACTION_TURN_RIGHT, ACTION_TURN_LEFT, wanted.x),
                     send_turn(command, ACTION_LOOK_UP, ACTION_LOOK_DOWN, wanted.y));
    controls->owed = vec2_limit(vec2_subtract(wanted, sent), PI);
    controls->instant = vec2_subtract(sent, steady);
}

static void toggle_panel(DungeonView *view, Panel panel) {
    view->panel = view->panel == panel ? PANEL_NONE : panel;
    view->chosen_place = 0;
    view->is_pointing = false;
    play_here(view, "page", 0);
}

static void take_own_presses(DungeonView *view, const Scene *scene, int pressed) {
    const Sight *sight = scene->current;
    if (scene->phase != PHASE_PLAYING || sight->heroes->talk == TALK_INTRODUCTION)
        return;
    if (pressed >> ROW_CAMERA & 1)
        *view->desc.switches ^= SWITCH_FIRST_PERSON;
    if (pressed >> ROW_MAP & 1 && sight->floor_count > 0 &&
        (view->panel == PANEL_NONE || view->panel == PANEL_MAP))
        toggle_panel(view, PANEL_MAP);
    if (pressed >> ROW_PACK & 1 && sight->heroes->talk == TALK_NONE)
        toggle_panel(view, PANEL_PACK);
    if (pressed >> ROW_JOURNAL & 1 && sight->heroes->talk == TALK_NONE)
        toggle_panel(view, PANEL_JOURNAL);
    if (pressed >> ROW_QUICK_SAVE & 1)
        view->controls.request = REQUEST_QUICK_SAVE;
    if (pressed >> ROW_QUICK_LOAD & 1 && !scene->is_shared)
        view->controls.request = REQUEST_QUICK_LOAD;
}

static void take_party_presses(DungeonView *view, const Scene *scene, int pressed) {
    const Sight *sight = scene->current;
    if (scene->phase != PHASE_PLAYING || !has_company(scene) || is_naming(view, scene))
        return;
    if (pressed >> ROW_CHAT & 1 && scene->is_shared)
        view->controls.request = REQUEST_CHAT;
    if (pressed >> ROW_PARTY & 1 && sight->heroes->talk == TALK_NONE)
        toggle_panel(view, PANEL_PARTY);
    if (pressed >> ROW_PING & 1 && sight->floor_count > 0)
        give_ping(view, aimed_point(scene));
    if (pressed >> ACTION_USE & 1 && !view->controls.was_in_menus && may_give_up(scene))
        give_order(view, ACTION_TALK, 1);
}

static void send_choices(Controls *controls, const Scene *scene, Command *command) {
    const Sight *sight = scene->current;
    if (controls->pings && sight->floor_count > 0)
        ping_to_command(locale_of(sight, scene->given).terrain.map, controls->ping, command);
    controls->pings = false;
    if (controls->order_count > 0) {
        command->actions[controls->orders->action] = (uint16_t)controls->orders->value;
        memmove(controls->orders, controls->orders + 1,
                sizeof(Order) * (size_t)--controls->order_count);
    }
}

// Enter opens the chat only where it has no menu to work. A menu may have just closed on this
// press.
static int rows_meant_for_menus(const DungeonView *view, const Input *input) {
    bool may_be = menus_have_keys(view) || view->controls.was_in_menus;
    bool is_down = false;
    for (int i = 0; i < DEVICE_COUNT * BINDING_SLOTS; i++) {
        Device device = (Device)(i / BINDING_SLOTS);
        Control control = {device,
                           view->desc.bindings->rows[ROW_CHAT].codes[device][i % BINDING_SLOTS]};
        is_down |= control_works_menus(control) &&
                   (input->tapped[device][control.code] || input_strength(input, control) > 0);
    }
    return (may_be && is_down) << ROW_CHAT;
}

Command dungeon_command(void *self, const Scene *scene, Input *input) {
    DungeonView *view = self;
    Controls *controls = &view->controls;
    Vec2 instant = unsent_look(view, scene);
    int for_menus = rows_meant_for_menus(view, input);
    Command wanted = input_command(input, view->desc.bindings, 1);
    int held = controls->tapped;
    for (int row = 0; row < ROW_PAUSE; row++)
        held |= (wanted.actions[row] > 0) << row;
    take_own_presses(view, scene, held & ~controls->held);
    take_party_presses(view, scene, held & ~controls->held & ~for_menus);
    controls->was_in_menus = menus_have_keys(view);

    Command command = {0};
    bool steering = is_steering(view, scene);
    // Walking is never held back: only what a menu's last press could set off.
    controls->ignored = steering ? controls->ignored & held & ~((1 << ACTION_FIRE) - 1) : held;
    for (int row = 0; row < ROW_CAMERA && steering; row++) {
        if (!(controls->ignored >> row & 1))
            command.actions[row] = controls->tapped >> row & 1 ? ACTION_FULL : wanted.actions[row];
    }
    if (steering || view->panel != PANEL_NONE)
        *view->desc.switches |= held & ~(steering ? controls->ignored : (1 << ROW_CAMERA) - 1);
    controls->held = held;
    controls->tapped = 0;
    turn(controls, &command, instant, scene->lens);
    command.actions[ACTION_BROWSE] = view->panel != PANEL_NONE;
    send_choices(controls, scene, &command);
    return command;
}
