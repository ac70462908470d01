#include "base/rng.h"
#include "games/dungeon/rules/tuning.h"
#include "run/archive.h"
#include "run/delving.h"
#include "run/playback.h"

enum { VERSION_OFFSET = 12, CHECKSUM_SIZE = 8 };

static Save opened(Bytes file) {
    Save save;
    Error error;
    assert_int_equal(save_open(&save, file, "my.save", &error), ENVELOPE_SOUND);
    return save;
}

static Bytes save_after(int ticks) {
    Session session = started(scratch_arena(), (SessionDesc){.bots = true}, 1);
    play_for(&session, ticks);
    return save_make(scratch_arena(), session.runner, "", 0);
}

// With one byte raised, and a checksum to match.
static Bytes resealed(Arena *arena, Bytes file, size_t at, int raise) {
    Writer copy = writer_in(arena, file.size);
    write_bytes(&copy, (Bytes){file.data, file.size - CHECKSUM_SIZE});
    copy.data[at] = (uint8_t)(copy.data[at] + raise);
    envelope_seal(&copy);
    return writer_bytes(&copy);
}

static Session loaded_from(Arena *arena, const Runner *runner, int guests) {
    Session session =
        session_create(arena, (SessionDesc){dungeon(), .linked = guests == 0, .guests = guests});
    Save save = opened(save_make(arena, runner, "", 0));
    assert_true(session_load(&session, &save, usual_tuning(), &(Error){0}));
    assert_int_equal(runner_hash(session.runner), runner_hash(runner));
    return session;
}

// The bots of the unbroken run give the commands for both.
static void tick_both(Session *unbroken, Session *broken) {
    Command commands[MAX_SEATS] = {0};
    for (int seat = 0; seat < unbroken->player_count; seat++) {
        Feed feed = session_feed(unbroken, seat);
        feed_observe(feed, unbroken->observation);
        commands[seat] =
            dungeon()->bot_think(unbroken->bots[seat], unbroken->observation, feed.facts->given);
    }
    runner_tick(unbroken->runner, commands);
    if (broken->server)
        session_tick(broken, commands[0]);
    else
        runner_tick(broken->runner, commands);
}

// The broken run moves to a new server at random ticks, and soon after each kill. Returns how many
// of its saves had loot in flight.
static int compare_with_unbroken(uint64_t seed, int guests, int ticks) {
    Arena own = {0};
    Arena arena = {0};
    Session unbroken = started(&own, (SessionDesc){.bots = true, .guests = guests}, seed);
    Session broken = loaded_from(&arena, unbroken.runner, guests);
    Rng rng = rng_seeded(seed, RNG_EFFECTS);
    int in_flight = 0;
    for (int wait = 1; ticks > 0; ticks--) {
        tick_both(&unbroken, &broken);
        const Events *events = runner_events(unbroken.runner);
        for (int i = 0; i < events->count; i++)
            wait = events->items[i].type == EVENT_KILL ? rng_int(&rng, 2, 40) : wait;
        if (--wait > 0 && ticks > 1)
            continue;
        assert_int_equal(runner_hash(broken.runner), runner_hash(unbroken.runner));
        in_flight += reports(broken.runner, "\"resting\":false");
        Arena next = {0};
        broken = loaded_from(&next, broken.runner, guests);
        arena_release(&arena);
        arena = next;
        wait = rng_int(&rng, 1, 600);
    }
    arena_release(&arena);
    arena_release(&own);
    return in_flight;
}

TEST(a_loaded_game_goes_on_exactly_as_it_would_have) {
    for (int seed = 1; seed <= sweep(1, 8); seed++)
        assert_true(compare_with_unbroken((uint64_t)seed, 0, sweep(3000, 12000)) > 0);
}

TEST(a_save_holds_all_four_heroes) {
    for (int seed = 1; seed <= sweep(1, 3); seed++)
        assert_true(compare_with_unbroken((uint64_t)seed, MAX_SEATS - 1, sweep(1500, 8000)) > 0);
}

TEST(damage_anywhere_and_any_truncation_are_found) {
    Bytes file = save_after(600);
    uint8_t *copy = arena_copy(scratch_arena(), file.data, file.size);
    size_t stride = (size_t)sweep(7, 1);
    for (size_t at = 0; at < file.size; at += at < 64 || file.size - at < 64 ? 1 : stride) {
        Save save;
        Error error;
        copy[at] ^= (uint8_t)(1 << at % 8);
        assert_int_equal(save_open(&save, (Bytes){copy, file.size}, "my.save", &error),
                         ENVELOPE_DAMAGED);
        assert_contains(error.message, "my.save: damaged");
        copy[at] = file.data[at];
        assert_int_equal(save_open(&save, (Bytes){copy, at}, "my.save", &error), ENVELOPE_DAMAGED);
    }
}

