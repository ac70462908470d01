#include "games/dungeon/map/items.h"

#include "base/assets.h"
#include "base/ini.h"

const char *const SLOT_NAMES[SLOT_COUNT] = {"sword", "bow",    "shield", "helm",   "armour",
                                            "ring",  "potion", "quest",  "prefix", "suffix"};
const char *const STAT_NAMES[VALUE_COUNT] = {
    "damage", "spell",   "armour", "health",   "mana",   "regain", "critical", "leech",
    "speed",  "fortune", "haste",  "homeward", "bounty", "price",  "depth",    "unique"};

enum { LARGEST_STAT = 10000 };

static int place_of(const Items *items, int tag) {
    int place = tag % COUNT_OF(items->places);
    while (items->places[place] != 0 && items->kinds[items->places[place] - 1].tag != tag)
        place = (place + 1) % COUNT_OF(items->places);
    return place;
}

static bool read_value(ItemKind *kind, Text key, IniEntry entry, Error *error) {
    int choice = 0;
    if (text_is(key, "slot") || text_is(key, "fits")) {
        for (Text word; (word = text_next_word(&entry.value)).length > 0;) {
            if (!text_to_choice(word, "slot", SLOT_NAMES, SLOT_COUNT, entry.place, &choice, error))
                return false;
            kind->fits |= 1 << choice;
        }
        kind->slot = text_is(key, "slot") ? (Slot)choice : kind->slot;
        return true;
    }
    double number;
    if (!text_to_choice(key, "value", STAT_NAMES, VALUE_COUNT, entry.place, &choice, error) ||
        !text_to_number(entry.value, (NumberRule){entry.key, 0, LARGEST_STAT, true}, entry.place,
                        &number, error))
        return false;
    kind->stats[choice] = (int)number;
    return true;
}

static bool read_entry(void *context, IniEntry entry, Error *error) {
    Items *items = context;
    Text name;
    Text key;
    if (!text_split(text_of(entry.key), '.', &name, &key) || items->count == MAX_ITEM_KINDS)
        return fail_at(error, entry.place, "expected at most %d [items]", MAX_ITEM_KINDS - 1);
    uint8_t *place = &items->places[place_of(items, text_tag(name))];
    *place = *place != 0 ? *place : (uint8_t)++items->count;
    ItemKind *kind = &items->kinds[*place - 1];
    text_copy(kind->name, sizeof kind->name, name);
    kind->tag = text_tag(name);
    return read_value(kind, key, entry, error);
}

uint64_t items_load(Items *items) {
    static const char *const FILES[] = {"items.ini", "affixes.ini"};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Error error;
        Bytes file = asset("dungeon", FILES[i]);
        if (!ini_read(file, FILES[i], read_entry, items, &error))
            asset_broken("dungeon", error.message);
        hash = hash * 31 + bytes_hash(file);
    }
    return hash;
}

const ItemKind *item_kind(const Items *items, int tag) {
    int place = tag != NO_ITEM ? items->places[place_of(items, tag)] : 0;
    return place != 0 ? &items->kinds[place - 1] : NULL;
}

const ItemKind *item_named(const Items *items, const char *name) {
    return item_kind(items, text_tag(text_of(name)));
}
