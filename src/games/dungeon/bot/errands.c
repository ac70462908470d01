#include "games/dungeon/bot/errands.h"

#include "games/dungeon/bot/bot.h"
#include "games/dungeon/rules/ways.h"

enum {
    PLANNING_PERIOD = 45,
    PATIENCE = 25 * TICKS_PER_SECOND,
    TRIFLE_PATIENCE = 8 * TICKS_PER_SECOND, // for a piece of loot
    STUCK_PERIOD = 50,
    CARE_TICKS = 3 * TICKS_PER_SECOND,
    WRIGGLE_TICKS = 25,
    LOOK_AHEAD = 10,
    MOST_REVERSALS = 7,
    ROAMING_TURNS = 5, // of its patience, of which the first goes to the objective
    // In steps of the grid: how far out of its way it goes for each kind of errand.
    RESCUE = -110,
    NEARBY = 0,
    UNSEEN = 40,
    STORY = 110,
    STAIRS = 240, // to a floor that is new to it
    LAST_RESORT = 2000,
    EAGERNESS = 4, // the steps that it walks to end one step nearer to a far objective
    LEVER_IDS = -MAX_SECTORS - 1,
};

typedef struct {
    Errands *errands;
    Locale locale;
    const Sight *sight;
    SkillLine line;
    Flood flood;
    Errand best;
    int best_cell, least;
} Planning;

static bool may_walk(const void *context, const Cell *from, const Cell *to) {
    const Planning *planning = context;
    Terrain terrain = planning->locale.terrain;
    // It may step off a ledge, but not balance along one.
    if (from->brink && to->brink)
        return false;
    // A mover that it can work is taken to be wherever it is needed. Any other stays where it is.
    Cell ends[] = {*from, *to};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const MoverPlan *plan =
            ends[i].mover != NO_MOVER ? &terrain.map->movers[ends[i].mover] : NULL;
        if (!plan || !mover_refusal(plan, planning->sight->heroes, &planning->sight->progress))
            continue;
        Gap gap =
            gap_shared((Gap){ends[i].floor, ends[i].ceiling}, terrain_gap(terrain, plan->sector));
        ends[i] = (Cell){gap.floor, gap.ceiling, NO_MOVER, .open = ends[i].open};
    }
    return map_could_step(terrain.map, &ends[0], &ends[1]);
}

// `stand` is where it would go for it.
static void consider(Planning *planning, Errand errand, Vec2 stand, int detour) {
    const Errands *errands = planning->errands;
    // Keeping to an errand in hand stops it from dithering between two.
    detour -= errand.id == errands->errand.id ? LOOK_AHEAD : 0;
    for (int i = 0; i < 5; i++) {
        Vec2 beside = vec2((float)(i == 1) - (float)(i == 2), (float)(i == 3) - (float)(i == 4));
        int cell = map_cell_at(planning->flood.map, vec2_advance(stand, beside, CELL_SIZE));
        int steps = flood_steps(&planning->flood, cell);
        // A place beside it is no good at the foot of a cliff.
        if (steps == UNREACHED ||
            (i > 0 && errand.id > 0 &&
             fabsf(planning->flood.map->cells[cell].floor -
                   terrain_floor(planning->locale.terrain, stand)) > BODY_HEIGHT))
            continue;
        for (int k = 0; k < min_int(errands->shunned_count, SHUNNED_CAPACITY) &&
                        steps + detour < planning->least;
             k++)
            detour += errands->shunned[k] == errand.id ? 2 * LAST_RESORT : 0;
        if (steps + detour < planning->least) {
            planning->best = errand;
            planning->best_cell = cell;
            planning->least = steps + detour;
        }
        return;
    }
}

static void consider_if_seen(Planning *planning, Errand errand, Vec2 stand, int detour) {
    if (is_seen(planning->locale.floor, map_sector_at(planning->flood.map, errand.position)))
        consider(planning, errand, stand, detour);
}