TEST(a_wrong_value_under_a_right_checksum_is_refused_or_plays) {
    Bytes file = save_after(900);
    Session session = started(scratch_arena(), (SessionDesc){.bots = true, .linked = true}, 9);
    const void *tuning = usual_tuning();
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    int refused = 0;
    int rounds = sweep(120, 5000);
    for (int round = 0; round < rounds; round++) {
        Arena arena = {0};
        size_t at = (size_t)rng_int(&rng, 0, (int)file.size - CHECKSUM_SIZE - 1);
        Bytes edited = resealed(&arena, file, at, rng_int(&rng, 1, 255));
        uint64_t before = runner_hash(session.runner);
        Save save;
        Error error;
        if (save_open(&save, edited, "my.save", &error) == ENVELOPE_SOUND &&
            session_load(&session, &save, tuning, &error)) {
            play_for(&session, 10);
        } else {
            refused++;
            assert_contains(error.message, "my.save: ");
            assert_int_equal(runner_hash(session.runner), before);
        }
        arena_release(&arena);
    }
    assert_in_range(refused, rounds / 20, rounds - rounds / 20);
}

TEST(a_newer_save_is_refused_by_name) {
    Error error;
    Bytes newer = resealed(scratch_arena(), save_after(0), VERSION_OFFSET, 1);
    assert_int_equal(save_open(&(Save){0}, newer, "my.save", &error), ENVELOPE_NEWER);
    assert_contains(error.message, "my.save: from a newer Quarters");
}

TEST(a_save_loads_into_no_other_game_or_map) {
    Save save = opened(save_after(0));
    Error error;
    Runner *other = runner_create(scratch_arena(), game_find("cosmic")->rules, NULL);
    assert_false(save_load(&save, other, runner_facts(other)->given.tuning, &error));
    assert_contains(error.message, "a save of 'dungeon', not of cosmic");
    Runner *elsewhere = runner_create(scratch_arena(), dungeon(), &(Outside){.hash = 1});
    assert_false(save_load(&save, elsewhere, usual_tuning(), &error));
    assert_contains(error.message, "another map");
}

TEST(names_and_titles_stay_text) {
    static const char NAME[] = "%s{}\"\\../\xe6\x97\xa5";
    Session session = started(scratch_arena(), (SessionDesc){.linked = true}, 7);
    session_tick(&session, holding("letter", '\033'));
    for (const char *letter = NAME; *letter; letter++)
        session_tick(&session, holding("letter", (uint8_t)*letter));
    SaveHeader header = opened(save_make(scratch_arena(), session.runner, NAME, 12)).header;
    assert_string_equal(header.caption.who, NAME);
    assert_string_equal(header.caption.where, "town");
    assert_string_equal(header.title, NAME);
    assert_true(header.serial == 12 && header.seed == 7);
    assert_int_equal(header.caption.ticks, sizeof NAME);
    Session loaded = loaded_from(scratch_arena(), session.runner, 0);
    assert_true(reports(loaded.runner, "\"name\":\"%s{}\\\"\\\\../\\u65e5\""));
}

TEST(a_retuned_game_stays_custom_in_its_saves_and_their_replays) {
    for (int retuned = 0; retuned <= 1; retuned++) {
        Arena *arena = scratch_arena();
        Session session = started(arena, (SessionDesc){.bots = true, .recorded = true}, 1);
        DungeonTuning *tuning = usual_tuning();
        tuning->ember.cost += retuned;
        runner_retune(session.runner, tuning);
        Save save = opened(save_make(arena, session.runner, "", 0));
        Error error;
        assert_true(session_load(&session, &save, usual_tuning(), &error));
        assert_int_equal(runner_facts(session.runner)->custom, retuned);

        play_for(&session, 10);
        Replay replay;
        Bytes file =
            archive_finish(session.recorder, session.runner, (ReplayNotes){.ranked = true}, arena);
        assert_true(replay_open(&replay, file, "r", &error));
        assert_int_equal(replay.header.notes.ranked, !retuned);
        Playback *playback = playback_open(arena, &replay, dungeon(), NULL, &error);
        assert_int_equal(runner_facts(playback_runner(playback))->custom, retuned);
    }
}

TEST(the_largest_state_fits_in_a_save) {
    assert_in_range(fields_max_size(dungeon()->state), 1, SAVE_MAX_SIZE - KIB);
}

RUN_TESTS(CASE(a_loaded_game_goes_on_exactly_as_it_would_have), CASE(a_save_holds_all_four_heroes),
          CASE(damage_anywhere_and_any_truncation_are_found),
          CASE(a_wrong_value_under_a_right_checksum_is_refused_or_plays),
          CASE(a_newer_save_is_refused_by_name), CASE(a_save_loads_into_no_other_game_or_map),
          CASE(names_and_titles_stay_text),
          CASE(a_retuned_game_stays_custom_in_its_saves_and_their_replays),
          CASE(the_largest_state_fits_in_a_save))
