// What the engine needs to know of the state in order to store and report it.

#include "games/brawl/rules/step.h"

enum { FAR = 20000, LAST_SEAT = MAX_SEATS - 1, ALL_SEATS = (1 << MAX_SEATS) - 1 };

#define FIELD_COUNT(Type, member) FIELD_INT(#member, Type, member, 0, MOST_COUNTED)
#define FIELD_FLAG(Type, member) FIELD_BOOL(#member, Type, member)
#define FIELD_NUMBER(Type, member) FIELD_FLOAT(#member, Type, member, -FAR, FAR)
// NOLINTBEGIN(bugprone-macro-parentheses): a member cannot be put in parentheses
#define FIELD_POINT(Type, member) FIELD_NUMBER(Type, member.x), FIELD_NUMBER(Type, member.y)
#define FIELD_CIRCLE(Type, member) \
    FIELD_POINT(Type, member.centre), FIELD_NUMBER(Type, member.radius)
// NOLINTEND(bugprone-macro-parentheses)

static const Field PLAYER_FIELDS[] = {
    FIELD_ENUM("champion", Player, champion, 0, CHAMPION_COUNT - 1),
    FIELD_FLAG(Player, is_person),
    FIELD_FLAG(Player, is_ready),
    FIELD_ENUM("level", Player, level, 0, BOT_LEVEL_COUNT - 1),
    FIELD_COUNT(Player, stars),
    FIELD_COUNT(Player, round_stars),
    FIELD_COUNT(Player, kills),
    FIELD_COUNT(Player, damage),
    FIELD_COUNT(Player, rounds_won),
    FIELD_COUNT(Player, power_ups),
    FIELD_COUNT(Player, streak),
    FIELD_COUNT(Player, best_streak),
};
static const Record PLAYER_RECORD = RECORD(Player, PLAYER_FIELDS);

static const Field FIGHTER_FIELDS[] = {
    FIELD_POINT(Fighter, position),
    FIELD_POINT(Fighter, velocity),
    FIELD_NUMBER(Fighter, aim),
    FIELD_COUNT(Fighter, health),
    FIELD_COUNT(Fighter, armour),
    FIELD_FLAG(Fighter, is_shielding),
    FIELD_FLAG(Fighter, is_shield_broken),
    FIELD_FLAG(Fighter, is_charging),
    FIELD_FLOAT("shield", Fighter, shield, 0, FULL_SHIELD),
    FIELD_FLOAT("special", Fighter, meters[ABILITY_SPECIAL], 0, FAR),
    FIELD_FLOAT("ultimate", Fighter, meters[ABILITY_ULTIMATE], 0, FAR),
    FIELD_BOOL("holds_special", Fighter, holds[ABILITY_SPECIAL]),
    FIELD_BOOL("holds_ultimate", Fighter, holds[ABILITY_ULTIMATE]),
    FIELD_COUNT(Fighter, charge),
    FIELD_COUNT(Fighter, cooldown),
    FIELD_COUNT(Fighter, shield_rest),
    FIELD_COUNT(Fighter, rage),
    FIELD_COUNT(Fighter, inverted),
    FIELD_COUNT(Fighter, invisible),
    FIELD_COUNT(Fighter, parry),
    FIELD_COUNT(Fighter, exposed),
    FIELD_FLAG(Fighter, is_slowed),
    FIELD_FLAG(Fighter, is_dashing),
    FIELD_POINT(Fighter, dash_end),
    FIELD_INT("dash_hits", Fighter, dash_hits, 0, ALL_SEATS),
    FIELD_INT("killer", Fighter, killer, NOBODY, LAST_SEAT),
    FIELD_ENUM("killed_by", Fighter, killed_by, 0, KIND_COUNT - 1),
};
static const Record FIGHTER_RECORD = RECORD(Fighter, FIGHTER_FIELDS);

static const Field SHOT_FIELDS[] = {
    FIELD_COUNT(Shot, id),
    FIELD_ENUM("kind", Shot, kind, KIND_INK, KIND_AXE),
    FIELD_INT("seat", Shot, seat, 0, LAST_SEAT),
    FIELD_ENUM("state", Shot, state, SHOT_FLYING, SHOT_RETURNING),
    FIELD_POINT(Shot, position),
    FIELD_FLOAT("heading.x", Shot, heading.x, -2, 2),
    FIELD_FLOAT("heading.y", Shot, heading.y, -2, 2),
    FIELD_FLOAT("range", Shot, range, 0, FAR),
    FIELD_COUNT(Shot, damage),
    FIELD_FLAG(Shot, is_heavy),
    FIELD_FLAG(Shot, is_reflected),
    FIELD_INT("hits", Shot, hits, 0, ALL_SEATS),
    FIELD_COUNT(Shot, age),
};
static const Record SHOT_RECORD = RECORD(Shot, SHOT_FIELDS);

static const Field POOL_FIELDS[] = {
    FIELD_COUNT(Pool, id),   FIELD_INT("seat", Pool, seat, 0, LAST_SEAT),
    FIELD_POINT(Pool, from), FIELD_POINT(Pool, position),
    FIELD_COUNT(Pool, age),
};
static const Record POOL_RECORD = RECORD(Pool, POOL_FIELDS);

