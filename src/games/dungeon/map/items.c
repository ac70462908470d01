#include "games/dungeon/map/items.h"

#include "base/assets.h"
#include "base/ini.h"

const char *const SLOT_NAMES[SLOT_COUNT] = {"sword",  "bow",  "shield", "helm",
                                            "armour", "ring", "potion", "quest"};
const char *const STAT_NAMES[STAT_COUNT] = {"damage", "armour", "health",
                                            "mana",   "haste",  "bounty"};

enum { LARGEST_STAT = 10000 };

static bool read_entry(void *context, IniEntry entry, Error *error) {
    Items *items = context;
    Text name;
    Text key;
    if (!text_split(text_of(entry.key), '.', &name, &key) || items->count == MAX_ITEM_KINDS)
        return fail_at(error, entry.place, "expected at most %d [items]", MAX_ITEM_KINDS - 1);
    if (items->count == 0 || items->kinds[items->count - 1].tag != text_tag(name))
        items->count++;
    ItemKind *kind = &items->kinds[items->count - 1];
    text_copy(kind->name, sizeof kind->name, name);
    kind->tag = text_tag(name);

    int choice;
    if (text_is(key, "slot")) {
        bool known = text_to_choice(entry.value, "slot", SLOT_NAMES, SLOT_COUNT, entry.place,
                                    &choice, error);
        kind->slot = (Slot)choice;
        return known;
    }
    double number;
    if (!text_to_choice(key, "value", STAT_NAMES, STAT_COUNT, entry.place, &choice, error) ||
        !text_to_number(entry.value, (NumberRule){entry.key, 0, LARGEST_STAT, true}, entry.place,
                        &number, error))
        return false;
    kind->stats[choice] = (int)number;
    return true;
}

void items_read(Items *items, Bytes file) {
    Error error;
    if (!ini_read(file, "items.ini", read_entry, items, &error))
        asset_broken("dungeon", error.message);
}

const ItemKind *item_kind(const Items *items, int tag) {
    for (const ItemKind *kind = items->kinds; kind < items->kinds + items->count; kind++) {
        if (kind->tag == tag)
            return kind;
    }
    return NULL;
}
