// The state as JSON. It speaks of the first seat's hero and of that hero's floor.

#include "games/dungeon/rules/step.h"

static void report_attainments(Customer customer, Json *json) {
    json_object(json, "skills");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (rank_in(customer.hero, skill) > 0)
            json_int(json, SKILL_NAMES[skill], rank_in(customer.hero, skill));
    }
    json_end(json);
    json_array(json, "followers");
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (is_with(&customer.hero->followers[role]))
            json_string(json, NULL, DUNGEON_KIND_NAMES[KIND_FOLLOWER + role]);
    }
    json_end(json);
    json_object(json, "quests");
    for (Quest quest = 0; quest < QUEST_COUNT; quest++) {
        if (quest_stage(customer, quest) != QUEST_UNKNOWN)
            json_int(json, QUEST_NAMES[quest], quest_stage(customer, quest));
    }
    json_end(json);
}

void dungeon_report_state(const void *state, Given given, Json *json) {
    const Dungeon *game = state;
    const Hero *hero = game->heroes;
    json_string(json, "place", name_of_place(given.content, hero->place));
    json_int(json, "level", hero->level);
    json_int(json, "gold", hero->gold);
    json_array(json, "open");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (is_open(&game->progress, spot))
            json_string(json, NULL, SPOT_NAMES[spot]);
    }
    json_end(json);
    json_string(json, "name", hero->name);
    json_int(json, "health", hero->health);
    json_int(json, "exp", hero->exp);
    json_int(json, "keys", hero->keys);
    json_int(json, "kills", game->progress.kills);
    json_int(json, "deaths", game->progress.deaths);
    json_int(json, "secrets", game->progress.secrets);
    json_int(json, "deepest", game->progress.deepest);
    json_string(json, "difficulty", DIFFICULTY_NAMES[game->progress.difficulty]);
    report_attainments((Customer){hero, &game->progress, given.tuning, given.content}, json);
    json_array(json, "story");
    for (StoryStep step = STORY_NONE + 1; step < STORY_STEP_COUNT; step++) {
        if (has_happened(&game->progress, step))
            json_string(json, NULL, STORY_NAMES[step]);
    }
    json_end(json);
}

static void open_entity(Json *json, int id, int kind, Vec3 position) {
    report_entity(json, id, DUNGEON_KIND_NAMES[kind], position.at);
    json_float(json, "z", position.z);
}

// The facing is in degrees clockwise from north, as in a map.
static void open_body(Json *json, int id, int kind, const Body *body, int health) {
    open_entity(json, id, kind, vec3(body->position, body->z));
    json_int(json, "hp", health);
    json_float(json, "facing", wrap_angle(body->yaw + PI / 2) / DEGREE);
}

static void report_floor(const Floor *floor, const Content *content, Json *json) {
    Terrain terrain = {map_of_place(content, floor->name), floor->movers};
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood == MOOD_DEAD)
            continue;
        open_body(json, monster->id, KIND_MONSTER + (int)monster->kind, &monster->body,
                  monster->health);
        json_bool(json, "awake", monster->mood != MOOD_IDLE);
        if (monster->trait != TRAIT_NONE)
            json_string(json, "elite", TRAIT_NAMES[monster->trait]);
        json_end(json);
    }
    for (const Chest *chest = floor->chests; chest < floor->chests + floor->chest_count; chest++) {
        open_entity(json, chest->id, KIND_CHEST,
                    vec3(chest->position, terrain_floor(terrain, chest->position)));
        json_bool(json, "open", chest->open);
        json_end(json);
    }
    for (const Pickup *pickup = floor->pickups; pickup < floor->pickups + floor->pickup_count;
         pickup++) {
        open_entity(json, pickup->id, KIND_ITEM, pickup->position);
        json_string(json, "item", item_kind(&content->items, pickup->item.kind)->name);
        json_end(json);
    }
    for (const Shot *shot = floor->shots; shot < floor->shots + floor->shot_count; shot++) {
        open_entity(json, shot->id, KIND_MISSILE + (int)shot->missile, shot->position);
        json_bool(json, "hostile", shot->seat == HOSTILE);
        json_end(json);
    }
    for (int i = 0; i < floor->tally.count; i++) {
        const LootPiece *piece = &floor->pieces[i];
        open_entity(json, piece->id, KIND_LOOT + (int)piece->kind, vec3(piece->position, piece->z));
        json_int(json, "value", (int64_t)piece->value);
        json_bool(json, "resting", loot_is_resting(&floor->tally, i));
        json_end(json);
    }
}

void dungeon_report_entities(const void *state, Given given, Json *json) {
    const Dungeon *game = state;
    int place = game->heroes[0].place;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Hero *hero = &game->heroes[seat];
        if (!is_playing(hero) || hero->place != place)
            continue;
        open_body(json, hero->id, KIND_HERO, &hero->body, hero->health);
        json_int(json, "seat", seat + 1);
        json_end(json);
        for (Role role = 0; role < ROLE_COUNT && place != TOWN; role++) {
            const Follower *follower = &hero->followers[role];
            if (!is_with(follower))
                continue;
            open_body(json, follower->id, KIND_FOLLOWER + (int)role, &follower->body,
                      follower->health);
            json_int(json, "seat", seat + 1);
            json_end(json);
        }
    }
    for (int i = 0; i < game->floor_count; i++) {
        if (game->floors[i].name == place)
            report_floor(&game->floors[i], given.content, json);
    }
}
