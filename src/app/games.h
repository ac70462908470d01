// The one list of games. Nothing else outside a game's folder knows which games there are.
#pragma once

#include "run/playback.h"
#include "ui/view.h"

enum { MAX_GAMES = 8 };

typedef struct {
    const Rules *rules;
    const View *view;
} Game;

extern const Game GAMES[];
extern const int GAME_COUNT;

// NULL if there is none of that name.
const Game *game_find(const char *name);

// The one that can be played over a network.
const Game *game_for_company(void);

static inline int game_index(const Game *game) {
    return (int)(game - GAMES);
}

// How many seats share the one screen.
static inline int local_seat_count(const Game *game) {
    return game->rules->is_contest ? game->rules->seat_count : 1;
}

typedef struct {
    const Game *game;
    Replay replay;
    Playback *playback;
} GameReplay;

// Opens a replay of any of the games, or returns NULL. It points into `file` and `source`. If it
// was made on an outside map, `map` says where that is now; NULL looks where it was then.
GameReplay *game_open_replay(Arena *arena, Bytes file, const char *source, const char *map,
                             Error *error);