static void consider_things(Planning *planning) {
    const Floor *floor = planning->locale.floor;
    const Hero *hero = planning->sight->heroes;
    Customer customer =
        customer_of(planning->sight, (Given){planning->locale.tuning, planning->locale.content});
    bool is_hurt =
        hero->health < prowess_of(hero, customer.tuning, &customer.content->items).health;
    for (const LootPiece *piece = floor->pieces; piece < floor->pieces + floor->tally.count;
         piece++) {
        if (piece->kind != LOOT_HEALTH || is_hurt)
            consider_if_seen(planning, (Errand){piece->id, piece->position, .is_trifle = true},
                             piece->position, NEARBY);
    }
    for (const Pickup *pickup = floor->pickups; pickup < floor->pickups + floor->pickup_count;
         pickup++) {
        if (is_worth_fetching(customer, planning->line, pickup->item))
            consider_if_seen(planning, (Errand){pickup->id, pickup->position.at, .by_hand = false},
                             pickup->position.at, NEARBY);
    }
    for (const Chest *chest = floor->chests; chest < floor->chests + floor->chest_count; chest++) {
        if (!chest->open && (!chest->locked || hero->keys > 0))
            consider_if_seen(planning, (Errand){chest->id, chest->position, .by_hand = true},
                             vec2_advance(chest->position, vec2_from_angle(chest->yaw), 1.2f),
                             NEARBY);
    }
    // A fight is not over until the last of its monsters has been hunted down.
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_DEAD && (monster->fight != 0 || monster->kind == MONSTER_LICH))
            consider_if_seen(planning,
                             (Errand){monster->id, monster->body.position, .by_hand = false},
                             monster->body.position, UNSEEN);
    }
}

static void consider_fixtures(Planning *planning) {
    const Map *map = planning->flood.map;
    const Hero *hero = planning->sight->heroes;
    bool is_weak =
        2 * hero->health <
        prowess_of(hero, planning->locale.tuning, &planning->locale.content->items).health;
    for (int i = 0; i < map->thing_count; i++) {
        const Thing *lever = &map->things[i];
        if (lever->kind == THING_RELIC && !is_spent(planning->locale.floor, lever) &&
            (lever->variant != RELIC_SHRINE || is_weak)) {
            for (int side = 0; side < 4; side++)
                consider_if_seen(
                    planning, (Errand){LEVER_IDS - i, lever->position, .by_hand = true},
                    vec2_advance(lever->position, vec2_from_angle((float)side * PI / 2), 1.3f),
                    NEARBY);
        }
        if (lever->kind == THING_LEVER && !effect_is_on(planning->locale.terrain, lever->effect))
            consider_if_seen(planning, (Errand){LEVER_IDS - i, lever->position, .by_hand = true},
                             vec2_advance(lever->position, vec2_from_angle(lever->yaw), 0.9f),
                             lever->effect.exit != EXIT_NONE ? LAST_RESORT : UNSEEN / 2);
    }
}

static bool is_objective(const Planning *planning, const Sector *sector) {
    static const StoryStep STEPS[OBJECTIVE_COUNT] = {
        [OBJECTIVE_FIND_ENTRANCE] = STORY_ENTRANCE_SEALED,
        [OBJECTIVE_EXPLORE] = STORY_SILVER_DOOR_SEEN,
        [OBJECTIVE_FIND_EXIT] = STORY_EXIT_OPENED,
        [OBJECTIVE_OPEN_DOOR] = STORY_SILVER_DOOR_OPENED,
    };
    Objective objective = objective_of(&planning->sight->progress);
    Exit exit = sector->effect.exit;
    if (planning->errands->is_homeward || objective == OBJECTIVE_REPORT ||
        (objective == OBJECTIVE_OPEN_DOOR && planning->sight->heroes->quest_count == 0))
        return exit == EXIT_TOWN || exit == EXIT_UP;
    if (planning->locale.content->outside || objective == OBJECTIVE_DESCEND)
        return exit == EXIT_END || exit == EXIT_DOWN;
    StoryStep step = sector->mover != NO_MOVER ? planning->flood.map->movers[sector->mover].step
                                               : sector->effect.step;
    return step != STORY_NONE && step == STEPS[objective];
}

static Vec2 tile_middle(const Tile *tile) {
    return vec2((tile->top_left + tile->top_right + tile->bottom_left + tile->bottom_right) / 4,
                (tile->top + tile->bottom) / 2);
}

// It holds a door of the story, or begins a fight that is still to come.
static bool is_eventful(const Planning *planning, const Sector *sector) {
    const Floor *floor = planning->locale.floor;
    StoryStep step =
        sector->mover != NO_MOVER ? planning->flood.map->movers[sector->mover].step : STORY_NONE;
    bool is = step >= STORY_SEWER_OPENED && !has_happened(&planning->sight->progress, step);
    for (int i = 0; i < floor->fight_count && sector->effect.tag != 0; i++)
        is |= floor->fights[i].tag == sector->effect.tag && floor->fights[i].wave == 0 &&
              !floor->fights[i].is_won;
    return is;
}

static void consider_sectors(Planning *planning) {
    const Map *map = planning->flood.map;
    bool is_passing =
        planning->errands->is_homeward ||
        (!planning->locale.content->outside && map->depth < planning->sight->progress.deepest);
    for (int i = 0; i < map->sector_count; i++) {
        const Sector *sector = &map->sectors[i];
        bool is_wanted = is_objective(planning, sector);
        if (!is_wanted && !is_eventful(planning, sector) &&
            (is_seen(planning->locale.floor, i) || sector->effect.exit != EXIT_NONE))
            continue;
        int detour = !is_wanted ? (is_passing ? LAST_RESORT : UNSEEN)
                     : sector->effect.exit == EXIT_DOWN && !is_passing ? STAIRS
                                                                       : STORY;
        for (int k = 0; k < sector->tile_count; k++) {
            Vec2 middle = tile_middle(&map->tiles[sector->first_tile + k]);
            consider(planning, (Errand){-1 - i, middle, .by_hand = false}, middle, detour);
        }
    }
}

