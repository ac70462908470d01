// Doors, gates, lifts, levers and relics. None of them ever crushes anything.

#include "games/dungeon/rules/step.h"

static void announce_move(const Step *step, int index) {
    const Map *map = step->terrain.map;
    const MoverPlan *plan = &map->movers[index];
    const Sector *sector = &map->sectors[plan->sector];
    bool rises = (plan->moved > (plan->is_floor ? sector->floor : sector->ceiling)) ==
                 step->floor->movers[index].on;
    announce(step, (Event){EVENT_MOVE, (int)mover_kind(map, plan), .amount = rises ? 1 : -1,
                           .position = rect_centre(sector->bounds), .height = sector->floor});
}

void mover_set(const Step *step, int index, bool on) {
    const MoverPlan *plan = &step->terrain.map->movers[index];
    Machine *mover = &step->floor->movers[index];
    mover->wait = on ? min_int(ticks_from_seconds(plan->wait), LONGEST_WAIT) : 0;
    if (mover->on == on)
        return;
    mover->on = on;
    announce_move(step, index);
    if (on)
        story_complete(step, plan->step);
}

static void find_secret(const Step *step, const Hero *hero, int secret) {
    if (secret == 0 || step->floor->secrets >> (secret - 1) & 1)
        return;
    step->floor->secrets |= 1 << (secret - 1);
    step->game->progress.secrets =
        min_int(step->game->progress.secrets + 1, MAX_FLOORS * MAX_SECRETS);
    announce(step, (Event){EVENT_SECRET, .position = hero->body.position});
}

static void teleport(const Step *step, Hero *hero, Effect effect) {
    if (map_sector_at(step->terrain.map, effect.destination) == NO_SECTOR)
        return;
    announce(step,
             (Event){EVENT_TELEPORT, KIND_HERO, .id = hero->id, .position = hero->body.position});
    hero->body = (Body){effect.destination, .z = terrain_floor(step->terrain, effect.destination),
                        .yaw = wrap_angle(effect.yaw)};
}

void effect_apply(const Step *step, Hero *hero, Effect effect) {
    for (int i = 0; effect.tag != 0 && i < step->floor->mover_count; i++) {
        if (step->terrain.map->movers[i].tag == effect.tag)
            mover_set(step, i, true);
    }
    if (effect.tag != 0)
        fight_begin(step, effect.tag, seat_of(step, hero));
    story_complete(step, effect.step);
    find_secret(step, hero, effect.secret);
    if (effect.exit == EXIT_TELEPORT)
        teleport(step, hero, effect);
    else if (effect.exit != EXIT_NONE)
        hero_take_exit(step, hero, effect.exit);
}

// In the campaign each key has one door, and is used up there unless the door will shut again.
static void spend_key(const Step *step, Hero *hero, const MoverPlan *plan) {
    for (int i = 0; i < hero->quest_count && !step->content->outside && plan->wait == 0; i++) {
        if (hero->quest[i].kind != plan->key)
            continue;
        confide(step, hero,
                (Event){EVENT_USE, KIND_ITEM,
                        .name = item_kind(&step->content->items, plan->key)->name});
        pack_remove_quest_item(hero, i);
    }
}

static void use_mover(const Step *step, Hero *hero, int index) {
    const MoverPlan *plan = &step->terrain.map->movers[index];
    const char *refusal = mover_refusal(plan, hero, &step->game->progress);
    const ItemKind *key = item_kind(&step->content->items, plan->key);
    if (refusal) {
        confide(step, hero, (Event){EVENT_TELL, .line = refusal, .name = key ? key->name : NULL});
        return;
    }
    spend_key(step, hero, plan);
    mover_set(step, index, true);
}

static void use_relic(const Step *step, Hero *hero, const Thing *relic) {
    step->floor->relics |= 1 << relic->value;
    announce(step, (Event){EVENT_USE, KIND_RELIC + relic->variant, .position = relic->position,
                           .height = terrain_floor(step->terrain, relic->position) + 1});
    if (relic->variant == RELIC_SHRINE)
        hero_refresh(step, hero);
    else
        story_count_deed(step, relic->variant == RELIC_ALTAR ? QUEST_ALTARS : QUEST_FOREMAN);
    effect_apply(step, hero, relic->effect);
}

