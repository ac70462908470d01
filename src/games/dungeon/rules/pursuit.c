// What monsters notice, how they find their way, and what they do when there is none.

#include "games/dungeon/rules/step.h"

#include "games/dungeon/rules/ways.h"

enum {
    ROUTE_PERIOD = 12, // ticks between plans of the way
    WINDOW = 81,       // cells
    LONGEST_WAY = 90,
    LOOK_AHEAD = 6,
};

static const float FIELD_OF_VIEW = 200;
static const float SENSED_BEHIND = 2.5f;
static const float NOOK_DEPTH = 1;
static const float COVER_STRIDE = 2.5f;

void monster_wake(const Step *step, Monster *monster, int seat) {
    monster->seat = seat;
    monster->lost = 0;
    if (monster->mood != MOOD_IDLE)
        return;
    monster_set_mood(monster, MOOD_CHASING);
    monster->goal = monster->body.position;
    monster->direct = monster->in_sight = false;
    monster->thwarted = 0;
    announce(step, monster_event(EVENT_NOTICE, monster, 0));
}

typedef struct {
    Flood flood;
    uint16_t steps[WINDOW * WINDOW], queue[WINDOW * WINDOW];
} Surroundings;

// The flood runs from the hero, against the way that monsters walk.
static bool leads_back(const void *terrain, const Cell *from, const Cell *to) {
    return ways_can_step(*(const Terrain *)terrain, to, from);
}

// Sound goes over a ledge either way.
static bool carries_sound(const void *terrain, const Cell *from, const Cell *to) {
    return leads_back(terrain, from, to) || leads_back(terrain, to, from);
}

// A hero can squeeze into a nook that the grid is too coarse for. Its mouth is within reach.
static int cell_beside(Terrain terrain, const Hero *hero) {
    enum { WAYS = 8 };
    int cell = ways_cell_of(terrain, &hero->body);
    for (int way = 0; way < WAYS && (cell == NO_CELL || !terrain.map->cells[cell].reachable);
         way++) {
        Body beside = hero->body;
        beside.position =
            vec2_advance(beside.position, vec2_from_angle((float)way * TAU / WAYS), NOOK_DEPTH);
        int other = ways_cell_of(terrain, &beside);
        if (other != NO_CELL && terrain.map->cells[other].reachable &&
            terrain_sees(terrain, eye_of(hero),
                         vec3(map_cell_centre(terrain.map, other), eye_of(hero).z)))
            cell = other;
    }
    return cell;
}

static void survey(const Step *step, Surroundings *around, const Hero *hero, Spreads spreads,
                   int most) {
    around->flood = (Flood){step->terrain.map,     spreads, &step->terrain, WINDOW, around->steps,
                            .queue = around->queue};
    flood_fill(&around->flood, cell_beside(step->terrain, hero), most);
}

void monsters_hear(const Step *step, const Hero *hero) {
    Surroundings around;
    bool surveyed = false;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        float hearing = step->tuning->monsters[monster->kind].hearing;
        if (monster->mood != MOOD_IDLE ||
            vec2_distance(monster->body.position, hero->body.position) > hearing)
            continue;
        if (!surveyed)
            survey(step, &around, hero, carries_sound, WINDOW / 2);
        surveyed = true;
        if ((float)flood_steps(&around.flood, ways_cell_of(step->terrain, &monster->body)) *
                CELL_SIZE <=
            hearing)
            monster_wake(step, monster, seat_of(step, hero));
    }
}

static bool sees(const Step *step, const Monster *monster, const Body *body) {
    return terrain_sees(step->terrain, monster_middle(monster),
                        vec3(body->position, body->z + EYE_HEIGHT));
}

Victim monster_quarry(const Step *step, const Monster *monster) {
    Hero *hero = &step->game->heroes[monster->seat];
    Follower *decoy = monster->decoy > 0 ? &hero->followers[monster->decoy - 1] : NULL;
    return (Victim){hero, decoy && is_with(decoy) ? decoy : NULL};
}

// A clear way says nothing of its very end, which may be the brink of a ledge overhead.
static bool has_direct_way(const Step *step, Monster *monster, const Body *to) {
    float distance = vec2_distance(monster->body.position, to->position);
    monster->in_sight = distance < SIGHT_RANGE && sees(step, monster, to);
    return monster->in_sight && distance < DIRECT_RANGE &&
           to->z - monster->body.z < STRIKING_HEIGHT &&
           ways_is_clear(step->terrain, &monster->body, to->position);
}

void monster_keep_watch(const Step *step, Monster *monster) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Hero *hero = &step->game->heroes[seat];
        if (!is_prey(step, hero))
            continue;
        float distance = vec2_distance(monster->body.position, hero->body.position);
        if (distance < step->tuning->monsters[monster->kind].sight &&
            (distance < SENSED_BEHIND ||
             body_faces(&monster->body, hero->body.position, FIELD_OF_VIEW)) &&
            sees(step, monster, &hero->body))
            monster_wake(step, monster, seat);
    }
}

