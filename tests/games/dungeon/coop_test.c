// Heroes at the far end of a poor link.

#include "run/playback.h"
#include "support/ledger.h"
#include "support/table.h"

static const char *const NAMES[MAX_SEATS] = {"Ann", "Bram", "Cass", "Dov"};

static Table *open_server(uint64_t seed, bool recorded) {
    return table_open((SessionDesc){dungeon(), .recorded = recorded, .unattended = true}, POOR_LINK,
                      seed);
}

static const Sight *sight_of(Player *player) {
    return table_sight(player);
}

static const Sight *truth_for(Table *table, const Player *player) {
    runner_observe(table->session.runner, client_feed(client_of(player)).seat,
                   table->session.observation);
    return table->session.observation;
}

// In the cellar, where nothing attacks, and left to the test.
static Player *send_down(Table *table, int index) {
    Player *player = table_join(table, (PlayerDesc){NAMES[index], .key = index + 1});
    while (sight_of(player)->floor_count == 0)
        table_tick(table);
    player->desc.is_manual = true;
    table_wait(table, 1);
    return player;
}

// Round and round, and into the walls.
static Command circling(void) {
    Command command = holding("up", ACTION_FULL);
    command.actions[ACTION_TURN_RIGHT] = 90;
    return command;
}

TEST(ones_own_step_and_swing_show_in_the_next_frame_and_sound_once) {
    Table *table = open_server(1, false);
    Player *player = send_down(table, 0);
    Vec2 start = sight_of(player)->heroes->body.position;
    player->command = circling();
    player->command.actions[ACTION_FIRE] = ACTION_FULL;
    int swings = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        table_tick(table);
        const Events *events = client_feed(client_of(player)).events;
        for (int i = 0; i < events->count; i++)
            swings += events->items[i].type == EVENT_WARN && events->items[i].kind == KIND_SWORD;
        if (tick > 0)
            continue;
        assert_true(vec2_distance(sight_of(player)->heroes->body.position, start) > 0.005f);
        assert_true(sight_of(player)->heroes->act == ACT_SLASH && swings == 1);
        assert_true(vec2_distance(truth_for(table, player)->heroes->body.position, start) < 0.001f);
        player->command.actions[ACTION_FIRE] = 0;
    }
    assert_int_equal(swings, 1);
    table_close(table);
}

TEST(walking_needs_no_correction_and_another_sees_it_smoothly) {
    Table *table = open_server(2, false);
    Player *walker = send_down(table, 0);
    Player *watcher = send_down(table, 1);
    walker->command = circling();
    table_wait(table, 2);
    int ticks = 20 * TICKS_PER_SECOND;
    int jerks = 0;
    for (int tick = 0; tick < ticks; tick++) {
        Vec2 before = sight_of(watcher)->heroes[1].body.position;
        table_tick(table);
        assert_true(client_timeline(client_of(walker))->correction == 0);
        float stride = vec2_distance(before, sight_of(watcher)->heroes[1].body.position);
        float pace = vec2_length(truth_for(table, walker)->heroes->body.velocity);
        jerks += watcher->has_ticked && (stride < pace / 4 || stride > pace * 1.75f);
    }
    assert_in_range(jerks, 0, ticks / 25);
    assert_true(lossy_traffic(table->lossy, walker->peer).overtaken > 0);

    walker->command = (Command){0};
    table_wait(table, 3);
    Vec2 truth = truth_for(table, walker)->heroes->body.position;
    assert_true(vec2_distance(sight_of(walker)->heroes->body.position, truth) < 0.001f);
    assert_true(vec2_distance(sight_of(watcher)->heroes[1].body.position, truth) < 0.02f);
    table_close(table);
}

TEST(after_a_blackout_play_goes_on_and_the_delay_comes_down_again) {
    Table *table = open_server(3, false);
    Player *player = send_down(table, 0);
    player->command = circling();
    lossy_set_quality(table->lossy, (LinkQuality){0.15, 0, 0.999f});
    table_wait(table, 4);
    lossy_set_quality(table->lossy, POOR_LINK);
    table_wait(table, 1);
    assert_true(client_lag(client_of(player)) > TICKS_PER_SECOND);
    table_wait(table, 8);
    assert_true(is_playing_at_table(player));
    assert_in_range(client_lag(client_of(player)), 9, 24);
    table_close(table);
}

static Dungeon *game_at(const Table *table) {
    return game_in(save_make(scratch_arena(), table->session.runner, "", 0));
}

static void load(Table *table, Bytes file) {
    Save save;
    Error error;
    save_open(&save, file, "", &error);
    assert_true(session_load(&table->session, &save, usual_tuning(), &error));
    session_take_over(&table->session, "");
    host_restart(table->host);
}

