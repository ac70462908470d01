// Our drawing beside SDL_Renderer's, on the same OpenGL driver, taking turns.

#include "measure.h"

#include "app/screens/play.h"
#include "base/rng.h"
#include "gfx/atlas.h"
#include "platform/gl.h"

#include <SDL.h>

enum { WIDTH = 1280, HEIGHT = 720, SPRITES = 10000, QUEUE_ROUNDS = 41, FRAMES = 240 };

// Full-screen passes that a frame may cost.
enum { USUAL_PASSES = 4, SPLIT_PASSES = 6 };

// The Loot Lab never ends.
enum { LONGEST_RUN = 10 * 60 * TICKS_PER_SECOND };

typedef struct {
    Shell *shell;
    SDL_Window *window; // ours
    SDL_GLContext context;
    SDL_Renderer *peer;
    SDL_Texture *peer_sprite, *peer_screen;
} Bench;

static SDL_Texture *peer_texture(SDL_Renderer *peer, int width, int height) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_FillRect(surface, NULL, 0x80c06030);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(peer, surface);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(surface);
    return texture;
}

// Reading a pixel waits for all the drawing before it.
static void finish_peer(const Bench *bench) {
    uint32_t pixel;
    SDL_RenderReadPixels(bench->peer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_RGBA32, &pixel, 4);
}

static void begin_ours(const Bench *bench) {
    SDL_GL_MakeCurrent(bench->window, bench->context);
    shell_begin_frame(bench->shell, 0);
}

static void finish_ours(const Bench *bench) {
    uint32_t pixel;
    shell_end_frame(bench->shell);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
}

static void compare_queueing(const Bench *bench, Arena *arena) {
    Gfx *gfx = bench->shell->gfx;
    SDL_GL_MakeCurrent(bench->window, bench->context);
    Atlas atlas = atlas_load_masked(arena, gfx, "cosmic", "sprites");
    const Sprite *sprite = atlas_find(&atlas, "shard");
    Vec2 *places = ARENA_ARRAY(arena, Vec2, SPRITES);
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    for (int i = 0; i < SPRITES; i++) {
        places[i].x = rng_between(&rng, 0, 960);
        places[i].y = rng_between(&rng, 0, 540);
    }

    Samples ours = {0};
    Samples peers = {0};
    for (int round = 0; round < QUEUE_ROUNDS; round++) {
        begin_ours(bench);
        double start = thread_cpu_time();
        for (int i = 0; i < SPRITES; i++)
            sprite_draw(gfx, sprite, places[i], 1, (float)i, WHITE);
        samples_add(&ours, thread_cpu_time() - start);
        finish_ours(bench);

        SDL_RenderClear(bench->peer);
        start = thread_cpu_time();
        for (int i = 0; i < SPRITES; i++)
            SDL_RenderCopyExF(bench->peer, bench->peer_sprite, NULL,
                              &(SDL_FRect){places[i].x, places[i].y, 16, 16}, i, NULL,
                              SDL_FLIP_NONE);
        samples_add(&peers, thread_cpu_time() - start);
        finish_peer(bench);
    }
    double share = samples_median(&ours) / samples_median(&peers);
    print_figure("queueing 10,000 rotated sprites", samples_median(&ours), "ms");
    print_figure("  SDL_Renderer", samples_median(&peers), "ms");
    print_verdict("  our share of its time", share, "at most 0.2", share <= 0.2);
}

// The stretch of the bot's run in which the most happens.
static int busiest_tick(const Game *game, const void *tuning, Arena *arena) {
    Session session = session_create(arena, (SessionDesc){game->rules, .bots = true});
    int best_start = 0;
    int most = 0;
    session_start(&session, 1, tuning);
    for (int start = 0; start < LONGEST_RUN && !session_is_over(&session); start += FRAMES) {
        int events = 0;
        for (int i = 0; i < FRAMES; i++) {
            session_tick(&session, (Command){0});
            events += runner_events(session.runner)->count;
        }
        if (events > most && !session_is_over(&session)) {
            most = events;
            best_start = start;
        }
    }
    return best_start;
}

