// Bodies, doors and lifts, and the camera.

#include "support/dungeon.h"

#include "app/settings.h"
#include "base/assets.h"
#include "base/file.h"
#include "games/dungeon/map/wad.h"
#include "games/dungeon/view/camera.h"
#include "support/scratch.h"

#include "support/test.h"

#define PASSAGE "room -1.5,-12 1.5,3 ceiling=8\nstart 0,0\n"

static const Body *hero_body(void) {
    return &world_hero(0)->body;
}

static void walk(float seconds) {
    world_run(ticks_from_seconds(seconds), holding(ACTION_UP));
}

static float headroom(Vec2 point) {
    Terrain terrain = world_locale().terrain;
    Gap gap = terrain_gap(terrain, map_sector_at(terrain.map, point));
    return gap.ceiling - gap.floor;
}

static bool gets_past(const char *key, float height) {
    world_on(PASSAGE "room -1.5,-4 1.5,-3 %s=%f", key, (double)height);
    walk(3);
    return hero_body()->position.y < -4;
}

TEST(a_hero_climbs_a_step_and_fits_under_a_beam_but_no_more) {
    assert_true(gets_past("floor", STEP_HEIGHT));
    assert_false(gets_past("floor", STEP_HEIGHT + 0.05f));
    assert_true(gets_past("ceiling", BODY_HEIGHT));
    assert_false(gets_past("ceiling", BODY_HEIGHT - 0.05f));
}

TEST(a_hero_drops_any_distance_unharmed) {
    world_on(PASSAGE "room -1.5,-12 1.5,-2 floor=-30");
    walk(4);
    assert_near(hero_body()->z, -30, 0);
    assert_int_equal(world_hero(0)->health, world_prowess().health);
}

TEST(a_hero_slides_along_a_slanting_wall_and_is_stopped_by_furniture) {
    world_on("room -2,2 -2,-1 8,-11 8,2\nstart 0,0");
    walk(3);
    assert_true(hero_body()->position.x > 3);
    world_on(PASSAGE "table 0,-3");
    walk(3);
    assert_true(hero_body()->position.y > -3);
}

TEST(walking_is_as_fast_as_tuned_diagonally_too_and_wading_is_slower) {
    Command diagonal = {.actions = {[ACTION_UP] = ACTION_FULL, [ACTION_LEFT] = ACTION_FULL}};
    world_on(HALL);
    world_run(TICKS_PER_SECOND, diagonal);
    float speed = world_tuning()->hero.speed;
    assert_near(vec2_length(hero_body()->velocity) * TICKS_PER_SECOND, speed, 0.01);
    world_on("style ground=water\n" HALL);
    walk(1);
    assert_true(vec2_length(hero_body()->velocity) * TICKS_PER_SECOND < 0.9f * speed);
}

TEST(a_door_bars_the_way_until_it_is_used) {
    world_on(PASSAGE "door -1.5,-3 1.5,-2.6");
    walk(2);
    assert_near(hero_body()->position.y, -2.6f + BODY_RADIUS, 0.03);
    world_press(ACTION_USE);
    walk(2);
    assert_true(hero_body()->position.y < -4);
}

TEST(a_door_never_shuts_on_a_hero_and_shuts_once_it_is_clear) {
    world_on(PASSAGE "door -1.5,-2 1.5,-1.6 wait=1");
    world_press(ACTION_USE);
    world_wait(1);
    world_put(0, vec2(0, -1.3f), NORTH);
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        world_run(1, NOTHING);
        assert_true(headroom(vec2(0, -1.8f)) >= BODY_HEIGHT);
    }
    walk(4);
    assert_near(headroom(vec2(0, -1.8f)), 0, 0);
}

TEST(a_gate_waits_for_a_monster_beneath_it_until_that_is_dead) {
    world_on(PASSAGE "gate -1.5,-9 1.5,-8 name=a\nroom -1,-1 1,1 moves=a\nskeleton 0,-8.5");
    world_wait(3);
    assert_true(headroom(vec2(0, -8.5f)) >= BODY_HEIGHT);
    world_doom(world_monster(0));
    world_wait(1);
    assert_near(headroom(vec2(0, -8.5f)), 0, 0);
}

TEST(a_lift_carries_a_hero_up_and_then_goes_back) {
    world_on(PASSAGE "room -1.5,-12 1.5,-4 floor=3 ceiling=8\nlift -1.5,-4 1.5,-2 to=3 ceiling=8");
    walk(8);
    assert_near(hero_body()->z, 3, 0);
    assert_true(hero_body()->position.y < -5);
    assert_near(terrain_floor(world_locale().terrain, vec2(0, -3)), 0, 0);
}

