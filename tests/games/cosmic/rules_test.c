#include "games/cosmic/rules/step.h"
#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

static const Command NOTHING = {{0}};
static const Command FIRE = {.actions[ACTION_FIRE] = ACTION_FULL};

static Cosmic world;
static CosmicTuning tuning;
static Events events; // gathered since they were last cleared

static void start_usual(uint64_t seed) {
    tuning = *(CosmicTuning *)tuning_built_in(scratch_arena(), &COSMIC_RULES).values;
    world = (Cosmic){0};
    events.count = 0;
    COSMIC_RULES.start(&world, (Given){&tuning, NULL}, seed);
}

// Nothing arrives but what the test puts there.
static void start_empty(void) {
    start_usual(1);
    tuning.enemies.spawn = tuning.asteroid.spawn = (SpawnTuning){0, 0};
    world.pickup_wait = 100000;
}

static void run(int ticks, Command command) {
    for (int i = 0; i < ticks; i++)
        COSMIC_RULES.tick(&world, (Given){&tuning, NULL}, &command, &events);
}

static int count_events(EventType type, Kind kind) {
    int count = 0;
    for (int i = 0; i < events.count; i++)
        count += events.items[i].type == type && events.items[i].kind == (int)kind;
    return count;
}

static Event last_event(EventType type) {
    int i = events.count - 1;
    while (i > 0 && events.items[i].type != type)
        i--;
    assert_int_equal(events.items[i].type, type);
    return events.items[i];
}

// The rules' own next arrival of this kind, put still and unarmed at an offset from the player.
static Body *place(Kind kind, Vec2 offset) {
    Cosmic other = {.rng = world.rng, .next_id = 2};
    CosmicTuning eager = tuning;
    eager.enemies.spawn.chance = eager.asteroid.spawn.chance = 100;
    GroupIndex group = kind >= KIND_HEALTH ? GROUP_PICKUPS : GROUP_OBSTACLES;
    for (;;) {
        other.groups[group].count = other.pickup_wait = 0;
        cosmic_spawn_arrivals(&(Step){&other, &eager, .events = &events});
        for (int i = 0; i < other.groups[group].count; i++) {
            Body body = other.groups[group].bodies[i];
            if (body.kind != kind)
                continue;
            body.position = vec2_add(world.player.position, offset);
            body.velocity = vec2(0, 0);
            body.reload = 100000;
            cosmic_spawn_body(&world, group, body);
            return &world.groups[group].bodies[world.groups[group].count - 1];
        }
    }
}

static void take(Kind pickup) {
    place(pickup, vec2(0, 0));
    run(1, NOTHING);
}

static int ticks_between_shots(void) {
    world.player.cooldown = 0;
    run(1, FIRE);
    int ticks = 0;
    for (events.count = 0; count_events(EVENT_SHOT, KIND_PLAYER) == 0; ticks++)
        run(1, FIRE);
    return ticks;
}

TEST(the_ship_stays_in_the_left_half_and_diagonals_are_no_faster) {
    start_empty();
    Vec2 start = world.player.position;
    run(10, (Command){{[ACTION_RIGHT] = ACTION_FULL}});
    Vec2 middle = world.player.position;
    Command diagonal = {{[ACTION_RIGHT] = ACTION_FULL, [ACTION_DOWN] = ACTION_FULL}};
    run(10, diagonal);
    assert_near(vec2_distance(middle, world.player.position), vec2_distance(start, middle), 0.01);
    run(300, diagonal);
    assert_near(world.player.position.x + COSMIC_HULL.half.x, FIELD_WIDTH / 2.0, 0);
    assert_near(world.player.position.y + COSMIC_HULL.half.y, FIELD_HEIGHT, 0);
    run(300, (Command){{[ACTION_LEFT] = ACTION_FULL, [ACTION_UP] = ACTION_FULL}});
    assert_near(vec2_distance(world.player.position, COSMIC_HULL.half), 0, 0);
}

TEST(each_gun_has_its_cooldown) {
    start_empty();
    assert_int_equal(ticks_between_shots(), 18);
    take(KIND_RAPID_FIRE);
    assert_int_equal(ticks_between_shots(), 6);
    take(KIND_SHOTGUN);
    assert_int_equal(ticks_between_shots(), 12);
    world.player.boosts[BOOST_RAPID_FIRE] = 0;
    assert_int_equal(ticks_between_shots(), 30);
}

