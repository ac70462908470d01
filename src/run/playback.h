// Plays a replay through today's rules.
//
// Every snapshot is taken up as it comes. So a replay recorded under other rules stays watchable
// and ends on its true result, and playback can say where it first went astray.
#pragma once

#include "run/replay.h"

enum { NOT_DIVERGED = -1 };

typedef struct Playback Playback;

// Stands at tick 0. NULL on failure. The replay must outlive it. `outside` is as for a runner.
Playback *playback_open(Arena *arena, const Replay *replay, const Rules *rules,
                        const Outside *outside, Error *error);

// These fail only on a snapshot or tuning that is out of range, and the playback then is over.
bool playback_step(Playback *playback, Error *error);
bool playback_seek(Playback *playback, int tick, Error *error);

const Runner *playback_runner(const Playback *playback);
bool playback_is_over(const Playback *playback);

// The first tick at which the state was found to differ from the recorded one, or NOT_DIVERGED.
int playback_divergence(const Playback *playback);

// Whether the rules or the content are known not to be those of the recording.
bool playback_differs(const Playback *playback);
