// Saves. The first byte picks a sample, and says what the rest is.

#include "fuzz/samples.h"
#include "run/save.h"

// Edits reach furthest, so they get all the remaining values.
typedef enum { WHOLE_FILE, CONTENTS, HEADER, EDITS, FORM_COUNT = 8 } Form;

enum { TICKS = 16, EDITED_SEEDS = 8, BLOCK_OVERHEAD = 8 };

static Sample samples[DUNGEON_SAMPLE_COUNT];
static Bytes usual_header;

static Bytes save_of(Bytes header, Bytes snapshot, Arena *arena) {
    Writer contents = writer_in(arena, header.size + snapshot.size + 2 * (size_t)BLOCK_OVERHEAD);
    write_block(&contents, header);
    write_block(&contents, snapshot);
    return bulky_sealed(arena, STORED_SAVE, writer_bytes(&contents));
}

void fuzz_prepare(void) {
    samples_of_dungeon(samples);
    Trial *trial = samples->trial;
    runner_start(trial->runner, 1, trial->tuning);
    runner_claim(trial->runner, runner_roster(trial->runner).items->id, "0123456789abcdef");
    Bytes file = save_make(fuzz_arena(), trial->runner, "A title", 1);
    Reader contents = reader_over(fuzz_unseal(file, STORED_SAVE));
    fuzz_offer_with(WHOLE_FILE, file);
    fuzz_offer_with(CONTENTS, contents.rest);
    usual_header = read_block(&contents);
    fuzz_offer_with(HEADER, usual_header);
    for (int i = 0; i < DUNGEON_SAMPLE_COUNT * EDITED_SEEDS; i++)
        fuzz_offer_with(i % DUNGEON_SAMPLE_COUNT * FORM_COUNT + EDITS,
                        edits_make(fuzz_arena(), i / DUNGEON_SAMPLE_COUNT * 2, (uint64_t)i));
}

static Bytes file_of(Form form, Sample sample, Bytes rest, Arena *arena) {
    switch (form) {
    case WHOLE_FILE:
        return rest;
    case CONTENTS:
        return bulky_sealed(arena, STORED_SAVE, rest);
    case HEADER:
        return save_of(rest, sample_edit(sample, (Bytes){0}), arena);
    default:
        return save_of(usual_header, sample_edit(sample, rest), arena);
    }
}

void fuzz_take(Bytes input, Arena *arena) {
    Reader reader = reader_over(input);
    int choice = read_u8(&reader);
    Sample sample = samples[choice / FORM_COUNT % DUNGEON_SAMPLE_COUNT];
    Trial *trial = sample.trial;
    Bytes file = file_of((Form)(choice % FORM_COUNT), sample, reader.rest, arena);
    Save save;
    Error error = {""};
    if (save_open(&save, file, "fuzz", &error) != ENVELOPE_SOUND ||
        !save_load(&save, trial->runner, trial->tuning, &error)) {
        fuzz_refused(&error);
        return;
    }
    trial_show(trial, trial->runner);
    trial_play(trial, TICKS);
    trial_check_sights(trial);
    file = save_make(arena, trial->runner, save.header.title, save.header.serial);
    fuzz_require(save_open(&save, file, "again", &error) == ENVELOPE_SOUND &&
                     save_load(&save, trial->runner, trial->tuning, &error),
                 "a save that was played on loads again", &error);
}
