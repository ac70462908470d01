// How long a seek takes in an hour-long replay of each game, beside replaying from the start.

#include "measure.h"

#include "app/games.h"
#include "base/rng.h"
#include "net/session.h"
#include "platform/platform.h"

#include <stdlib.h>

enum { HOUR = 60 * 60 * TICKS_PER_SECOND, RANDOM_SEEKS = 200, TARGET_MILLISECONDS = 100 };

// What keeps each game going for an hour. A list ends with NULL.
static const struct {
    const char *game;
    int guests;
    const char *settings[4];
} CASES[] = {
    {"cosmic", 0, {"cosmic.player.health=1000000000"}},
    {"rpg", 0, {"rpg.invincible=true", "rpg.continuous=true"}},
    {"brawl", 0, {"brawl.match.rounds=99"}},
    {"dungeon", 0, {"dungeon.difficulty=hard"}},
    {"dungeon", 3, {"dungeon.difficulty=hard"}},
    {"lootlab", 0, {NULL}},
};

static void require(bool sound, const Error *error) {
    if (sound)
        return;
    fprintf(stderr, "%s\n", error->message);
    exit(1);
}

static double wall_time(void) {
    return platform_seconds() * 1000;
}

static Bytes record(Arena *arena, const Rules *rules, int guests, const char *const *settings) {
    Error error;
    Tuning tuning = tuning_built_in(arena, rules);
    for (; *settings; settings++)
        require(tuning_apply_setting(&tuning, 1, *settings, &error), &error);
    Session session =
        session_create(arena, (SessionDesc){rules, true, .recorded = true, .guests = guests});
    session_start(&session, 1, tuning.values);
    for (int tick = 0; tick < HOUR && !session_is_over(&session); tick++)
        session_tick(&session, (Command){0});
    return recorder_finish(session.recorder, session.runner, arena);
}

static void time_seek(Playback *playback, int tick, Samples *times, double *most_work) {
    Error error;
    double start = wall_time();
    double work = thread_cpu_time();
    require(playback_seek(playback, tick, &error), &error);
    *most_work = fmax(*most_work, thread_cpu_time() - work);
    samples_add(times, wall_time() - start);
}

// The worst place is the tick before a keyframe: the most to skim, and then the most to run.
static void time_seeks(Playback *playback, int length) {
    Samples times = {0};
    double most_work = 0;
    Rng rng = rng_seeded(1, RNG_RULES);
    for (int i = 0; i < RANDOM_SEEKS; i++)
        time_seek(playback, rng_int(&rng, 0, length), &times, &most_work);
    for (int keyframe = KEYFRAME_INTERVAL; keyframe <= length; keyframe += KEYFRAME_INTERVAL)
        time_seek(playback, keyframe - 1, &times, &most_work);
    double worst = 0;
    for (int i = 0; i < times.count; i++)
        worst = fmax(worst, times.values[i]);
    print_figure("  median seek", samples_median(&times), "ms");
    print_figure("  worst seek, in processor time", most_work, "ms");
    print_verdict("  worst seek, in ms", worst, "under 100", worst < TARGET_MILLISECONDS);
}

static void time_replaying(Playback *playback) {
    Error error;
    require(playback_seek(playback, 0, &error), &error);
    double start = wall_time();
    while (!playback_is_over(playback))
        require(playback_step(playback, &error), &error);
    print_figure("  peer: replaying from the start to the end", wall_time() - start, "ms");
}

int main(void) {
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Arena arena = {0};
        Error error;
        Bytes file =
            record(&arena, game_find(CASES[i].game)->rules, CASES[i].guests, CASES[i].settings);
        double start = wall_time();
        const GameReplay *opened = game_open_replay(&arena, file, CASES[i].game, NULL, &error);
        require(opened, &error);
        int length = opened->replay.header.ticks;
        printf("%s%s: %s in %.1f MiB\n", CASES[i].game, CASES[i].guests ? ", four heroes" : "",
               duration_text(length).text, (double)file.size / (double)MIB);
        print_figure("  opening", wall_time() - start, "ms");
        time_seeks(opened->playback, length);
        time_replaying(opened->playback);
        arena_release(&arena);
    }
    return 0;
}