TEST(a_line_cut_at_any_tick_of_a_descent_neither_loses_nor_copies_anything) {
    Bytes file = save_before_a_descent();
    Ledger expected = ledger_of(game_in(file));
    Table *table = open_server(5, false);
    Player *player = NULL;
    int below = 0;
    for (int ticks = 0; ticks < 18; ticks += sweep(3, 1)) {
        load(table, file);
        player = player ? player : table_join(table, (PlayerDesc){"Wren", .is_manual = true});
        table_wait(table, 2);
        player->command = holding("visit", 1 + SPOT_SITE);
        for (int tick = 0; tick < ticks; tick++)
            table_tick(table);
        lossy_cut(table->lossy, player->peer);
        table_leave(player);
        player = table_join(table, (PlayerDesc){"Wren", .is_manual = true});
        below += sight_of(player)->floor_count;
        assert_same_ledger(ledger_of(game_at(table)), expected);
    }
    assert_in_range(below, 1, 18 / sweep(3, 1) - 1);
    table_close(table);
}

TEST(a_doors_key_stays_with_the_party_when_its_finder_leaves) {
    Table *table = open_server(6, false);
    const Items *items =
        &((const Content *)runner_facts(table->session.runner)->given.content)->items;
    int key = item_named(items, "storm_key")->tag;
    Dungeon *game = game_in(save_before_a_descent());
    assert_true(pack_add(items, game->heroes, one_item(key)));
    Writer snapshot = writer_in(scratch_arena(), fields_max_size(&DUNGEON_STATE_RECORD));
    fields_write(&DUNGEON_STATE_RECORD, game, &snapshot);
    assert_true(runner_resume(table->session.runner, 1, usual_tuning(), writer_bytes(&snapshot),
                              &(Error){0}));
    session_take_over(&table->session, "");

    Player *ann = table_join(table, (PlayerDesc){"Ann", .key = 1, .is_manual = true});
    assert_true(hero_carries(sight_of(ann)->heroes, key) &&
                sight_of(ann)->heroes->quest_count == 1);
    Player *wren = table_join(table, (PlayerDesc){"Wren", .is_manual = true});
    assert_false(hero_carries(sight_of(wren)->heroes, key));
    Ledger before = ledger_of(game_at(table));
    table_leave(ann);
    table_wait(table, 2);
    assert_true(hero_carries(sight_of(wren)->heroes, key));
    assert_same_ledger(ledger_of(game_at(table)), before);
    table_close(table);
}

TEST(a_shared_game_replays_exactly) {
    Table *table = open_server(4, true);
    table_join(table, (PlayerDesc){NAMES[0], .key = 1});
    Player *leaver = table_join(table, (PlayerDesc){NAMES[1], .key = 2});
    table_wait(table, 15);
    table_leave(leaver);
    table_join(table, (PlayerDesc){NAMES[2], .key = 3});
    table_wait(table, 10);
    Replay replay;
    Error error;
    assert_true(replay_open(
        &replay, recorder_finish(table->session.recorder, table->session.runner, scratch_arena()),
        "", &error));
    Playback *playback = playback_open(scratch_arena(), &replay, dungeon(), NULL, &error);
    while (!playback_is_over(playback))
        assert_true(playback_step(playback, &error));
    assert_int_equal(playback_divergence(playback), NOT_DIVERGED);
    assert_int_equal(runner_hash(playback_runner(playback)), runner_hash(table->session.runner));
    table_close(table);
}

// The quick sweep stops at the silver door.
TEST(four_bots_finish_the_campaign_together) {
    StoryStep goal = (StoryStep)sweep(STORY_SILVER_DOOR_OPENED, STORY_LICH_KILLED);
    for (int seed = 1; seed <= sweep(1, 3); seed++) {
        Table *table = open_server((uint64_t)seed, false);
        for (int i = 0; i < MAX_SEATS; i++)
            table_add(table, (PlayerDesc){NAMES[i], .key = i + 1});
        while (!has_happened(&sight_of(table->players)->progress, goal) &&
               table->now < sweep(15, 120) * 60)
            table_wait(table, 1);
        table_wait(table, 8);
        print_message("seed %d: %d minutes\n", seed, (int)table->now / 60);
        for (int i = 0; i < MAX_SEATS; i++) {
            assert_true(is_playing_at_table(&table->players[i]));
            assert_true(has_happened(&sight_of(&table->players[i])->progress, goal));
            assert_true(sight_of(&table->players[i])->heroes->level > 1);
            assert_int_equal(client_feed(client_of(&table->players[i])).facts->result.outcome,
                             sweep(OUTCOME_RUNNING, OUTCOME_WON));
        }
        table_close(table);
    }
}

RUN_TESTS(CASE(ones_own_step_and_swing_show_in_the_next_frame_and_sound_once),
          CASE(walking_needs_no_correction_and_another_sees_it_smoothly),
          CASE(after_a_blackout_play_goes_on_and_the_delay_comes_down_again),
          CASE(a_line_cut_at_any_tick_of_a_descent_neither_loses_nor_copies_anything),
          CASE(a_doors_key_stays_with_the_party_when_its_finder_leaves),
          CASE(a_shared_game_replays_exactly), CASE(four_bots_finish_the_campaign_together))
