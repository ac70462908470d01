// The yard, the rounds, and their stars.

#include "games/brawl/arena.h"

static Player *const players = world.players;

static Command choosing(int action, int choice) {
    Command command = {0};
    command.actions[action] = (uint16_t)choice;
    return command;
}

// The first two seats are people.
static void join_yard(void) {
    open_yard(1);
    commands[1] = choosing(ACTION_SEAT, SEAT_JOIN);
    run(1, commands[1]);
    commands[1] = NOTHING;
}

// The blow falls on the next tick.
static void doom(int seat, int killer) {
    put_shot((Shot){.kind = KIND_INK,
                    .seat = killer,
                    .position = world.fighters[seat].position,
                    .range = 1,
                    .damage = 2 * STURDY});
}

static void slay(int seat, int killer) {
    doom(seat, killer);
    run(1, NOTHING);
}

static void win_round(int winner) {
    ticks_until(STAGE_FIGHT);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat != winner)
            slay(seat, winner);
    }
}

static void assert_stars(int first, int second, int third, int fourth) {
    const int stars[MAX_SEATS] = {first, second, third, fourth};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(players[seat].stars, stars[seat]);
}

TEST(the_match_starts_when_all_who_have_joined_are_ready_or_have_left) {
    clear_ground();
    for (int leaves = 0; leaves < 2; leaves++) {
        join_yard();
        assert_true(players[0].is_person && players[1].is_person && !players[2].is_person);
        run(60 * SECOND, holding(ACTION_READY));
        assert_int_equal(world.stage, STAGE_YARD);
        commands[1] = leaves ? choosing(ACTION_SEAT, SEAT_LEAVE) : holding(ACTION_READY);
        run(1, holding(ACTION_READY));
        assert_int_equal(world.stage, STAGE_COUNTDOWN);
        assert_int_equal(players[1].is_person, !leaves);
    }
}

TEST(two_may_pick_one_champion_and_anyone_the_strength_of_the_bots_but_only_in_the_yard) {
    clear_ground();
    join_yard();
    for (Kind champion = 0; champion <= KIND_DRACIR; champion++) {
        commands[1] = choosing(ACTION_CHAMPION, (int)champion + 1);
        run(1, commands[1]);
        assert_true(players[0].champion == champion && players[1].champion == champion);
    }
    run(1, choosing(ACTION_CHAMPION, CHAMPION_COUNT + 1));
    run(1, choosing(ACTION_BOTS, BOT_STRONG + 1));
    commands[1] = holding(ACTION_READY);
    run(1, commands[1]);
    run(1, choosing(ACTION_CHAMPION, KIND_KRAM + 1));
    assert_int_equal(players[0].champion, KIND_DRACIR);
    assert_int_equal(players[3].level, BOT_STRONG);
}

TEST(a_change_of_champion_takes_away_the_old_ones_shots_and_pools) {
    clear_ground();
    join_yard();
    run(1, choosing(ACTION_CHAMPION, KIND_KRAM + 1));
    use(0, ABILITY_ULTIMATE);
    attack(0);
    assert_int_equal(world.shot_count + world.pool_count, 2);
    run(1, choosing(ACTION_CHAMPION, KIND_LUAR + 1));
    assert_int_equal(world.shot_count + world.pool_count, 0);
}

TEST(the_yard_hurts_but_counts_nothing_and_the_fallen_return_clear_of_the_others) {
    load_island();
    join_yard();
    Vec2 home = foe->position;
    attack(0);
    settle(NOTHING);
    assert_int_equal(foe->health, tuning.champion.health - tuning.attack.damage);
    foe->position.y += 100;
    hero->position = home;
    slay(1, 0);
    assert_int_equal(count_events(EVENT_KILL), 1);
    assert_int_equal(foe->health, tuning.champion.health);
    assert_true(vec2_distance(hero->position, foe->position) >= 2 * BODY_RADIUS);
    assert_stars(0, 0, 0, 0);
    assert_int_equal(players[0].kills + players[0].damage + players[0].best_streak, 0);
}

TEST(nobody_moves_attacks_or_is_hurt_during_the_countdown) {
    clear_ground();
    open_yard(1);
    ticks_until(STAGE_COUNTDOWN);
    Vec2 start = hero->position;
    doom(0, 1);
    while (world.stage == STAGE_COUNTDOWN)
        run(1, holding(world.tick % 2 == 0 ? ACTION_FIRE : ACTION_RIGHT));
    assert_int_equal(world.tick, ticks_from_seconds(tuning.countdown));
    assert_at(hero->position, start, 0);
    assert_int_equal(count_events(EVENT_SHOT) + count_events(EVENT_HIT), 0);
}

TEST(the_last_standing_gets_3_stars_the_last_to_die_1_and_each_killing_blow_1) {
    start_open(KIND_KRAM);
    slay(3, 2);
    assert_stars(0, 0, 1, 0);
    assert_int_equal(last_event(EVENT_KILL).seat, 4);
    assert_int_equal(last_event(EVENT_KILL).by_seat, 3);
    slay(2, 0);
    assert_int_equal(world.stage, STAGE_FIGHT);
    slay(1, 0);
    assert_stars(3 + 2, 1, 1, 0);
    assert_int_equal(last_event(EVENT_ROUND_END).seat, 1);
    assert_int_equal(last_event(EVENT_ROUND_END).by_seat, 2);
    assert_int_equal(players[0].rounds_won, 1);
    assert_int_equal(players[0].kills, 2);
    assert_int_equal(players[0].damage, 2 * STURDY);
}

