// What a floor is filled with, by its map and the seed; minions; and fights in waves.

#include "games/dungeon/rules/step.h"

#include "games/dungeon/rules/ways.h"

enum { WAVE_PAUSE = 45, MINION_TRIES = 8 };

const char *const TRAIT_NAMES[TRAIT_COUNT] = {"none", "swift", "brutal", "ironhide", "vampiric"};

static const float MINION_DISTANCE = 1.2f; // from its master's edge

static MonsterKind any_kind(const Step *step) {
    MonsterKind chosen = MONSTER_SKELETON;
    int depth = step->terrain.map->depth;
    int total = 0;
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const Nature *nature = step->content->bestiary.natures[kind];
        if (depth < nature->depth || depth > nature->deepest)
            continue;
        // Those that are at home here are the likeliest.
        int weight = depth - nature->depth < 2 ? 3 : 1;
        total += weight;
        chosen = rng_int(&step->game->rng, 1, total) <= weight ? kind : chosen;
    }
    return chosen;
}

// NULL if the floor is full.
static Monster *add_monster(const Step *step, MonsterKind kind, Body body, bool is_elite) {
    const DungeonTuning *tuning = step->tuning;
    Floor *floor = step->floor;
    if (floor->monster_count == MAX_MONSTERS)
        return NULL;
    float below =
        (float)max_int(step->terrain.map->depth - step->content->bestiary.natures[kind]->depth, 0);
    int health = max_int(
        points_of((float)tuning->monsters[kind].health * (1 + tuning->depth.health * below) *
                  tuning->difficulties[step->game->progress.difficulty].health *
                  (is_elite ? tuning->elite.health : 1)),
        1);
    Monster *monster = &floor->monsters[floor->monster_count++];
    *monster = (Monster){new_id(step), kind, body, body.position, health, .full_health = health};
    if (is_elite)
        monster->trait = (Trait)rng_int(&step->game->rng, TRAIT_NONE + 1, TRAIT_COUNT - 1);
    return monster;
}

static bool is_absent(const Step *step, const Thing *thing) {
    return thing->absence > 0 && rng_chance(&step->game->rng, thing->absence);
}

static Monster *place_monster(const Step *step, const Thing *thing) {
    if (is_absent(step, thing))
        return NULL;
    MonsterKind kind = thing->variant == ANY_MONSTER ? any_kind(step) : (MonsterKind)thing->variant;
    bool is_elite = thing->elite || (step->terrain.map->depth > 1 &&
                                     rng_chance(&step->game->rng, step->tuning->elite.chance));
    Monster *monster = add_monster(
        step, kind, body_placed(step->terrain, thing->position, thing->yaw, footprint_of(kind)),
        is_elite && !step->content->bestiary.natures[kind]->is_boss);
    if (monster) {
        monster->item = thing->item;
        monster->keys = thing->keys;
        monster->fight = thing->fight;
    }
    return monster;
}

static void add_thing(const Step *step, const Thing *thing) {
    Floor *floor = step->floor;
    if (thing->kind == THING_MONSTER && thing->wave == 0) {
        place_monster(step, thing);
    } else if (thing->kind == THING_CHEST && floor->chest_count < MAX_CHESTS) {
        floor->chests[floor->chest_count++] =
            (Chest){new_id(step), thing->position, wrap_angle(thing->yaw),
                    thing->item,  thing->keys,     .locked = thing->locked};
    } else if (thing->kind == THING_ITEM && floor->pickup_count < MAX_PICKUPS &&
               !is_absent(step, thing)) {
        float z = terrain_floor(step->terrain, thing->position) + thing->z;
        floor->pickups[floor->pickup_count++] =
            (Pickup){new_id(step), one_item(thing->item), .position = {thing->position, z}};
    } else if (thing->kind == THING_LOOT) {
        spoils_lay(step, (LootKind)thing->variant, thing->value, thing->position);
    }
}

void floor_stock(const Step *step) {
    for (int i = 0; i < step->terrain.map->thing_count; i++)
        add_thing(step, &step->terrain.map->things[i]);
}

// It gives the heroes a moment to see it.
static void make_entrance(const Step *step, Monster *monster, int seat) {
    announce(step, monster_event(EVENT_SPAWN, monster, 0));
    monster_wake(step, monster, seat);
    monster->pause = WAVE_PAUSE;
}