TEST(the_shotgun_fires_straight_up_and_down) {
    start_empty();
    take(KIND_SHOTGUN);
    take(KIND_EXTRA_DAMAGE);
    run(1, FIRE);
    const Group *shots = &world.groups[GROUP_PLAYER_SHOTS];
    assert_int_equal(last_event(EVENT_SHOT).amount, 3);
    assert_int_equal(shots->count, 3);
    assert_true(shots->bodies[0].velocity.y < -1 && shots->bodies[1].velocity.y == 0);
    assert_near(shots->bodies[2].velocity.y, -shots->bodies[0].velocity.y, 1e-4);
    assert_int_equal(shots->bodies[2].damage, 50);
}

TEST(ships_take_their_hits_and_give_their_points) {
    const struct {
        Kind kind;
        bool extra_damage;
        int hits, points, size;
    } cases[] = {{KIND_SMALL_SHIP, false, 2, 20, 20},
                 {KIND_SMALL_SHIP, true, 1, 20, 20},
                 {KIND_LARGE_SHIP, false, 4, 50, 40},
                 {KIND_LARGE_SHIP, true, 2, 50, 40}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_empty();
        world.player.boosts[BOOST_EXTRA_DAMAGE] = cases[i].extra_damage ? 600 : 0;
        place(cases[i].kind, vec2(200, 0));
        run(120, FIRE);
        assert_int_equal(count_events(EVENT_HIT, cases[i].kind), cases[i].hits);
        assert_int_equal(last_event(EVENT_HIT).amount, cases[i].extra_damage ? 50 : 25);
        assert_int_equal(last_event(EVENT_KILL).amount, cases[i].points);
        assert_int_equal(world.score, 20 + cases[i].points);
        assert_near(COSMIC_SHAPES[cases[i].kind].half.y * 2, cases[i].size, 0);
    }
}

TEST(timed_power_ups_last_ten_seconds_and_restart) {
    start_empty();
    take(KIND_RAPID_FIRE);
    assert_int_equal(world.player.boosts[BOOST_RAPID_FIRE], 600);
    run(400, NOTHING);
    take(KIND_RAPID_FIRE);
    run(599, NOTHING);
    assert_int_equal(world.player.boosts[BOOST_RAPID_FIRE], 1);
    assert_int_equal(count_events(EVENT_EXPIRE, KIND_RAPID_FIRE), 0);
    run(1, NOTHING);
    assert_int_equal(count_events(EVENT_EXPIRE, KIND_RAPID_FIRE), 1);
}

TEST(health_gives_thirty_up_to_a_hundred) {
    start_empty();
    assert_int_equal(world.player.health, 100);
    world.player.health = 55;
    take(KIND_HEALTH);
    assert_int_equal(world.player.health, 85);
    take(KIND_HEALTH);
    assert_int_equal(world.player.health, 100);
}

TEST(both_ships_shoot_leftwards_for_ten) {
    for (Kind kind = KIND_SMALL_SHIP; kind <= KIND_LARGE_SHIP; kind++) {
        start_empty();
        place(kind, vec2(200, kind == KIND_LARGE_SHIP ? POD_OFFSET : 0))->reload = 1;
        run(60, NOTHING);
        assert_int_equal(last_event(EVENT_SHOT).by, kind);
        assert_int_equal(last_event(EVENT_HIT).by, KIND_ENEMY_SHOT);
        assert_int_equal(world.player.health, 90);
    }
}

TEST(ramming_costs_twenty_and_earns_nothing) {
    start_empty();
    place(KIND_LARGE_SHIP, vec2(10, 0));
    run(5, NOTHING);
    assert_int_equal(world.player.health, 80);
    assert_int_equal(last_event(EVENT_KILL).amount, 0);
    assert_int_equal(world.groups[GROUP_OBSTACLES].count, 0);
    assert_int_equal(world.score, 0);
}

TEST(an_asteroid_stops_shots_and_hurts_once) {
    start_empty();
    place(KIND_SMALL_SHIP, vec2(130, 0));
    Body *asteroid = place(KIND_ASTEROID, vec2(100, 0));
    run(200, FIRE);
    assert_true(count_events(EVENT_BLOCK, KIND_ASTEROID) > 10);
    assert_int_equal(count_events(EVENT_HIT, KIND_SMALL_SHIP), 0);
    asteroid->position = world.player.position;
    run(200, NOTHING);
    assert_int_equal(world.player.health, 80);
    assert_int_equal(world.groups[GROUP_OBSTACLES].count, 2);
}

TEST(nothing_tunnels_at_any_pace) {
    start_empty();
    world.pace = 500;
    place(KIND_ASTEROID, vec2(600, 0))->velocity = vec2(-2, 0);
    run(1, NOTHING);
    assert_int_equal(world.player.health, 80);
}