TEST(a_lift_never_presses_a_hero_against_its_ceiling_or_a_lintel) {
    static const float PLACES[] = {-3, -2.2f};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        world_on(PASSAGE "room -1.5,-2 1.5,-1 ceiling=2.5\nlift -1.5,-4 1.5,-2 to=4");
        world_put(0, vec2(0, PLACES[i]), NORTH);
        world_wait(5);
        assert_near(hero_body()->z + BODY_HEIGHT, 3.98, 0.025);
        assert_true(hero_body()->position.y < -2 - BODY_RADIUS + 0.03f);
    }
}

TEST(a_lift_that_needs_a_key_does_not_move_under_a_hero_without_it) {
    world_on(PASSAGE "lift -1.5,-1 1.5,1 to=1 key=red_key\nitem 0,-8 holds=red_key");
    world_wait(1);
    assert_near(hero_body()->z, 0, 0);
    walk(2);
    world_put(0, vec2(0, 0), NORTH);
    world_wait(1);
    assert_near(hero_body()->z, 1, 0);
}

TEST(the_cellars_have_no_pit_that_a_hero_cannot_leave) {
    world_in_cellars(1);
    const Map *map = world_locale().terrain.map;
    const int ways[] = {-1, 1, -map->grid.columns, map->grid.columns};
    int cell_count = map->grid.columns * map->grid.rows;
    bool *leads_home = ARENA_ARRAY(scratch_arena(), bool, cell_count);
    int *queue = ARENA_ARRAY(scratch_arena(), int, cell_count + 1);
    queue[0] = map_cell_at(map, hero_body()->position);
    for (int next = 0, count = 1; next < count; next++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            int cell = queue[next] + ways[way];
            if (!leads_home[cell] &&
                map_could_step(map, &map->cells[cell], &map->cells[queue[next]])) {
                leads_home[cell] = true;
                queue[count++] = cell;
            }
        }
    }
    for (int cell = 0; cell < cell_count; cell++)
        assert_true(leads_home[cell] || !map->cells[cell].reachable);
}

static bool is_in_the_open(Terrain terrain, Vec3 point) {
    int sector = map_sector_at(terrain.map, point.at);
    return sector != NO_SECTOR && point.z > terrain_gap(terrain, sector).floor &&
           point.z < terrain_gap(terrain, sector).ceiling;
}

// By trying points along the way, and so without the rays that the camera itself relies on.
static bool is_clear(Terrain terrain, Vec3 from, Vec3 to) {
    int samples = 1 + (int)(vec3_distance(from, to) / 0.05f);
    bool clear = true;
    for (int i = 1; i <= samples; i++)
        clear &= is_in_the_open(terrain, vec3_lerp(from, to, (float)i / (float)samples));
    return clear;
}

static void assert_sees_only_the_inside(Terrain terrain, CameraDesc desc) {
    Camera camera = camera_place(terrain, desc);
    // Under a low ceiling the boom starts a little below the eye.
    bool is_inside = is_clear(terrain, desc.eye, camera.position) ||
                     is_clear(terrain, vec3(desc.eye.at, desc.eye.z - 0.02f), camera.position);
    for (int corner = 0; corner < 4; corner++) {
        Vec3 ray = vec3_advance(camera.forward, camera.right,
                                corner % 2 ? camera.spread.x : -camera.spread.x);
        ray = vec3_advance(ray, camera.up, corner < 2 ? camera.spread.y : -camera.spread.y);
        is_inside &= is_in_the_open(terrain, vec3_advance(camera.position, ray, CAMERA_NEAR));
    }
    if (!is_inside)
        print_error("from %g,%g,%g to %g,%g,%g\n", (double)desc.eye.at.x, (double)desc.eye.at.y,
                    (double)desc.eye.z, (double)camera.position.at.x, (double)camera.position.at.y,
                    (double)camera.position.z);
    assert_true(is_inside);
}

static void swing_the_camera(int rounds) {
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < world_floor()->mover_count; i++)
            world_floor()->movers[i].share = clamp(rng_between(&rng, -0.2f, 1.2f), 0, 1);
        Body body = world_random_body(&rng, BODY_RADIUS);
        CameraDesc desc = {vec3(body.position, body.z + EYE_HEIGHT), body.yaw,
                           .field_of_view = WIDEST_VIEW};
        desc.pitch = rng_between(&rng, -STEEPEST_LOOK, STEEPEST_LOOK);
        desc.boom = clamp(rng_between(&rng, -1, 3 * LONGEST_BOOM), 0, LONGEST_BOOM);
        desc.aspect = rng_between(&rng, 0.4f, 3.6f);
        assert_sees_only_the_inside(world_locale().terrain, desc);
    }
}

TEST(the_camera_never_leaves_any_floor_or_looks_through_a_wall) {
    int floors = 0;
    for (const Asset *file = ASSETS; file->name; file++) {
        if (strstr(file->name, "dungeon/") != file->name || !strstr(file->name, ".map"))
            continue;
        world_on_file((MapFile){file->name, "", file->bytes});
        swing_the_camera(sweep(3000, 300000));
        floors++;
    }
    assert_int_equal(floors, 8);
}