// The objective may lie beyond the flood's window, and then any place nearer to it will do. A floor
// that ends in a fight has no such sector, and there it roams until the window takes in an errand.
// So it does for a while when getting nearer leads nowhere: a key may have been left far behind.
static void consider_getting_nearer(Planning *planning) {
    const Map *map = planning->flood.map;
    const Sector *goal = map->sectors;
    while (goal < map->sectors + map->sector_count && !is_objective(planning, goal))
        goal++;
    if (goal == map->sectors + map->sector_count ||
        planning->errands->aimless / PATIENCE % ROAMING_TURNS > 0)
        goal = &map->sectors[planning->errands->whim % map->sector_count];
    for (int i = 0; i < map->tile_count; i++) {
        Vec2 middle = tile_middle(&map->tiles[i]);
        float left = vec2_distance(middle, rect_centre(goal->bounds)) / CELL_SIZE;
        consider(planning, (Errand){-1 - map->tiles[i].sector, middle, .by_hand = false}, middle,
                 (int)(left * EAGERNESS));
    }
}

static void shun_errand(Errands *errands) {
    errands->shunned[errands->shunned_count++ % SHUNNED_CAPACITY] = errands->errand.id;
}

// Each of two errands can look the better from the way to the other. Then one has to go.
static void drop_errand(Errands *errands, int next) {
    errands->reversals = next == errands->former ? errands->reversals + 1 : 0;
    if (errands->reversals % MOST_REVERSALS == MOST_REVERSALS - 1)
        shun_errand(errands);
    errands->former = errands->errand.id;
    errands->spent = 0;
}

static void plan(Errands *errands, Locale locale, const Sight *sight, SkillLine line) {
    // A lever that springs back is not worth pulling for ever.
    int lever = LEVER_IDS - errands->errand.id;
    if (lever >= 0 && effect_is_on(locale.terrain, locale.terrain.map->things[lever].effect))
        shun_errand(errands);
    Planning planning = {errands, locale, sight, line, .best_cell = NO_CELL, .least = INT32_MAX};
    planning.flood = (Flood){locale.terrain.map, may_walk,       &planning,
                             BOT_WINDOW,         errands->steps, .queue = errands->queue};
    // A short flood is much the cheaper, and settles most choices.
    static const int REACHES[] = {UNSEEN - LOOK_AHEAD, STORY, UNREACHED - 1};
    const Hero *fallen = nearest_fallen(sight);
    for (int i = fallen ? 1 : 0; i < COUNT_OF(REACHES); i++) {
        flood_fill(&planning.flood, ways_cell_of(locale.terrain, &sight->heroes->body), REACHES[i]);
        if (fallen)
            consider(&planning, (Errand){fallen->id, fallen->body.position, .by_hand = false},
                     fallen->body.position, RESCUE);
        consider_things(&planning);
        consider_fixtures(&planning);
        consider_sectors(&planning);
        if (planning.least <= REACHES[i] + (locale.content->outside ? UNSEEN : 0))
            break;
    }
    // A door or a lift that moves can cut its errand off for a while.
    if (planning.best_cell == NO_CELL && errands->spent > 0 && errands->stuck == 0 &&
        errands->route_next < errands->route_count - 1) {
        errands->until_planning = PLANNING_PERIOD;
        return;
    }
    if (planning.best_cell == NO_CELL)
        consider_getting_nearer(&planning);
    else
        errands->aimless = 0;
    if (planning.best.id != errands->errand.id)
        drop_errand(errands, planning.best.id);
    errands->errand = planning.best;
    errands->route_next = errands->route_count = 0;
    for (int cell = planning.best_cell; cell != NO_CELL; cell = flood_back(&planning.flood, cell)) {
        int steps = flood_steps(&planning.flood, cell);
        if (steps < ROUTE_CAPACITY)
            errands->route[steps] = cell;
        errands->route_count = max_int(errands->route_count, min_int(steps + 1, ROUTE_CAPACITY));
    }
    errands->until_planning = PLANNING_PERIOD + errands->route_count;
}

