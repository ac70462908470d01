// From the training yard, through the rounds and their stars, to the end.

#include "games/brawl/rules/step.h"

static const float YARD_SPACING = 190;

int brawl_count_alive(const Brawl *world) {
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        count += is_alive(&world->fighters[seat]);
    return count;
}

bool brawl_leads(const Brawl *world, int seat) {
    const Player *own = &world->players[seat];
    bool leads = true;
    for (const Player *other = world->players; other < world->players + MAX_SEATS; other++)
        leads &= other->stars < own->stars ||
                 (other->stars == own->stars && other->rounds_won <= own->rounds_won);
    return leads;
}

static void enter(Brawl *world, MatchStage stage) {
    world->stage = stage;
    world->stage_tick = 0;
}

static void enter_yard(Step step, int seat) {
    Vec2 yard = step.island->plan.spots[SPOT_YARD].at[0];
    Vec2 place = vec2(yard.x + ((float)seat - 1.5f) * YARD_SPACING, yard.y);
    fighter_arrive(step, seat, fighter_find_room(step, seat, place));
    step.world->fighters[seat].aim = seat < MAX_SEATS / 2 ? 0 : PI;
}

static void shuffle(Rng *rng, int order[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int other = rng_int(rng, 0, seat);
        order[seat] = order[other];
        order[other] = seat;
    }
}

void match_open_yard(Step step) {
    int champions[MAX_SEATS] = {0};
    shuffle(&step.world->rng, champions);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Player *player = &step.world->players[seat];
        player->champion = (Kind)champions[seat];
        player->level = (BotLevel)step.tuning->bots.levels[seat];
        enter_yard(step, seat);
    }
    storm_gather(step);
}

static void begin_round(Step step) {
    Brawl *world = step.world;
    int order[MAX_SEATS] = {0};
    shuffle(&world->rng, order);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        fighter_arrive(step, seat, step.island->plan.spots[SPOT_START].at[order[seat]]);
        world->players[seat].round_stars = 0;
    }
    world->shot_count = world->pool_count = 0;
    world->winner = world->last_to_die = NOBODY;
    enter(world, STAGE_COUNTDOWN);
    events_add(step.events, (Event){EVENT_LEVEL, .amount = ++world->round});
    storm_gather(step);
    power_ups_scatter(step);
}

// What the old champion left behind goes with them.
static void change_champion(Step step, int seat, Kind champion) {
    Brawl *world = step.world;
    int kept = 0;
    for (int i = 0; i < world->shot_count; i++) {
        if (world->shots[i].seat != seat)
            world->shots[kept++] = world->shots[i];
    }
    world->shot_count = kept;
    kept = 0;
    for (int i = 0; i < world->pool_count; i++) {
        if (world->pools[i].seat != seat)
            world->pools[kept++] = world->pools[i];
    }
    world->pool_count = kept;
    world->players[seat].champion = champion;
    world->fighters[seat].invisible = world->fighters[seat].parry = 0;
    brawl_tell(step, seat, (Event){EVENT_SPAWN, .kind = (int)champion});
}

void match_choose(Step step, const Command *commands) {
    Brawl *world = step.world;
    bool all_ready = true;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const uint16_t *actions = commands[seat].actions;
        Player *player = &world->players[seat];
        int champion = actions[ACTION_CHAMPION] - 1;
        int level = actions[ACTION_BOTS] - 1;
        if (actions[ACTION_SEAT] == SEAT_JOIN || actions[ACTION_SEAT] == SEAT_LEAVE)
            player->is_person = actions[ACTION_SEAT] == SEAT_JOIN;
        if (champion >= 0 && champion < CHAMPION_COUNT && champion != (int)player->champion)
            change_champion(step, seat, (Kind)champion);
        for (int other = 0; other < MAX_SEATS && level >= 0 && level < BOT_LEVEL_COUNT; other++)
            world->players[other].level = (BotLevel)level;
        player->is_ready = !player->is_person || actions[ACTION_READY] > 0;
        all_ready &= player->is_ready;
    }
    if (all_ready)
        begin_round(step);
}

static void award(Player *player, int stars) {
    player->stars += stars;
    player->round_stars += stars;
}

static void fall(Step step, int seat) {
    Brawl *world = step.world;
    const Fighter *fighter = &world->fighters[seat];
    int stars = fighter->killer != NOBODY && world->stage == STAGE_FIGHT ? KILL_STARS : 0;
    brawl_tell(step, seat,
               (Event){EVENT_KILL, (int)world->players[seat].champion, (int)fighter->killed_by,
                       .amount = stars, .by_seat = fighter->killer + 1});
    if (world->stage == STAGE_YARD)
        enter_yard(step, seat);
    if (stars == 0)
        return;
    Player *killer = &world->players[fighter->killer];
    award(killer, stars);
    killer->kills++;
    killer->best_streak = max_int(killer->best_streak, ++killer->streak);
}

// `fallen` has a bit for each seat that died on this tick.
static void end_round(Step step, int fallen) {
    Brawl *world = step.world;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Player *player = &world->players[seat];
        if (is_alive(&world->fighters[seat])) {
            world->winner = seat;
            player->rounds_won++;
            award(player, WINNER_STARS);
        } else if (fallen == 1 << seat) {
            world->last_to_die = seat;
            award(player, LAST_TO_DIE_STARS);
        }
    }
    events_add(step.events, (Event){EVENT_ROUND_END, .seat = world->winner + 1,
                                    .by_seat = world->last_to_die + 1});
    enter(world, STAGE_TALLY);
}

static void settle_deaths(Step step, int alive_before) {
    Brawl *world = step.world;
    int fallen = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (alive_before >> seat & 1 && !is_alive(&world->fighters[seat])) {
            fallen |= 1 << seat;
            fall(step, seat);
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!is_alive(&world->fighters[seat]))
            world->players[seat].streak = 0;
    }
    if (world->stage == STAGE_FIGHT && brawl_count_alive(world) <= 1)
        end_round(step, fallen);
}

void match_advance(Step step, int alive_before) {
    Brawl *world = step.world;
    const BrawlTuning *tuning = step.tuning;
    world->stage_tick++;
    settle_deaths(step, alive_before);
    if (world->stage == STAGE_COUNTDOWN &&
        world->stage_tick >= ticks_from_seconds(tuning->countdown))
        enter(world, STAGE_FIGHT);
    if (world->stage != STAGE_TALLY || world->stage_tick < ticks_from_seconds(tuning->tally))
        return;
    if (world->round < tuning->rounds)
        begin_round(step);
    else
        enter(world, STAGE_END);
}
