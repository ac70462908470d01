// The checks on a game that has been loaded, and on an observation that has come from afar.

#include "games/dungeon/rules/step.h"

static bool is_affix_or_none(const Items *items, int tag, Slot slot) {
    return tag == NO_ITEM || (item_kind(items, tag) && item_kind(items, tag)->slot == slot);
}

static bool are_known(const Items *items, const Item *list, int count, bool may_be_empty) {
    for (const Item *item = list; item < list + count; item++) {
        const ItemKind *kind = item_kind(items, item->kind);
        if ((item->kind == NO_ITEM ? !may_be_empty : !kind || is_affix(kind) || item->count == 0) ||
            !is_affix_or_none(items, item->prefix, SLOT_PREFIX) ||
            !is_affix_or_none(items, item->suffix, SLOT_SUFFIX))
            return false;
    }
    return true;
}

static bool has_known_items(const Items *items, const Hero *hero) {
    return are_known(items, hero->worn, WORN_SLOT_COUNT, true) &&
           are_known(items, hero->belt, BELT_SIZE, true) &&
           are_known(items, hero->pack, PACK_SIZE, true) &&
           are_known(items, hero->stock, MAX_WARES, true) &&
           are_known(items, hero->handed, hero->handed_count, false) &&
           are_known(items, hero->quest, hero->quest_count, false);
}

static bool adopt_floor(const Step *step, Floor *floor, Error *error) {
    const Map *map = map_of_place(step->content, floor->name);
    if (!map || floor_named(step->game, floor->name) != floor)
        return fail(error, "it has a floor that this game has not");
    floor_fit_to_map(floor, map);
    Vec2 start = map_find(map, THING_START)->position;
    for (Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        monster->phase =
            min_int(monster->phase, step->content->bestiary.phase_counts[monster->kind] - 1);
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
    if (hero->id == 0) {
        *hero = (Hero){0};
        return true;
    }
    hero_fill_lists(hero);
    if (!has_known_items(items, hero))
        return fail(error, "it has an item that this game has not");
    if (hero->shop == SPOT_SITE)
        hero->shop = 0;
    if (!map_of_place(step->content, hero->portal))
        hero->portal = TOWN;
    if (hero->place == TOWN)
        return !step->content->outside ||
               fail(error, "its hero is in a town that this map has not");
    Floor *floor = floor_named(step->game, hero->place);
    if (!floor)
        return fail(error, "its hero is on a floor that it has not");
    Step there = step_on(step, floor);
    if (map_sector_at(there.terrain.map, hero->body.position) == NO_SECTOR)
        hero_stand_at(&there, hero, THING_START);
    return true;
}

bool dungeon_adopt(void *state, Given given, Error *error) {
    Dungeon *game = state;
    Step step = {game, given.tuning, .content = given.content};
    game->hero_count = MAX_SEATS;
    game->progress.quest_count = QUEST_COUNT;
    game->progress.deepest = min_int(game->progress.deepest, step.content->floor_count);
    // An open temple would let a scroll lead to a town that is not there.
    if (step.content->outside)
        game->progress.open = 0;
    for (int i = 0; i < game->floor_count; i++) {
        if (!adopt_floor(&step, &game->floors[i], error))
            return false;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!adopt_hero(&step, &game->heroes[seat], error))
            return false;
    }
    for (Hero *hero = game->reserve; hero < game->reserve + game->reserve_count; hero++) {
        hero->is_away = true;
        if (!adopt_hero(&step, hero, error))
            return false;
    }
    return seats_count_heroes(game) <= MAX_CHARACTERS || fail(error, "it has too many heroes");
}

static bool is_sound_hero(const Content *content, const Hero *hero, int place) {
    return is_playing(hero) && hero->place == place && hero->shop != SPOT_SITE &&
           hero->worn_count == WORN_SLOT_COUNT && hero->belt_count == BELT_SIZE &&
           hero->pack_count == PACK_SIZE && hero->skill_count == SKILL_COUNT &&
           hero->follower_count == ROLE_COUNT && hero->stock_count == MAX_WARES &&
           has_known_items(&content->items, hero) &&
           (hero->portal == TOWN || map_of_place(content, hero->portal));
}

static bool is_sound_floor(const Content *content, const Floor *floor, const Hero *hero) {
    const Map *map = map_of_place(content, floor->name);
    bool is = map && floor->name == hero->place && floor->mover_count == map->mover_count &&
              floor->fight_count == map->fight_count && floor->tally.moving <= floor->tally.count &&
              floor->seen_count == (map->sector_count + 63) / 64 &&
              map_sector_at(map, hero->body.position) != NO_SECTOR;
    for (int i = 0; i < floor->monster_count; i++)
        is &= floor->monsters[i].phase < content->bestiary.phase_counts[floor->monsters[i].kind];
    for (int i = 0; i < floor->pickup_count; i++)
        is &= are_known(&content->items, &floor->pickups[i].item, 1, false);
    return is;
}

bool sight_is_sound(const void *observation, Given given) {
    const Sight *sight = observation;
    const Content *content = given.content;
    const Hero *own = sight->heroes;
    bool is = sight->hero_count > 0 && sight->progress.quest_count == QUEST_COUNT &&
              sight->progress.deepest <= content->floor_count;
    for (int i = 0; i < sight->hero_count; i++)
        is &= is_sound_hero(content, &sight->heroes[i], own->place);
    for (int i = 0; i < sight->companion_count; i++) {
        const Companion *other = &sight->companions[i];
        is &= other->seat != sight->seat &&
              (other->place == TOWN || map_of_place(content, other->place));
    }
    return is && (sight->floor_count == 0 ? own->place == TOWN
                                          : is_sound_floor(content, sight->floors, own));
}
