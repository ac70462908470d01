// The bot's aim, attacks, shield and abilities.

#include "games/brawl/bot/mind.h"

// The shot that will hit it soonest if it stands still, or NULL.
static const Shot *incoming(Mind mind, float within) {
    const Shot *soonest = NULL;
    for (int i = 0; i < mind.sight->shot_count; i++) {
        const Shot *shot = &mind.sight->shots[i];
        if (!is_threat(mind, shot))
            continue;
        Vec2 apart = vec2_subtract(mind.own->position, shot->position);
        float ahead = vec2_dot(apart, shot->heading);
        if (ahead > 0 && ahead < within && fabsf(vec2_cross(apart, shot->heading)) < HIT_RADIUS) {
            soonest = shot;
            within = ahead;
        }
    }
    return soonest;
}

static bool wants_shield(Mind mind) {
    enum { HOLD = 14, NEAR = 200 };
    BrawlBot *bot = mind.bot;
    const Shot *shot = incoming(mind, NEAR);
    if (shot && shot->id != bot->judged_shot && mind.own->parry == 0) {
        bool is_grave = shot->damage > 2 * mind.tuning->attack.damage ||
                        shot->damage >= mind.own->health + mind.own->armour;
        bot->judged_shot = shot->id;
        if (is_grave && rng_chance(&bot->rng, mind.skill->guard))
            bot->shielding = HOLD;
    }
    bot->shielding = max_int(bot->shielding - 1, 0);
    return bot->shielding > 0;
}

static int count_axes_through_foe(Mind mind) {
    int count = 0;
    for (int i = 0; i < mind.sight->shot_count; i++) {
        const Shot *shot = &mind.sight->shots[i];
        count += shot->seat == mind.sight->viewer && shot->state == SHOT_LYING &&
                 is_inside((Circle){mind.foe->position, HIT_RADIUS},
                           segment_nearest(shot->position, mind.own->position, mind.foe->position));
    }
    return count;
}

static bool wants_special(Mind mind, Kind champion, float distance) {
    if (champion == KIND_USOLLIP)
        return incoming(mind, SIGHT_HEIGHT) ||
               (brawl_charge(mind.foe, mind.tuning) > 0.6f && distance < mind.tuning->attack.range);
    return distance < mind.tuning->attack.range * (champion == KIND_KRAM ? 1.1f : 0.9f);
}

static bool wants_ultimate(Mind mind, Kind champion, float distance) {
    const BrawlTuning *tuning = mind.tuning;
    switch (champion) {
    case KIND_KRAM:
        return fabsf(distance - tuning->kram.pool_range) < tuning->kram.pool_radius / 2;
    case KIND_USOLLIP:
        return is_inside((Circle){brawl_last_doll(mind.sight, mind.sight->viewer)->position,
                                  0.7f * tuning->usollip.blast_radius},
                         mind.foe->position);
    case KIND_DRACIR:
        return count_axes_through_foe(mind) >= 2;
    default:
        return distance < tuning->attack.range;
    }
}

static void use_abilities(Mind mind, float distance, Command *command) {
    static bool (*const WANTS[ABILITY_COUNT])(Mind, Kind, float) = {wants_special, wants_ultimate};
    int seat = mind.sight->viewer;
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        if (!mind.own->holds[ability] && brawl_can_use(mind.sight, mind.tuning, seat, ability) &&
            WANTS[ability](mind, mind.sight->players[seat].champion, distance) &&
            rng_chance(&mind.bot->rng, 3 / (float)mind.skill->reaction))
            command->actions[ACTION_SPECIAL + ability] = ACTION_FULL;
    }
}

static void prepare_throw(Mind mind) {
    BrawlBot *bot = mind.bot;
    bot->aim_error = rng_between(&bot->rng, -1, 1) * mind.skill->aim_error;
    bot->patience = rng_chance(&bot->rng, mind.skill->patience) ? 1 : 0.1f;
}

Vec2 hands_act(Mind mind, Command *command) {
    const Fighter *own = mind.own;
    const Fighter *foe = mind.foe;
    command->actions[ACTION_SHIELD] = wants_shield(mind) ? ACTION_FULL : 0;
    if (!foe)
        return vec2(0, 0);

    float distance = vec2_distance(own->position, foe->position);
    float flight = distance / mind.tuning->attack.speed * TICKS_PER_SECOND;
    Vec2 mark = vec2_advance(foe->position, foe->velocity, flight * mind.skill->lead);
    bool is_open = island_reach(mind.island, own->position, mark) == 1 && !foe->is_shielding;
    if (is_open)
        use_abilities(mind, distance, command);
    bool is_wary = foe->parry > 0 && foe->parry < ticks_from_seconds(mind.tuning->usollip.parry) -
                                                      3 * mind.skill->reaction;
    bool lets_fly = own->is_charging && own->cooldown == 0 && is_open && !is_wary &&
                    brawl_charge(own, mind.tuning) >= mind.bot->patience &&
                    vec2_distance(own->position, mark) < brawl_range(own, mind.tuning);
    if (!own->is_charging)
        prepare_throw(mind);
    command->actions[ACTION_FIRE] = lets_fly ? 0 : ACTION_FULL;
    return vec2_from_angle(vec2_angle(vec2_subtract(mark, own->position)) + mind.bot->aim_error);
}
