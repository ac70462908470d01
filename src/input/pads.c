#include "input/pads.h"

// Far apart, so that an axis that jitters at either mark counts as one press.
static const float PRESS_MARK = 0.6f;
static const float RELEASE_MARK = 0.35f;

// Worn sticks fall short of the rim.
static const float FULL_TILT = 0.95f;

static int find_seat(const Pads *pads, int device) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (pads->seats[seat].plugged && pads->seats[seat].device == device)
            return seat;
    }
    return NO_SEAT;
}

// The model counts for more, as a system may give one pad's place to the next that is plugged in.
static int resemblance(PadLikeness a, PadLikeness b) {
    return 2 * (a.model != 0 && a.model == b.model) + (a.unit != 0 && a.unit == b.unit);
}

static int take_seat(Pads *pads, const PlatformEvent *event) {
    int best = NO_SEAT;
    int most = -1;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int alike = resemblance(pads->seats[seat].likeness, event->likeness);
        if (!pads->seats[seat].plugged && alike > most) {
            best = seat;
            most = alike;
        }
    }
    if (best != NO_SEAT)
        pads->seats[best] = (Pad){true, event->device, .likeness = event->likeness};
    return best;
}

static int axis_of(int code) {
    return code < PAD_STICK_LEFT ? AXIS_LEFT_TRIGGER + code - PAD_LEFT_TRIGGER
                                 : (code - PAD_STICK_LEFT) / 2;
}

// How far the code's axis is pushed its way.
static float push_of(const Pad *pad, int code) {
    bool backwards = code >= PAD_STICK_LEFT && (code - PAD_STICK_LEFT) % 2 == 0;
    return max_float(pad->axes[axis_of(code)] * (backwards ? -1.0f : 1.0f), 0);
}

static int move_axis(Pad *pad, int axis, float value) {
    int pressed = 0;
    pad->axes[axis] = value;
    for (int code = PAD_LEFT_TRIGGER; code < PAD_CODE_COUNT; code++) {
        bool held = push_of(pad, code) > (pad->held[code] ? RELEASE_MARK : PRESS_MARK);
        pressed = held && !pad->held[code] ? code : pressed;
        pad->held[code] = held;
    }
    return pressed;
}

PadChange pads_handle(Pads *pads, const PlatformEvent *event) {
    PadChange change = {.seat = find_seat(pads, event->device)};
    if (change.seat == NO_SEAT && (event->down || event->type != PLATFORM_PAD))
        change.seat = take_seat(pads, event);
    if (change.seat == NO_SEAT)
        return change;

    Pad *pad = &pads->seats[change.seat];
    if (event->type == PLATFORM_PAD_AXIS) {
        change.pressed = move_axis(pad, event->code, event->value);
    } else if (event->type == PLATFORM_PAD_BUTTON) {
        pad->held[event->code] = event->down;
        change.pressed = event->down ? event->code : 0;
    } else if (!event->down) {
        *pad = (Pad){.likeness = pad->likeness};
    }
    return change;
}

void pads_release_all(Pads *pads) {
    for (Pad *pad = pads->seats; pad < pads->seats + MAX_SEATS; pad++)
        *pad = (Pad){pad->plugged, pad->device, .likeness = pad->likeness};
}

float pads_strength(const Pads *pads, int seat, int code) {
    const Pad *pad = &pads->seats[seat];
    if (code < PAD_STICK_LEFT)
        return pad->held[code];
    int x_axis = axis_of(code) & ~1;
    float tilt = vec2_length(vec2(pad->axes[x_axis], pad->axes[x_axis + 1]));
    if (tilt <= pads->dead_zone)
        return 0;
    float share = min_float((tilt - pads->dead_zone) / (FULL_TILT - pads->dead_zone), 1);
    return push_of(pad, code) / tilt * share;
}
