// The kinds of item, from assets/dungeon/items.ini, which explains each value.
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
    SLOT_COUNT,
} Slot;
extern const char *const SLOT_NAMES[SLOT_COUNT];

typedef enum {
    STAT_DAMAGE,
    STAT_ARMOUR,
    STAT_HEALTH,
    STAT_MANA,
    STAT_HASTE,
    STAT_BOUNTY,
    STAT_COUNT,
} Stat;
extern const char *const STAT_NAMES[STAT_COUNT];

typedef struct {
    char name[NAME_CAPACITY];
    int tag; // of the name: how the state refers to it
    Slot slot;
    int stats[STAT_COUNT];
} ItemKind;

enum { MAX_ITEM_KINDS = 96, NO_ITEM = 0 };

typedef struct {
    int count;
    ItemKind kinds[MAX_ITEM_KINDS];
} Items;

void items_read(Items *items, Bytes file);

// NULL for NO_ITEM, and for a tag that is not in the list.
const ItemKind *item_kind(const Items *items, int tag);
