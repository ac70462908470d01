// One line of a floor's text: a verb, then points, `key=value` pairs and flags in any order.
#pragma once

#include "base/text.h"
#include "games/dungeon/map/shapes.h"

typedef enum {
    // Numbers
    SAY_FLOOR,
    SAY_CEILING,
    SAY_LIGHT,
    SAY_TRIM,
    SAY_TO,
    SAY_STEPS,
    SAY_WIDTH,
    SAY_HEIGHT,
    SAY_RADIUS,
    SAY_CORNERS,
    SAY_FACING,
    SAY_Z,
    SAY_VALUE,
    SAY_KEYS,
    SAY_SPEED,
    SAY_WAIT,
    SAY_RED,
    SAY_GREEN,
    SAY_BLUE,
    SAY_DEPTH,
    SAY_WAVE,
    SAY_CHANCE,
    SAY_PHASE,
    // Materials
    SAY_WALLS,
    SAY_GROUND,
    SAY_ROOF,
    SAY_SIDES,
    SAY_FACE,
    // Steps of the story
    SAY_STEP,
    SAY_NEEDS,
    // Items
    SAY_HOLDS,
    SAY_KEY,
    // Names of movers and fights
    SAY_NAME,
    SAY_MOVES,
    SAY_FIGHT,
    // Other choices
    SAY_EXIT,
    SAY_LOOK,
    // Flags
    SAY_LOCKED,
    SAY_REMOTE,
    SAY_ELITE,
    SAY_SECRET,
    SAY_KEY_COUNT,
} Key;

#define KEY_BIT(key) ((uint64_t)1 << SAY_##key)

typedef struct {
    Place place;
    Outline points;
    uint64_t given; // a bit for each key
    float numbers[SAY_KEY_COUNT];
    int choices[SAY_KEY_COUNT]; // for all that are not numbers
} Statement;

static inline bool says(const Statement *statement, Key key) {
    return statement->given >> key & 1;
}

static inline float number_or(const Statement *statement, Key key, float usual) {
    return says(statement, key) ? statement->numbers[key] : usual;
}

// Reads what follows the verb. Whatever it does not give keeps the value that `statement` had.
bool statement_read(Statement *statement, Text verb, Text rest, uint64_t allowed,
                    const Items *items, Error *error);

// The shape that its points make: a ring, a path, a box or a polygon.
bool statement_outline(const Statement *statement, Outline *outline, Error *error);

Outline outline_ring(Vec2 centre, float radius, int corners);
Outline outline_path(Vec2 from, Vec2 to, float width);
