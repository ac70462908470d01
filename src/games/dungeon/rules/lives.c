// A hero's beginning and growth, and the checks on a game that has been loaded.

#include "games/dungeon/rules/step.h"

enum { LEVELS_A_FLOOR = 2 };

void hero_refresh(const Step *step, Hero *hero) {
    Prowess prowess = prowess_in(step, hero);
    hero->health = prowess.health;
    hero->mana = (float)prowess.mana;
    hero->poison = 0;
}

void hero_gain_exp(const Step *step, Hero *hero, int64_t exp) {
    earn(&hero->exp, exp);
    while (hero->level < HIGHEST_LEVEL &&
           hero->exp >= exp_for_level(step->tuning, hero->level + 1)) {
        hero->level++;
        hero->health = hero->act != ACT_DEAD ? prowess_in(step, hero).health : 0;
        confide(step, hero, (Event){EVENT_LEVEL, .amount = hero->level});
    }
}

static void fill_lists(Hero *hero) {
    hero->worn_count = WORN_SLOT_COUNT;
    hero->belt_count = BELT_SIZE;
    hero->pack_count = PACK_SIZE;
    hero->skill_count = SKILL_COUNT;
    hero->follower_count = ROLE_COUNT;
    hero->stock_count = MAX_WARES;
}

// A deep floor that is played alone needs a hero who could have got there.
static void outfit_for(const Step *step, Hero *hero, int depth) {
    const Items *items = &step->content->items;
    hero->level += LEVELS_A_FLOOR * (depth - 1);
    hero->exp = exp_for_level(step->tuning, hero->level);
    hero->belt[0].count = min_int(hero->belt[0].count + depth, TALLEST_STACK);
    for (Slot slot = 0; slot < WORN_SLOT_COUNT; slot++)
        hero->worn[slot] = item_roll(items, &step->game->rng, (Roll){depth, 1 << slot, 2});
    for (int i = 0; i < hero->level - 1; i++)
        hero->skills[i % SKILL_COUNT].rank = min_int(i / SKILL_COUNT + 1, HIGHEST_RANK);
}

void hero_create(const Step *step, Hero *hero) {
    static const char *const KIT[] = {"short_sword", "short_bow",  "buckler",
                                      "potion_red",  "potion_red", "potion_blue"};
    const Content *content = step->content;
    *hero = (Hero){new_id(step), .level = 1};
    fill_lists(hero);
    for (int i = 0; i < COUNT_OF(KIT); i++)
        pack_add(&content->items, hero, one_item(item_named(&content->items, KIT[i])->tag));
    if (content->outside && content->floors->depth > 1)
        outfit_for(step, hero, content->floors->depth);
    hero_refresh(step, hero);
    if (content->outside)
        hero_enter_floor(step, hero, content->floors, THING_START);
    else
        hero->talk = TALK_INTRODUCTION;
}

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
    if (hero->id == 0)
        return true;
    fill_lists(hero);
    if (!are_known(items, hero->worn, WORN_SLOT_COUNT, true) ||
        !are_known(items, hero->belt, BELT_SIZE, true) ||
        !are_known(items, hero->pack, PACK_SIZE, true) ||
        !are_known(items, hero->stock, MAX_WARES, true) ||
        !are_known(items, hero->handed, hero->handed_count, false) ||
        !are_known(items, hero->quest, hero->quest_count, false))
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
