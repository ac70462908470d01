// The kinds of item and of affix, from items.ini and affixes.ini in assets/dungeon, which explain
// each value.
#pragma once

#include "base/bytes.h"
#include "games/dungeon/map/kinds.h"

typedef enum {
    SLOT_SWORD,
    SLOT_BOW,
    SLOT_SHIELD,
    SLOT_HELM,
    SLOT_ARMOUR,
    SLOT_RING,
    WORN_SLOT_COUNT,
    SLOT_POTION = WORN_SLOT_COUNT,
    SLOT_QUEST, // never takes room, and cannot be lost
    SLOT_PREFIX,
    SLOT_SUFFIX,
    SLOT_COUNT,
} Slot;
extern const char *const SLOT_NAMES[SLOT_COUNT];

typedef enum {
    STAT_DAMAGE,
    STAT_SPELL,
    STAT_ARMOUR,
    STAT_HEALTH,
    STAT_MANA,
    STAT_REGAIN,
    STAT_CRITICAL,
    STAT_LEECH,
    STAT_SPEED,
    STAT_FORTUNE,
    STAT_HASTE,
    STAT_HOMEWARD,
    STAT_BOUNTY,
    STAT_COUNT, // what follows does nothing for the owner
    STAT_PRICE = STAT_COUNT,
    STAT_DEPTH,
    STAT_UNIQUE,
    VALUE_COUNT,
} Stat;
extern const char *const STAT_NAMES[VALUE_COUNT];

typedef struct {
    char name[NAME_CAPACITY];
    int tag; // of the name: how the state refers to it
    Slot slot;
    int fits; // a bit for each slot that an affix may be on
    int stats[VALUE_COUNT];
} ItemKind;

enum { MAX_ITEM_KINDS = 160, NO_ITEM = 0 };

typedef struct {
    int count;
    ItemKind kinds[MAX_ITEM_KINDS];
    uint8_t places[2 * MAX_ITEM_KINDS]; // a hash table by tag, counting from 1
} Items;

// Returns a hash of the files.
uint64_t items_load(Items *items);

// NULL for NO_ITEM, and for a tag that is not in the list.
const ItemKind *item_kind(const Items *items, int tag);
const ItemKind *item_named(const Items *items, const char *name);

static inline bool is_affix(const ItemKind *kind) {
    return kind->slot >= SLOT_PREFIX;
}
