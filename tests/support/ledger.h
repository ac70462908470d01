// Every coin and item in a dungeon, wherever it is: with a hero, present or not, or on a floor.
#pragma once

#include "games/dungeon/rules/step.h"
#include "run/delving.h"

typedef struct {
    int64_t gold, keys, item_count;
    uint64_t items; // a hash that ignores their order
} Ledger;

static inline void ledger_add_items(Ledger *ledger, const Item *items, int count) {
    for (const Item *item = items; item < items + count; item++) {
        const int what[] = {item->kind, item->prefix, item->suffix};
        int copies = item->kind != NO_ITEM ? item->count : 0;
        ledger->item_count += copies;
        ledger->items += bytes_hash((Bytes){(const uint8_t *)what, sizeof what}) * (uint64_t)copies;
    }
}

static inline Ledger ledger_of(const Dungeon *game) {
    Ledger ledger = {0};
    for (int i = 0; i < MAX_SEATS + game->reserve_count; i++) {
        const Hero *hero = i < MAX_SEATS ? &game->heroes[i] : &game->reserve[i - MAX_SEATS];
        ledger.gold += hero->gold;
        ledger.keys += hero->keys;
        ledger_add_items(&ledger, hero->worn, hero->worn_count);
        ledger_add_items(&ledger, hero->belt, hero->belt_count);
        ledger_add_items(&ledger, hero->pack, hero->pack_count);
        ledger_add_items(&ledger, hero->quest, hero->quest_count);
    }
    for (const Floor *floor = game->floors; floor < game->floors + game->floor_count; floor++) {
        for (int i = 0; i < floor->pickup_count; i++)
            ledger_add_items(&ledger, &floor->pickups[i].item, 1);
        for (const LootPiece *piece = floor->pieces; piece < floor->pieces + floor->tally.count;
             piece++) {
            ledger.gold += piece->kind == LOOT_TREASURE ? (int64_t)piece->value : 0;
            ledger.keys += piece->kind == LOOT_KEY ? (int64_t)piece->value : 0;
        }
    }
    return ledger;
}

// Valid until the next call.
static inline Dungeon *game_in(Bytes file) {
    static Dungeon game;
    Save save;
    Error error;
    assert_int_equal(save_open(&save, file, "save", &error), ENVELOPE_SOUND);
    memset(&game, 0, sizeof game);
    assert_true(fields_read(&DUNGEON_STATE_RECORD, &game, save.snapshot, &error));
    return &game;
}

static inline void assert_same_ledger(Ledger a, Ledger b) {
    assert_int_equal(a.gold, b.gold);
    assert_int_equal(a.keys, b.keys);
    assert_int_equal(a.item_count, b.item_count);
    assert_int_equal(a.items, b.items);
}

// The bot's Wren, with gold and loot, who has the scroll and is about to go down again.
static inline Bytes save_before_a_descent(void) {
    Session solo = started(scratch_arena(), (SessionDesc){.bots = true}, 1);
    const Sight *sight = solo.observation;
    while (!has_happened(&sight->progress, STORY_SCROLL_GIVEN))
        play_for(&solo, 1);
    assert_true(sight->heroes->gold > 0 && sight->heroes->place == TOWN);
    return save_make(scratch_arena(), solo.runner, "", 0);
}