static const Field POWER_UP_FIELDS[] = {
    FIELD_COUNT(PowerUp, id),
    FIELD_ENUM("kind", PowerUp, kind, KIND_RAGE, KIND_CHARGE),
    FIELD_INT("shrine", PowerUp, shrine, 0, MAX_SPOTS - 1),
};
static const Record POWER_UP_RECORD = RECORD(PowerUp, POWER_UP_FIELDS);

static const Field STATE_FIELDS[] = {
    FIELD_BITS("rng", Brawl, rng.state),
    FIELD_COUNT(Brawl, tick),
    FIELD_COUNT(Brawl, next_id),
    FIELD_ENUM("stage", Brawl, stage, STAGE_YARD, STAGE_END),
    FIELD_COUNT(Brawl, stage_tick),
    FIELD_INT("round", Brawl, round, 0, MAX_ROUNDS),
    FIELD_INT("winner", Brawl, winner, NOBODY, LAST_SEAT),
    FIELD_INT("last_to_die", Brawl, last_to_die, NOBODY, LAST_SEAT),
    FIELD_COUNT(Brawl, power_up_wait),
    FIELD_INT("storm.stage", Brawl, storm.stage, 0, STORM_STAGES),
    FIELD_COUNT(Brawl, storm.tick),
    FIELD_CIRCLE(Brawl, storm.now),
    FIELD_CIRCLE(Brawl, storm.from),
    FIELD_CIRCLE(Brawl, storm.next),
    FIELD_POINT(Brawl, storm.eye),
    FIELD_LIST("players", Brawl, players, seat_count, &PLAYER_RECORD),
    FIELD_LIST("fighters", Brawl, fighters, seat_count, &FIGHTER_RECORD),
    FIELD_LIST("shots", Brawl, shots, shot_count, &SHOT_RECORD),
    FIELD_LIST("pools", Brawl, pools, pool_count, &POOL_RECORD),
    FIELD_LIST("power_ups", Brawl, power_ups, power_up_count, &POWER_UP_RECORD),
};
const Record BRAWL_STATE_RECORD = RECORD(Brawl, STATE_FIELDS);

bool brawl_adopt(void *state, Given given, Error *error) {
    (void)given;
    Brawl *world = state;
    int taken = 0;
    for (int i = 0; i < world->power_up_count; i++) {
        if (taken >> world->power_ups[i].shrine & 1)
            return fail(error, "two power-ups share a shrine");
        taken |= 1 << world->power_ups[i].shrine;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        world->fighters[seat].is_seen = true;
    return world->seat_count == MAX_SEATS || fail(error, "a seat is missing");
}

static void report_player(const Player *player, int seat, Json *json) {
    json_object(json, NULL);
    json_int(json, "seat", seat + 1);
    json_string(json, "champion", BRAWL_KIND_NAMES[player->champion]);
    json_int(json, "stars", player->stars);
    json_int(json, "kills", player->kills);
    json_int(json, "damage", player->damage);
    json_int(json, "rounds_won", player->rounds_won);
    json_int(json, "power_ups", player->power_ups);
    json_int(json, "best_streak", player->best_streak);
    json_end(json);
}

void brawl_report_state(const void *state, Given given, Json *json) {
    (void)given;
    const Brawl *world = state;
    json_int(json, "round", world->round);
    json_array(json, "winners");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (world->stage == STAGE_END && brawl_leads(world, seat))
            json_int(json, NULL, seat + 1);
    }
    json_end(json);
    json_array(json, "players");
    for (int seat = 0; seat < MAX_SEATS; seat++)
        report_player(&world->players[seat], seat, json);
    json_end(json);
}

static void report_owned(Json *json, int id, Kind kind, Vec2 position, int seat) {
    report_entity(json, id, BRAWL_KIND_NAMES[kind], position);
    json_int(json, "seat", seat + 1);
}

void brawl_report_entities(const void *state, Given given, Json *json) {
    const Brawl *world = state;
    const Island *island = given.content;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Fighter *fighter = &world->fighters[seat];
        if (!is_alive(fighter))
            continue;
        report_owned(json, seat + 1, world->players[seat].champion, fighter->position, seat);
        json_int(json, "hp", fighter->health);
        json_int(json, "extra_hp", fighter->armour);
        json_end(json);
    }
    for (const Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++) {
        report_owned(json, shot->id, shot->kind, shot->position, shot->seat);
        json_bool(json, "resting", shot->state == SHOT_LYING);
        json_end(json);
    }
    for (const Pool *pool = world->pools; pool < world->pools + world->pool_count; pool++) {
        report_owned(json, pool->id, KIND_POOL, pool->position, pool->seat);
        json_end(json);
    }
    for (int i = 0; i < world->power_up_count; i++) {
        const PowerUp *power_up = &world->power_ups[i];
        report_entity(json, power_up->id, BRAWL_KIND_NAMES[power_up->kind],
                      island->plan.spots[SPOT_SHRINE].at[power_up->shrine]);
        json_end(json);
    }
}
