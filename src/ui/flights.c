#include "ui/flights.h"

// In seconds.
static const double FLIGHT_TIME = 0.55;
static const double STAGGER = 0.03;
static const double PULSE_TIME = 0.3;
static const double RUN_GAP = 0.7;
static const double SOUND_GAP = 0.045;

enum { TRAIL_LENGTH = 4 };

void flights_launch(Flights *flights, Flight flight, double now) {
    // Pieces that leave together arrive in a stream, of up to twice the usual time.
    flight.left_at = now;
    flight.lands_at = now + FLIGHT_TIME;
    for (int i = 0; i < flights->count; i++) {
        if (flights->items[i].readout == flight.readout)
            flight.lands_at = fmax(flight.lands_at, flights->items[i].lands_at + STAGGER);
    }
    flight.lands_at = fmin(flight.lands_at, now + 2 * FLIGHT_TIME);
    if (flights->count < MAX_FLIGHTS) {
        flights->items[flights->count++] = flight;
        return;
    }
    for (int i = MAX_FLIGHTS - 1; i >= 0; i--) {
        if (flights->items[i].readout == flight.readout) {
            flights->items[i].value += flight.value;
            return;
        }
    }
    flights->landed_at[flight.readout] = now;
}

bool flights_land(Flights *flights, double now) {
    int kept = 0;
    for (int i = 0; i < flights->count; i++) {
        if (flights->items[i].lands_at > now)
            flights->items[kept++] = flights->items[i];
        else
            flights->landed_at[flights->items[i].readout] = now;
    }
    bool landed = kept < flights->count;
    flights->count = kept;
    return landed;
}

double flights_in_the_air(const Flights *flights, int readout) {
    double value = 0;
    for (int i = 0; i < flights->count; i++)
        value += flights->items[i].readout == readout ? flights->items[i].value : 0;
    return value;
}

float flights_pulse(const Flights *flights, int readout, double now) {
    double landed_at = flights->landed_at[readout];
    return landed_at > 0 ? clamp((float)(1 - (now - landed_at) / PULSE_TIME), 0, 1) : 0;
}

bool flights_pitch(Flights *flights, double now, float *semitones) {
    static const float PENTATONIC[] = {0, 2, 4, 7, 9, 12, 14};
    if (now - flights->picked_at > RUN_GAP)
        flights->run = 0;
    flights->picked_at = now;
    if (flights->run > 0 && now - flights->sounded_at < SOUND_GAP)
        return false;
    flights->sounded_at = now;
    *semitones = PENTATONIC[min_int(flights->run++, COUNT_OF(PENTATONIC) - 1)];
    return true;
}

// It lifts off gently, swings out to one side, and speeds into the readout.
static Vec2 path_point(Vec2 from, Vec2 to, float share) {
    Vec2 bend = vec2(lerp(from.x, to.x, -0.12f), lerp(from.y, to.y, 0.55f));
    share = clamp(share, 0, 1);
    share *= 0.35f + 0.65f * share;
    return vec2_lerp(vec2_lerp(from, bend, share), vec2_lerp(bend, to, share), share);
}

void flights_draw(const Flights *flights, Gfx *gfx, double now, Rect field, const Vec2 *readouts,
                  float unit) {
    for (const Flight *flight = flights->items; flight < flights->items + flights->count;
         flight++) {
        Vec2 from = rect_point(field, flight->from.x, flight->from.y);
        float share = (float)((now - flight->left_at) / (flight->lands_at - flight->left_at));
        float scale = unit * flight->scale * (1 + 0.4f * sine(PI * share));
        for (int ghost = TRAIL_LENGTH; ghost >= 0; ghost--) {
            float faintness = (float)ghost / (TRAIL_LENGTH + 1);
            sprite_draw(gfx, flight->sprite,
                        path_point(from, readouts[flight->readout], share - 0.1f * faintness),
                        scale * (1 - faintness / 2), 0,
                        ghost == 0 ? WHITE : colour_glow(WHITE, 0.4f * (1 - faintness)));
        }
    }
}
