// States of the dungeon that no game reaches, though each of their values is in range.

#include "fuzz/samples.h"
#include "games/dungeon/rules/step.h"

#include "support/test.h"

enum { TICKS = 12, CROWDED = DUNGEON_SAMPLE_COUNT - 1 };

static Sample samples[DUNGEON_SAMPLE_COUNT];
static Dungeon game;

static void begin_from(int sample) {
    if (!samples->trial)
        samples_of_dungeon(samples);
    memcpy(&game, samples[sample].state, sizeof game);
}

static bool loads_and_plays(int sample) {
    Trial *trial = samples[sample].trial;
    Bytes snapshot = sample_edit((Sample){trial, &game}, (Bytes){0});
    if (!runner_resume(trial->runner, 1, trial->tuning, snapshot, &(Error){0}))
        return false;
    trial_play(trial, 1);
    trial_store(trial);
    trial_play(trial, TICKS);
    trial_store(trial);
    return true;
}

static void *item_of(const Field *list, void *value, int index) {
    return (char *)value + list->offset + list->item->size * (size_t)index;
}

// All the items of a list are changed together, so that one run covers every kind of monster.
static void set_everywhere(const Record *record, void *value, const Field *field, double number) {
    for (const Field *each = record->fields; each < record->fields + record->count; each++) {
        if (each == field)
            field_set(field, value, number);
        for (int i = 0; each->item && i < *(int *)((char *)value + each->count_offset); i++)
            set_everywhere(each->item, item_of(each, value, i), field, number);
    }
}

// Returns how many of the states were loaded.
static int try_fields(int sample, const Record *record) {
    int loaded = 0;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->item)
            loaded += try_fields(sample, field->item);
        for (int end = 0; end < 2 && field->type <= FIELD_TYPE_BOOL; end++) {
            begin_from(sample);
            set_everywhere(&DUNGEON_STATE_RECORD, &game, field, end ? field->most : field->least);
            // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it began as a copy
            if (memcmp(&game, samples[sample].state, sizeof game) != 0)
                loaded += loads_and_plays(sample);
        }
    }
    return loaded;
}

TEST(any_field_may_be_at_either_end_of_its_range) {
    for (int sample = sweep(CROWDED, 0); sample < DUNGEON_SAMPLE_COUNT; sample++)
        assert_true(try_fields(sample, &DUNGEON_STATE_RECORD) > 50);
}

TEST(counters_stop_at_the_ends_of_their_ranges) {
    begin_from(CROWDED);
    game.progress.story = 1 << STORY_LICH_KILLED;
    game.progress.ending = LONGEST_WAIT;
    assert_true(loads_and_plays(CROWDED));

    begin_from(CROWDED);
    game.next_piece_id = LOOT_LAST_ID;
    for (Monster *each = game.floors->monsters; each < game.floors->monsters + MAX_MONSTERS;
         each++) {
        each->health = 1;
        each->burn = 1;
        each->burn_damage = MOST_POINTS;
    }
    assert_true(loads_and_plays(CROWDED));
}

TEST(whatever_an_empty_seat_holds_is_dropped) {
    begin_from(CROWDED);
    game.heroes->id = 0;
    game.heroes->place = 12345;
    assert_true(loads_and_plays(CROWDED));
}

TEST(no_scroll_leads_to_town_from_an_outside_map) {
    begin_from(CROWDED);
    Trial *trial = samples[CROWDED].trial;
    game.progress.open = (1 << SPOT_COUNT) - 1;
    game.heroes->belt[0] = one_item(text_tag(text_of("homeward")));
    Bytes snapshot = sample_edit((Sample){trial, &game}, (Bytes){0});
    assert_true(runner_resume(trial->runner, 1, trial->tuning, snapshot, &(Error){0}));
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        Command commands[MAX_SEATS] = {0};
        commands->actions[ACTION_POTION] = tick % 2 ? ACTION_FULL : 0;
        runner_tick(trial->runner, commands);
    }
    trial_store(trial);
}

RUN_TESTS(CASE(any_field_may_be_at_either_end_of_its_range),
          CASE(counters_stop_at_the_ends_of_their_ranges),
          CASE(whatever_an_empty_seat_holds_is_dropped),
          CASE(no_scroll_leads_to_town_from_an_outside_map))
