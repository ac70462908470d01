// Where the bot wants to be, and the safest step towards it.

#include "games/brawl/bot/mind.h"

static const float STORM_MARGIN = 90;
static const float DUELLING_DISTANCE = 340;
static const float GREED = 1100; // how far it goes for a power-up while no foe is near

// The circle in which it should be by now.
static Circle refuge(Mind mind) {
    const Storm *storm = &mind.sight->storm;
    int wait = brawl_storm_wait(storm, mind.tuning);
    float outside = vec2_distance(mind.own->position, storm->next.centre) - storm->next.radius;
    float ticks = (float)(wait > 0 ? wait + ticks_from_seconds(mind.tuning->storm.closing) : -wait);
    bool is_late = 2.5f * outside > ticks * mind.tuning->champion.speed / TICKS_PER_SECOND;
    Circle circle = is_late ? storm->next : storm->now;
    circle.radius -= min_float(STORM_MARGIN, circle.radius / 2);
    return circle;
}

// They are on every player's minimap.
static bool find_power_up(Mind mind, float within, Vec2 *goal) {
    bool found = false;
    for (int i = 0; i < mind.sight->power_up_count; i++) {
        Vec2 at = mind.island->plan.spots[SPOT_SHRINE].at[mind.sight->power_ups[i].shrine];
        float distance = vec2_distance(at, mind.own->position);
        if (distance < within && is_inside(refuge(mind), at)) {
            within = distance;
            *goal = at;
            found = true;
        }
    }
    return found;
}

static Vec2 haunt(Mind mind) {
    BrawlBot *bot = mind.bot;
    Circle next = mind.sight->storm.next;
    if (vec2_distance(bot->haunt, mind.own->position) > 4 * PATCH && is_inside(next, bot->haunt))
        return bot->haunt;
    Vec2 way = vec2_from_angle(rng_between(&bot->rng, 0, TAU));
    Vec2 at = vec2_advance(next.centre, way, rng_between(&bot->rng, 0, 0.7f) * next.radius);
    Cell cell = island_cell(mind.island, at);
    if (cell.room > 2 * BODY_RADIUS && cell.ground != GROUND_LAVA)
        bot->haunt = at;
    return bot->haunt;
}

// One who is losing breaks off, while there is room to, and lets the others wear each other down.
static bool is_outmatched(Mind mind) {
    const Fighter *foe = mind.foe;
    int life = mind.own->health + mind.own->armour;
    bool is_losing = foe->rage > mind.own->rage ||
                     (2 * life < mind.tuning->champion.health && life < foe->health + foe->armour);
    return is_losing && mind.sight->storm.stage < STORM_STAGES - 1 && mind.own->rage == 0;
}

static Vec2 circle_foe(Mind mind) {
    BrawlBot *bot = mind.bot;
    Vec2 towards = vec2_towards(mind.own->position, mind.foe->position);
    float distance = vec2_distance(mind.own->position, mind.foe->position);
    bool is_blocked = vec2_dot(bot->way, vec2_right(towards)) * bot->circling < 0;
    if (rng_chance(&bot->rng, is_blocked ? 0.5f : 0.09f))
        bot->circling = -bot->circling;
    float wanted = DUELLING_DISTANCE * (mind.own->rage > 0 || mind.own->invisible > 0 ? 0.7f : 1);
    wanted = is_outmatched(mind) ? SIGHT_WIDTH : wanted;
    return vec2_limit(vec2_advance(vec2_scale(vec2_right(towards), bot->circling), towards,
                                   clamp((distance - wanted) / 90, -1.5f, 2)),
                      1);
}

static Vec2 wanted_way(Mind mind) {
    Vec2 at = mind.own->position;
    Vec2 goal;
    if (mind.foe)
        mind.bot->haunt =
            is_outmatched(mind) ? vec2_lerp(at, mind.foe->position, -1) : mind.foe->position;
    if (!is_inside(refuge(mind), at)) {
        goal = mind.sight->storm.next.centre;
    } else if (!find_power_up(mind, mind.foe ? GREED / 4 : GREED, &goal)) {
        if (mind.foe &&
            (is_outmatched(mind) ||
             (island_reach(mind.island, at, mind.foe->position) == 1 &&
              vec2_distance(at, mind.foe->position) < mind.tuning->attack.charged_range)))
            return circle_foe(mind);
        goal = mind.foe ? mind.foe->position : haunt(mind);
    }
    return vec2_towards(at, route_follow(&mind.bot->route, mind.island, at, goal));
}

static float danger_of_ground(Mind mind, Vec2 at) {
    const Brawl *sight = mind.sight;
    const Spots *vents = &mind.island->plan.spots[SPOT_VENT];
    float danger = island_cell(mind.island, at).ground == GROUND_LAVA ? 0.8f : 0;
    for (int vent = 0; vent < vents->count; vent++) {
        if (is_inside((Circle){vents->at[vent], VENT_RADIUS + BODY_RADIUS}, at) &&
            brawl_vent_age(sight, mind.tuning, vent) < VENT_WARNING + VENT_BLAZE)
            danger += 1.5f;
    }
    for (const Pool *pool = sight->pools; pool < sight->pools + sight->pool_count; pool++) {
        if (pool->seat != sight->viewer &&
            is_inside((Circle){pool->position, mind.tuning->kram.pool_radius}, at))
            danger += 0.7f;
    }
    return danger;
}

static float danger_of_shots(Mind mind, Vec2 at) {
    float danger = 0;
    for (int i = 0; i < mind.sight->shot_count; i++) {
        const Shot *shot = &mind.sight->shots[i];
        if (!is_threat(mind, shot))
            continue;
        Vec2 end = vec2_advance(shot->position, shot->heading,
                                shot->state == SHOT_FLYING ? shot->range : SIGHT_WIDTH);
        if (is_inside((Circle){at, HIT_RADIUS + CELL}, segment_nearest(shot->position, end, at)))
            danger += 2;
    }
    return danger;
}

Vec2 feet_choose(Mind mind) {
    static const float STRIDE = 56;
    Vec2 wanted = wanted_way(mind);
    Vec2 from = mind.own->position;
    Vec2 best = {0};
    float highest = -100;
    for (int i = 0; i < 8; i++) {
        Vec2 way = vec2_from_angle((float)i * TAU / 8);
        Vec2 at = vec2_advance(from, way, STRIDE);
        bool is_walled = island_cell(mind.island, vec2_advance(from, way, BODY_RADIUS)).room < CELL;
        float worth = vec2_dot(way, wanted) + 0.1f * vec2_dot(way, mind.bot->way) -
                      (is_walled ? 1.0f : 0) - danger_of_ground(mind, at) -
                      danger_of_shots(mind, at);
        best = worth > highest ? way : best;
        highest = max_float(highest, worth);
    }
    return best;
}
