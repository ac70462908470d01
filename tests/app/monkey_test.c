// Random input on every screen, in windows of every shape.

#include "base/rng.h"
#include "support/arcade.h"

#include "support/test.h"

static const int SIZES[][2] = {{640, 380}, {390, 844},  {844, 390},
                               {320, 320}, {1100, 400}, {600, 700}};

static void check_widgets(const Ui *ui) {
    for (const Widget *a = ui->widgets; a < ui->widgets + ui->widget_count; a++) {
        assert_true(a->area.width >= 20 && a->area.height >= 16);
        if (a->in_list)
            continue;
        Rect core = rect_inset(a->area, a->area.height / 4);
        assert_true(rect_contains(ui->screen, rect_point(core, 0, 0)));
        assert_true(rect_contains(ui->screen, rect_point(core, 1, 1)));
        for (const Widget *b = ui->widgets; b < a; b++) {
            Rect shared = rect_intersect(a->area, b->area);
            assert_true(b->in_list || shared.width * shared.height < 1);
        }
    }
}

static PlatformEvent random_event(const Arcade *arcade, Rng *rng) {
    static const int KEYS[] = {KEY_LEFT,  KEY_RIGHT, KEY_UP,  KEY_DOWN,   KEY_DOWN,
                               KEY_ENTER, KEY_SPACE, KEY_TAB, KEY_ESCAPE, KEY_BACKSPACE,
                               KEY_P,     KEY_W,     300};
    const Ui *ui = &arcade->shell->ui;
    PlatformEvent event = {.type =
                               (PlatformEventType)rng_int(rng, PLATFORM_KEY, PLATFORM_PAD_AXIS)};
    event.device = rng_int(rng, 0, 5);
    event.down = rng_chance(rng, 0.6f);
    event.value = rng_between(rng, -1, 1);
    Rect target = ui->widget_count > 0 && rng_chance(rng, 0.8f)
                      ? ui->widgets[rng_int(rng, 0, ui->widget_count - 1)].area
                      : ui->screen;
    float across = rng_between(rng, 0, 1);
    event.position =
        vec2_scale(rect_point(target, across, rng_between(rng, 0, 1)), arcade->shell->unit);
    if (event.type == PLATFORM_KEY)
        event.code = KEYS[rng_int(rng, 0, COUNT_OF(KEYS) - 1)];
    else if (event.type == PLATFORM_PAD_BUTTON)
        event.code = rng_int(rng, PAD_A, PAD_RIGHT);
    else
        event.code = event.type == PLATFORM_TEXT ? rng_int(rng, 0, 300) : rng_int(rng, 0, 5);
    return event;
}

// Wherever the monkey has got to, the keyboard must find the way back.
static void go_home(Arcade *arcade) {
    for (int i = 0; i < 12 && strcmp(arcade_layer(arcade), "launcher") != 0; i++) {
        arcade_wait(arcade, 0.5);
        if (arcade_widget(arcade, "Back to the arcade"))
            arcade_choose(arcade, DEVICE_KEYBOARD, "Back to the arcade");
        else
            arcade_key(arcade, KEY_ESCAPE);
    }
    assert_string_equal(arcade_layer(arcade), "launcher");
}

// It would call whatever address it happened to type.
static void keep_off_the_network(void *app, double now) {
    (void)now;
    coop_close_menu(((App *)app)->coop);
}

TEST(no_input_crashes_misplaces_a_widget_or_traps_the_player) {
    for (int round = 0; round < sweep(COUNT_OF(SIZES), 60); round++) {
        Rng rng = rng_seeded((uint64_t)round, RNG_BOT);
        const int *size = SIZES[round % COUNT_OF(SIZES)];
        Arcade *arcade = arcade_open((ArcadeDesc){
            .width = size[0], .height = size[1], .game = GAMES[round % GAME_COUNT].rules->name});
        arcade->beside = keep_off_the_network;
        arcade->context = &arcade->app;
        for (int step = 0; step < 400; step++) {
            PlatformEvent event = random_event(arcade, &rng);
            arcade_send(arcade, event);
            event.down = false;
            if (rng_chance(&rng, 0.7f) && event.type != PLATFORM_PAD)
                arcade_send(arcade, event);
            if (step % 100 == 99 && play_is_running(&arcade->app.play) && !arcade->app.paused)
                arcade_wait_for_game_over(arcade);
            arcade_frame(arcade, (double)rng_between(&rng, 0.001f, 0.2f));
            check_widgets(&arcade->shell->ui);
        }
        arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_LOST});
        arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_GAINED});
        arcade_settle(arcade);
        go_home(arcade);
        arcade_close(arcade);
    }
}

RUN_TESTS(CASE(no_input_crashes_misplaces_a_widget_or_traps_the_player))
