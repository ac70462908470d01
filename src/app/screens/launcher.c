#include "app/screens/launcher.h"

#include "base/assets.h"
#include "ui/widgets.h"

// A card comes alive only once the focus has rested on it, so that passing over it costs nothing.
static const double LIVE_DELAY = 0.25;

// The first seconds of a run are empty.
enum { HEAD_START = 6 * TICKS_PER_SECOND };

static const Vec2 SCREEN_SHAPE = {16, 9};
static const float PLATE_HEIGHT = 34;
static const float BEZEL = 6;
static const float CARD_GAP = 16;
static const float NARROWEST_WITH_SCORE = 220;

void launcher_open(Launcher *launcher, Shell *shell, const Game *first) {
    *launcher = (Launcher){shell, .focused = first, .described = first};
    launcher->hall = gfx_load_texture(shell->gfx, asset("app", "hall.jpg"), TEXTURE_PAINTING);
    launcher->atlas = atlas_load_masked(&launcher->arena, shell->gfx, "app", "sprites");
    for (int i = 0; i < GAME_COUNT; i++)
        launcher->stills[i] =
            gfx_load_texture(shell->gfx, asset(GAMES[i].rules->name, "card.jpg"), TEXTURE_PAINTING);
    speaker_play_music(shell->speaker, shell->ui.sounds, "lobby");
}

void launcher_close(Launcher *launcher) {
    if (!launcher->shell)
        return;
    Gfx *gfx = launcher->shell->gfx;
    stage_close(&launcher->stage);
    gfx_unload_texture(gfx, launcher->hall);
    gfx_unload_texture(gfx, launcher->atlas.texture);
    for (int i = 0; i < GAME_COUNT; i++)
        gfx_unload_texture(gfx, launcher->stills[i]);
    arena_release(&launcher->arena);
    *launcher = (Launcher){0};
}

static void tick_live_card(Launcher *launcher) {
    session_tick(&launcher->session, (Command){0});
    stage_tick(&launcher->stage);
}

static void restart_live_card(Launcher *launcher) {
    session_start(&launcher->session, platform_entropy(), launcher->tuning);
    stage_begin(&launcher->stage, session_feed(&launcher->session, 0), PHASE_PLAYING);
    for (int i = 0; i < HEAD_START; i++)
        tick_live_card(launcher);
}

void launcher_advance(Launcher *launcher, double seconds) {
    Stage *stage = &launcher->stage;
    const Game *game = launcher->focused;
    launcher->focused_for += seconds;
    if (!game || launcher->focused_for < LIVE_DELAY)
        return;
    if (stage->game != game) {
        stage_close(stage);
        stage_open(stage, launcher->shell, game, true);
        launcher->session = session_create(&stage->arena, (SessionDesc){game->rules, .bots = true});
        launcher->tuning = tuning_built_in(&stage->arena, game->rules).values;
        restart_live_card(launcher);
    }
    for (int ticks = clock_advance(&stage->clock, seconds, 1); ticks > 0; ticks--) {
        tick_live_card(launcher);
        if (stage->phase != PHASE_PLAYING || !game->view->is_opening(stage->current))
            restart_live_card(launcher);
    }
}

static float card_height(float width) {
    return (width - 2 * BEZEL) * SCREEN_SHAPE.y / SCREEN_SHAPE.x + BEZEL + PLATE_HEIGHT;
}

typedef struct {
    int columns, rows;
    Vec2 card;
} Grid;

// As many columns as make the cards largest.
static Grid grid_for(Vec2 room) {
    Grid best = {.columns = 1};
    for (int columns = 1; columns <= GAME_COUNT; columns++) {
        int rows = (GAME_COUNT + columns - 1) / columns;
        float across = (room.x + CARD_GAP) / (float)columns - CARD_GAP;
        float down = (room.y + CARD_GAP) / (float)rows - CARD_GAP;
        float fitting = (down - BEZEL - PLATE_HEIGHT) * SCREEN_SHAPE.x / SCREEN_SHAPE.y + 2 * BEZEL;
        float width = min_float(across, fitting);
        if (width > best.card.x)
            best = (Grid){columns, rows, {width, card_height(width)}};
    }
    return best;
}

static void draw_plate(Launcher *launcher, const Game *game, Rect plate, bool focused) {
    Shell *shell = launcher->shell;
    const Cabinet *cabinet = shell_cabinet(shell, game);
    plate = rect_inset(plate, 2);
    int frames = atlas_frame_count(&launcher->atlas, "coin");
    int frame = focused ? (int)fmod(shell->ui.now * 12, frames) : 0;
    sprite_draw(shell->gfx, atlas_find(&launcher->atlas, "coin") + frame,
                rect_centre(rect_cut_left(&plate, plate.height)), 0.8f, 0, WHITE);
    rect_cut_left(&plate, 4);
    rect_cut_right(&plate, 4);
    if (cabinet->scores.count > 0 && plate.width > NARROWEST_WITH_SCORE)
        ui_label(
            &shell->ui, rect_cut_right(&plate, min_float(plate.width * 0.33f, 110)),
            phrase_number(shell->words, "launcher.best", cabinet->scores.entries[0].score).text,
            ALIGN_RIGHT, ARCADE_SKIN.gold);
    rect_cut_right(&plate, ROW_GAP);
    ui_label(&shell->ui, plate, word(cabinet->words, "game.title"), 0,
             focused ? WHITE : ARCADE_SKIN.text);
}