void hero_use(const Step *step, Hero *hero) {
    Reach reach = hero_reach(locale_in(step), hero);
    if (reach.kind == REACH_MOVER) {
        use_mover(step, hero, reach.index);
    } else if (reach.kind == REACH_CHEST) {
        chest_open(step, hero, &step->floor->chests[reach.index]);
    } else if (reach.kind == REACH_LEVER) {
        const Thing *lever = &step->terrain.map->things[reach.index];
        announce(step, (Event){EVENT_USE, KIND_LEVER, .position = lever->position});
        effect_apply(step, hero, lever->effect);
    } else if (reach.kind == REACH_RELIC) {
        use_relic(step, hero, &step->terrain.map->things[reach.index]);
    }
}

static bool is_near(const Map *map, int sector, Vec2 position) {
    return rect_contains(rect_inset(map->sectors[sector].bounds, -BODY_RADIUS), position);
}

// Carries the body on a lift, and returns whether it still has room.
static bool makes_way(const Step *step, const MoverPlan *plan, Body *body, float radius) {
    if (!is_near(step->terrain.map, plan->sector, body->position) ||
        !body_touches(step->terrain, body, radius, plan->sector))
        return true;
    Gap gap = gap_shared(terrain_gap(step->terrain, plan->sector),
                         body_footing(step->terrain, body, radius));
    if (gap.ceiling - max_float(gap.floor, body->z) < BODY_HEIGHT)
        return false;
    if (plan->is_floor && body->rise == 0)
        body_settle(step->terrain, body, radius);
    return true;
}

static bool all_make_way(const Step *step, const MoverPlan *plan) {
    bool clear = true;
    for (Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++)
        clear &= !is_here(step, hero) || makes_way(step, plan, &hero->body, BODY_RADIUS);
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        clear &= monster->mood == MOOD_DEAD ||
                 makes_way(step, plan, &monster->body, footprint_of(monster->kind));
    }
    return clear;
}

// Returns whether it has moved.
static bool travel(const Step *step, int index) {
    const MoverPlan *plan = &step->terrain.map->movers[index];
    const Sector *sector = &step->terrain.map->sectors[plan->sector];
    Machine *mover = &step->floor->movers[index];
    float span = fabsf(plan->moved - (plan->is_floor ? sector->floor : sector->ceiling));
    float stride = plan->speed / TICKS_PER_SECOND / max_float(span, 0.01f);
    float before = mover->share;
    Gap was = terrain_gap(step->terrain, plan->sector);
    mover->share = clamp(before + (mover->on ? stride : -stride), 0, 1);
    Gap now = terrain_gap(step->terrain, plan->sector);
    if (all_make_way(step, plan) || now.ceiling - now.floor > was.ceiling - was.floor)
        return true;
    // One that was going back by itself gives way. Any other waits.
    mover->share = before;
    if (!mover->on && plan->fight == 0)
        mover_set(step, index, true);
    return false;
}

static bool is_stood_on(const Step *step, const MoverPlan *plan) {
    for (const Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++) {
        if (is_prey(step, hero) && hero->body.rise == 0 &&
            has_happened(&step->game->progress, plan->needs) &&
            (plan->key == NO_ITEM || hero_carries(hero, plan->key)) &&
            is_near(step->terrain.map, plan->sector, hero->body.position) &&
            map_sector_at(step->terrain.map, hero->body.position) == plan->sector &&
            hero->body.z == terrain_gap(step->terrain, plan->sector).floor)
            return true;
    }
    return false;
}

void movers_step(const Step *step) {
    bool floors_moved = false;
    for (int i = 0; i < step->floor->mover_count; i++) {
        const MoverPlan *plan = &step->terrain.map->movers[i];
        Machine *mover = &step->floor->movers[i];
        if (plan->by_weight && is_stood_on(step, plan))
            mover_set(step, i, true);
        if (mover->share != (mover->on ? 1.0f : 0.0f)) {
            floors_moved |= travel(step, i) && plan->is_floor;
        } else if (mover->on && plan->wait > 0 && --mover->wait <= 0) {
            *mover = (Machine){mover->name, .share = 1};
            announce_move(step, i);
        }
    }
    if (floors_moved)
        spoils_follow_floors(step);
}