TEST(leaving_the_field_is_no_event) {
    start_empty();
    place(KIND_SMALL_SHIP, vec2(0, 100))->velocity = vec2(-5, 0);
    run(60, NOTHING);
    assert_int_equal(world.groups[GROUP_OBSTACLES].count + events.count, 0);
}

TEST(health_taken_on_the_fatal_tick_saves_the_ship) {
    start_empty();
    world.player.health = 10;
    place(KIND_ASTEROID, vec2(0, 0));
    take(KIND_HEALTH);
    assert_int_equal(world.player.health, 20);
}

TEST(the_end_is_announced_once_with_the_final_score) {
    start_empty();
    run(600, NOTHING);
    assert_int_equal(world.score, 100);
    world.player.health = 5;
    place(KIND_ASTEROID, vec2(0, 0));
    place(KIND_ASTEROID, vec2(0, 0));
    run(1, NOTHING);
    assert_int_equal(COSMIC_RULES.result(&world).outcome, OUTCOME_LOST);
    assert_int_equal(world.player.health, 0);
    assert_int_equal(count_events(EVENT_HIT, KIND_PLAYER), 1);
    assert_int_equal(last_event(EVENT_SAY).amount, 100);
}

// Counts one tick's arrivals by kind, and clears them away.
static void count_arrivals(int counts[KIND_COUNT]) {
    events.count = 0;
    run(1, NOTHING);
    for (Group *group = world.groups; group < world.groups + GROUP_COUNT; group++) {
        for (; group->count > 0; group->count--) {
            assert_true(group->bodies[group->count - 1].position.x > FIELD_WIDTH);
            counts[group->bodies[group->count - 1].kind]++;
        }
    }
}

static int pickups_in(const int counts[KIND_COUNT]) {
    return counts[KIND_HEALTH] + counts[KIND_RAPID_FIRE] + counts[KIND_EXTRA_DAMAGE] +
           counts[KIND_SHOTGUN];
}

TEST(a_power_up_arrives_every_one_to_two_seconds) {
    start_usual(3);
    int counts[KIND_COUNT] = {0};
    for (int round = 0; round < 400; round++) {
        int gap = 0;
        int before = pickups_in(counts);
        for (; pickups_in(counts) == before; gap++)
            count_arrivals(counts);
        assert_in_range(gap, 60, 120);
    }
    for (Kind kind = KIND_HEALTH; kind <= KIND_SHOTGUN; kind++)
        assert_in_range(counts[kind], 70, 130);
}

TEST(ships_start_at_two_percent_a_tick_and_everything_keeps_rising) {
    int ships[3] = {0};
    int asteroids[3] = {0};
    for (int i = 0; i < 3; i++) {
        start_usual(5);
        int counts[KIND_COUNT] = {0};
        for (int tick = 0; tick < 100000; tick++) {
            world.tick = i * 10 * 60 * TICKS_PER_SECOND;
            count_arrivals(counts);
        }
        ships[i] = counts[KIND_SMALL_SHIP] + counts[KIND_LARGE_SHIP];
        asteroids[i] = counts[KIND_ASTEROID];
    }
    assert_in_range(ships[0], 1850, 2150);
    assert_true(ships[0] < ships[1] && ships[1] < ships[2]);
    assert_true(asteroids[0] < asteroids[1] && asteroids[1] < asteroids[2]);
    float pace = world.pace;
    run(1, NOTHING);
    assert_true(pace > 2 && world.pace > pace);
}

RUN_TESTS(CASE(the_ship_stays_in_the_left_half_and_diagonals_are_no_faster),
          CASE(each_gun_has_its_cooldown), CASE(the_shotgun_fires_straight_up_and_down),
          CASE(ships_take_their_hits_and_give_their_points),
          CASE(timed_power_ups_last_ten_seconds_and_restart),
          CASE(health_gives_thirty_up_to_a_hundred), CASE(both_ships_shoot_leftwards_for_ten),
          CASE(ramming_costs_twenty_and_earns_nothing),
          CASE(an_asteroid_stops_shots_and_hurts_once), CASE(nothing_tunnels_at_any_pace),
          CASE(leaving_the_field_is_no_event), CASE(health_taken_on_the_fatal_tick_saves_the_ship),
          CASE(the_end_is_announced_once_with_the_final_score),
          CASE(a_power_up_arrives_every_one_to_two_seconds),
          CASE(ships_start_at_two_percent_a_tick_and_everything_keeps_rising))
