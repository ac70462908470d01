// The bot, from a new game to the Lich's death.

#include "base/rng.h"
#include "games/dungeon/rules/offers.h"
#include "run/delving.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LONGEST_CAMPAIGN = 120 * MINUTE,
    LONGEST_LULL = 10 * MINUTE,
    LAST_FLOOR = 8,
};

typedef struct {
    bool won;
    int ticks, deaths;
    int lull, longest_lull; // ticks in which nobody falls
    int purchases, sales, lessons, hires;
    int late_spending, unspent; // gold, once the last floor is reached and at the end
    int ranks[LINE_COUNT];
} Tally;

static void count_events(Tally *tally, const Events *events, bool is_late) {
    tally->longest_lull = max_int(tally->longest_lull, ++tally->lull);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_KILL)
            tally->lull = 0;
        if (event->type != EVENT_DEAL)
            continue;
        tally->purchases += event->kind == KIND_ITEM && event->amount < 0;
        tally->late_spending -= is_late && event->amount < 0 ? (int)event->amount : 0;
        tally->sales += event->kind == KIND_ITEM && event->amount > 0;
        tally->lessons += event->kind == KIND_SKILL;
        tally->hires += event->kind >= KIND_FOLLOWER && event->kind < KIND_FOLLOWER + ROLE_COUNT;
    }
}

// Its commands are kept in `commands`, if that is given.
static Tally play(uint64_t seed, bool shops, Command *commands, uint64_t *hash) {
    Arena arena = {0};
    Session session = session_create(&arena, (SessionDesc){dungeon(), .bots = true});
    DungeonTuning *tuning = tuning_built_in(&arena, dungeon()).values;
    const Sight *sight = session.observation;
    const RunFacts *facts = runner_facts(session.runner);
    Tally tally = {0};
    tuning->bot.shops = shops;
    session_start(&session, seed, tuning);
    for (; !session_is_over(&session) && tally.ticks < LONGEST_CAMPAIGN; tally.ticks++) {
        runner_observe(session.runner, 0, session.observation);
        Command all[MAX_SEATS] = {dungeon()->bot_think(session.bots[0], sight, facts->given)};
        if (commands)
            commands[tally.ticks] = all[0];
        runner_tick(session.runner, all);
        count_events(&tally, runner_events(session.runner), sight->progress.deepest == LAST_FLOOR);
    }
    tally.won =
        facts->result.outcome == OUTCOME_WON && has_happened(&sight->progress, STORY_LICH_KILLED);
    tally.unspent = sight->heroes->gold;
    tally.deaths = sight->progress.deaths;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        tally.ranks[skill / SKILLS_A_LINE] += rank_in(sight->heroes, skill);
    print_message("seed %2d: %s in %d minutes, at level %d, with %d deaths; longest lull %d s\n",
                  (int)seed, tally.won ? "won" : "not won", tally.ticks / MINUTE,
                  sight->heroes->level, tally.deaths, tally.longest_lull / TICKS_PER_SECOND);
    *hash = runner_hash(session.runner);
    arena_release(&arena);
    return tally;
}

static bool uses_the_town(Tally tally) {
    return tally.purchases > 0 && tally.sales > 0 && tally.lessons > 0 && tally.hires > 0;
}

TEST(a_campaigns_commands_end_on_the_same_hash_across_saves_and_loads) {
    Command *commands = ARENA_ARRAY(scratch_arena(), Command, LONGEST_CAMPAIGN);
    uint64_t hash;
    Tally tally = play(1, true, commands, &hash);
    assert_true(tally.won && uses_the_town(tally));

    const void *tuning = usual_tuning();
    Runner *runners[] = {runner_create(scratch_arena(), dungeon(), NULL),
                         runner_create(scratch_arena(), dungeon(), NULL)};
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    int loads = 0;
    runner_start(runners[0], 1, tuning);
    for (int tick = 0; tick < tally.ticks; tick++) {
        if (rng_int(&rng, 1, sweep(3000, 300)) == 1) {
            Arena arena = {0};
            Save save;
            Error error;
            assert_int_equal(
                save_open(&save, save_make(&arena, runners[loads % 2], "", 0), "", &error),
                ENVELOPE_SOUND);
            assert_true(save_load(&save, runners[++loads % 2], tuning, &error));
            arena_release(&arena);
        }
        runner_tick(runners[loads % 2], (Command[MAX_SEATS]){commands[tick]});
    }
    assert_true(loads > 20);
    assert_int_equal(runner_hash(runners[loads % 2]), hash);
}

// The seed chooses the bot's line. A long lull would mean that it was stuck, rather than beaten.
TEST(the_bot_wins_19_of_20_with_every_line_and_fares_far_worse_without_the_town) {
    if (!sweep(false, true))
        skip();
    enum { COMPARED = 6 };
    int wins = 0;
    int wins_by_line[LINE_COUNT] = {0};
    int deaths[2] = {0};
    int late_spending = 0;
    int unspent = 0;
    for (int seed = 1; seed <= 20; seed++) {
        Tally tally = play((uint64_t)seed, true, NULL, &(uint64_t){0});
        assert_in_range(tally.longest_lull, 0, LONGEST_LULL);
        wins += tally.won && uses_the_town(tally);
        wins_by_line[seed % LINE_COUNT] +=
            tally.won && tally.ranks[seed % LINE_COUNT] >= 3 * SKILLS_A_LINE - 1;
        deaths[true] += seed <= COMPARED ? tally.deaths : 0;
        late_spending += tally.late_spending;
        unspent += tally.unspent;
    }
    print_message("gold in all: %d spent late, %d unspent\n", late_spending, unspent);
    assert_true(late_spending > unspent);
    assert_in_range(wins, 19, 20);
    for (SkillLine line = 0; line < LINE_COUNT; line++)
        assert_true(wins_by_line[line] > 0);

    int unaided_wins = 0;
    for (int seed = 1; seed <= COMPARED; seed++) {
        Tally tally = play((uint64_t)seed, false, NULL, &(uint64_t){0});
        assert_int_equal(tally.purchases + tally.lessons + tally.hires, 0);
        assert_in_range(tally.longest_lull, 0, LONGEST_LULL);
        unaided_wins += tally.won;
        deaths[false] += tally.deaths;
    }
    assert_in_range(unaided_wins, 0, COMPARED / 2);
    assert_true(deaths[false] > 20 * (deaths[true] + 1));
}

TEST(four_bots_finish_the_campaign_together) {
    if (!sweep(false, true))
        skip();
    Arena arena = {0};
    Session session = started(&arena, (SessionDesc){.bots = true, .guests = MAX_SEATS - 1}, 1);
    const RunFacts *facts = runner_facts(session.runner);
    while (!session_is_over(&session) && facts->tick < LONGEST_CAMPAIGN)
        session_tick(&session, (Command){0});
    print_message("four bots: %d minutes\n", facts->tick / TICKS_PER_SECOND / 60);
    assert_int_equal(facts->result.outcome, OUTCOME_WON);
    arena_release(&arena);
}

RUN_TESTS(CASE(four_bots_finish_the_campaign_together),
          CASE(a_campaigns_commands_end_on_the_same_hash_across_saves_and_loads),
          CASE(the_bot_wins_19_of_20_with_every_line_and_fares_far_worse_without_the_town))
