// How many times faster than real time each game's rules run, with the bot playing.

#include "measure.h"

#include "app/games.h"
#include "net/session.h"

// The Loot Lab never ends.
enum { RUNS = 21, LONGEST_RUN = 10 * 60 * TICKS_PER_SECOND };

int main(void) {
    Arena arena = {0};
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        Session session = session_create(&arena, (SessionDesc){game->rules, .bots = true});
        const void *tuning = tuning_built_in(&arena, game->rules).values;
        Samples speeds = {0};
        for (uint64_t seed = 1; seed <= RUNS; seed++) {
            double start = process_cpu_time();
            session_start(&session, seed, tuning);
            for (int tick = 0; tick < LONGEST_RUN && !session_is_over(&session); tick++)
                session_tick(&session, (Command){0});
            double played = runner_facts(session.runner)->tick * 1000.0 / TICKS_PER_SECOND;
            samples_add(&speeds, played / (process_cpu_time() - start));
        }
        char what[64];
        snprintf(what, sizeof what, "sim %s --bot, times real time", game->rules->name);
        print_verdict(what, samples_median(&speeds), "at least 2000",
                      samples_median(&speeds) >= 2000);
    }
    arena_release(&arena);
    return 0;
}
