// The whole program at Fantasy Brawl, for the tests of what people at the screen meet.
#pragma once

#include "games/brawl/view/view.h"
#include "support/virtual_pad.h"

#include "support/test.h"

static inline const Brawl *world_of(const Arcade *arcade) {
    return arcade_observation(arcade);
}

static inline const Fighter *own(const Arcade *arcade, int seat) {
    return &world_of(arcade)[seat].fighters[seat];
}

static inline Split split_of(const Arcade *arcade) {
    Scene scene = stage_scene(&arcade->app.play.stage);
    return panes_split(arcade->app.play.stage.view, &scene);
}

// Without drawing, to be quick.
static inline void run(Arcade *arcade, int ticks) {
    for (PlatformEvent event; platform_poll(&event);)
        arcade_send(arcade, event);
    for (; ticks > 0 && play_is_running(&arcade->app.play); ticks--)
        play_tick(&arcade->app.play);
}

static inline void run_until(Arcade *arcade, MatchStage stage) {
    for (int tick = 0; world_of(arcade)->stage != stage; tick++) {
        assert_true(tick < 40000);
        run(arcade, 1);
    }
}

static inline Arcade *enter_yard(Device device, int width, int height) {
    Arcade *arcade = arcade_open((ArcadeDesc){
        .game = "brawl", .width = width, .height = height, .setting = "brawl.storm.damage=1000"});
    arcade_choose(arcade, device, "Play");
    assert_string_equal(arcade_layer(arcade), "brawl yard");
    return arcade;
}