TEST(the_first_and_the_third_person_both_show_what_an_arrow_will_hit) {
    world_on(HALL "bat 0,-10");
    world_tuning()->monsters[MONSTER_BAT].sight = 0;
    const Hero *hero = world_hero(0);
    Aim aim = hero_aim(world_locale(), hero);
    for (int is_third = 0; is_third < 2; is_third++) {
        CameraDesc desc = {eye_of(hero), hero->body.yaw,
                           hero->pitch,  (float)is_third * LONGEST_BOOM,
                           90,           16 / 9.0f};
        Camera camera = camera_place(world_locale().terrain, desc);
        assert_near(vec3_distance(camera.position, desc.eye), desc.boom, 0.15);
        assert_near(vec2_angle(camera.forward.at), hero->body.yaw, 0.001);
        assert_near(vec2_distance(camera_share(&camera, aim.point), vec2(0.5f, 0.5f)), 0,
                    is_third ? 0.1 : 0.01);
    }
    world_press(ACTION_SWAP);
    world_press(ACTION_FIRE);
    world_run_until(EVENT_HIT, KIND_MONSTER + MONSTER_BAT, NOTHING);
    assert_ptr_equal(aim.monster, world_monster(0));
}

static void assert_in_the_world(const Body *body) {
    Terrain terrain = world_locale().terrain;
    int sector = map_sector_at(terrain.map, body->position);
    bool is_inside = sector != NO_SECTOR &&
                     body->z >= terrain_gap(terrain, sector).floor - 0.001f &&
                     body->z + BODY_HEIGHT <= terrain_gap(terrain, sector).ceiling + 0.001f;
    if (!is_inside)
        print_error("%s, sector %d, at %g,%g,%g\n", terrain.map->name, sector,
                    (double)body->position.x, (double)body->position.y, (double)body->z);
    assert_true(is_inside);
}

// It sets out from the start, and then from places all over the map.
static void walk_at_random(int outings) {
    Rng rng = rng_seeded((uint64_t)world_locale().terrain.map->tag, RNG_BOT);
    float walked = 0;
    for (int outing = 0; outing < outings; outing++) {
        Command command = holding(ACTION_UP);
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            Vec2 from = hero_body()->position;
            command.actions[ACTION_TURN_LEFT] =
                (uint16_t)(tick % 40 < 6 ? rng_int(&rng, 0, ACTION_FULL) : 0);
            command.actions[ACTION_USE] = tick % 10 == 0;
            world_hero(0)->health = world_prowess().health;
            world_forget();
            world_run(1, command);
            assert_in_the_world(hero_body());
            walked += vec2_distance(from, hero_body()->position);
        }
        world_hero(0)->body = world_random_body(&rng, BODY_RADIUS);
    }
    assert_true(walked > 3);
    for (int i = 0; i < world_floor()->monster_count; i++)
        assert_int_not_equal(
            map_sector_at(world_locale().terrain.map, world_monster(i)->body.position), NO_SECTOR);
}

TEST(a_random_walker_never_leaves_any_of_freedooms_maps) {
    static const char *const PATHS[] = {"/usr/share/games/doom/freedoom1.wad",
                                        "/usr/share/games/doom/freedoom2.wad"};
    int walked = 0;
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Bytes file = {0};
        Error error = {""};
        file_read(PATHS[i], MAP_MAX_SIZE, scratch_arena(), &file, &error);
        assert_string_equal(error.message, "");
        const Wad *wad = wad_open(scratch_arena(), file, PATHS[i], &error);
        for (int k = 0; k < wad_map_count(wad); k++, walked++) {
            world_on_file((MapFile){PATHS[i], wad_map_name(wad, k), file});
            walk_at_random(sweep(1, 60));
        }
    }
    assert_int_equal(walked, 68);
}

RUN_TESTS(CASE(a_hero_climbs_a_step_and_fits_under_a_beam_but_no_more),
          CASE(a_hero_drops_any_distance_unharmed),
          CASE(a_hero_slides_along_a_slanting_wall_and_is_stopped_by_furniture),
          CASE(walking_is_as_fast_as_tuned_diagonally_too_and_wading_is_slower),
          CASE(a_door_bars_the_way_until_it_is_used),
          CASE(a_door_never_shuts_on_a_hero_and_shuts_once_it_is_clear),
          CASE(a_gate_waits_for_a_monster_beneath_it_until_that_is_dead),
          CASE(a_lift_carries_a_hero_up_and_then_goes_back),
          CASE(a_lift_never_presses_a_hero_against_its_ceiling_or_a_lintel),
          CASE(a_lift_that_needs_a_key_does_not_move_under_a_hero_without_it),
          CASE(the_cellars_have_no_pit_that_a_hero_cannot_leave),
          CASE(the_camera_never_leaves_any_floor_or_looks_through_a_wall),
          CASE(the_first_and_the_third_person_both_show_what_an_arrow_will_hit),
          CASE(a_random_walker_never_leaves_any_of_freedooms_maps))
