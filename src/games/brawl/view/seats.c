// Which device has which seat, and the commands that they give.

#include "games/brawl/view/view.h"

#include "ui/prompts.h"

#include <string.h>

const Bindings BRAWL_BINDINGS = {
    .game = "brawl",
    .count = ROW_COUNT,
    .rows =
        {
            {"left", {{KEY_A}, {0}, {PAD_STICK_LEFT}, {TOUCH_THUMB_LEFT}}},
            {"right", {{KEY_D}, {0}, {PAD_STICK_RIGHT}, {TOUCH_THUMB_RIGHT}}},
            {"up", {{KEY_W}, {0}, {PAD_STICK_UP}, {TOUCH_THUMB_UP}}},
            {"down", {{KEY_S}, {0}, {PAD_STICK_DOWN}, {TOUCH_THUMB_DOWN}}},
            {"fire",
             {{KEY_SPACE}, {MOUSE_LEFT}, {PAD_RIGHT_TRIGGER}, {TOUCH_BUTTON, TOUCH_FINGER}}},
            {"aim_left", {{KEY_LEFT}, {0}, {PAD_AIM_LEFT}}},
            {"aim_right", {{KEY_RIGHT}, {0}, {PAD_AIM_RIGHT}}},
            {"aim_up", {{KEY_UP}, {0}, {PAD_AIM_UP}}},
            {"aim_down", {{KEY_DOWN}, {0}, {PAD_AIM_DOWN}}},
            {"special", {{KEY_Q}, {0}, {PAD_LEFT_TRIGGER}, {TOUCH_BUTTON + 1}}},
            {"ultimate", {{KEY_E}, {0}, {PAD_LEFT_BUMPER}, {TOUCH_BUTTON + 3}}},
            {"shield", {{KEY_F}, {MOUSE_RIGHT}, {PAD_A, PAD_RIGHT_BUMPER}, {TOUCH_BUTTON + 2}}},
            {"ready", {{KEY_ENTER, KEY_R}, {0}, {PAD_Y}}},
            {"previous", {{KEY_Z}, {0}, {PAD_LEFT}}},
            {"next", {{KEY_X}, {0}, {PAD_X, PAD_RIGHT}}},
            {"bots", {{KEY_B}, {0}, {PAD_UP}}},
            {"leave", {{KEY_BACKSPACE}, {0}, {PAD_B}}},
            {"pause", {{KEY_P}, {0}, {PAD_BACK}}},
        },
};

int seats_of_pad(const void *self, int pad) {
    const BrawlView *view = self;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (view->seats[seat].is_taken && view->seats[seat].pad == pad)
            return seat;
    }
    return NO_SEAT;
}

static const Bindings *bindings_of(const BrawlView *view, int seat) {
    return view->desc.bindings + (view->seats[seat].pad == NO_PAD ? 0 : seat);
}

static bool is_unplugged(const Seat *seat, const Input *input) {
    return seat->is_taken && seat->pad != NO_PAD && !input->pads.seats[seat->pad].plugged;
}

// The press that won the seat does nothing more, whatever the seat has bound it to.
static void hand_over(BrawlView *view, int seat, int pad) {
    view->seats[seat].pad = pad;
    view->seats[seat].before = input_command_of(view->desc.input, bindings_of(view, seat), pad);
}

// It is that seat, or else the next free one.
void seats_take(BrawlView *view, const Scene *scene, int pad, int seat) {
    for (int tried = 0; view->seats[seat].is_taken; seat = (seat + 1) % MAX_SEATS) {
        if (++tried > MAX_SEATS)
            return;
    }
    view->seats[seat] =
        (Seat){.is_taken = true, .champion = sight_of(scene, 0)->players[seat].champion};
    hand_over(view, seat, pad);
    sounds_play(view, "join");
}

static int pad_last_used(const Input *input) {
    return input->last_device == DEVICE_PAD ? input->last_pad : NO_PAD;
}