// The furthest of the next few cells that it can walk straight to.
static bool follow_flood(const Step *step, Monster *monster, const Flood *flood) {
    int cell = ways_cell_of(step->terrain, &monster->body);
    if (flood_steps(flood, cell) == UNREACHED)
        return false;
    for (int i = 0; i < LOOK_AHEAD && (cell = flood_back(flood, cell)) != NO_CELL; i++) {
        Vec2 centre = map_cell_centre(step->terrain.map, cell);
        if (i == 0 || (i % 2 == 1 && ways_is_clear(step->terrain, &monster->body, centre)))
            monster->goal = centre;
    }
    return true;
}

void monster_go_home(const Step *step, Monster *monster) {
    monster->body =
        body_placed(step->terrain, monster->home, monster->body.yaw, footprint_of(monster->kind));
    monster->goal = monster->home;
}

void monster_calm_down(const Step *step, Monster *monster) {
    monster_go_home(step, monster);
    monster_set_mood(monster, MOOD_IDLE);
    monster->burn = monster->chill = monster->decoy = monster->lost = 0;
    int harm = monster_health_at_start_of_phase(step, monster) - monster->health;
    if (nature_in(step, monster)->is_boss && harm > 0)
        monster_heal(step, monster, harm, KIND_MONSTER + (int)monster->kind);
}

static bool has_way_to(const Step *step, const Monster *monster, const Hero *hero) {
    Surroundings around;
    survey(step, &around, hero, leads_back, LONGEST_WAY);
    return flood_steps(&around.flood, ways_cell_of(step->terrain, &monster->body)) != UNREACHED;
}

// A boss is not worn down from where it cannot answer. It turns on another hero, or withdraws.
static void withdraw(const Step *step, Monster *boss) {
    boss->thwarted = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Hero *hero = &step->game->heroes[seat];
        if (is_prey(step, hero) && has_way_to(step, boss, hero)) {
            monster_wake(step, boss, seat);
            return;
        }
    }
    if (vec2_distance(boss->body.position, boss->home) > 1)
        announce(step, monster_event(EVENT_TELEPORT, boss, 0));
    monster_calm_down(step, boss);
}

// Those of a fight must stay where they can be found.
static bool wants_cover(const Step *step, const Monster *monster, const Hero *hero) {
    const Nature *nature = nature_in(step, monster);
    return monster->thwarted >= STRAY_TICKS && monster->fight == 0 &&
           nature->gait != GAIT_KEEP_AWAY &&
           (nature->special == MOVE_NONE || nature->special == MOVE_CHARGE) &&
           vec2_distance(monster->body.position, hero->body.position) < DIRECT_RANGE;
}

static bool is_hidden_at(const Step *step, const Monster *monster, Vec2 point, const Hero *hero) {
    return !terrain_sees(step->terrain, vec3(point, monster_middle(monster).z), eye_of(hero));
}

// Returns whether there is any close by.
static bool make_for_cover(const Step *step, Monster *monster, const Hero *hero) {
    enum { WAYS = 8, RINGS = 2 };
    for (int i = 0; i < WAYS * RINGS; i++) {
        int ring = 1 + i / WAYS;
        Vec2 point =
            vec2_advance(monster->body.position, vec2_from_angle((float)(i % WAYS) * TAU / WAYS),
                         COVER_STRIDE * (float)ring);
        Body there;
        if (ways_find_footing(step->terrain, &monster->body, point, &there) &&
            is_hidden_at(step, monster, there.position, hero)) {
            monster->goal = there.position;
            return true;
        }
    }
    return false;
}

static void make_do(const Step *step, Monster *monster, const Hero *hero) {
    if (nature_in(step, monster)->is_boss && monster->thwarted >= STRAY_TICKS)
        withdraw(step, monster);
    else if (monster->in_sight &&
             !(wants_cover(step, monster, hero) && make_for_cover(step, monster, hero)))
        monster->goal = hero->body.position;
}

// The flood is made only if some monster needs it, and is no part of the state.
static void plan_ways(const Step *step, const Hero *hero) {
    Surroundings around;
    bool surveyed = false;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (monster->mood != MOOD_CHASING || monster->seat != seat_of(step, hero))
            continue;
        // A follower is chased only for as long as the way to it is straight.
        monster->direct = has_direct_way(step, monster, body_of(monster_quarry(step, monster)));
        if (!monster->direct && monster->decoy > 0) {
            monster->decoy = 0;
            monster->direct = has_direct_way(step, monster, &hero->body);
        }
        if (!monster->direct && !surveyed) {
            survey(step, &around, hero, leads_back, LONGEST_WAY);
            surveyed = true;
        }
        bool has_way = monster->direct || follow_flood(step, monster, &around.flood);
        monster->lost = has_way || monster->in_sight
                            ? 0
                            : min_int(monster->lost + ROUTE_PERIOD, MONSTER_PATIENCE);
        monster->thwarted = has_way ? 0 : min_int(monster->thwarted + ROUTE_PERIOD, STRAY_TICKS);
        if (monster->direct)
            monster->goal = hero->body.position;
        else if (!has_way)
            make_do(step, monster, hero);
    }
}

void monsters_plan_ways(const Step *step) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Hero *hero = &step->game->heroes[seat];
        if ((step->game->progress.clock + seat) % ROUTE_PERIOD == 0 && is_prey(step, hero))
            plan_ways(step, hero);
    }
}
