// Records a run as it is played, into memory that is set aside beforehand.
//
// A recording that reaches its size limit ends there, and is a sound replay up to that tick.
#pragma once

#include "run/replay.h"

typedef struct Recorder Recorder;

// `limit` is the largest file that it may make: at least a MiB, and at most REPLAY_MAX_SIZE.
Recorder *recorder_create(Arena *arena, const Rules *rules, size_t limit);

// Call the first once the runner has started, or in mid-run to begin another replay from there.
// Call the second after each of its ticks.
void recorder_begin(Recorder *recorder, const Runner *runner);
void recorder_note_tick(Recorder *recorder, const Runner *runner, const Command *commands);

bool recorder_has_ended(const Recorder *recorder);

// For the header of the file that is made next.
void recorder_annotate(Recorder *recorder, ReplayNotes notes);

// Ends the recording, if it has not ended, and makes the file.
Bytes recorder_finish(Recorder *recorder, const Runner *runner, Arena *arena);

// How many ticks the finished file holds.
int recorder_ticks(const Recorder *recorder);
