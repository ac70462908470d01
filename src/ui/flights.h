// Things that fly from where they were picked up to their readouts.
//
// The rules have credited them already. A readout shows its counter less what is still in the air,
// so it counts up as each one lands.
#pragma once

#include "gfx/atlas.h"

enum { MAX_FLIGHTS = 256, MAX_READOUTS = 4 };

typedef struct {
    const Sprite *sprite;
    float scale; // as it leaves the field
    Vec2 from;   // in shares of the field
    int readout;
    double value;
    double left_at, lands_at;
} Flight;

// Zeroed, it is ready.
typedef struct {
    Flight items[MAX_FLIGHTS];
    int count;
    double landed_at[MAX_READOUTS];
    double picked_at, sounded_at;
    int run; // of pickups in quick succession
} Flights;

// With no room left, its value joins another flight to the same readout.
void flights_launch(Flights *flights, Flight flight, double now);

// Call it each tick. Returns whether anything landed.
bool flights_land(Flights *flights, double now);
double flights_in_the_air(const Flights *flights, int readout);

// 1 as something lands, falling to 0.
float flights_pulse(const Flights *flights, int readout, double now);

// Notes a pickup. Returns whether it should be heard, and then how many semitones higher: a run of
// pickups climbs a scale.
bool flights_pitch(Flights *flights, double now, float *semitones);

// `field` and `readouts` are in the current space, in which a sprite's unit is `unit` long.
void flights_draw(const Flights *flights, Gfx *gfx, double now, Rect field, const Vec2 *readouts,
                  float unit);
