// What the dungeon does to eyes and ears.

#include "games/dungeon/view/view.h"
#include "support/arcade.h"
#include "support/dungeon.h"
#include "support/scratch.h"

#include "support/test.h"

enum { WIDTH = 320, HEIGHT = 200 };

static Arcade *open_in_cellars(void) {
    Session session = session_create(scratch_arena(), (SessionDesc){&DUNGEON_RULES, .bots = true});
    const Sight *sight = session.observation;
    session_start(&session, 1, tuning_built_in(scratch_arena(), &DUNGEON_RULES).values);
    do
        session_tick(&session, NOTHING);
    while (sight->floor_count == 0);
    Save save;
    save_open(&save, save_make(scratch_arena(), session.runner, "", 0), "cellars", &(Error){0});
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "dungeon", .width = WIDTH, .height = HEIGHT});
    assert_true(play_load(&arcade->app.play, &save));
    arcade_wait(arcade, 5);
    return arcade;
}

static double brightness(Arcade *arcade) {
    arcade_frame(arcade, 0);
    const uint8_t *pixels = arcade_pixels(arcade);
    double sum = 0;
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++)
        sum += pixels[i];
    return sum / (3 * WIDTH * HEIGHT);
}

// How often the picture jumps in brightness, over two seconds of this landing close by as fast as
// the Lich's storm does.
static int count_flashes(Arcade *arcade, int by, float flashes) {
    enum { GAP = 9 };
    static Events events;
    Play *play = &arcade->app.play;
    play->stage.feed.events = &events;
    events.count = 0;
    arcade->shell->settings.comfort = (Comfort){0, flashes};
    arcade_wait(arcade, 1);
    int count = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        double before = tick % GAP == 0 ? brightness(arcade) : 0;
        const Body *body = &((const Sight *)arcade_observation(arcade))->heroes->body;
        Vec2 ahead = vec2_advance(body->position, vec2_from_angle(body->yaw), 2);
        session_tick(&play->session, NOTHING);
        events.items[0] = (Event){EVENT_BLOCK, .kind = KIND_WALL, .by = by, .position = ahead,
                                  .height = body->z + 1};
        events.count = tick % GAP == 0;
        stage_tick(&play->stage);
        count += tick % GAP == 0 && brightness(arcade) > before + 4;
    }
    return count;
}

TEST(lightning_and_embers_flash_at_most_three_times_a_second_and_at_zero_not_at_all) {
    static const int CAUSES[] = {KIND_MISSILE + MISSILE_THUNDER, KIND_LIGHTNING, KIND_EMBER};
    Arcade *arcade = open_in_cellars();
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        assert_in_range(count_flashes(arcade, CAUSES[i], 1), 3, 6);
        assert_int_equal(count_flashes(arcade, CAUSES[i], 0), 0);
    }
    arcade_close(arcade);
}

TEST(a_software_renderer_gets_the_low_preset_unasked) {
    Arcade *arcade = arcade_open((ArcadeDesc){.width = WIDTH, .height = HEIGHT});
    bool is_software = strstr(platform_renderer(), "llvmpipe");
    Quality quality = shell_lens(arcade->shell).quality;
    arcade_close(arcade);
    if (!is_software)
        skip();
    assert_int_equal(quality, QUALITY_LOW);
}

static Playing heard(float east, float north) {
    return heard_from(world_locale(), world_hero(0), vec3(vec2(east, -north), 1));
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance_and_behind_a_wall) {
    world_on(HALL "solid -3,5 3,6");
    assert_true(heard(8, 0).pan > 0.7f && heard(-8, 0).pan < -0.7f);
    assert_near(heard(0, 8).pan, 0, 0.01);
    assert_true(heard(0, 16).decibels < heard(0, 8).decibels - 3);
    assert_true(heard(0, -8).decibels < heard(0, 8).decibels - 3);
    world_put(0, vec2(0, 0), SOUTH);
    assert_true(heard(8, 0).pan < -0.7f);
}

RUN_TESTS(CASE(lightning_and_embers_flash_at_most_three_times_a_second_and_at_zero_not_at_all),
          CASE(a_software_renderer_gets_the_low_preset_unasked),
          CASE(a_sound_comes_from_its_side_and_fades_with_distance_and_behind_a_wall))
