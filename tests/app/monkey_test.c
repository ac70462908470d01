// Random input on every screen, in windows of every shape. QUARTERS_SOAK gives the minutes of each
// game's time for the soak, and QUARTERS_SOAK_GAME limits it to one.

#include "base/rng.h"
#include "support/arcade.h"
#include "support/scratch.h"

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

static Arcade *open_for_monkey(const Game *game, const int *size) {
    Arcade *arcade =
        arcade_open((ArcadeDesc){.width = size[0], .height = size[1], .game = game->rules->name});
    arcade->beside = keep_off_the_network;
    arcade->context = &arcade->app;
    return arcade;
}

static void poke(Arcade *arcade, Rng *rng) {
    PlatformEvent event = random_event(arcade, rng);
    arcade_send(arcade, event);
    event.down = false;
    if (rng_chance(rng, 0.7f) && event.type != PLATFORM_PAD)
        arcade_send(arcade, event);
    arcade_frame(arcade, (double)rng_between(rng, 0.001f, 0.2f));
    check_widgets(&arcade->shell->ui);
}

static void let_go_and_go_home(Arcade *arcade) {
    arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_LOST});
    arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_GAINED});
    arcade_settle(arcade);
    go_home(arcade);
}

TEST(no_input_crashes_misplaces_a_widget_or_traps_the_player) {
    if (getenv("QUARTERS_SOAK_GAME"))
        skip();
    for (int round = 0; round < sweep(COUNT_OF(SIZES), 60); round++) {
        Rng rng = rng_seeded((uint64_t)round, RNG_BOT);
        Arcade *arcade =
            open_for_monkey(&GAMES[round % GAME_COUNT], SIZES[round % COUNT_OF(SIZES)]);
        for (int step = 0; step < 400; step++) {
            poke(arcade, &rng);
            if (step % 100 == 99 && play_is_running(&arcade->app.play) && !arcade->app.paused)
                arcade_wait_for_game_over(arcade);
        }
        let_go_and_go_home(arcade);
        arcade_close(arcade);
    }
}

static bool is_at_play(const Arcade *arcade, const Game *game) {
    const App *app = &arcade->app;
    return play_is_running(&app->play) && app->play.desc.game == game && !app->paused &&
           app->menu == MENU_NONE && !viewer_is_open(&app->viewer);
}

// Mashes the game's own keys, with no frames drawn between. Returns the ticks that have passed.
static int mash(Arcade *arcade, const Game *game, Rng *rng) {
    const Bindings *bindings = shell_cabinet(arcade->shell, game)->bindings;
    int ticks = 0;
    for (; ticks < 2 * TICKS_PER_SECOND && is_at_play(arcade, game); ticks++) {
        int row = rng_int(rng, 0, bindings->count - 1);
        Control key = {DEVICE_KEYBOARD, bindings->rows[row].codes[DEVICE_KEYBOARD][0]};
        if (key.code != NO_CONTROL && !bindings_is_pause(bindings, key) && rng_chance(rng, 0.25f))
            arcade_hold(arcade, key, rng_chance(rng, row <= ACTION_FIRE ? 0.5f : 0.1f));
        play_tick(&arcade->app.play);
    }
    return ticks;
}

// A monkey would never get far by itself, so a game with saves starts where the bot has got to.
static void start_anew(Arcade *arcade, const Game *game, Session *guide) {
    App *app = &arcade->app;
    Arena arena = {0};
    let_go_and_go_home(arcade);
    app->quitting = false;
    arcade_choose(arcade, DEVICE_MOUSE,
                  word(shell_cabinet(arcade->shell, game)->words, "game.title"));
    play_start_run(&app->play);
    if (!game->rules->caption)
        return;
    Save save;
    save_open(&save, save_make(&arena, guide->runner, "", 0), "", &(Error){0});
    assert_true(session_is_over(guide) || play_load(&app->play, &save));
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++)
        session_tick(guide, (Command){0});
    arena_release(&arena);
}

static void soak(const Game *game, int ticks_wanted) {
    enum { STEPS_A_RUN = 100, LONGEST_ABSENCE = 25 };
    static const int SMALL[] = {400, 320};
    Rng rng = rng_seeded((uint64_t)ticks_wanted, RNG_BOT);
    Arcade *arcade = open_for_monkey(game, SMALL);
    Session guide = session_create(scratch_arena(), (SessionDesc){game->rules, .bots = true});
    session_start(&guide, 1, tuning_built_in(scratch_arena(), game->rules).values);
    int runs = 0;
    for (int ticks = 0; ticks < ticks_wanted; runs++) {
        start_anew(arcade, game, &guide);
        assert_true(is_at_play(arcade, game));
        for (int step = 0, absence = 0;
             step < STEPS_A_RUN && absence < LONGEST_ABSENCE && ticks < ticks_wanted; step++) {
            int mashed = mash(arcade, game, &rng);
            ticks += mashed;
            absence = mashed > 0 ? 0 : absence + 1;
            poke(arcade, &rng);
        }
    }
    let_go_and_go_home(arcade);
    print_message("%s: %d runs, %d frames\n", game->rules->name, runs, arcade->frames_drawn);
    arcade_close(arcade);
}

TEST(every_game_stands_a_soak_of_random_input) {
    const char *minutes = getenv("QUARTERS_SOAK");
    const char *only = getenv("QUARTERS_SOAK_GAME");
    int seconds = minutes ? 60 * (int)strtol(minutes, NULL, 10) : 20;
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        if (!only || game == game_find(only))
            soak(game, seconds * TICKS_PER_SECOND);
    }
}

RUN_TESTS(CASE(no_input_crashes_misplaces_a_widget_or_traps_the_player),
          CASE(every_game_stands_a_soak_of_random_input))
