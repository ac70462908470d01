// An arena for the rules' tests to arrange: open ground, with only what a test puts on it.
#pragma once

#include "games/brawl/rules/brawl.h"
#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

extern const Rules BRAWL_RULES;

enum { STURDY = 10000, SECOND = TICKS_PER_SECOND };

static const Command NOTHING = {{0}};
static const Vec2 MIDDLE = {ISLAND_WIDTH / 2.0f, ISLAND_HEIGHT / 2.0f};

static Brawl world;
static BrawlTuning tuning;
static Island island;
static Events events;               // gathered since they were last cleared
static Command commands[MAX_SEATS]; // which each seat keeps up until a test changes them
static Fighter *const hero = &world.fighters[0];
static Fighter *const foe = &world.fighters[1];

static inline Command holding(int action) {
    Command command = {0};
    command.actions[action] = ACTION_FULL;
    return command;
}

static inline Command steering(Vec2 direction) {
    Command command = {0};
    command_steer(&command, direction);
    return command;
}

// The command is the hero's.
static inline void run(int ticks, Command command) {
    commands[0] = command;
    for (int i = 0; i < ticks && world.stage != STAGE_END; i++)
        BRAWL_RULES.tick(&world, (Given){&tuning, &island}, commands, &events);
}

// Those that have passed when the stage comes.
static inline int ticks_until(MatchStage stage) {
    int ticks = 0;
    for (; world.stage != stage; ticks++) {
        assert_true(ticks < 10 * 60 * SECOND);
        run(1, NOTHING);
    }
    return ticks;
}

static inline Vec2 east(float distance) {
    return vec2(MIDDLE.x + distance, MIDDLE.y);
}

static inline void lay_ground(Ground ground, Rect area) {
    IslandPlan *plan = &island.plan;
    plan->outlines[plan->outline_count++] = (Outline){ground, plan->point_count, 4};
    for (int corner = 0; corner < 4; corner++)
        plan->points[plan->point_count++] =
            rect_point(area, corner == 1 || corner == 2 ? 1 : 0, corner >= 2 ? 1 : 0);
    island_survey(&island);
}

static inline void lay_strip(Ground ground, float from, float to) {
    lay_ground(ground, (Rect){east(from).x, 0, to - from, ISLAND_HEIGHT});
}

static inline void load_tuning(void) {
    tuning = *(BrawlTuning *)tuning_built_in(scratch_arena(), &BRAWL_RULES).values;
}

static inline void load_island(void) {
    load_tuning();
    BRAWL_RULES.load_content(&island, NULL);
}

static inline void clear_ground(void) {
    load_tuning();
    island.plan = (IslandPlan){
        .spots = {
            [SPOT_START] = {START_COUNT, {{1000, 600}, {3600, 600}, {3600, 2400}, {1000, 2400}}},
            [SPOT_YARD] = {1, {MIDDLE}},
            [SPOT_EYE] = {1, {MIDDLE}},
        }};
    lay_ground(GROUND_SEA, (Rect){0, 0, ISLAND_WIDTH, ISLAND_HEIGHT});
}

static inline void open_yard(uint64_t seed) {
    world = (Brawl){0};
    events.count = 0;
    memset(commands, 0, sizeof commands);
    BRAWL_RULES.start(&world, (Given){&tuning, &island}, seed);
}

static inline void begin_fight(uint64_t seed) {
    open_yard(seed);
    ticks_until(STAGE_FIGHT);
    events.count = 0;
}

// All are this champion, and sturdy. The hero is in the middle and faces east; the rest are far
// off, and so is the storm.
static inline void face_as(Kind champion) {
    tuning.storm.wait = 3600;
    begin_fight(1);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        world.players[seat].champion = champion;
        world.fighters[seat].health = STURDY;
    }
    hero->position = MIDDLE;
    hero->aim = 0;
    foe->aim = PI;
}

static inline void start_open(Kind champion) {
    clear_ground();
    face_as(champion);
}

static inline int harm_to(const Fighter *fighter) {
    return STURDY - fighter->health;
}

static inline int full_charge(void) {
    return ticks_from_seconds(tuning.attack.charge_time);
}

// Waits for the last throw's cooldown, and charges for so many ticks: 0 is a tap.
static inline void attack(int charge) {
    run(hero->cooldown, NOTHING);
    run(charge + 1, holding(ACTION_FIRE));
    run(1, NOTHING);
}

// Until nothing is in the air.
static inline void settle(Command command) {
    for (bool is_moving = true; is_moving;) {
        run(1, command);
        is_moving = hero->is_dashing;
        for (int i = 0; i < world.shot_count; i++)
            is_moving |= world.shots[i].state != SHOT_LYING;
    }
}

// Fills the seat's meter, and presses for one tick.
static inline void use(int seat, Ability ability) {
    Command before = commands[seat];
    world.fighters[seat].meters[ability] = tuning.meters.needs[ability];
    commands[seat].actions[ACTION_SPECIAL + ability] = ACTION_FULL;
    run(1, commands[0]);
    commands[seat] = before;
}

static inline void put_shot(Shot shot) {
    shot.id = world.next_id++;
    world.shots[world.shot_count++] = shot;
}

static inline const Fighter *sight_of(int viewer, int seat) {
    static Brawl sight;
    BRAWL_RULES.observe(&world, (Given){&tuning, &island}, viewer, &sight);
    return &sight.fighters[seat];
}

static inline int count_events(EventType type) {
    int count = 0;
    for (int i = 0; i < events.count; i++)
        count += events.items[i].type == type;
    return count;
}

static inline Event last_event(EventType type) {
    assert_true(count_events(type) > 0);
    int last = events.count - 1;
    while (last > 0 && events.items[last].type != type)
        last--;
    return events.items[last];
}

#define assert_at(position, expected, tolerance) \
    assert_near(vec2_distance(position, expected), 0, tolerance)