// What a monster splits into belongs to its fight, and has loot.
void monster_raise_minions(const Step *step, const Monster *master) {
    const Nature *nature = nature_in(step, master);
    for (int i = 0; i < nature->minions; i++) {
        Body body = master->body;
        for (int tries = 0; tries < MINION_TRIES; tries++) {
            Vec2 way = vec2_from_angle(rng_between(&step->game->rng, 0, TAU));
            float distance = BUILDS[master->kind].radius + (nature->splits ? 0 : MINION_DISTANCE);
            Body found;
            if (ways_find_footing(step->terrain, &master->body,
                                  vec2_advance(body.position, way, distance), &found)) {
                body = found;
                break;
            }
        }
        Monster *minion = add_monster(step, (MonsterKind)nature->minion, body, false);
        if (!minion)
            return;
        minion->fight = master->fight;
        minion->home = nature->splits && master->fight != 0 ? master->home : minion->home;
        minion->is_summoned = !nature->splits || master->is_summoned;
        make_entrance(step, minion, master->seat);
    }
}

static void send_wave(const Step *step, Fight *fight, int seat) {
    const Map *map = step->terrain.map;
    fight->wave++;
    for (const Thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        Monster *monster = thing->fight == fight->tag && thing->wave == fight->wave
                               ? place_monster(step, thing)
                               : NULL;
        if (monster)
            make_entrance(step, monster, seat);
    }
}

static void set_movers(const Step *step, const Fight *fight, bool is_raging) {
    const Map *map = step->terrain.map;
    for (int i = 0; i < map->mover_count; i++) {
        if (map->movers[i].fight == fight->tag)
            mover_set(step, i,
                      mover_kind(map, &map->movers[i]) == KIND_GATE ? is_raging : fight->is_won);
    }
}

void fight_begin(const Step *step, int tag, int seat) {
    Floor *floor = step->floor;
    for (Fight *fight = floor->fights; fight < floor->fights + floor->fight_count; fight++) {
        if (fight->tag != tag || fight->is_won)
            continue;
        set_movers(step, fight, true);
        if (fight->wave == 0)
            send_wave(step, fight, seat);
        for (Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
             monster++) {
            if (monster->fight == tag && monster->mood == MOOD_IDLE)
                monster_wake(step, monster, seat);
        }
    }
}

// One that has strayed outside the shut gates is brought back, or the fight could never end.
static void keep_inside(const Step *step, Monster *monster) {
    if (monster->lost < STRAY_TICKS || vec2_distance(monster->body.position, monster->home) <= 1)
        return;
    announce(step, monster_event(EVENT_TELEPORT, monster, 0));
    monster_go_home(step, monster);
    make_entrance(step, monster, monster->seat);
}

// Returns whether any of its monsters lives. Once they have all lost interest the gates open, for
// the heroes may have been shut out.
static bool carry_on(const Step *step, const Fight *fight) {
    bool any_lives = false;
    bool any_is_awake = false;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (monster->fight != fight->tag || monster->mood == MOOD_DEAD)
            continue;
        if (fight->wave > 0)
            keep_inside(step, monster);
        any_lives = true;
        any_is_awake |= monster->mood != MOOD_IDLE;
    }
    if (fight->wave > 0 && any_lives && !any_is_awake)
        set_movers(step, fight, false);
    return any_lives;
}

void fights_step(const Step *step) {
    Victim victims[MAX_VICTIMS];
    for (int i = 0; i < step->floor->fight_count; i++) {
        Fight *fight = &step->floor->fights[i];
        if (fight->is_won || carry_on(step, fight) || list_victims(step, victims) == 0)
            continue;
        if (fight->wave >= step->terrain.map->fights[i].last_wave) {
            fight->is_won = true;
            set_movers(step, fight, false);
            announce(step, (Event){.type = EVENT_CLEARED});
        } else if (fight->wave > 0) {
            send_wave(step, fight, seat_of(step, victims[0].hero));
        }
    }
}

// The gates open, so that nobody is shut out of a fight that is still to be won.
void fights_break_off(const Step *step) {
    for (int i = 0; i < step->floor->fight_count; i++)
        set_movers(step, &step->floor->fights[i], false);
}
