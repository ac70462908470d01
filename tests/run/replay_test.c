#include "games/cosmic/rules/cosmic.h"
#include "net/session.h"
#include "run/envelope.h"
#include "run/playback.h"
#include "support/scratch.h"

#include "support/test.h"

enum { LENGTH = 2 * KEYFRAME_INTERVAL + 123, RETUNE_TICK = 1000 };

static Error error;
static uint64_t hashes[LENGTH + 1];

// The bot's run, with the gun retuned on the way.
static Bytes record(int ticks) {
    Tuning tuning = tuning_built_in(scratch_arena(), &COSMIC_RULES);
    CosmicTuning *values = tuning.values;
    values->player.health = 5000;
    Session session =
        session_create(scratch_arena(), (SessionDesc){&COSMIC_RULES, true, .recorded = true});
    session_start(&session, 7, values);
    hashes[0] = runner_hash(session.runner);
    for (int tick = 1; tick <= ticks; tick++) {
        values->player.cooldown = 0.05f;
        if (tick == RETUNE_TICK)
            runner_retune(session.runner, values);
        session_tick(&session, (Command){0});
        hashes[tick] = runner_hash(session.runner);
    }
    return recorder_finish(session.recorder, session.runner, scratch_arena());
}

static Playback *open_in(Arena *arena, Bytes file, const Rules *rules) {
    Replay *replay = ARENA_NEW(arena, Replay);
    return replay_open(replay, file, "r", &error)
               ? playback_open(arena, replay, rules, NULL, &error)
               : NULL;
}

static Playback *played_through(Bytes file, const Rules *rules) {
    Playback *playback = open_in(scratch_arena(), file, rules);
    assert_non_null(playback);
    while (!playback_is_over(playback))
        assert_true(playback_step(playback, &error));
    return playback;
}

TEST(plays_back_hash_for_hash) {
    Playback *playback = open_in(scratch_arena(), record(LENGTH), &COSMIC_RULES);
    for (int tick = 0; tick <= LENGTH; tick++) {
        assert_int_equal(runner_hash(playback_runner(playback)), hashes[tick]);
        assert_int_equal(playback_is_over(playback), tick == LENGTH);
        assert_true(playback_step(playback, &error));
    }
    assert_false(playback_differs(playback));
    assert_true(runner_facts(playback_runner(playback))->custom);
}

TEST(can_end_on_any_kind_of_tick) {
    const int lengths[] = {0, 1, HASH_INTERVAL, SNAPSHOT_INTERVAL, KEYFRAME_INTERVAL};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Playback *playback = played_through(record(lengths[i]), &COSMIC_RULES);
        assert_int_equal(runner_facts(playback_runner(playback))->tick, lengths[i]);
        assert_int_equal(playback_divergence(playback), NOT_DIVERGED);
    }
}

TEST(seeks_both_ways_to_the_exact_state) {
    Playback *playback = open_in(scratch_arena(), record(LENGTH), &COSMIC_RULES);
    Rng rng = rng_seeded(1, RNG_RULES);
    const int edges[] = {LENGTH, 0, KEYFRAME_INTERVAL, RETUNE_TICK - 1, RETUNE_TICK + 1, 1200};
    for (int i = 0; i < 40; i++) {
        int tick = i < COUNT_OF(edges) ? edges[i] : rng_int(&rng, 0, LENGTH);
        assert_true(playback_seek(playback, tick, &error));
        assert_int_equal(runner_hash(playback_runner(playback)), hashes[tick]);
    }
    assert_false(playback_differs(playback));
}

static void deadlier_tick(void *state, Given given, const Command *commands, Events *events) {
    Cosmic *world = state;
    COSMIC_RULES.tick(state, given, commands, events);
    if (world->tick >= 500)
        world->player.health = max_int(world->player.health - 100, 0);
}

TEST(under_other_rules_it_says_so_and_ends_on_the_true_result) {
    Rules changed = COSMIC_RULES;
    changed.tick = deadlier_tick;
    Playback *playback = played_through(record(LENGTH), &changed);
    assert_int_equal(playback_divergence(playback), 540);
    assert_true(playback_differs(playback));
    assert_int_equal(runner_hash(playback_runner(playback)), hashes[LENGTH]);

    // The new rule kills the ship between snapshots, and each snapshot brings the true run back.
    for (int tick = LENGTH - LENGTH % SNAPSHOT_INTERVAL; tick > 500; tick -= SNAPSHOT_INTERVAL) {
        assert_true(playback_seek(playback, tick + 100, &error));
        assert_int_equal(runner_facts(playback_runner(playback))->result.outcome, OUTCOME_LOST);
        assert_true(playback_seek(playback, tick, &error));
        assert_int_equal(runner_hash(playback_runner(playback)), hashes[tick]);
    }
    assert_true(playback_seek(playback, LENGTH, &error));
    assert_int_equal(runner_hash(playback_runner(playback)), hashes[LENGTH]);
}

