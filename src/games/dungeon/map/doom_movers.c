// Turns the actions of Doom's lines into movers, and into the effects and levers that work them.
//
// Doom finds a sector's new height each time that it moves. Ours is found once, from the map at
// rest, and the first action to claim a sector keeps it.

#include "games/dungeon/map/doom_actions.h"

// Each action looks at every sector, and each destination at every line.
enum { MAX_TRIGGERS = 4096, MAX_DESTINATIONS = 512 };

static const float TICS_A_SECOND = 35;
static const float LEVER_GAP = 0.1f;
static const float LEVER_HEIGHT = 0.9f;

// Of the sectors next to one. Where there is none to give a height, it is the sector's own.
typedef struct {
    bool exist;
    float lowest_floor, highest_floor, next_floor_down, next_floor_up;
    float lowest_ceiling, highest_ceiling;
} Neighbours;

typedef struct {
    const DoomThing *thing;
    int tag; // of its sector
} Destination;

typedef struct {
    Action action;
    Line *line;
} Trigger;

typedef struct {
    const DoomMap *doom;
    Map *map;
    Neighbours *neighbours;
    int destination_count, trigger_count;
    Destination destinations[MAX_DESTINATIONS];
    Trigger triggers[MAX_TRIGGERS];
} Rigging;

static void meet(Neighbours *near, const Sector *own, const Sector *other) {
    near->lowest_floor = min_float(near->lowest_floor, other->floor);
    if (!near->exist || other->floor > near->highest_floor)
        near->highest_floor = other->floor;
    if (!near->exist || other->ceiling < near->lowest_ceiling)
        near->lowest_ceiling = other->ceiling;
    near->highest_ceiling = max_float(near->highest_ceiling, other->ceiling);
    if (other->floor < own->floor &&
        (near->next_floor_down == own->floor || other->floor > near->next_floor_down))
        near->next_floor_down = other->floor;
    if (other->floor > own->floor &&
        (near->next_floor_up == own->floor || other->floor < near->next_floor_up))
        near->next_floor_up = other->floor;
    near->exist = true;
}

static Neighbours *survey_neighbours(const Map *map, Arena *arena) {
    Neighbours *neighbours = ARENA_ARRAY(arena, Neighbours, map->sector_count);
    for (int i = 0; i < map->sector_count; i++) {
        float floor = map->sectors[i].floor;
        float ceiling = map->sectors[i].ceiling;
        neighbours[i] = (Neighbours){false, floor, floor, floor, floor, ceiling, ceiling};
    }
    for (const Line *line = map->lines; line < map->lines + map->line_count; line++) {
        int front = line->sides[0].sector;
        int back = line->sides[1].sector;
        if (back != NO_SECTOR && back != front) {
            meet(&neighbours[front], &map->sectors[front], &map->sectors[back]);
            meet(&neighbours[back], &map->sectors[back], &map->sectors[front]);
        }
    }
    return neighbours;
}

static float aimed_height(const Sector *sector, const Neighbours *near, Aim aim) {
    const float heights[] = {
        [AIM_OPEN] = near->lowest_ceiling,
        [AIM_HIGHEST_CEILING] = near->highest_ceiling,
        [AIM_CLOSE] = sector->floor,
        [AIM_LOWEST_FLOOR] = near->lowest_floor,
        [AIM_HIGHEST_FLOOR] = near->highest_floor,
        [AIM_NEXT_FLOOR_DOWN] = near->next_floor_down,
        [AIM_NEXT_FLOOR_UP] = near->next_floor_up,
        [AIM_UNDER_CEILING] = near->lowest_ceiling,
        [AIM_OWN_FLOOR] = sector->floor,
        [AIM_STAIRS] = sector->floor,
    };
    return heights[aim];
}

static MoverPlan plan_mover(const Rigging *rigging, int index, Motion motion) {
    const Sector *sector = &rigging->map->sectors[index];
    float height = aimed_height(sector, &rigging->neighbours[index], motion.aim) +
                   doom_metres((float)motion.offset);
    MoverPlan plan = {
        .sector = index,
        .name = index + 1,
        .is_floor = motion.aim >= AIM_LOWEST_FLOOR,
        .speed = doom_metres((float)max_int(motion.speed, 1) / 8) * TICS_A_SECOND,
        .wait = (float)max_int(motion.wait, 0) / TICS_A_SECOND,
    };
    if (plan.is_floor)
        plan.moved = clamp(height, -MAP_REACH, sector->ceiling);
    else
        plan.moved = motion.aim == AIM_CLOSE ? height : max_float(height, sector->ceiling);
    // A lip must not turn a floor that sinks into one that rises.
    if (motion.aim == AIM_LOWEST_FLOOR)
        plan.moved = min_float(plan.moved, sector->floor);
    return plan;
}

