// What the engine needs to know of the state and the tuning in order to store and report them.

#include "games/lootlab/rules/lab.h"

static const Field TUNING_FIELDS[] = {
    FIELDS_OF_LOOT(LabTuning),
    FIELD_BOOL("lootlab.collect", LabTuning, collect),
    FIELD_FLOAT("lootlab.respawn", LabTuning, respawn, 0.5, 600),
    FIELD_INT("lootlab.drop.treasure", LabTuning, drop.values[LOOT_TREASURE], 0, LOOT_MAX_DROP),
    FIELD_INT("lootlab.drop.health", LabTuning, drop.values[LOOT_HEALTH], 0, LOOT_MAX_DROP),
    FIELD_INT("lootlab.drop.exp", LabTuning, drop.values[LOOT_EXP], 0, LOOT_MAX_DROP),
    FIELD_INT("lootlab.drop.key", LabTuning, drop.values[LOOT_KEY], 0, LOOT_MAX_DROP),
    FIELD_FLOAT("lootlab.drop.x", LabTuning, drop.position.x, 0, ROOM_WIDTH),
    FIELD_FLOAT("lootlab.drop.y", LabTuning, drop.position.y, 0, ROOM_HEIGHT),
    FIELD_FLOAT("lootlab.drop.height", LabTuning, drop.height, 0, 4),
    FIELD_INT("lootlab.player.health", LabTuning, player.health, 1, 20),
    FIELD_INT("lootlab.player.full_health", LabTuning, player.full_health, 1, 20),
    FIELD_INT("lootlab.player.exp_per_level", LabTuning, player.exp_per_level, 1, 1e6),
    FIELD_FLOAT("lootlab.player.speed", LabTuning, player.speed, 1, 15),
    FIELD_INT("lootlab.enemies.life", LabTuning, enemies.life, 1, 20),
    FIELD_FLOAT("lootlab.enemies.speed", LabTuning, enemies.speed, 0, 10),
};
const Record LAB_TUNING_RECORD = RECORD(LabTuning, TUNING_FIELDS);

enum { MAX_ID = 2000000000, MAX_WAIT = 600 * TICKS_PER_SECOND };

static const Field SOURCE_FIELDS[] = {
    FIELD_INT("id", Source, id, 1, MAX_ID),
    FIELD_ENUM("kind", Source, kind, 0, LOOT_SOURCE_COUNT - 1),
    FIELD_FLOAT("home_x", Source, home.x, 0, ROOM_WIDTH),
    FIELD_FLOAT("home_y", Source, home.y, 0, ROOM_HEIGHT),
    FIELD_FLOAT("x", Source, position.x, 0, ROOM_WIDTH),
    FIELD_FLOAT("y", Source, position.y, 0, ROOM_HEIGHT),
    FIELD_FLOAT("heading_x", Source, heading.x, -2, 2),
    FIELD_FLOAT("heading_y", Source, heading.y, -2, 2),
    FIELD_INT("life", Source, life, 0, 20),
    FIELD_INT("timer", Source, timer, 0, MAX_WAIT),
};
static const Record SOURCE_RECORD = RECORD(Source, SOURCE_FIELDS);

#define FIELDS_OF_COUNTERS(name, kind) \
    FIELD_BITS(name, Lab, purse.counts[kind]), FIELD_BITS("collected_" name, Lab, collected[kind])

static const Field STATE_FIELDS[] = {
    FIELD_BITS("rng", Lab, rng.state),
    FIELD_INT("next_id", Lab, next_id, 1, MAX_ID),
    FIELD_BOOL("drop_held", Lab, drop_held),
    FIELD_FLOAT("x", Lab, position.x, 1, ROOM_WIDTH - 1),
    FIELD_FLOAT("y", Lab, position.y, 1, ROOM_HEIGHT - 1),
    FIELD_FLOAT("facing_x", Lab, facing.x, -2, 2),
    FIELD_FLOAT("facing_y", Lab, facing.y, -2, 2),
    FIELD_INT("strike", Lab, strike, 0, STRIKE_TICKS),
    FIELD_INT("safety", Lab, safety, 0, TICKS_PER_SECOND),
    FIELD_INT("full_health", Lab, purse.full_health, 1, 20),
    FIELDS_OF_COUNTERS("treasure", LOOT_TREASURE),
    FIELDS_OF_COUNTERS("health", LOOT_HEALTH),
    FIELDS_OF_COUNTERS("exp", LOOT_EXP),
    FIELDS_OF_COUNTERS("key", LOOT_KEY),
    FIELD_LIST("sources", Lab, sources, source_count, &SOURCE_RECORD),
    FIELD_INT("tick", Lab, tally.tick, 0, MAX_TICKS),
    FIELD_INT("moving", Lab, tally.moving, 0, PIECE_CAPACITY),
    FIELD_LIST("pieces", Lab, pieces, tally.count, &LOOT_PIECE_RECORD),
};
const Record LAB_STATE_RECORD = RECORD(Lab, STATE_FIELDS);

void lab_report_state(const void *state, Given given, Json *json) {
    (void)given;
    const Lab *lab = state;
    json_object(json, "collected");
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++)
        json_int(json, LAB_KIND_NAMES[KIND_TREASURE + kind], (int64_t)lab->collected[kind]);
    json_end(json);
}

static void report_size(Json *json, Vec2 size) {
    json_float(json, "w", size.x);
    json_float(json, "h", size.y);
}

static void report_fixtures(const Lab *lab, const Room *room, Json *json) {
    for (int i = 0; i < room->block_count; i++) {
        Block block = room->blocks[i];
        if (block.tile == TILE_CHEST)
            continue;
        const char *name = block.tile == TILE_WALL     ? "wall"
                           : block.tile == TILE_PILLAR ? "pillar"
                                                       : "table";
        report_entity(json, PLAYER_ID + 1 + i, name, rect_centre(block.area));
        report_size(json, rect_size(block.area));
        json_end(json);
    }
    for (const Source *source = lab->sources; source < lab->sources + lab->source_count; source++) {
        if (source->life == 0 && source->kind != SOURCE_CHEST)
            continue;
        report_entity(json, source->id, LAB_KIND_NAMES[KIND_CHEST + source->kind],
                      source->position);
        json_int(json, "hp", source->life);
        if (source->kind == SOURCE_CHEST)
            report_size(json, vec2(1, 1));
        json_end(json);
    }
}

void lab_report_entities(const void *state, Given given, Json *json) {
    const Lab *lab = state;
    report_entity(json, PLAYER_ID, LAB_KIND_NAMES[KIND_PLAYER], lab->position);
    json_int(json, "hp", (int64_t)lab->purse.counts[LOOT_HEALTH]);
    json_end(json);
    report_fixtures(lab, given.content, json);
    for (int i = 0; i < lab->tally.count; i++) {
        const LootPiece *piece = &lab->pieces[i];
        report_entity(json, piece->id, LAB_KIND_NAMES[KIND_TREASURE + piece->kind],
                      piece->position);
        json_float(json, "z", piece->z);
        json_int(json, "value", (int64_t)piece->value);
        json_int(json, "bounces", piece->bounces);
        json_bool(json, "resting", loot_is_resting(&lab->tally, i));
        json_end(json);
    }
}