// Returns the furthest point of the route that it can walk straight to.
static Vec2 follow_route(Errands *errands, Terrain terrain, const Body *body) {
    int last = min_int(errands->route_next + LOOK_AHEAD, errands->route_count - 1);
    for (int i = errands->route_next; i <= last; i++) {
        int next = min_int(i + 1, errands->route_count - 1);
        // A corner cannot be cut where that would miss out a step.
        if (vec2_distance(map_cell_centre(terrain.map, errands->route[i]), body->position) <
                (errands->careful > 0 ? 0.5f : 1.2f) * CELL_SIZE &&
            terrain.map->cells[errands->route[next]].floor - body->z <= STEP_HEIGHT)
            errands->route_next = next;
    }
    for (int i = last; i > errands->route_next + 1 && errands->careful == 0; i -= 3) {
        Vec2 point = map_cell_centre(terrain.map, errands->route[i]);
        if (ways_is_clear(terrain, body, point))
            return point;
    }
    return map_cell_centre(terrain.map, errands->route[errands->route_next]);
}

// The step of the route just ahead that a door or a lift does not yet allow, or 0.
static int barred_step(const Errands *errands, Terrain terrain) {
    const Cell *cells = terrain.map->cells;
    for (int i = max_int(errands->route_next, 1);
         i < min_int(errands->route_next + 4, errands->route_count); i++) {
        if (!ways_can_step(terrain, &cells[errands->route[i - 1]], &cells[errands->route[i]]))
            return i;
    }
    return 0;
}

// The lift that must carry it before it can go on, if it is level with that; or NULL.
static const Sector *lift_to_ride(const Errands *errands, Terrain terrain, const Body *body) {
    int step = barred_step(errands, terrain);
    int mover = step > 0 ? terrain.map->cells[errands->route[step - 1]].mover : NO_MOVER;
    if (mover == NO_MOVER || !terrain.map->movers[mover].by_weight)
        return NULL;
    int sector = terrain.map->movers[mover].sector;
    return fabsf(terrain_gap(terrain, sector).floor - body->z) <= STEP_HEIGHT
               ? &terrain.map->sectors[sector]
               : NULL;
}

// Getting nowhere, it first keeps to every cell of its route, and then tries any way at all.
static void notice_trouble(Errands *errands, const Body *body, Rng *rng) {
    errands->wriggling = max_int(errands->wriggling - 1, 0);
    errands->careful = max_int(errands->careful - 1, 0);
    if (++errands->walked % STUCK_PERIOD == 0) {
        errands->stuck = vec2_distance(errands->checkpoint, body->position) < CELL_SIZE / 2
                             ? errands->stuck + 1
                             : 0;
        errands->checkpoint = body->position;
        if (errands->stuck > 0) {
            errands->careful = CARE_TICKS;
            errands->until_planning = 0;
        }
        if (errands->stuck % 4 == 3) {
            errands->wriggling = WRIGGLE_TICKS;
            errands->wriggle = rng_between(rng, 0, TAU);
        }
    }
    if (errands->walked % PATIENCE == 0)
        errands->whim = rng_int(rng, 0, MAX_SECTORS - 1);
    if (++errands->spent > (errands->errand.is_trifle ? TRIFLE_PATIENCE : PATIENCE)) {
        shun_errand(errands);
        errands->spent = errands->until_planning = 0;
    }
}

Intent errands_pursue(Errands *errands, Locale locale, const Sight *sight, SkillLine line,
                      Rng *rng) {
    const Body *body = &sight->heroes->body;
    errands->aimless++;
    notice_trouble(errands, body, rng);
    if (--errands->until_planning <= 0)
        plan(errands, locale, sight, line);
    if (errands->wriggling > 0 || errands->route_count == 0) {
        Vec2 way = vec2_from_angle(errands->wriggle);
        return (Intent){way, vec2_add(body->position, way), false};
    }
    Vec2 point = follow_route(errands, locale.terrain, body);
    const Sector *lift = lift_to_ride(errands, locale.terrain, body);
    if (lift) {
        errands->stuck = 0;
        return (Intent){vec2_limit(vec2_subtract(rect_centre(lift->bounds), body->position), 1),
                        point, false};
    }
    bool has_arrived = errands->route_next == errands->route_count - 1 &&
                       errands->route_count < ROUTE_CAPACITY &&
                       vec2_distance(point, body->position) < 2 * CELL_SIZE;
    if (!has_arrived)
        return (Intent){vec2_towards(body->position, point), point,
                        barred_step(errands, locale.terrain) > 0};
    errands->until_planning = min_int(errands->until_planning, PLANNING_PERIOD / 3);
    point = errands->errand.position;
    bool is_there = errands->errand.by_hand || vec2_distance(point, body->position) < 0.2f;
    return (Intent){vec2_scale(vec2_towards(body->position, point), is_there ? 0.0f : 1.0f), point,
                    errands->errand.by_hand || barred_step(errands, locale.terrain) > 0};
}
