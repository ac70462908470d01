#include "games/lootlab/bot/bot.h"

#include "games/lootlab/rules/lab.h"

enum { REACTION = 6, TILE_COUNT = ROOM_WIDTH * ROOM_HEIGHT };

static int tile_at(Vec2 point) {
    return clamp_int((int)point.y, 0, ROOM_HEIGHT - 1) * ROOM_WIDTH +
           clamp_int((int)point.x, 0, ROOM_WIDTH - 1);
}

// Loot that has settled comes first, and then anything that can be struck.
static void mark_goals(const Lab *lab, const LabTuning *tuning, bool wanted[TILE_COUNT]) {
    bool has_loot = false;
    bool is_full = lab->purse.counts[LOOT_HEALTH] >= (uint64_t)lab->purse.full_health;
    for (int i = 0; i < lab->tally.count && tuning->collect; i++) {
        const LootPiece *piece = &lab->pieces[i];
        if (piece->ready_at <= lab->tally.tick && (piece->kind != LOOT_HEALTH || !is_full))
            has_loot = wanted[tile_at(piece->position)] = true;
    }
    for (int i = 0; i < lab->source_count && !has_loot; i++)
        wanted[tile_at(lab->sources[i].position)] |= lab->sources[i].life > 0;
}

// The first tile on the shortest walk to a goal, or the one that it stands on.
static int next_tile(const Room *room, int here, const bool wanted[TILE_COUNT]) {
    static const int NEIGHBOURS[] = {-1, 1, -ROOM_WIDTH, ROOM_WIDTH};
    int first_step[TILE_COUNT] = {0};
    int queue[TILE_COUNT] = {here};
    first_step[here] = here;
    for (int next = 0, end = 1; next < end; next++) {
        int tile = queue[next];
        if (wanted[tile])
            return first_step[tile];
        for (int i = 0;
             i < COUNT_OF(NEIGHBOURS) && room->open[tile / ROOM_WIDTH][tile % ROOM_WIDTH]; i++) {
            int beside = tile + NEIGHBOURS[i];
            if (first_step[beside] != 0)
                continue;
            first_step[beside] = tile == here ? beside : first_step[tile];
            queue[end++] = beside;
        }
    }
    return here;
}

void lab_bot_start(void *memory, uint64_t seed) {
    LabBot *bot = memory;
    bot->ticks_until_thought = (int)(seed % REACTION);
}

Command lab_bot_think(void *memory, const void *observation, Given given) {
    LabBot *bot = memory;
    const Lab *lab = observation;
    Command command = {0};
    if (--bot->ticks_until_thought <= 0) {
        bool wanted[TILE_COUNT] = {0};
        mark_goals(lab, given.tuning, wanted);
        int tile = next_tile(given.content, tile_at(lab->position), wanted);
        Vec2 apart =
            vec2_subtract(tile_centre(tile % ROOM_WIDTH, tile / ROOM_WIDTH), lab->position);
        bot->way = vec2_limit(vec2_scale(apart, 2), 1);
        bot->ticks_until_thought = REACTION;
    }
    command_steer(&command, bot->way);
    for (const Source *source = lab->sources; source < lab->sources + lab->source_count; source++) {
        Vec2 apart = vec2_subtract(source->position, lab->position);
        if (source->life > 0 && vec2_length(apart) < 0.8f * STRIKE_REACH) {
            command_steer(&command, vec2_limit(apart, 1));
            command.actions[ACTION_FIRE] = ACTION_FULL;
        }
    }
    return command;
}