TEST(a_death_in_the_storm_is_nobodys_kill_and_the_dead_do_nothing) {
    start_open(KIND_KRAM);
    put_shot((Shot){.seat = 1, .position = MIDDLE, .range = 1, .damage = STURDY - 1});
    run(1, NOTHING);
    hero->position = vec2(50, 50);
    run(SECOND, NOTHING);
    assert_int_equal(last_event(EVENT_KILL).by_seat, 0);
    assert_stars(0, 0, 0, 0);
    attack(0);
    run(SECOND, holding(ACTION_RIGHT));
    assert_int_equal(count_events(EVENT_SHOT), 0);
    assert_at(hero->position, vec2(50, 50), 0);
}

TEST(if_the_last_two_die_on_one_tick_there_is_no_winner_and_no_last_to_die) {
    start_open(KIND_KRAM);
    slay(2, 3);
    slay(3, 2);
    doom(0, 1);
    slay(1, 0);
    assert_stars(1, 1, 1, 1);
    assert_int_equal(last_event(EVENT_ROUND_END).seat, 0);
    assert_int_equal(last_event(EVENT_ROUND_END).by_seat, 0);
    assert_int_equal(players[0].rounds_won + players[1].rounds_won, 0);
}

TEST(one_who_outlives_two_deaths_on_one_tick_wins_with_no_last_to_die) {
    start_open(KIND_KRAM);
    slay(3, 0);
    doom(2, 0);
    slay(1, 0);
    assert_stars(3 + 3, 0, 0, 0);
}

TEST(the_winner_is_safe_during_the_tally_and_all_begin_the_next_round_afresh) {
    start_open(KIND_DRACIR);
    win_round(0);
    slay(0, 1);
    assert_int_equal(harm_to(hero), 0);
    hero->armour = hero->rage = STURDY;
    use(0, ABILITY_SPECIAL);
    assert_int_equal(ticks_until(STAGE_COUNTDOWN), ticks_from_seconds(tuning.tally) - 2);
    assert_int_equal(brawl_count_alive(&world), MAX_SEATS);
    assert_int_equal(hero->health, tuning.champion.health);
    assert_int_equal(hero->armour + hero->rage + world.shot_count + players[0].round_stars, 0);
    assert_near(hero->meters[ABILITY_ULTIMATE], 0, 0);
    assert_stars(6, 0, 0, 1);
}

TEST(a_streak_runs_through_rounds_until_a_death) {
    start_open(KIND_KRAM);
    win_round(0);
    ticks_until(STAGE_FIGHT);
    slay(3, 0);
    slay(0, 1);
    slay(2, 1);
    win_round(0);
    assert_int_equal(players[0].kills, 7);
    assert_int_equal(players[0].best_streak, 4);
    assert_int_equal(players[1].best_streak, 2);
}

TEST(the_match_is_over_after_five_rounds) {
    start_open(KIND_KRAM);
    for (int round = 1; round <= 5; round++) {
        assert_int_equal(BRAWL_RULES.result(&world).outcome, OUTCOME_RUNNING);
        win_round(round % 2);
        assert_int_equal(world.round, round);
        run(ticks_from_seconds(tuning.tally), NOTHING);
    }
    assert_int_equal(BRAWL_RULES.result(&world).outcome, OUTCOME_OVER);
}

TEST(most_stars_wins_and_a_tie_goes_to_rounds_won_and_then_is_shared) {
    start_open(KIND_KRAM);
    players[0] = (Player){.stars = 9, .rounds_won = 3};
    players[1] = (Player){.stars = 10, .rounds_won = 0};
    assert_true(brawl_leads(&world, 1) && !brawl_leads(&world, 0));
    players[2] = (Player){.stars = 10, .rounds_won = 1};
    assert_true(brawl_leads(&world, 2) && !brawl_leads(&world, 1));
    players[3] = players[2];
    assert_true(brawl_leads(&world, 2) && brawl_leads(&world, 3));
}

RUN_TESTS(CASE(the_match_starts_when_all_who_have_joined_are_ready_or_have_left),
          CASE(two_may_pick_one_champion_and_anyone_the_strength_of_the_bots_but_only_in_the_yard),
          CASE(a_change_of_champion_takes_away_the_old_ones_shots_and_pools),
          CASE(the_yard_hurts_but_counts_nothing_and_the_fallen_return_clear_of_the_others),
          CASE(nobody_moves_attacks_or_is_hurt_during_the_countdown),
          CASE(the_last_standing_gets_3_stars_the_last_to_die_1_and_each_killing_blow_1),
          CASE(a_death_in_the_storm_is_nobodys_kill_and_the_dead_do_nothing),
          CASE(if_the_last_two_die_on_one_tick_there_is_no_winner_and_no_last_to_die),
          CASE(one_who_outlives_two_deaths_on_one_tick_wins_with_no_last_to_die),
          CASE(the_winner_is_safe_during_the_tally_and_all_begin_the_next_round_afresh),
          CASE(a_streak_runs_through_rounds_until_a_death),
          CASE(the_match_is_over_after_five_rounds),
          CASE(most_stars_wins_and_a_tie_goes_to_rounds_won_and_then_is_shared))