// The sector's mover, if it is new or goes to the same height. Otherwise NULL, and the reason.
static MoverPlan *claim(Map *map, MoverPlan plan, const char **trouble) {
    Sector *sector = &map->sectors[plan.sector];
    if (sector->mover != NO_MOVER) {
        MoverPlan *mover = &map->movers[sector->mover];
        bool same_height = mover->is_floor == plan.is_floor && mover->moved == plan.moved;
        if (!same_height || (mover->wait > 0) != (plan.wait > 0))
            *trouble = "second behaviour of a sector";
        // A door that anything leaves open stays open, or it might shut the only way.
        if (same_height && !plan.is_floor && plan.wait == 0 && plan.moved > sector->floor)
            mover->wait = 0;
        return same_height ? mover : NULL;
    }
    if (plan.is_floor && plan.moved == sector->floor) {
        *trouble = "floor with no height to move to";
        return NULL;
    }
    if (map->mover_count == MAX_MOVERS) {
        *trouble = "mover past the limit";
        return NULL;
    }
    sector->mover = map->mover_count++;
    map->movers[sector->mover] = plan;
    return &map->movers[sector->mover];
}

// It lies behind a line that faces this step, and has the same flat.
static int next_step(const Rigging *rigging, int step) {
    const Map *map = rigging->map;
    const DoomSector *given = rigging->doom->sectors;
    for (const Line *line = map->lines; line < map->lines + map->line_count; line++) {
        int back = line->sides[1].sector;
        if (line->sides[0].sector == step && back != NO_SECTOR &&
            map->sectors[back].mover == NO_MOVER &&
            text_is(text_of(given[back].ground.text), given[step].ground.text))
            return back;
    }
    return NO_SECTOR;
}

static void build_stairs(const Rigging *rigging, MoverPlan step, int rise, const char **trouble) {
    while ((step.sector = next_step(rigging, step.sector)) != NO_SECTOR) {
        step.name = step.sector + 1;
        step.moved = clamp(step.moved + doom_metres((float)rise), -MAP_REACH,
                           rigging->map->sectors[step.sector].ceiling);
        if (!claim(rigging->map, step, trouble))
            return;
    }
}

// A mover has one lock for all its sides. Where they differ it gets none, so that no key is lost
// behind its own door.
static void allow_hands(MoverPlan *mover, int key, const char **trouble) {
    if (mover->by_hand && mover->key != key) {
        *trouble = "door whose sides have different locks";
        key = NO_ITEM;
    }
    mover->by_hand = true;
    mover->key = key;
}

static void add_effect(Map *map, const Trigger *trigger, Effect effect, bool with_lever) {
    Line *line = trigger->line;
    if (trigger->action.on_cross)
        line->effect = effect;
    if (!with_lever)
        return;
    Vec2 at = vec2_advance(vec2_lerp(line->from, line->to, 0.5f), line_normal(line, 0), LEVER_GAP);
    if (map->thing_count == MAX_THINGS)
        map_add_unsupported(map, "lever past the limit");
    else if (vec2_distance(line->from, line->to) > 0)
        map->things[map->thing_count++] =
            (Thing){THING_LEVER, .position = at, .z = LEVER_HEIGHT, .effect = effect};
}

static const char *rig_manual(const Rigging *rigging, const Trigger *trigger) {
    int behind = trigger->line->sides[1].sector;
    if (behind == NO_SECTOR)
        return "line with no sector to move";
    const char *trouble = NULL;
    Motion motion = trigger->action.motion;
    MoverPlan *mover = claim(rigging->map, plan_mover(rigging, behind, motion), &trouble);
    if (mover) {
        allow_hands(mover, doom_key(rigging->doom, motion.lock), &trouble);
        mover->by_weight |= trigger->action.on_cross && mover->is_floor;
    }
    return trouble;
}

static const char *rig_tagged(const Rigging *rigging, const Trigger *trigger) {
    Map *map = rigging->map;
    const Action *action = &trigger->action;
    int key = doom_key(rigging->doom, action->motion.lock);
    const char *trouble = NULL;
    int remote = 0;
    int worked = 0;
    for (int i = 0; i < map->sector_count && action->tag > 0; i++) {
        if (rigging->doom->sectors[i].tag != action->tag)
            continue;
        bool is_new = map->sectors[i].mover == NO_MOVER;
        MoverPlan *mover = claim(map, plan_mover(rigging, i, action->motion), &trouble);
        if (!mover)
            continue;
        worked++;
        // A lever has no lock, so a locked switch hands its lock to the door.
        bool is_own_side = action->on_use && trigger->line->sides[1].sector == i;
        if (key != NO_ITEM || (is_own_side && (mover->wait > 0 || !mover->is_floor)))
            allow_hands(mover, key, &trouble);
        else
            remote++;
        if (mover->tag == 0)
            mover->tag = action->tag;
        if (is_new && action->motion.aim == AIM_STAIRS)
            build_stairs(rigging, *mover, action->motion.offset, &trouble);
    }
    if (worked > 0 && key == NO_ITEM)
        add_effect(map, trigger, (Effect){.tag = action->tag}, action->on_use && remote > 0);
    return worked > 0 || trouble ? trouble : "line with no sector to move";
}

