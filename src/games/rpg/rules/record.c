// What the engine needs to know of the state and the tuning in order to store and report them.

#include "games/rpg/rules/step.h"

#define FIELDS_OF_ENEMY(name, kind)                                                       \
    FIELD_INT("rpg." name ".from_level", RpgTuning, enemies[kind].from_level, 1, 1000),   \
        FIELD_INT("rpg." name ".life", RpgTuning, enemies[kind].life, 1, 1000),           \
        FIELD_FLOAT("rpg." name ".strength", RpgTuning, enemies[kind].strength, 0.5, 20), \
        FIELD_INT("rpg." name ".points", RpgTuning, enemies[kind].points, 0, 1000),       \
        FIELD_FLOAT("rpg." name ".speed", RpgTuning, enemies[kind].speed, 5, 300)

static const Field TUNING_FIELDS[] = {
    FIELD_BOOL("rpg.invincible", RpgTuning, invincible),
    FIELD_BOOL("rpg.continuous", RpgTuning, continuous),
    FIELD_INT("rpg.link.hearts", RpgTuning, link.hearts, 1, 20),
    FIELD_INT("rpg.link.damage", RpgTuning, link.damage, 1, 1000),
    FIELD_FLOAT("rpg.link.speed", RpgTuning, link.speed, 20, 240),
    FIELD_FLOAT("rpg.link.safety", RpgTuning, link.safety, 0.1, 10),
    FIELD_FLOAT("rpg.link.knockback", RpgTuning, link.knockback, 0, 48),
    FIELD_FLOAT("rpg.enemies.speed_growth", RpgTuning, speed_growth, 0, 100),
    FIELD_FLOAT("rpg.enemies.warning", RpgTuning, warning, 0.1, 10),
    FIELD_FLOAT("rpg.enemies.knockback", RpgTuning, enemy_knockback, 0, 48),
    FIELDS_OF_ENEMY("tektite", KIND_TEKTITE),
    FIELD_FLOAT("rpg.tektite.longest_jump", RpgTuning, longest_jump, 1, 10),
    FIELDS_OF_ENEMY("keese", KIND_KEESE),
    FIELDS_OF_ENEMY("gibdo", KIND_GIBDO),
    FIELDS_OF_ENEMY("stalfos", KIND_STALFOS),
    FIELDS_OF_ENEMY("dodongo", KIND_DODONGO),
    FIELDS_OF_ENEMY("armos", KIND_ARMOS),
    FIELD_FLOAT("rpg.armos.attention", RpgTuning, armos_attention, 0, 320),
    FIELDS_OF_ENEMY("wizzrobe", KIND_WIZZROBE),
    FIELDS_OF_ENEMY("darknut", KIND_DARKNUT),
    FIELDS_OF_ENEMY("aquamentus", KIND_AQUAMENTUS),
    FIELD_FLOAT("rpg.aquamentus.attention", RpgTuning, aquamentus_attention, 0, 320),
    FIELDS_OF_ENEMY("moblin", KIND_MOBLIN),
    FIELD_INT("rpg.moblin.every", RpgTuning, moblin.every, 1, 1000),
    FIELD_INT("rpg.moblin.charges_at", RpgTuning, moblin.charges_at, 0, 1000),
    FIELD_INT("rpg.moblin.flees_at", RpgTuning, moblin.flees_at, 0, 1000),
    FIELD_FLOAT("rpg.moblin.charge_speed", RpgTuning, moblin.charge_speed, 5, 300),
};
const Record RPG_TUNING_RECORD = RECORD(RpgTuning, TUNING_FIELDS);

enum { FAR = 1000, MAX_WAIT = 10000, MAX_ID = 1000000000, MAX_HEALTH = 40 };

// NOLINTBEGIN(bugprone-macro-parentheses): a member cannot be put in parentheses
#define FIELD_VECTOR(name, Type, member, most)            \
    FIELD_FLOAT(name "x", Type, member.x, -(most), most), \
        FIELD_FLOAT(name "y", Type, member.y, -(most), most)
// NOLINTEND(bugprone-macro-parentheses)

static const Field ENEMY_FIELDS[] = {
    FIELD_INT("id", Enemy, id, LINK_ID + 1, MAX_ID),
    FIELD_ENUM("kind", Enemy, kind, 0, ENEMY_KIND_COUNT - 1),
    FIELD_VECTOR("", Enemy, position, FAR),
    FIELD_VECTOR("heading_", Enemy, heading, 2),
    FIELD_VECTOR("target_", Enemy, target, FAR),
    FIELD_INT("life", Enemy, life, 1, 1000),
    FIELD_ENUM("mode", Enemy, mode, 0, MODE_COUNT - 1),
    FIELD_INT("timer", Enemy, timer, 0, MAX_WAIT),
    FIELD_INT("duration", Enemy, duration, 0, MAX_WAIT),
    FIELD_INT("struck_by", Enemy, struck_by, 0, MAX_TICKS),
    FIELD_VECTOR("recoil_", Enemy, recoil, TILE),
    FIELD_INT("recoil_ticks", Enemy, recoil_ticks, 0, 2 * RECOIL_TICKS),
};
static const Record ENEMY_RECORD = RECORD(Enemy, ENEMY_FIELDS);

