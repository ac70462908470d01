// Tuning files and --set. The first byte picks the game.

#include "base/assets.h"
#include "fuzz/trial.h"

enum { TICKS = 30 };

static Trial *trials;

// Each piece begins at a heading, so that its keys are known.
static void offer_sections(int game) {
    Bytes file = asset(GAMES[game].rules->name, "tuning.ini");
    size_t start = 0;
    for (size_t at = 1; at <= file.size; at++) {
        if (at < file.size && (file.data[at] != '[' || file.data[at - 1] != '\n'))
            continue;
        fuzz_offer_with(game, (Bytes){file.data + start, at - start});
        start = at;
    }
}

void fuzz_prepare(void) {
    trials = trials_create();
    for (int game = 0; game < GAME_COUNT; game++)
        offer_sections(game);
}

static Tuning fresh_tuning(const Trial *trial, Arena *arena) {
    return (Tuning){trial->rules, arena_copy(arena, trial->tuning, trial->rules->tuning->size)};
}

static void take_setting(const Trial *trial, Bytes text, Arena *arena) {
    Tuning tuning = fresh_tuning(trial, arena);
    char *setting = arena_take(arena, text.size + 1);
    Error error = {""};
    text_copy(setting, text.size + 1, text_from_bytes(text));
    if (!tuning_apply_setting(&tuning, 1, setting, &error))
        fuzz_refused(&error);
}

void fuzz_take(Bytes input, Arena *arena) {
    Reader reader = reader_over(input);
    Trial *trial = &trials[read_u8(&reader) % GAME_COUNT];
    if (reader.failed)
        return;
    if (!memchr(reader.rest.data, '\n', reader.rest.size))
        take_setting(trial, reader.rest, arena);

    Tuning tuning = fresh_tuning(trial, arena);
    Error error = {""};
    if (!tuning_apply_file(&tuning, 1, reader.rest, "fuzz", &error)) {
        fuzz_refused(&error);
        return;
    }
    fuzz_require(
        fields_check(trial->rules->tuning, tuning.values, &error) &&
            tuning_print_changes(tuning, trial->tuning, reader.rest, "fuzz", fuzz_sink(), &error),
        "accepted tuning is in range, and can be printed", &error);
    // Most mutations only change a comment.
    if (memcmp(tuning.values, trial->tuning, trial->rules->tuning->size) == 0)
        return;
    runner_start(trial->runner, 1, tuning.values);
    trial_play(trial, TICKS);
    trial_store(trial);
}