// The map has no tiles yet, so this looks east for the nearest line.
static int sector_around(const Map *map, Vec2 point) {
    int sector = NO_SECTOR;
    float nearest = INFINITY;
    for (const Line *line = map->lines; line < map->lines + map->line_count; line++) {
        if ((line->from.y > point.y) == (line->to.y > point.y))
            continue;
        float share = (point.y - line->from.y) / (line->to.y - line->from.y);
        float x = lerp(line->from.x, line->to.x, share);
        if (x > point.x && x < nearest) {
            nearest = x;
            sector = line->sides[line->from.y > line->to.y].sector;
        }
    }
    return sector;
}

static void find_destinations(Rigging *rigging) {
    // Off the whole numbers, where a line's end is as near as the next one's start.
    static const Vec2 NUDGE = {0, 0.002f};
    const DoomMap *doom = rigging->doom;
    int tried = 0;
    for (const DoomThing *thing = doom->things; thing < doom->things + doom->thing_count; thing++) {
        if (thing->type != TYPE_DESTINATION || tried++ >= MAX_DESTINATIONS)
            continue;
        int sector = sector_around(rigging->map, vec2_add(doom_point(thing->at), NUDGE));
        if (sector != NO_SECTOR)
            rigging->destinations[rigging->destination_count++] =
                (Destination){thing, doom->sectors[sector].tag};
    }
}

static const char *rig_teleport(const Rigging *rigging, const Trigger *trigger) {
    const Action *action = &trigger->action;
    for (int i = 0; i < rigging->destination_count && (action->tag || action->thing_id); i++) {
        const DoomThing *thing = rigging->destinations[i].thing;
        if ((action->tag && action->tag != rigging->destinations[i].tag) ||
            (action->thing_id && action->thing_id != thing->id))
            continue;
        Effect effect = {.exit = EXIT_TELEPORT,
                         .destination = doom_point(thing->at),
                         .yaw = doom_yaw(thing->angle)};
        add_effect(rigging->map, trigger, effect, action->on_use);
        return NULL;
    }
    return "teleport with no destination";
}

// Returns what about it is unsupported, or NULL.
static const char *rig(const Rigging *rigging, const Trigger *trigger) {
    const Action *action = &trigger->action;
    if (action->motion.aim < AIM_TELEPORT)
        return action->is_manual ? rig_manual(rigging, trigger) : rig_tagged(rigging, trigger);
    if (action->motion.lock != 0)
        doom_list(rigging->doom, "lock", action->motion.lock);
    if (action->motion.aim == AIM_TELEPORT)
        return rig_teleport(rigging, trigger);
    add_effect(rigging->map, trigger, (Effect){.exit = EXIT_END}, action->on_use);
    return NULL;
}

// What opens a way claims its sectors before what may shut one.
enum { RANK_DOOR_OR_LIFT, RANK_FLOOR, RANK_TRAP, RANK_COUNT };

static int rank_of(Motion motion) {
    if (motion.aim == AIM_CLOSE || motion.aim == AIM_UNDER_CEILING)
        return RANK_TRAP;
    return motion.aim == AIM_OPEN || motion.wait > 0 ? RANK_DOOR_OR_LIFT : RANK_FLOOR;
}

void doom_add_movers(const DoomMap *doom) {
    Rigging *rigging = ARENA_NEW(doom->scratch, Rigging);
    rigging->doom = doom;
    rigging->map = doom->map;
    rigging->neighbours = survey_neighbours(doom->map, doom->scratch);
    find_destinations(rigging);
    for (int i = 0; i < doom->line_count; i++) {
        Trigger trigger = {doom_action(doom, &doom->lines[i]), &doom->map->lines[i]};
        if (trigger.action.motion.aim == AIM_NONE)
            continue;
        if (rigging->trigger_count == MAX_TRIGGERS)
            map_add_unsupported(doom->map, "action past the limit");
        else
            rigging->triggers[rigging->trigger_count++] = trigger;
    }
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (int i = 0; i < rigging->trigger_count; i++) {
            const Trigger *trigger = &rigging->triggers[i];
            const char *trouble =
                rank_of(trigger->action.motion) == rank ? rig(rigging, trigger) : NULL;
            if (trouble)
                map_add_unsupported(doom->map, trouble);
        }
    }
}