// The end of a contest's longest round, when the storm fills most of every view.
static int stormiest_tick(const Game *game, const void *tuning, Arena *arena) {
    Session session = session_create(arena, (SessionDesc){game->rules, .bots = true});
    const Events *events = runner_events(session.runner);
    int began = 0;
    int longest = 0;
    int end = 0;
    session_start(&session, 1, tuning);
    for (int tick = 0; !session_is_over(&session); tick++) {
        session_tick(&session, (Command){0});
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            began = event->type == EVENT_LEVEL ? tick : began;
            if (event->type == EVENT_ROUND_END && tick - began > longest) {
                longest = tick - began;
                end = tick;
            }
        }
    }
    return end - FRAMES;
}

static void compare_frames(const Bench *bench, const Game *game, const Tuner *tuner,
                           const char *mood, int first_tick) {
    Arena arena = {0};
    SDL_GL_MakeCurrent(bench->window, bench->context);
    Play *play = ARENA_NEW(&arena, Play);
    play_open(play, bench->shell, (PlayDesc){game, tuner, .bots = true, .seeded = true, .seed = 1});
    play_start_run(play);
    for (int tick = first_tick; tick > 0; tick--)
        play_tick(play);

    int passes = game->rules->is_contest ? SPLIT_PASSES : USUAL_PASSES;
    Samples ours = {0};
    Samples peers = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = process_cpu_time();
        begin_ours(bench);
        play_tick(play);
        play_draw(play, true);
        finish_ours(bench);
        samples_add(&ours, process_cpu_time() - start);

        start = process_cpu_time();
        SDL_RenderClear(bench->peer);
        for (int pass = 0; pass < passes; pass++)
            SDL_RenderCopy(bench->peer, bench->peer_screen, NULL, NULL);
        finish_peer(bench);
        samples_add(&peers, process_cpu_time() - start);
    }
    SDL_GL_MakeCurrent(bench->window, bench->context);
    play_close(play);
    arena_release(&arena);

    char what[64];
    snprintf(what, sizeof what, "a %s 1280x720 frame of %s", mood, game->rules->name);
    double share = samples_median(&ours) / samples_median(&peers);
    print_figure(what, samples_median(&ours), "ms CPU");
    print_figure("  its 95th percentile", ours.values[FRAMES * 95 / 100], "ms CPU");
    snprintf(what, sizeof what, "  %d blended full-screen passes by SDL_Renderer", passes);
    print_figure(what, samples_median(&peers), "ms CPU");
    print_verdict("  our share of their time", share, "at most 1", share <= 1);
}

int main(void) {
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    Error error;
    Override four_ways = {.text = "brawl.bots.watched=4"};
    Tuner tuner = {.overrides = &four_ways, .override_count = 1};
    Bench bench = {.shell = shell_open((WindowDesc){WIDTH, HEIGHT, true}, &error)};
    if (!bench.shell || tuner_load(&tuner, &error) != TUNER_LOADED) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("%s\n\n", glGetString(GL_RENDERER));
    bench.window = SDL_GL_GetCurrentWindow();
    bench.context = SDL_GL_GetCurrentContext();

    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengles2");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    bench.peer = SDL_CreateRenderer(SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL),
                                    -1, SDL_RENDERER_ACCELERATED);
    if (!bench.peer) {
        fprintf(stderr, "no peer: %s\n", SDL_GetError());
        return 1;
    }
    bench.peer_sprite = peer_texture(bench.peer, 32, 32);
    bench.peer_screen = peer_texture(bench.peer, WIDTH, HEIGHT);

    Arena arena = {0};
    compare_queueing(&bench, &arena);
    // A game in perspective has a peer of its own kind, in dungeon_bench.c.
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        const void *tuning = tuner_tuning(&tuner, game).values;
        if (!game->view->looks_around)
            compare_frames(&bench, game, &tuner, "busy", busiest_tick(game, tuning, &arena));
        if (game->rules->is_contest)
            compare_frames(&bench, game, &tuner, "stormy", stormiest_tick(game, tuning, &arena));
    }
    arena_release(&arena);
    tuner_close(&tuner);
    shell_close(bench.shell);
    return 0;
}
