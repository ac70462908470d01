// Turns the words of one definition in a score into notes.
//
// A staff holds parts that all start together. Each word adds to the newest part: a note, a chord,
// a rest, a tie, or the whole of a pattern or section that was defined earlier.
#pragma once

#include "audio/sound.h"

enum { STAFF_MAX_NOTES = 16384, STAFF_MAX_STEPS = 65536, STAFF_MAX_PARTS = 16 };

typedef struct {
    const Instrument *instrument;
    Place place;
    int first, count; // its notes on the staff
    int steps;
    int usual_steps; // the length of a note that does not give its own
} Part;

typedef struct {
    const Score *score;
    DefinitionKind kind;
    Part parts[STAFF_MAX_PARTS];
    int part_count;
    Note notes[STAFF_MAX_NOTES];
    int count;
} Staff;

void staff_open(Staff *staff, const Score *score, DefinitionKind kind);
bool staff_add_part(Staff *staff, const Instrument *instrument, Place place, Error *error);
bool staff_write(Staff *staff, Text word, Place place, Error *error);

// Gives `sound` its notes and its length. In a section, short parts repeat to match the longest.
bool staff_close(Staff *staff, Arena *arena, Sound *sound, Error *error);