static const Field HEART_FIELDS[] = {
    FIELD_INT("id", Heart, id, LINK_ID + 1, MAX_ID),
    FIELD_ENUM("kind", Heart, kind, KIND_HEART, KIND_BIG_HEART),
    FIELD_VECTOR("", Heart, position, FAR),
};
static const Record HEART_RECORD = RECORD(Heart, HEART_FIELDS);

static const Field STATE_FIELDS[] = {
    FIELD_BITS("rng", Rpg, rng.state),
    FIELD_INT("tick", Rpg, tick, 0, MAX_TICKS),
    FIELD_INT("next_id", Rpg, next_id, LINK_ID + 1, MAX_ID),
    FIELD_INT("level", Rpg, level, 1, MAX_TICKS),
    FIELD_INT("score", Rpg, score, 0, MAX_SCORE),
    FIELD_ENUM("outcome", Rpg, outcome, OUTCOME_RUNNING, OUTCOME_LOST),
    FIELD_BOOL("invincible", Rpg, invincible),
    FIELD_BOOL("continuous", Rpg, continuous),
    FIELD_BOOL("was_invincible", Rpg, was_invincible),
    FIELD_INT("buttons", Rpg, buttons, 0, 1 << RPG_ACTION_COUNT),
    FIELD_INT("screen", Rpg, screen, 0, SCREEN_COUNT - 1),
    FIELD_BITS("visited", Rpg, visited),
    FIELD_INT("scroll", Rpg, scroll, 0, SCROLL_TICKS),
    FIELD_INT("cleared_for", Rpg, cleared_for, 0, EXIT_DELAY),
    FIELD_FLOAT("x", Rpg, link.position.x, 0, SCREEN_WIDTH),
    FIELD_FLOAT("y", Rpg, link.position.y, 0, SCREEN_HEIGHT),
    FIELD_ENUM("facing", Rpg, link.facing, 0, FACING_COUNT - 1),
    FIELD_INT("health", Rpg, link.health, 0, MAX_HEALTH),
    FIELD_INT("lowest_health", Rpg, link.lowest_health, 0, MAX_HEALTH),
    FIELD_INT("left_since", Rpg, link.held_since[FACING_LEFT], 0, MAX_TICKS),
    FIELD_INT("right_since", Rpg, link.held_since[FACING_RIGHT], 0, MAX_TICKS),
    FIELD_INT("up_since", Rpg, link.held_since[FACING_UP], 0, MAX_TICKS),
    FIELD_INT("down_since", Rpg, link.held_since[FACING_DOWN], 0, MAX_TICKS),
    FIELD_INT("swing", Rpg, link.swing, 0, SWING_TICKS),
    FIELD_INT("swings", Rpg, link.swings, 0, MAX_TICKS),
    FIELD_BOOL("swing_wanted", Rpg, link.swing_wanted),
    FIELD_INT("safety", Rpg, link.safety, 0, MAX_WAIT),
    FIELD_VECTOR("recoil_", Rpg, link.recoil, TILE),
    FIELD_INT("recoil_ticks", Rpg, link.recoil_ticks, 0, RECOIL_TICKS),
    FIELD_LIST("enemies", Rpg, enemies, enemy_count, &ENEMY_RECORD),
    FIELD_LIST("hearts", Rpg, hearts, heart_count, &HEART_RECORD),
};
const Record RPG_STATE_RECORD = RECORD(Rpg, STATE_FIELDS);

void rpg_report_state(const void *state, Given given, Json *json) {
    (void)given;
    const Rpg *world = state;
    json_int(json, "level", world->level);
    json_int(json, "score", world->score);
    json_number(json, "health", world->link.health / 2.0);
    json_int(json, "screen", world->screen);
    json_bool(json, "invincible", world->invincible);
    json_bool(json, "continuous", world->continuous);
}

void rpg_report_entities(const void *state, Given given, Json *json) {
    (void)given;
    const Rpg *world = state;
    report_entity(json, LINK_ID, RPG_KIND_NAMES[KIND_LINK], world->link.position);
    json_number(json, "hp", world->link.health / 2.0);
    json_end(json);
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
         enemy++) {
        report_entity(json, enemy->id, RPG_KIND_NAMES[enemy->kind], enemy->position);
        json_int(json, "hp", enemy->life);
        json_end(json);
    }
    for (const Heart *heart = world->hearts; heart < world->hearts + world->heart_count; heart++) {
        report_entity(json, heart->id, RPG_KIND_NAMES[heart->kind], heart->position);
        json_end(json);
    }
}
