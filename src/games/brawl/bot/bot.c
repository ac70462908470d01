// Whom the bot has in sight, and when it thinks.

#include "games/brawl/bot/mind.h"

static const Skill SKILLS[BOT_LEVEL_COUNT] = {
    [BOT_WEAK] = {.reaction = 28, .aim_error = 0.36f, .lead = 0, .guard = 0.1f, .patience = 0.15f},
    [BOT_FAIR] = {.reaction = 18, .aim_error = 0.2f, .lead = 0.6f, .guard = 0.4f, .patience = 0.5f},
    [BOT_STRONG] =
        {.reaction = 12, .aim_error = 0.08f, .lead = 0.85f, .guard = 0.8f, .patience = 0.8f},
};

void brawl_bot_start(void *memory, uint64_t seed) {
    BrawlBot *bot = memory;
    bot->rng = rng_seeded(seed, RNG_BOT);
    bot->foe = NOBODY;
    bot->circling = 1;
}

static const Fighter *pick_foe(Mind mind) {
    static const float LOYALTY = 0.7f;
    BrawlBot *bot = mind.bot;
    int foe = NOBODY;
    float nearest = SIGHT_WIDTH;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Fighter *other = &mind.sight->fighters[seat];
        if (other == mind.own || !other->is_seen || !is_alive(other) ||
            !is_on_screen(mind, other->position))
            continue;
        float distance =
            vec2_distance(other->position, mind.own->position) * (seat == bot->foe ? LOYALTY : 1);
        foe = distance < nearest ? seat : foe;
        nearest = min_float(nearest, distance);
    }
    bot->watched = foe == NOBODY ? 0 : min_int(bot->watched + 1, TICKS_PER_SECOND);
    bot->foe = foe;
    return bot->watched >= mind.skill->reaction ? &mind.sight->fighters[foe] : NULL;
}

// Like anyone, it takes a while to push the other way, and then a while to stop.
static float compensation(Mind mind) {
    BrawlBot *bot = mind.bot;
    bot->inverted = mind.own->inverted > 0 ? bot->inverted + 1 : 0;
    bot->habit = bot->inverted > 3 * mind.skill->reaction ? 2 * mind.skill->reaction
                                                          : max_int(bot->habit - 1, 0);
    return bot->habit > 0 ? -1 : 1;
}

Command brawl_bot_think(void *memory, const void *observation, Given given) {
    BrawlBot *bot = memory;
    const Brawl *sight = observation;
    Mind mind = {bot,
                 sight,
                 given.tuning,
                 given.content,
                 &SKILLS[sight->players[sight->viewer].level],
                 .own = &sight->fighters[sight->viewer]};
    Command command = {0};
    // In the yard it stands still, as a target.
    if (sight->stage != STAGE_FIGHT || !is_alive(mind.own))
        return command;
    if (bot->round != sight->round) {
        bot->round = sight->round;
        bot->haunt = mind.own->position;
    }
    mind.foe = pick_foe(mind);
    if (--bot->wait <= 0) {
        bot->way = feet_choose(mind);
        bot->wait = rng_int(&bot->rng, 4, 8);
    }
    float sense = compensation(mind);
    command_aim(&command, vec2_scale(hands_act(mind, &command), sense));
    command_steer(&command, vec2_scale(bot->way, sense));
    return command;
}
