// What a line's type means, in the same terms for Doom's types and for Hexen's.
#pragma once

#include "games/dungeon/map/doom.h"

// Most name a height: one of those of the sector's neighbours.
typedef enum {
    AIM_NONE,
    AIM_OPEN, // the ceiling, to the lowest ceiling
    AIM_HIGHEST_CEILING,
    AIM_CLOSE,
    AIM_LOWEST_FLOOR, // this and the rest move the floor
    AIM_HIGHEST_FLOOR,
    AIM_NEXT_FLOOR_DOWN,
    AIM_NEXT_FLOOR_UP,
    AIM_UNDER_CEILING, // the lowest, its own included
    AIM_OWN_FLOOR,
    AIM_STAIRS,
    AIM_TELEPORT,
    AIM_EXIT,
} Aim;

// In Doom's own measures.
typedef struct {
    Aim aim;
    int speed;  // eighths of a unit a tic
    int wait;   // tics until it goes back; 0 for never
    int offset; // added to the height; for stairs, the rise of each
    int lock;   // in ZDoom's numbers; 0 for none
} Motion;

enum { LOCK_RED = 1, LOCK_BLUE, LOCK_YELLOW };

typedef struct {
    Motion motion;
    bool on_cross, on_use; // a shot counts as use
    bool is_manual;        // it moves the sector behind the line, whatever its tag
    int tag;
    int thing_id; // of a teleport's destination
} Action;

// Lists a type that is not supported, and gives it no aim.
Action doom_action(const DoomMap *doom, const DoomLine *line);

// The key for a lock, or NO_ITEM. Lists a lock that we have no key for.
int doom_key(const DoomMap *doom, int lock);
