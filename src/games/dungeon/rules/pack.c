// What a hero carries: what is worn, the belt, the pack, and the items of quests.

#include "games/dungeon/rules/step.h"

// Onto a stack of its kind if `stacks`, and otherwise into the first empty place.
static bool put_in(Item *places, int count, Item item, bool stacks) {
    for (Item *place = places; place < places + count; place++) {
        if (stacks ? place->kind == item.kind && place->count < TALLEST_STACK
                   : place->kind == NO_ITEM) {
            item.count = stacks ? place->count + 1 : 1;
            *place = item;
            return true;
        }
    }
    return false;
}

static bool holds(const Item *places, int count, int kind) {
    while (count > 0 && places[count - 1].kind != kind)
        count--;
    return count > 0;
}

static bool stow(Hero *hero, Item item, Slot slot) {
    return (slot == SLOT_POTION && put_in(hero->pack, PACK_SIZE, item, true)) ||
           put_in(hero->pack, PACK_SIZE, item, false);
}

static bool hang_on_belt(Hero *hero, Item item) {
    return put_in(hero->belt, BELT_SIZE, item, holds(hero->belt, BELT_SIZE, item.kind));
}

// Gear goes on at once where nothing is worn, and a potion onto the belt where there is room.
bool pack_add(const Items *items, Hero *hero, Item item) {
    Slot slot = item_kind(items, item.kind)->slot;
    if (slot == SLOT_QUEST) {
        if (put_in(hero->quest, hero->quest_count, item, true))
            return true;
        if (hero->quest_count == MAX_QUEST_ITEMS)
            return false;
        hero->quest[hero->quest_count++] = one_item(item.kind);
        return true;
    }
    return (slot == SLOT_POTION ? hang_on_belt(hero, item)
                                : put_in(&hero->worn[slot], 1, item, false)) ||
           stow(hero, item, slot);
}

void pack_remove_quest_item(Hero *hero, int index) {
    hero->quest[index] = hero->quest[--hero->quest_count];
    hero->quest[hero->quest_count] = (Item){0};
}

static void take_one(Item *place) {
    if (--place->count <= 0)
        *place = (Item){0};
}

static void equip(const Step *step, Hero *hero, Item *place) {
    const ItemKind *kind = item_kind(&step->content->items, place->kind);
    if (!kind || kind->slot == SLOT_QUEST)
        return;
    Item before = *place;
    if (kind->slot < WORN_SLOT_COUNT) {
        *place = hero->worn[kind->slot];
        hero->worn[kind->slot] = before;
    }
    while (kind->slot == SLOT_POTION && place->count > 0 && hang_on_belt(hero, *place))
        take_one(place);
    if (kind->slot == SLOT_POTION && place->count == before.count)
        tell(step, hero, "tell.belt_full");
    else
        confide(step, hero, (Event){EVENT_USE, KIND_ITEM, .name = kind->name});
}

static void unequip(const Step *step, Hero *hero, Item *place) {
    const ItemKind *kind = item_kind(&step->content->items, place->kind);
    if (!kind)
        return;
    while (place->count > 0 && stow(hero, *place, kind->slot))
        take_one(place);
    if (place->count > 0)
        tell(step, hero, "tell.pack_full");
    else
        confide(step, hero, (Event){EVENT_USE, KIND_ITEM, .name = kind->name});
}

// There is no floor in town to leave anything on.
static void discard(const Step *step, Hero *hero, Item *place) {
    if (place->kind == NO_ITEM || !step->floor)
        return;
    if (step->floor->pickup_count == MAX_PICKUPS) {
        tell(step, hero, "tell.floor_full");
        return;
    }
    spoils_put_down(step, *place, hero->body.position, true);
    *place = (Item){0};
}

void pack_arrange(const Step *step, Hero *hero, const Command *command) {
    int equipped = command->actions[ACTION_EQUIP];
    int removed = command->actions[ACTION_UNEQUIP];
    int discarded = command->actions[ACTION_DISCARD];
    int drunk = command->actions[ACTION_DRINK];
    if (equipped + removed + discarded + drunk == 0 || hero->act == ACT_DEAD)
        return;
    if (equipped > 0 && equipped <= PACK_SIZE)
        equip(step, hero, &hero->pack[equipped - 1]);
    if (removed > 0 && removed <= WORN_SLOT_COUNT + BELT_SIZE)
        unequip(step, hero,
                removed <= WORN_SLOT_COUNT ? &hero->worn[removed - 1]
                                           : &hero->belt[removed - 1 - WORN_SLOT_COUNT]);
    if (discarded > 0 && discarded <= PACK_SIZE)
        discard(step, hero, &hero->pack[discarded - 1]);
    if (drunk > 0 && drunk <= PACK_SIZE)
        pack_drink(step, hero, &hero->pack[drunk - 1]);
    hero->bow_out &= hero->worn[SLOT_BOW].kind != NO_ITEM;
    if (hero->act == ACT_DRAW && !hero->bow_out)
        hero->act = ACT_NONE;
    hero->health = min_int(hero->health, prowess_in(step, hero).health);
}

static bool is_of_use(const Step *step, const Hero *hero, const ItemKind *kind) {
    Prowess prowess = prowess_in(step, hero);
    if (kind->stats[STAT_HOMEWARD] > 0)
        return hero->place != TOWN && is_open(&step->game->progress, SPOT_TEMPLE);
    return (kind->stats[STAT_HEALTH] > 0 && (hero->health < prowess.health || hero->poison > 0)) ||
           (kind->stats[STAT_MANA] > 0 && hero->mana < (float)prowess.mana) ||
           kind->stats[STAT_HASTE] > 0;
}

// A potion that would do nothing is kept.
bool pack_drink(const Step *step, Hero *hero, Item *place) {
    const ItemKind *kind = item_kind(&step->content->items, place->kind);
    bool is_potion = kind && kind->slot == SLOT_POTION;
    if (!is_potion || !is_of_use(step, hero, kind)) {
        tell(step, hero, is_potion ? "tell.no_need" : "tell.no_potion");
        return false;
    }
    take_one(place);
    confide(step, hero, (Event){EVENT_USE, KIND_POTION, .name = kind->name});
    if (kind->stats[STAT_HEALTH] > 0)
        hero_heal(step, hero, kind->stats[STAT_HEALTH], KIND_POTION);
    hero->mana =
        min_float(hero->mana + (float)kind->stats[STAT_MANA], (float)prowess_in(step, hero).mana);
    hero->haste = min_int(hero->haste + kind->stats[STAT_HASTE] * TICKS_PER_SECOND, LONGEST_WAIT);
    if (kind->stats[STAT_HOMEWARD] > 0)
        hero_read_homeward(step, hero);
    return true;
}
