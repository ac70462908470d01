// Heroes coming and going, and floors being filled as they are first entered.

#include "games/dungeon/rules/step.h"

#include "base/text.h"

#include <string.h>

enum { SAFETY_TICKS = 2 * TICKS_PER_SECOND };

Step step_on(const Step *step, Floor *floor) {
    Step there = *step;
    there.floor = floor;
    there.terrain = (Terrain){map_of_place(step->content, floor->name), floor->movers};
    return there;
}

static Body body_at(Terrain terrain, Vec2 position, float yaw, float radius) {
    Body body = {position, .z = terrain_floor(terrain, position), .yaw = yaw};
    body.z = body_footing(terrain, &body, radius).floor;
    return body;
}

static void add_thing(const Step *step, const Thing *thing) {
    Floor *floor = step->floor;
    if (thing->kind == THING_MONSTER && floor->monster_count < MAX_MONSTERS) {
        MonsterKind kind = (MonsterKind)thing->variant;
        floor->monsters[floor->monster_count++] = (Monster){
            new_id(step),
            kind,
            body_at(step->terrain, thing->position, wrap_angle(thing->yaw), BUILDS[kind].radius),
            thing->position,
            step->tuning->monsters[kind].health,
            .item = thing->item,
            .keys = thing->keys};
    } else if (thing->kind == THING_CHEST && floor->chest_count < MAX_CHESTS) {
        floor->chests[floor->chest_count++] =
            (Chest){new_id(step), thing->position, wrap_angle(thing->yaw),
                    thing->item,  thing->keys,     .locked = thing->locked};
    } else if (thing->kind == THING_ITEM && floor->pickup_count < MAX_PICKUPS) {
        float z = terrain_floor(step->terrain, thing->position) + thing->z;
        floor->pickups[floor->pickup_count++] =
            (Pickup){new_id(step), {thing->item, 1}, .position = {thing->position, z}};
    } else if (thing->kind == THING_LOOT) {
        spoils_scatter(step, (LootKind)thing->variant, thing->value, thing->position, -1);
    }
}

static Floor *find_floor(Dungeon *game, int name) {
    for (Floor *floor = game->floors; floor < game->floors + game->floor_count; floor++) {
        if (floor->name == name)
            return floor;
    }
    return NULL;
}

// Takes each mover's state from the one of its name, so a save outlasts changes to the map.
static void fit_to_map(Floor *floor, const Map *map) {
    Machine old[MAX_MOVERS];
    memcpy(old, floor->movers, sizeof old);
    for (int i = 0; i < map->mover_count; i++) {
        floor->movers[i] = (Machine){.name = map->movers[i].name};
        for (int k = 0; k < floor->mover_count; k++)
            floor->movers[i] = old[k].name == map->movers[i].name ? old[k] : floor->movers[i];
    }
    floor->mover_count = map->mover_count;
    floor->seen_count = (map->sector_count + 63) / 64;
}

static Floor *open_floor(const Step *step, const Map *map) {
    Floor *floor = find_floor(step->game, map->tag);
    if (floor)
        return floor;
    floor = &step->game->floors[step->game->floor_count++];
    floor->name = map->tag;
    fit_to_map(floor, map);
    Step there = step_on(step, floor);
    there.events = NULL;
    for (int i = 0; i < map->thing_count; i++)
        add_thing(&there, &map->things[i]);
    return floor;
}

// Whatever was waiting at the door when the last hero left has lost interest.
static void send_monsters_home(const Step *step) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (is_prey(step, &step->game->heroes[seat]))
            return;
    }
    step->floor->shot_count = 0;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (monster->mood == MOOD_DEAD)
            continue;
        monster->body =
            body_at(step->terrain, monster->home, monster->body.yaw, BUILDS[monster->kind].radius);
        monster_set_mood(monster, MOOD_IDLE);
    }
}

static void refresh(const Step *step, Hero *hero) {
    Prowess prowess = prowess_in(step, hero);
    hero->health = prowess.health;
    hero->mana = (float)prowess.mana;
    hero->act = ACT_NONE;
    hero->act_ticks = hero->queued = 0;
}

static void arrive(const Step *step, Hero *hero, int place) {
    if (hero->place != place)
        confide(step, hero, (Event){EVENT_PLACE, .name = name_of_place(step->content, place)});
    hero->place = place;
}

// While the entrance is sealed and the exit is shut, the cellar leads nowhere.
static bool is_trapped(const Progress *progress) {
    return has_happened(progress, STORY_ENTRANCE_SEALED) &&
           !has_happened(progress, STORY_EXIT_OPENED);
}