// Whoever chose to play has the first seat.
void seats_open(BrawlView *view, const Scene *scene, const Input *input) {
    memset(view->seats, 0, sizeof view->seats);
    int pad = pad_last_used(input);
    if (scene->is_played)
        seats_take(view, scene, pad, max_int(pad, 0));
}

// The player gets the first seat that a person had, and bots the rest.
void seats_take_over(void *self, const Scene *scene) {
    BrawlView *view = self;
    const Input *input = view->desc.input;
    int seat = 0;
    for (int other = MAX_SEATS - 1; other >= 0; other--)
        seat = sight_of(scene, 0)->players[other].is_person ? other : seat;
    memset(view->seats, 0, sizeof view->seats);
    seats_take(view, scene, pad_last_used(input), seat);
}

void seats_swap(BrawlView *view, int seat, int step) {
    Seat *own = &view->seats[seat];
    own->champion = (Kind)wrap_int((int)own->champion + step, CHAMPION_COUNT);
    own->has_chosen = true;
    own->is_ready = false;
}

void seats_ready(BrawlView *view, int seat) {
    view->seats[seat].has_chosen = true;
    view->seats[seat].is_ready ^= true;
    sounds_play(view, view->seats[seat].is_ready ? "ready" : "leave");
}

void seats_next_level(BrawlView *view, const Scene *scene) {
    view->wanted_level = ((int)sight_of(scene, 0)->players->level + 1) % BOT_LEVEL_COUNT + 1;
    sounds_play(view, "pick");
}

Phrase seats_prompt(const BrawlView *view, const Scene *scene, int seat, int row) {
    const Seat *own = &view->seats[seat];
    if (!scene->ui || !own->is_taken ||
        (own->pad == NO_PAD && scene->ui->input->last_by_hand == DEVICE_TOUCH))
        return (Phrase){""};
    Device by_hand = view->aims_by_mouse ? DEVICE_MOUSE : DEVICE_KEYBOARD;
    return prompt_on_device(scene->ui, bindings_of(view, seat), row,
                            own->pad == NO_PAD ? by_hand : DEVICE_PAD);
}

bool seats_may_hurry(const Scene *scene) {
    const Brawl *world = sight_of(scene, 0);
    int people = 0;
    int living = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        people += world->players[seat].is_person;
        living += world->players[seat].is_person && is_alive(&world->fighters[seat]);
    }
    return world->stage == STAGE_FIGHT && people > 0 && living == 0;
}

static bool is_pressed(const Command *before, const Command *now, int row) {
    return now->actions[row] > 0 && before->actions[row] == 0;
}

// A pad that comes back may do so under another number, so any idle pad can claim a waiting seat.
static void watch_idle_device(BrawlView *view, const Scene *scene, const Input *input, int pad) {
    Command before = view->idle[pad + 1];
    // A pad has no bindings of its own until it has a seat.
    const Bindings *bindings = pad == NO_PAD ? view->desc.bindings : &BRAWL_BINDINGS;
    Command now = view->idle[pad + 1] = input_command_of(input, bindings, pad);
    if (seats_of_pad(view, pad) != NO_SEAT || scene->phase != PHASE_PLAYING || !scene->is_played)
        return;
    bool stirs = pad != NO_PAD && memcmp(&now, &(Command){0}, sizeof now) != 0;
    for (int seat = 0; seat < MAX_SEATS && stirs; seat++) {
        if (is_unplugged(&view->seats[seat], input)) {
            hand_over(view, seat, pad);
            return;
        }
    }
    bool asks = is_pressed(&before, &now, ACTION_READY) ||
                (pad != NO_PAD && (is_pressed(&before, &now, ACTION_SHIELD) ||
                                   is_pressed(&before, &now, ACTION_FIRE)));
    if (asks && sight_of(scene, 0)->stage == STAGE_YARD) {
        seats_take(view, scene, pad, max_int(pad, 0));
        view->is_deserted = false;
    }
}

