// How many times faster than real time each game's rules run, with the bot playing.

#include "measure.h"

#include "app/games.h"
#include "net/session.h"

// The Loot Lab never ends.
enum { RUNS = 21, CAMPAIGNS = 3, LONGEST_RUN = 10 * 60 * TICKS_PER_SECOND };

static void time_campaign(Session *session, const void *tuning) {
    Samples seconds = {0};
    for (uint64_t seed = 1; seed <= CAMPAIGNS; seed++) {
        double start = process_cpu_time();
        session_start(session, seed, tuning);
        while (!session_is_over(session))
            session_tick(session, (Command){0});
        samples_add(&seconds, (process_cpu_time() - start) / 1000);
    }
    print_verdict("a whole campaign in sim, in seconds", samples_median(&seconds), "under 20",
                  samples_median(&seconds) < 20);
}

static void time_runs(Session *session, const void *tuning) {
    Samples speeds = {0};
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        double start = process_cpu_time();
        session_start(session, seed, tuning);
        for (int tick = 0; tick < LONGEST_RUN && !session_is_over(session); tick++)
            session_tick(session, (Command){0});
        double played = runner_facts(session->runner)->tick * 1000.0 / TICKS_PER_SECOND;
        samples_add(&speeds, played / (process_cpu_time() - start));
    }
    char what[64];
    snprintf(what, sizeof what, "sim %s --bot, times real time", session->desc.rules->name);
    print_verdict(what, samples_median(&speeds), "at least 2000", samples_median(&speeds) >= 2000);
}

int main(void) {
    Arena arena = {0};
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        Session session = session_create(&arena, (SessionDesc){game->rules, .bots = true});
        const void *tuning = tuning_built_in(&arena, game->rules).values;
        if (game->rules->caption)
            time_campaign(&session, tuning);
        else
            time_runs(&session, tuning);
    }
    arena_release(&arena);
    return 0;
}
