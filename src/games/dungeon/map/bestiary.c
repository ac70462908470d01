#include "games/dungeon/map/bestiary.h"

#include "base/assets.h"
#include "games/dungeon/map/map.h"
#include "sim/tuning.h"

const char *const MOVE_NAMES[MOVE_COUNT] = {"none", "blow",  "shot", "volley", "nova",  "charge",
                                            "slam", "burst", "mend", "summon", "blink", "storm"};
static const char *const GAITS[GAIT_COUNT] = {"march", "scurry", "circle", "keep_away"};
static const char *const MISSILES[] = {MISSILE_NAMES};
static const char *const MONSTERS[] = {MONSTER_NAMES};

static const Field FIELDS[] = {
    FIELD_CHOICE("gait", Nature, gait, GAITS),
    FIELD_CHOICE("attack", Nature, attack, MOVE_NAMES),
    FIELD_CHOICE("special", Nature, special, MOVE_NAMES),
    FIELD_CHOICE("other", Nature, other, MOVE_NAMES),
    FIELD_CHOICE("missile", Nature, missile, MISSILES),
    FIELD_CHOICE("minion", Nature, minion, MONSTERS),
    FIELD_INT("minions", Nature, minions, 1, 6),
    FIELD_FLOAT("recharge", Nature, recharge, 0, 60),
    FIELD_FLOAT("haste", Nature, haste, 0.5, 2),
    FIELD_FLOAT("blast", Nature, blast, 1, 8),
    FIELD_INT("steel", Nature, steel, 10, 300),
    FIELD_INT("magic", Nature, magic, 10, 300),
    FIELD_INT("front", Nature, front, 10, 100),
    FIELD_INT("leech", Nature, leech, 0, 500),
    FIELD_BOOL("boss", Nature, is_boss),
    FIELD_BOOL("small", Nature, is_small),
    FIELD_BOOL("shield", Nature, has_shield),
    FIELD_BOOL("flinches", Nature, flinches),
    FIELD_BOOL("splits", Nature, splits),
    FIELD_INT("depth", Nature, depth, 1, DEEPEST),
    FIELD_INT("deepest", Nature, deepest, 0, DEEPEST),
};

static const Nature USUAL = {.attack = MOVE_BLOW,
                             .minions = 2,
                             .haste = 1,
                             .blast = 3,
                             .steel = 100,
                             .magic = 100,
                             .front = 100,
                             .depth = 1};

// A section is a kind, or KIND.N for a later phase, which begins as a copy of the one before.
static bool read_entry(void *context, IniEntry entry, Error *error) {
    Bestiary *bestiary = context;
    Text key = text_of(entry.key);
    Text name = key;
    Text number = text_of("1");
    int kind;
    double phase;
    text_split(key, '.', &name, &key);
    text_split(key, '.', &number, &key);
    if (!text_to_choice(name, "monster", MONSTERS, MONSTER_KIND_COUNT, entry.place, &kind, error) ||
        !text_to_number(number, (NumberRule){"a phase", 1, MAX_PHASES, true}, entry.place, &phase,
                        error))
        return false;
    Nature *natures = bestiary->natures[kind];
    for (int *count = &bestiary->phase_counts[kind]; *count < (int)phase; ++*count)
        natures[*count] = natures[*count - 1];
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        if (text_is(key, field->name))
            return tuning_read_field(field, &natures[(int)phase - 1], entry, error);
    }
    return fail_at(error, entry.place, "a monster has no '%.*s'", TEXT_QUOTE(key));
}

uint64_t bestiary_load(Bestiary *bestiary) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        bestiary->phase_counts[kind] = 1;
        bestiary->natures[kind][0] = USUAL;
    }
    Error error;
    Bytes file = asset("dungeon", "monsters.ini");
    if (!ini_read(file, "monsters.ini", read_entry, bestiary, &error))
        asset_broken("dungeon", error.message);
    return bytes_hash(file);
}
