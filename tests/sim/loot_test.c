// The loot module in a world that has no tiles: a slanted wall, a pit, and a low ceiling.

#include "games/lootlab/rules/lab.h"
#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

static const Vec2 WALL_NORMAL = {-0.6f, -0.8f}; // the wall is 2 from the origin

static LootTuning tuning;
static LootPiece pieces[1000];
static LootTally tally;
static int next_id;
static Rng rng;
static Events events;

static float floor_at(Vec2 point) {
    return point.x < -1 ? -3 : 0;
}

static LootTrace trace(const void *owner, Vec2 from, float z, Vec2 heading, float distance) {
    (void)owner;
    Vec2 end = vec2_advance(from, heading, distance);
    if (vec2_dot(end, WALL_NORMAL) < -2)
        return (LootTrace){from, WALL_NORMAL, floor_at(from), .ceiling = 1};
    if (floor_at(end) > z)
        return (LootTrace){from, {-1, 0}, floor_at(from), .ceiling = 1};
    return (LootTrace){end, {0, 0}, floor_at(end), .ceiling = 1};
}

static Vec2 nearest_open(const void *owner, Vec2 point) {
    (void)owner;
    return point;
}

static bool can_see(const void *owner, Vec2 from, Vec2 to) {
    (void)owner, (void)to;
    return vec2_dot(from, WALL_NORMAL) >= -2;
}

static const LootPool POOL = {pieces,   COUNT_OF(pieces), &tally,
                              &next_id, &tuning,          {NULL, trace, nearest_open, can_see}};

static void reset(void) {
    tuning = ((LabTuning *)tuning_built_in(scratch_arena(), &LOOTLAB_RULES).values)->loot;
    tally = (LootTally){0};
    events.count = 0;
    rng = rng_seeded(1, RNG_RULES);
}

static int drop(LootKind kind, int value) {
    return loot_drop(POOL, &rng, (LootDrop){kind, value, .height = 0.5f});
}

static int settle(void) {
    int start = tally.tick;
    while (tally.moving > 0)
        loot_step(POOL);
    return tally.tick - start;
}

TEST(twenty_at_two_make_ten_and_the_last_carries_the_remainder) {
    reset();
    assert_int_equal(drop(LOOT_TREASURE, 20), 10);
    reset();
    assert_int_equal(drop(LOOT_TREASURE, 21), 11);
    assert_int_equal(pieces[9].value, 2);
    assert_int_equal(pieces[10].value, 1);
    assert_int_equal(drop(LOOT_TREASURE, 0), 0);
}

TEST(pieces_rest_on_their_own_floor_under_the_ceiling_and_inside_the_wall) {
    reset();
    tuning.kinds[LOOT_EXP].deviation = 8;
    drop(LOOT_EXP, 500);
    while (tally.moving > 0) {
        loot_step(POOL);
        for (int i = 0; i < tally.count; i++)
            assert_true(pieces[i].z <= 1 && vec2_dot(pieces[i].position, WALL_NORMAL) >= -2);
    }
    int in_pit = 0;
    for (int i = 0; i < tally.count; i++) {
        assert_near(pieces[i].z, floor_at(pieces[i].position), 0);
        in_pit += pieces[i].z < 0;
    }
    assert_in_range(in_pit, 50, 450);
}

TEST(treasure_sprays_wide_and_a_key_drops_fast_and_close) {
    reset();
    drop(LOOT_TREASURE, 400);
    int treasure_ticks = settle();
    float furthest = 0;
    for (int i = 0; i < tally.count; i++)
        furthest = max_float(furthest, vec2_length(pieces[i].position));
    assert_near(furthest, 0.92f * tuning.kinds[LOOT_TREASURE].deviation, 0.25);

    reset();
    assert_int_equal(drop(LOOT_KEY, 1), 1);
    assert_true(settle() < treasure_ticks / 3 && vec2_length(pieces[0].position) < 0.5f);
    assert_true(pieces[0].ready_at <= TICKS_PER_SECOND / 6);
}

TEST(more_gravity_falls_faster) {
    reset();
    drop(LOOT_KEY, 1);
    int usual = settle();
    tuning.kinds[LOOT_KEY].gravity /= 4;
    drop(LOOT_KEY, 1);
    assert_in_range(settle(), usual * 3 / 2, usual * 5 / 2);
}

TEST(a_moving_piece_is_credited_on_the_very_tick_that_its_delay_ends) {
    reset();
    Purse purse = {0};
    tuning.collection_radius = 10;
    tuning.kinds[LOOT_TREASURE].pickup_delay = 0.6f;
    drop(LOOT_TREASURE, 20);
    for (int tick = 1; tick <= 36; tick++) {
        assert_int_equal(purse.counts[LOOT_TREASURE], 0);
        loot_step(POOL);
        loot_collect(POOL, vec2(3, 3), &purse, 0, &events); // behind the wall
        assert_int_equal(tally.moving, 10);
        loot_collect(POOL, vec2(0, 0), &purse, 0, &events);
    }
    assert_int_equal(purse.counts[LOOT_TREASURE], 20);
    assert_int_equal(events.count, 10);
}

TEST(health_that_does_not_fit_stays_on_the_floor) {
    reset();
    Purse purse = {.counts[LOOT_HEALTH] = 10, .full_health = 10};
    tuning.collection_radius = 10;
    tuning.kinds[LOOT_HEALTH].value_per_piece = 3;
    drop(LOOT_HEALTH, 3);
    settle();
    loot_collect(POOL, vec2(0, 0), &purse, 0, &events);
    assert_int_equal(events.count, 0);
    purse.counts[LOOT_HEALTH] = 9;
    loot_collect(POOL, vec2(0, 0), &purse, 0, &events);
    assert_int_equal(purse.counts[LOOT_HEALTH], 10);
    assert_int_equal(pieces[0].value, 2);
}

RUN_TESTS(CASE(twenty_at_two_make_ten_and_the_last_carries_the_remainder),
          CASE(pieces_rest_on_their_own_floor_under_the_ceiling_and_inside_the_wall),
          CASE(treasure_sprays_wide_and_a_key_drops_fast_and_close),
          CASE(more_gravity_falls_faster),
          CASE(a_moving_piece_is_credited_on_the_very_tick_that_its_delay_ends),
          CASE(health_that_does_not_fit_stays_on_the_floor))