TEST(marks_count_every_kill_and_place_the_death) {
    Session session =
        session_create(scratch_arena(), (SessionDesc){&COSMIC_RULES, true, .recorded = true});
    Tuning tuning = tuning_built_in(scratch_arena(), &COSMIC_RULES);
    session_start(&session, 7, tuning.values);
    int kills = -1; // the last is the ship's own
    while (!session_is_over(&session)) {
        session_tick(&session, (Command){0});
        const Events *events = runner_events(session.runner);
        for (int i = 0; i < events->count; i++)
            kills += events->items[i].type == EVENT_KILL;
    }
    Replay replay;
    assert_true(replay_open(
        &replay, recorder_finish(session.recorder, session.runner, scratch_arena()), "r", &error));
    assert_true(kills > 0 && replay.marks.doublings > 0);
    for (int bin = 0; bin < MARK_BINS; bin++) {
        kills -= replay.marks.counts[bin][MARK_KILL];
        assert_int_equal(replay.marks.counts[bin][MARK_DEATH],
                         bin == replay.header.ticks >> replay.marks.doublings);
    }
    assert_int_equal(kills, 0);
}

TEST(a_recording_that_begins_in_mid_run_verifies) {
    Session session =
        session_create(scratch_arena(), (SessionDesc){&COSMIC_RULES, true, .recorded = true});
    session_start(&session, 7, tuning_built_in(scratch_arena(), &COSMIC_RULES).values);
    for (int tick = 1; tick <= 1000; tick++) {
        session_tick(&session, (Command){0});
        if (tick == 333)
            recorder_begin(session.recorder, session.runner);
    }
    Playback *playback = played_through(
        recorder_finish(session.recorder, session.runner, scratch_arena()), &COSMIC_RULES);
    assert_false(playback_differs(playback));
    assert_int_equal(runner_facts(playback_runner(playback))->tick, 667);
    assert_int_equal(runner_hash(playback_runner(playback)), runner_hash(session.runner));
}

TEST(damage_anywhere_is_found) {
    Bytes file = record(100);
    Replay replay;
    for (size_t at = 0; at < file.size; at++) {
        assert_false(replay_open(&replay, with_byte_flipped(file, at), "r", &error));
        assert_false(replay_open(&replay, (Bytes){file.data, at}, "r", &error));
    }
}

static Bytes resealed(uint8_t *data, size_t size) {
    Writer writer = writer_over(data, size);
    writer.size = size - sizeof(uint64_t);
    envelope_seal(&writer);
    return writer_bytes(&writer);
}

TEST(a_newer_format_is_refused_by_name) {
    Bytes file = record(1);
    uint8_t *data = arena_copy(scratch_arena(), file.data, file.size);
    data[12] = 2;
    assert_null(open_in(scratch_arena(), resealed(data, file.size), &COSMIC_RULES));
    assert_contains(error.message, "r: from a newer Quarters, in replay format 2");
}

TEST(changes_behind_a_good_checksum_never_crash_or_hang) {
    Bytes file = record(2 * SNAPSHOT_INTERVAL + 10);
    Rng rng = rng_seeded(2, RNG_RULES);
    int caught = 0;
    int rounds = sweep(400, 20000);
    for (int round = 0; round < rounds; round++) {
        Arena arena = {0};
        uint8_t *data = arena_copy(&arena, file.data, file.size);
        int at = rng_int(&rng, 16, (int)file.size - 9);
        data[at] = (uint8_t)rng_next(&rng);
        Playback *playback = open_in(&arena, resealed(data, file.size), &COSMIC_RULES);
        bool sound = playback;
        while (sound && !playback_is_over(playback))
            sound = playback_step(playback, &error);
        sound = sound && playback_seek(playback, SNAPSHOT_INTERVAL + 5, &error);
        caught += !sound || playback_differs(playback);
        arena_release(&arena);
    }
    assert_true(caught > rounds / 2);
}

TEST(a_full_recording_ends_as_a_sound_replay) {
    Tuning tuning = tuning_built_in(scratch_arena(), &COSMIC_RULES);
    ((CosmicTuning *)tuning.values)->player.health = 1000000000;
    Runner *runner = runner_create(scratch_arena(), &COSMIC_RULES, NULL);
    Recorder *recorder = recorder_create(scratch_arena(), &COSMIC_RULES, 2 * MIB);
    runner_start(runner, 1, tuning.values);
    recorder_begin(recorder, runner);
    for (int tick = 0; tick < 60000; tick++) {
        Command command = {
            {(uint16_t)(tick % 999), (uint16_t)(tick % 777), (uint16_t)(tick % 555)}};
        runner_tick(runner, &command);
        recorder_note_tick(recorder, runner, &command);
    }
    Bytes file = recorder_finish(recorder, runner, scratch_arena());
    assert_true(file.size <= 2 * MIB);
    assert_in_range(recorder_ticks(recorder), 10000, 59999);
    assert_false(playback_differs(played_through(file, &COSMIC_RULES)));
}

RUN_TESTS(CASE(plays_back_hash_for_hash), CASE(can_end_on_any_kind_of_tick),
          CASE(seeks_both_ways_to_the_exact_state),
          CASE(under_other_rules_it_says_so_and_ends_on_the_true_result),
          CASE(marks_count_every_kill_and_place_the_death),
          CASE(a_recording_that_begins_in_mid_run_verifies), CASE(damage_anywhere_is_found),
          CASE(a_newer_format_is_refused_by_name),
          CASE(changes_behind_a_good_checksum_never_crash_or_hang),
          CASE(a_full_recording_ends_as_a_sound_replay))