static void stand_at_start(const Step *step, Hero *hero) {
    const Thing *refuge = map_find(step->terrain.map, THING_REFUGE);
    const Thing *start = refuge && is_trapped(&step->game->progress)
                             ? refuge
                             : map_find(step->terrain.map, THING_START);
    hero->body = body_at(step->terrain, start->position, wrap_angle(start->yaw), BODY_RADIUS);
    hero->pitch = 0;
    hero->safety = SAFETY_TICKS;
}

void hero_enter_floor(const Step *step, Hero *hero, const Map *map) {
    Step there = step_on(step, open_floor(step, map));
    send_monsters_home(&there);
    stand_at_start(&there, hero);
    arrive(step, hero, map->tag);
}

void hero_go_to_town(const Step *step, Hero *hero) {
    refresh(step, hero);
    arrive(step, hero, TOWN);
}

void hero_revive(const Step *step, Hero *hero) {
    if (step->content->outside) {
        // Another hero may have won on this very tick.
        if (step->game->outcome == OUTCOME_RUNNING)
            step->game->outcome = OUTCOME_LOST;
    } else if (has_happened(&step->game->progress, STORY_EXIT_OPENED)) {
        hero_go_to_town(step, hero);
        hero->talk = TALK_RESCUED;
    } else {
        hero_enter_floor(step, hero, step->terrain.map);
        refresh(step, hero);
        confide(step, hero, (Event){EVENT_TELEPORT, KIND_HERO, .id = hero->id});
        tell(step, hero, "tell.revived");
    }
}

static void fill_lists(Hero *hero) {
    hero->worn_count = WORN_SLOT_COUNT;
    hero->belt_count = BELT_SIZE;
    hero->pack_count = PACK_SIZE;
}

void hero_create(const Step *step, Hero *hero) {
    static const char *const KIT[] = {"short_sword", "short_bow",  "buckler",
                                      "potion_red",  "potion_red", "potion_blue"};
    *hero = (Hero){new_id(step), .level = 1};
    fill_lists(hero);
    for (int i = 0; i < COUNT_OF(KIT); i++)
        pack_add(hero, item_kind(&step->content->items, text_tag(text_of(KIT[i]))));
    refresh(step, hero);
    if (step->content->outside)
        hero_enter_floor(step, hero, step->content->floors);
    else
        hero->talk = TALK_INTRODUCTION;
}

static bool are_known(const Items *items, const Item *list, int count, bool may_be_empty) {
    for (const Item *item = list; item < list + count; item++) {
        if (item->kind == NO_ITEM ? !may_be_empty
                                  : !item_kind(items, item->kind) || item->count == 0)
            return false;
    }
    return true;
}

static bool adopt_floor(const Step *step, Floor *floor, Error *error) {
    const Map *map = map_of_place(step->content, floor->name);
    if (!map || find_floor(step->game, floor->name) != floor)
        return fail(error, "it has a floor that this game has not");
    fit_to_map(floor, map);
    Vec2 start = map_find(map, THING_START)->position;
    for (Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (map_sector_at(map, monster->home) == NO_SECTOR)
            monster->home = start;
        if (map_sector_at(map, monster->body.position) == NO_SECTOR)
            monster->body.position = monster->home;
    }
    for (int i = 0; i < floor->pickup_count; i++) {
        if (!are_known(&step->content->items, &floor->pickups[i].item, 1, false))
            return fail(error, "it has an item that this game has not");
    }
    return true;
}

static bool adopt_hero(const Step *step, Hero *hero, Error *error) {
    const Items *items = &step->content->items;
    if (hero->id == 0)
        return true;
    fill_lists(hero);
    if (!are_known(items, hero->worn, WORN_SLOT_COUNT, true) ||
        !are_known(items, hero->belt, BELT_SIZE, true) ||
        !are_known(items, hero->pack, PACK_SIZE, true) ||
        !are_known(items, hero->quest, hero->quest_count, false))
        return fail(error, "it has an item that this game has not");
    if (hero->place == TOWN)
        return !step->content->outside ||
               fail(error, "its hero is in a town that this map has not");
    Floor *floor = find_floor(step->game, hero->place);
    if (!floor)
        return fail(error, "its hero is on a floor that it has not");
    Step there = step_on(step, floor);
    if (map_sector_at(there.terrain.map, hero->body.position) == NO_SECTOR)
        stand_at_start(&there, hero);
    return true;
}

bool dungeon_adopt(void *state, Given given, Error *error) {
    Dungeon *game = state;
    Step step = {game, given.tuning, .content = given.content};
    game->hero_count = MAX_SEATS;
    for (int i = 0; i < game->floor_count; i++) {
        if (!adopt_floor(&step, &game->floors[i], error))
            return false;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!adopt_hero(&step, &game->heroes[seat], error))
            return false;
    }
    return game->heroes[0].id != 0 || fail(error, "it has no hero");
}
