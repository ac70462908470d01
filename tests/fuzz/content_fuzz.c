// The text formats of built-in files: the RPG's world, the brawl's island, the Loot Lab's room,
// and INI. The first byte picks the reader.

#include "base/assets.h"
#include "fuzz/trial.h"
#include "games/brawl/rules/island.h"
#include "games/lootlab/rules/room.h"
#include "games/rpg/rules/land.h"

typedef enum { WORLD, ISLAND, ROOM, INI, FORMAT_COUNT } Format;

enum { TICKS = 20 };

static const char BARE_ISLAND[] =
    "coast 0 0 3000 0 3000 3000 0 3000\nstart 500 500 900 500 500 900 900 900\nyard 700 700\n"
    "shrine 700 600\neye 700 800\nkind rock solid 40\nprop rock 600 600 1\n";

static WorldMap world;
static Island island;
static Room room;
static Trial trials[INI];

void fuzz_prepare(void) {
    trials[WORLD] = trial_create(game_find("rpg")->rules, &world);
    trials[ISLAND] = trial_create(game_find("brawl")->rules, &island);
    trials[ROOM] = trial_create(game_find("lootlab")->rules, &room);
    fuzz_offer_with(WORLD, asset("rpg", "world.map"));
    fuzz_offer_with(ISLAND, asset("brawl", "island.map"));
    fuzz_offer_with(ISLAND, text_bytes(text_of(BARE_ISLAND)));
    fuzz_offer_with(ROOM, asset("lootlab", "room.map"));
    fuzz_offer_with(INI, asset("cosmic", "text.ini"));
}

static bool play(Format format) {
    runner_start(trials[format].runner, 1, trials[format].tuning);
    trial_play(&trials[format], TICKS);
    trial_store(&trials[format]);
    return true;
}

static bool take_island(Bytes file, Error *error) {
    memset(&island, 0, sizeof island);
    if (!island_read(&island.plan, file, "fuzz", error))
        return false;
    island_survey(&island);
    return play(ISLAND);
}

static bool print_entry(void *context, IniEntry entry, Error *error) {
    (void)context, (void)error;
    return fprintf(fuzz_sink(), "%s%.*s", entry.key, TEXT_QUOTE(entry.value)) >= 0;
}

static bool take(Format format, Bytes file, Error *error) {
    switch (format) {
    case WORLD:
        return world_map_read(&world, file, "fuzz", error) && play(WORLD);
    case ISLAND:
        return take_island(file, error);
    case ROOM:
        return room_read(&room, file, "fuzz", error) && play(ROOM);
    default:
        return ini_read(file, "fuzz", print_entry, NULL, error);
    }
}

void fuzz_take(Bytes input, Arena *arena) {
    (void)arena;
    Reader reader = reader_over(input);
    Format format = read_u8(&reader) % FORMAT_COUNT;
    Error error = {""};
    if (!take(format, reader.rest, &error))
        fuzz_refused(&error);
}
