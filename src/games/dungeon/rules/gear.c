#include "games/dungeon/rules/gear.h"

enum { MOST_ARMOUR = 75, FIST_DAMAGE = 3, SPELL_LEVELS = 2, DEPTHS_IN_FASHION = 3 };

static const float FOLLOWER_GROWTH = 1 / 8.0f;

int item_stat(const Items *items, Item item, Stat stat) {
    const int parts[] = {item.kind, item.prefix, item.suffix};
    int sum = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const ItemKind *kind = item_kind(items, parts[i]);
        sum += kind ? kind->stats[stat] : 0;
    }
    return sum;
}

Rarity item_rarity(const Items *items, Item item) {
    return item_stat(items, item, STAT_UNIQUE) > 0
               ? RARITY_UNIQUE
               : (Rarity)((item.prefix != NO_ITEM) + (item.suffix != NO_ITEM));
}

static bool is_candidate(const ItemKind *kind, int depth, int slots, int fitting) {
    return kind->stats[STAT_DEPTH] <= depth && slots >> kind->slot & 1 && kind->fits & fitting &&
           kind->stats[STAT_UNIQUE] == 0;
}

// The newest are the likeliest. Each takes the place of the choice so far by its share of the
// weight so far.
static int pick(const Items *items, Rng *rng, int depth, int slots, int fitting) {
    int chosen = NO_ITEM;
    int total = 0;
    int newest = 0;
    for (const ItemKind *kind = items->kinds; kind < items->kinds + items->count; kind++)
        newest = is_candidate(kind, depth, slots, fitting)
                     ? max_int(newest, kind->stats[STAT_DEPTH])
                     : newest;
    for (const ItemKind *kind = items->kinds; kind < items->kinds + items->count; kind++) {
        if (!is_candidate(kind, depth, slots, fitting))
            continue;
        int weight = 1 + 12 * max_int(DEPTHS_IN_FASHION - (newest - kind->stats[STAT_DEPTH]), 0);
        total += weight;
        chosen = rng_int(rng, 1, total) <= weight ? kind->tag : chosen;
    }
    return chosen;
}

Item item_roll(const Items *items, Rng *rng, Roll roll) {
    Item item = one_item(pick(items, rng, roll.depth, roll.slots, roll.slots));
    const ItemKind *kind = item_kind(items, item.kind);
    if (!kind)
        return (Item){0};
    bool prefix_first = rng_chance(rng, 0.5f);
    if (roll.affixes > !prefix_first)
        item.prefix = pick(items, rng, roll.depth, 1 << SLOT_PREFIX, 1 << kind->slot);
    if (roll.affixes > prefix_first)
        item.suffix = pick(items, rng, roll.depth, 1 << SLOT_SUFFIX, 1 << kind->slot);
    return item;
}

Prowess prowess_of(const Hero *hero, const DungeonTuning *tuning, const Items *items) {
    int sums[STAT_COUNT] = {0};
    int weapons[] = {hero->worn[SLOT_SWORD].kind == NO_ITEM ? FIST_DAMAGE : 0, 0};
    for (int i = 0; i < 3 * WORN_SLOT_COUNT; i++) {
        Slot slot = (Slot)(i / 3);
        const Item *worn = &hero->worn[slot];
        const ItemKind *part = item_kind(items, i % 3 == 0   ? worn->kind
                                                : i % 3 == 1 ? worn->prefix
                                                             : worn->suffix);
        if (!part)
            continue;
        *(slot <= SLOT_BOW ? &weapons[slot] : &sums[STAT_DAMAGE]) += part->stats[STAT_DAMAGE];
        for (Stat stat = STAT_DAMAGE + 1; stat < STAT_COUNT; stat++)
            sums[stat] += part->stats[stat];
    }
    int levels = hero->level - 1;
    int growth = levels * tuning->hero.damage_per_level;
    int bonus = growth + sums[STAT_DAMAGE];
    return (Prowess){
        .health = tuning->hero.health + levels * tuning->hero.health_per_level + sums[STAT_HEALTH],
        .mana = tuning->hero.mana + levels * tuning->hero.mana_per_level + sums[STAT_MANA],
        .sword = raised_by(weapons[SLOT_SWORD] + bonus, power_of(hero, tuning, SKILL_SWEEP)),
        .bow = raised_by(weapons[SLOT_BOW] + bonus, power_of(hero, tuning, SKILL_QUICK_DRAW)),
        .spell = raised_by(tuning->ember.damage + SPELL_LEVELS * growth + sums[STAT_DAMAGE] +
                               sums[STAT_SPELL],
                           power_of(hero, tuning, SKILL_KINDLING)),
        .armour = min_int(sums[STAT_ARMOUR], MOST_ARMOUR),
        .critical = sums[STAT_CRITICAL],
        .leech = sums[STAT_LEECH],
        .speed = sums[STAT_SPEED],
        .fortune = sums[STAT_FORTUNE],
        .regain = tuning->hero.mana_regain + (float)sums[STAT_REGAIN] +
                  power_of(hero, tuning, SKILL_WARD),
    };
}

bool knows_spell(const Hero *hero, Spell spell) {
    return spell == SPELL_EMBER ||
           rank_in(hero, spell == SPELL_FROST ? SKILL_FROST : SKILL_LIGHTNING) > 0;
}

int spell_cost(const DungeonTuning *tuning, Spell spell) {
    const int costs[SPELL_COUNT] = {tuning->ember.cost, tuning->frost.cost, tuning->lightning.cost};
    return costs[spell];
}

Kind spell_kind(Spell spell) {
    static const Kind KINDS[SPELL_COUNT] = {KIND_EMBER, KIND_FROST, KIND_LIGHTNING};
    return KINDS[spell];
}

FollowerTuning follower_prowess(const Hero *hero, const DungeonTuning *tuning, Role role) {
    FollowerTuning grown = tuning->followers[role];
    grown.health = raised_by(grown.health, 100 * FOLLOWER_GROWTH * (float)(hero->level - 1));
    grown.damage = raised_by(grown.damage, 100 * FOLLOWER_GROWTH * (float)(hero->level - 1));
    return grown;
}
