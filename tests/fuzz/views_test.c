// The views show whatever a save, a replay or a host can get past its reader.

#include "base/rng.h"
#include "fuzz/samples.h"
#include "support/arcade.h"

#include "support/test.h"

enum { MOST_EDITS = 60, TICKS = 3 };

static Arcade *arcade;
static Stage stage;

static void open_stage(const Rules *rules) {
    arcade = arcade_open((ArcadeDesc){.width = 320, .height = 320});
    stage_open(&stage, arcade->shell, game_find(rules->name), false);
}

static void close_stage(void) {
    stage_close(&stage);
    arcade_close(arcade);
}

static void draw(void) {
    shell_begin_frame(arcade->shell, 0);
    stage.area = arcade->shell->screen;
    stage_draw(&stage);
    shell_end_frame(arcade->shell);
}

static bool resume_edited(Sample sample, int seed) {
    Bytes edits = edits_make(fuzz_arena(), seed % MOST_EDITS, (uint64_t)seed);
    Trial *trial = sample.trial;
    return runner_resume(trial->runner, 1, trial->tuning, sample_edit(sample, edits), &(Error){0});
}

static void show_edited(const Sample *samples, int count, int rounds) {
    int shown = 0;
    open_stage(samples->trial->rules);
    for (int round = 0; round < rounds; round++) {
        Sample sample = samples[round % count];
        if (!resume_edited(sample, round * 7))
            continue;
        stage.is_played = stage.has_menus = round % 2;
        stage_begin(&stage, runner_feed(sample.trial->runner, 0), PHASE_PLAYING);
        for (int tick = 0; tick < TICKS; tick++) {
            runner_tick(sample.trial->runner, (Command[MAX_SEATS]){0});
            stage_tick(&stage);
        }
        draw();
        shown++;
    }
    assert_true(shown > 0);
    close_stage();
}

static const Sample *dungeon_samples(void) {
    static Sample samples[DUNGEON_SAMPLE_COUNT];
    if (!samples->trial)
        samples_of_dungeon(samples);
    return samples;
}

TEST(any_state_that_loads_can_be_drawn) {
    Trial *trials = trials_create();
    for (Trial *trial = trials; trial < trials + GAME_COUNT; trial++) {
        if (trial->rules->caption)
            continue;
        Sample sample = sample_play(trial, 0, 10 * TICKS_PER_SECOND);
        show_edited(&sample, 1, sweep(8, 150));
    }
    show_edited(dungeon_samples(), DUNGEON_SAMPLE_COUNT, sweep(15, 600));
}

// Of every kind, with each field at one of the extremes that a client lets through.
static void list_events(Events *events, EventType type, const Rules *rules, Rng *rng) {
    static const char *const LABELS[] = {NULL, "no such thing", "tell.revived", "mace"};
    static const double AMOUNTS[] = {-2e9, -1, 0, 1, 2, 2e9};
    events->count = 0;
    for (int kind = 0; kind < rules->kind_count; kind++) {
        Event event = {type, kind, .by = rng_int(rng, 0, rules->kind_count - 1)};
        event.id = rng_chance(rng, 0.2f) ? INT32_MAX : rng_int(rng, 0, 3);
        event.amount = AMOUNTS[rng_int(rng, 0, COUNT_OF(AMOUNTS) - 1)];
        event.position.x = 1e5f * (float)rng_int(rng, -1, 1);
        event.height = 1e5f * (float)rng_int(rng, -1, 1);
        event.line = LABELS[rng_int(rng, 0, COUNT_OF(LABELS) - 1)];
        event.name = LABELS[rng_int(rng, 0, COUNT_OF(LABELS) - 1)];
        events_add(events, event);
    }
}

TEST(a_guest_shows_any_event_that_a_host_can_send) {
    static Events events;
    const Sample *samples = dungeon_samples();
    Rng rng = rng_seeded(1, RNG_RULES);
    open_stage(samples->trial->rules);
    for (int round = 0; round < sweep(1, 10) * DUNGEON_SAMPLE_COUNT; round++) {
        Sample sample = samples[round % DUNGEON_SAMPLE_COUNT];
        assert_true(resume_edited(sample, 0));
        Feed feed = runner_feed(sample.trial->runner, 0);
        feed.events = &events;
        stage_begin(&stage, feed, PHASE_PLAYING);
        for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
            list_events(&events, type, sample.trial->rules, &rng);
            stage_tick(&stage);
            if ((int)type % DUNGEON_SAMPLE_COUNT == round / 2 % DUNGEON_SAMPLE_COUNT)
                draw();
        }
    }
    close_stage();
}

RUN_TESTS(CASE(a_guest_shows_any_event_that_a_host_can_send),
          CASE(any_state_that_loads_can_be_drawn))
