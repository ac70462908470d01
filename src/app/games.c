#include "app/games.h"

#include "base/text.h"

extern const Rules COSMIC_RULES;
extern const View COSMIC_VIEW;
extern const Rules RPG_RULES;
extern const View RPG_VIEW;
extern const Rules BRAWL_RULES;
extern const View BRAWL_VIEW;
extern const Rules DUNGEON_RULES;
extern const View DUNGEON_VIEW;
extern const Rules LOOTLAB_RULES;
extern const View LOOTLAB_VIEW;

const Game GAMES[] = {
    {&COSMIC_RULES, &COSMIC_VIEW},   {&RPG_RULES, &RPG_VIEW},         {&BRAWL_RULES, &BRAWL_VIEW},
    {&DUNGEON_RULES, &DUNGEON_VIEW}, {&LOOTLAB_RULES, &LOOTLAB_VIEW},
};
const int GAME_COUNT = COUNT_OF(GAMES);

const Game *game_find(const char *name) {
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        if (text_is(text_of(name), game->rules->name))
            return game;
    }
    return NULL;
}

const Game *game_for_company(void) {
    const Game *game = GAMES;
    while (!game->rules->company)
        game++;
    return game;
}

GameReplay *game_open_replay(Arena *arena, Bytes file, const char *source, const char *map,
                             Error *error) {
    GameReplay *opened = ARENA_NEW(arena, GameReplay);
    if (!replay_open(&opened->replay, file, source, error))
        return NULL;
    opened->game = game_find(opened->replay.header.game);
    if (!opened->game) {
        error_set(error, "%s: a replay of '%s', which this Quarters does not have", source,
                  opened->replay.header.game);
        return NULL;
    }
    const Rules *rules = opened->game->rules;
    Outside outside = {0};
    if ((map && !outside_open(&outside, arena, rules, map, error)) ||
        !outside_match(&outside, arena, rules, &opened->replay.header.outside, source, error))
        return NULL;
    opened->playback = playback_open(arena, &opened->replay, rules, &outside, error);
    return opened->playback ? opened : NULL;
}