static WidgetState card(Launcher *launcher, const Game *game, Rect area) {
    Shell *shell = launcher->shell;
    Ui *ui = &shell->ui;
    if (game == launcher->described)
        ui_prefer_next(ui);
    WidgetState state = ui_widget(ui, area, word(shell_cabinet(shell, game)->words, "game.title"));
    ui_frame(ui, area, state);

    Rect screen = {area.x + BEZEL, area.y + BEZEL, area.width - 2 * BEZEL, area.height - BEZEL};
    draw_plate(launcher, game, rect_cut_bottom(&screen, PLATE_HEIGHT), state.focused);
    if (game == launcher->focused && game == launcher->stage.game) {
        launcher->stage.area = screen;
        stage_draw(&launcher->stage);
    } else {
        gfx_painting(shell->gfx, launcher->stills[game_index(game)], screen, (Rect){0, 0, 1, 1},
                     colour_fade(WHITE, state.focused ? 1 : 0.8f));
    }
    return state;
}

static Launch draw_cards(Launcher *launcher, Rect room) {
    Grid grid = grid_for(rect_size(room));
    Vec2 step = vec2_add(grid.card, vec2(CARD_GAP, CARD_GAP));
    const Game *focused = NULL;
    Launch launch = LAUNCH_NOTHING;
    for (int i = 0; i < GAME_COUNT; i++) {
        int row = i / grid.columns;
        int in_row = min_int(grid.columns, GAME_COUNT - row * grid.columns);
        Vec2 offset = vec2(((float)(i % grid.columns) - (float)(in_row - 1) / 2) * step.x,
                           ((float)row - (float)(grid.rows - 1) / 2) * step.y);
        WidgetState state =
            card(launcher, &GAMES[i], rect_around(vec2_add(rect_centre(room), offset), grid.card));
        focused = state.focused ? &GAMES[i] : focused;
        launch = state.chosen ? LAUNCH_GAME : launch;
    }
    if (ui_is_on_top(&launcher->shell->ui) && focused != launcher->focused) {
        launcher->focused = focused;
        launcher->described = focused ? focused : launcher->described;
        launcher->focused_for = 0;
    }
    return launch;
}

static Launch draw_buttons(Shell *shell, Rect row) {
    static const struct {
        const char *label;
        Launch launch;
    } BUTTONS[] = {
        {"replays.title", LAUNCH_REPLAYS},
        {"options.title", LAUNCH_OPTIONS},
        {"launcher.quit", LAUNCH_QUIT},
    };
    int count = COUNT_OF(BUTTONS) - !platform_can_quit();
    row = rect_around(rect_centre(row), vec2(min_float(row.width, 130 * (float)count), row.height));
    Launch launch = LAUNCH_NOTHING;
    for (int i = 0; i < count; i++) {
        if (ui_button(&shell->ui, rect_column(row, i, count, ROW_GAP),
                      word(shell->words, BUTTONS[i].label)))
            launch = BUTTONS[i].launch;
    }
    return launch;
}

static void draw_captions(Launcher *launcher, Rect area) {
    static const char *const PROMPTS[DEVICE_COUNT] = {"keyboard", "mouse", "pad", "touch"};
    Shell *shell = launcher->shell;
    const char *prompt = word_in(shell->words, "launcher", PROMPTS[shell->input.last_device]);
    ui_label(&shell->ui, rect_cut_bottom(&area, 18), launcher->focused ? prompt : "", ALIGN_CENTRE,
             ARCADE_SKIN.gold);
    ui_note(&shell->ui, &area,
            word(shell_cabinet(shell, launcher->described)->words, "game.blurb"));
}

Launch launcher_draw(Launcher *launcher) {
    Shell *shell = launcher->shell;
    Rect room = shell_place_controls(shell, NULL);
    gfx_painting(shell->gfx, launcher->hall, rect_cover(room, texture_size(launcher->hall)),
                 (Rect){0, 0, 1, 1}, WHITE);
    bool low = room.height < 450;
    room = rect_inset(room, low ? 8 : 14);

    Rect heading = rect_cut_top(&room, low ? 52 : 92);
    sprite_draw(shell->gfx, atlas_find(&launcher->atlas, "logo"), rect_point(heading, 0.5f, 0.45f),
                min_float(heading.height / 98, heading.width / 410), 0, WHITE);
    Rect buttons = rect_cut_bottom(&room, 36);
    rect_cut_bottom(&room, ROW_GAP);
    Rect captions = rect_cut_bottom(&room, ui_is_wide(&shell->ui) ? 40 : 58);
    rect_cut_bottom(&room, ROW_GAP);

    ui_layer(&shell->ui, "launcher");
    Launch from_cards = draw_cards(launcher, room);
    Launch from_buttons = draw_buttons(shell, buttons);
    draw_captions(launcher, captions);
    return from_cards != LAUNCH_NOTHING ? from_cards : from_buttons;
}
