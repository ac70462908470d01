// Whole matches between bots.

#include "app/games.h"
#include "games/brawl/rules/brawl.h"
#include "net/session.h"
#include "support/scratch.h"

#include "support/test.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, LONGEST = 10 * MINUTE, MATCHES = 400 };

// A shared win is split between its winners.
typedef struct {
    double by_seat[MAX_SEATS], by_champion[CHAMPION_COUNT];
    int starts[CHAMPION_COUNT];
    int uses[CHAMPION_COUNT][ABILITY_COUNT];
    int lengths[MATCHES];
} Totals;

static void play_match(Session *session, int seed, const BrawlTuning *tuning, Totals *totals) {
    const Events *events = runner_events(session->runner);
    const Brawl *world = session->observation;
    session_start(session, (uint64_t)seed, tuning);
    for (int *ticks = &totals->lengths[seed - 1]; !session_is_over(session); ++*ticks) {
        assert_true(*ticks < LONGEST);
        session_tick(session, (Command){0});
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->type == EVENT_ABILITY)
                totals->uses[event->kind][strcmp(event->name, "ultimate") == 0]++;
        }
    }
    runner_observe(session->runner, 0, session->observation);
    int winners = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        winners += brawl_leads(world, seat);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        double share = brawl_leads(world, seat) ? 1.0 / winners : 0;
        totals->by_seat[seat] += share;
        totals->by_champion[world->players[seat].champion] += share;
        totals->starts[world->players[seat].champion]++;
    }
}

static Totals play(int matches, const int *levels) {
    const Rules *rules = game_find("brawl")->rules;
    Session session = session_create(scratch_arena(), (SessionDesc){rules, .bots = true});
    BrawlTuning *tuning = tuning_built_in(scratch_arena(), rules).values;
    Totals totals = {0};
    if (levels)
        memcpy(tuning->bots.levels, levels, sizeof tuning->bots.levels);
    for (int seed = 1; seed <= matches; seed++)
        play_match(&session, seed, tuning, &totals);
    return totals;
}

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

TEST(matches_last_four_to_six_minutes_use_every_ability_and_favour_nobody) {
    int matches = sweep(15, MATCHES);
    Totals totals = play(matches, NULL);
    qsort(totals.lengths, (size_t)matches, sizeof(int), compare);
    int median = totals.lengths[matches / 2];
    print_message("median: %.2f minutes\n", (double)median / MINUTE);
    assert_in_range(median, 4 * MINUTE, 6 * MINUTE);
    for (int i = 0; i < CHAMPION_COUNT; i++) {
        double by_champion = 100 * totals.by_champion[i] / totals.starts[i];
        double by_seat = 100 * totals.by_seat[i] / matches;
        print_message("%s wins %.1f%%, and seat %d %.1f%%\n", BRAWL_KIND_NAMES[i], by_champion,
                      i + 1, by_seat);
        assert_true(totals.uses[i][ABILITY_SPECIAL] > matches);
        assert_true(totals.uses[i][ABILITY_ULTIMATE] > matches);
        // A few matches say nothing of shares.
        if (matches == MATCHES)
            assert_true(by_champion >= 18 && by_champion <= 32 && by_seat >= 18 && by_seat <= 32);
    }
}

TEST(one_strong_bot_beats_three_weak_ones_four_times_in_five) {
    int matches = sweep(5, 200);
    Totals totals = play(matches, (const int[]){BOT_WEAK, BOT_WEAK, BOT_STRONG, BOT_WEAK});
    print_message("it wins %.1f of %d\n", totals.by_seat[2], matches);
    assert_true(5 * totals.by_seat[2] >= 4 * matches);
}

RUN_TESTS(CASE(matches_last_four_to_six_minutes_use_every_ability_and_favour_nobody),
          CASE(one_strong_bot_beats_three_weak_ones_four_times_in_five))