// The last one to leave takes everyone back to the title, where the match would start without them.
static void leave(BrawlView *view, int seat) {
    int taken = 0;
    for (int other = 0; other < MAX_SEATS; other++)
        taken += view->seats[other].is_taken;
    view->is_deserted = taken == 1;
    view->seats[seat].is_taken = view->is_deserted;
    sounds_play(view, "leave");
}

static void choose(BrawlView *view, const Scene *scene, int seat, const Command *now) {
    Seat *own = &view->seats[seat];
    int step =
        is_pressed(&own->before, now, ROW_NEXT) - is_pressed(&own->before, now, ROW_PREVIOUS);
    bool leaves = is_pressed(&own->before, now, ROW_LEAVE);
    // Without its pad it could never get ready, and would keep the others waiting.
    bool is_stuck = !own->is_ready && is_unplugged(own, view->desc.input);
    if (step != 0)
        seats_swap(view, seat, step);
    if (is_pressed(&own->before, now, ROW_BOTS))
        seats_next_level(view, scene);
    if (is_pressed(&own->before, now, ACTION_READY) || (leaves && own->is_ready))
        seats_ready(view, seat);
    else if (leaves || is_stuck)
        leave(view, seat);
}

static void answer_presses(BrawlView *view, const Scene *scene, int seat, const Command *now) {
    const Command *before = &view->seats[seat].before;
    const Brawl *sight = sight_of(scene, seat);
    if (sight->stage == STAGE_YARD)
        choose(view, scene, seat, now);
    view->hurries ^= seats_may_hurry(scene) && is_pressed(before, now, ACTION_READY);
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        if (is_pressed(before, now, ACTION_SPECIAL + (int)ability) &&
            is_alive(&sight->fighters[seat]) &&
            !brawl_can_use(sight, scene->given.tuning, seat, ability)) {
            view->acting[seat].denied_at[ability] = scene->seconds;
            sounds_play(view, "denied");
        }
    }
}

static Command command_of(BrawlView *view, const Scene *scene, const Input *input, int seat) {
    Seat *own = &view->seats[seat];
    Command command = input_command_of(input, bindings_of(view, seat), own->pad);
    if (own->pad == NO_PAD)
        aim_await_release(view, input, &command);
    if (!own->has_chosen)
        own->champion = sight_of(scene, seat)->players[seat].champion;
    if (scene->phase == PHASE_PLAYING)
        answer_presses(view, scene, seat, &command);
    own->before = command;
    if (own->pad == NO_PAD)
        aim_by_hand(view, scene, seat, input, &command);

    memset(command.actions + ACTION_READY, 0, sizeof(uint16_t) * (MAX_ACTIONS - ACTION_READY));
    if (sight_of(scene, seat)->stage == STAGE_YARD) {
        command.actions[ACTION_READY] = own->is_ready ? ACTION_FULL : 0;
        command.actions[ACTION_SEAT] = own->is_taken ? SEAT_JOIN : SEAT_LEAVE;
        command.actions[ACTION_CHAMPION] = (uint16_t)(own->champion + 1);
        command.actions[ACTION_BOTS] = (uint16_t)view->wanted_level;
    }
    return command;
}

// If play goes on without a seat's pad, a bot stands in until it is back.
Party seats_command(void *self, const Scene *scene, Input *input) {
    BrawlView *view = self;
    Party party = {0};
    for (int pad = NO_PAD; pad < MAX_SEATS; pad++)
        watch_idle_device(view, scene, input, pad);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!view->seats[seat].is_taken)
            continue;
        party.commands[seat] = command_of(view, scene, input, seat);
        party.is_seated[seat] =
            !is_unplugged(&view->seats[seat], input) || sight_of(scene, seat)->stage == STAGE_YARD;
    }
    input_forget_gestures(input);
    return party;
}
