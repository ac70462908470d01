// Random input on every screen, in windows of every shape. QUARTERS_SOAK gives the minutes of each
// game's time for the soak, and QUARTERS_SOAK_GAME limits it to one, or to `co-op`.

#include "app/online/screens.h"
#include "base/rng.h"
#include "support/arcade.h"
#include "support/sandbox.h"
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

static Arcade *open_for_monkey(const Game *game, const int *size) {
    return arcade_open(
        (ArcadeDesc){.width = size[0], .height = size[1], .game = game->rules->name});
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
    for (int round = 0; round < sweep(GAME_COUNT, 60); round++) {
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

// The monkey would soon leave by the pause menu, so that is closed for it.
static int play_to_the_end(Arcade *arcade, const Game *game, Rng *rng, int most_ticks) {
    App *app = &arcade->app;
    int ticks = 0;
    while (ticks < most_ticks && is_at_play(arcade, game)) {
        ticks += mash(arcade, game, rng);
        poke(arcade, rng);
        if (!play_is_running(&app->play))
            break;
        app->menu = MENU_NONE;
        app_resume(app);
    }
    return ticks;
}

static void soak(const Game *game, int ticks_wanted) {
    enum { STEPS_A_RUN = 100, LONGEST_ABSENCE = 25, RUNS_TO_A_WHOLE_ONE = 3 };
    // Some games have no end that a monkey could reach.
    const int longest_run = (game->rules->is_contest ? 30 : 10) * 60 * TICKS_PER_SECOND;
    static const int SMALL[] = {400, 320};
    Rng rng = rng_seeded((uint64_t)ticks_wanted, RNG_BOT);
    Arcade *arcade = open_for_monkey(game, SMALL);
    Session guide = session_create(scratch_arena(), (SessionDesc){game->rules, .bots = true});
    session_start(&guide, 1, tuning_built_in(scratch_arena(), game->rules).values);
    int runs = 0;
    int ended = 0;
    for (int ticks = 0; ticks < ticks_wanted; runs++) {
        start_anew(arcade, game, &guide);
        assert_true(is_at_play(arcade, game));
        if (runs % RUNS_TO_A_WHOLE_ONE == 1) {
            ticks +=
                play_to_the_end(arcade, game, &rng, min_int(ticks_wanted - ticks, longest_run));
            ended += arcade->app.play.stage.phase == PHASE_OVER;
        }
        for (int step = 0, absence = 0;
             step < STEPS_A_RUN && absence < LONGEST_ABSENCE && ticks < ticks_wanted; step++) {
            int mashed = mash(arcade, game, &rng);
            ticks += mashed;
            absence = mashed > 0 ? 0 : absence + 1;
            poke(arcade, &rng);
        }
    }
    let_go_and_go_home(arcade);
    print_message("%s: %d runs, %d played to the end, %d frames\n", game->rules->name, runs, ended,
                  arcade->frames_drawn);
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

static void join_sandbox(Arcade *arcade, const char *name) {
    Coop *coop = arcade->app.coop;
    text_copy(coop->password, sizeof coop->password, text_of(SANDBOX_PASSWORD));
    text_copy(coop->name, sizeof coop->name, text_of(name));
    coop->knows_name = *name;
    coop->before_password = SCREEN_GAMES;
    join(coop);
    ARCADE_AWAIT(arcade, coop->screen != SCREEN_CONNECTING);
}

static void host_with_guest(Arcade *arcade) {
    Coop *coop = arcade->app.coop;
    arcade_choose(arcade, DEVICE_MOUSE, "Host a new game");
    arcade_choose(arcade, DEVICE_MOUSE, "Start hosting");
    sandbox_send_guest(udp_port(coop->hosting.udp), coop->hosting.password);
    ARCADE_AWAIT(arcade, host_advert(coop->hosting.host).players == 2);
}

typedef enum { TO_FRONT, TO_GAMES, TO_CHARACTERS, AS_GUEST, AS_HOST, WAY_COUNT } WayIn;

// No monkey would guess a password, so it is taken to each part of the way.
static void lead_in(Arcade *arcade, WayIn way) {
    App *app = &arcade->app;
    app_grant(app, REQUEST_COOP);
    arcade_settle(arcade);
    assert_int_equal(app->coop->screen, SCREEN_FRONT);
    if (way == TO_GAMES)
        go_to(app->coop, SCREEN_GAMES);
    else if (way == AS_HOST)
        host_with_guest(arcade);
    else if (way != TO_FRONT)
        join_sandbox(arcade, way == AS_GUEST ? "Ann" : "");
    assert_int_equal(play_is_shared(&app->play), way >= AS_GUEST);
}

// It finds its way out in a few steps, and is sent back in.
static void return_to_co_op(App *app, Rng *rng) {
    if (app->menu != MENU_NONE || app->paused || !app->play.stage.view ||
        app->play.desc.game != game_for_company() || !rng_chance(rng, 0.3f))
        return;
    app_grant(app, !play_is_shared(&app->play) ? REQUEST_COOP
                   : rng_chance(rng, 0.5f)     ? REQUEST_PLAYERS
                                               : REQUEST_CHAT);
}

// Returns a bit for each screen that it has seen.
static int soak_co_op(int round, int steps) {
    enum { STEPS_TO_A_LOST_LINE = 40 };
    Rng rng = rng_seeded((uint64_t)round, RNG_BOT);
    Arcade *arcade =
        open_for_monkey(game_for_company(), SIZES[(round + GAME_COUNT) % COUNT_OF(SIZES)]);
    App *app = &arcade->app;
    int seen = 0;
    for (WayIn way = 0; way < WAY_COUNT; way++) {
        sandbox_open();
        arcade->beside = sandbox_tick;
        lead_in(arcade, way);
        for (int step = 0; step < steps; step++) {
            if (step == STEPS_TO_A_LOST_LINE) {
                sandbox_close();
                sandbox_open();
            }
            seen |= 1 << app->coop->screen;
            poke(arcade, &rng);
            return_to_co_op(app, &rng);
        }
        let_go_and_go_home(arcade);
        sandbox_close();
        arcade->beside = NULL;
        app->quitting = false;
        arcade_choose(arcade, DEVICE_MOUSE,
                      word(shell_cabinet(arcade->shell, game_for_company())->words, "game.title"));
    }
    arcade_close(arcade);
    return seen;
}

TEST(the_co_op_screens_stand_it_too) {
    const char *minutes = getenv("QUARTERS_SOAK");
    const char *only = getenv("QUARTERS_SOAK_GAME");
    if (only && strcmp(only, "co-op") != 0)
        skip();
    // A long round is about two minutes of frames.
    int rounds = minutes ? (int)strtol(minutes, NULL, 10) / 2 + 1 : sweep(1, 12);
    int seen = 0;
    for (int round = 0; round < rounds; round++)
        seen |= soak_co_op(round, rounds > 1 ? 240 : 30);
    print_message("co-op: %d of %d screens\n", __builtin_popcount((unsigned)seen >> 1),
                  SCREEN_COUNT - 1);
}

RUN_TESTS(CASE(no_input_crashes_misplaces_a_widget_or_traps_the_player),
          CASE(every_game_stands_a_soak_of_random_input), CASE(the_co_op_screens_stand_it_too))
