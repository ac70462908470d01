// Replays of every game. The first byte picks a sample, and says what the rest is.

#include "fuzz/samples.h"
#include "run/library.h"
#include "run/recorder.h"

// Edits become the first snapshot of a short recording. They get all the remaining values.
typedef enum { WHOLE_FILE, CONTENTS, EDITS, FORM_COUNT = 4 } Form;

enum { TICKS = 8, EDITED_SEEDS = 6, SAMPLE_TICKS = 10 * TICKS_PER_SECOND };

static Trial *trials;
static Recorder *recorders[MAX_GAMES];
static Sample samples[MAX_GAMES];

static Bytes record(int game, int ticks, Arena *arena) {
    Runner *runner = trials[game].runner;
    recorder_begin(recorders[game], runner);
    for (int tick = 0; tick < ticks; tick++) {
        Command commands[MAX_SEATS] = {0};
        commands->actions[tick / 2 % COMMON_ACTION_COUNT] = ticks < SAMPLE_TICKS ? ACTION_FULL : 0;
        runner_tick(runner, commands);
        recorder_note_tick(recorders[game], runner, commands);
    }
    return recorder_finish(recorders[game], runner, arena);
}

static void offer_recording(int game, Form form, int ticks) {
    runner_start(trials[game].runner, 1, trials[game].tuning);
    Bytes file = record(game, ticks, fuzz_arena());
    fuzz_offer_with((int)form, form == WHOLE_FILE ? file : fuzz_unseal(file, STORED_REPLAY));
}

void fuzz_prepare(void) {
    trials = trials_create();
    for (int game = 0; game < GAME_COUNT; game++) {
        recorders[game] = recorder_create(fuzz_arena(), GAMES[game].rules, 4 * MIB);
        samples[game] = sample_play(&trials[game], 0, SAMPLE_TICKS);
        offer_recording(game, CONTENTS, TICKS);
        offer_recording(game, CONTENTS, SNAPSHOT_INTERVAL + TICKS);
        for (int i = 0; i < EDITED_SEEDS; i++)
            fuzz_offer_with(game * FORM_COUNT + EDITS,
                            edits_make(fuzz_arena(), 2 * i, (uint64_t)i));
    }
    offer_recording(0, WHOLE_FILE, TICKS);
    offer_recording(0, CONTENTS, KEYFRAME_INTERVAL + TICKS);
}

// Each seek lands just after a snapshot, which leaves few ticks to run.
static bool watch(Trial *trial, Playback *playback, int length, Error *error) {
    bool is_sound = true;
    for (int tick = 0; is_sound && tick < TICKS; tick++)
        is_sound = playback_step(playback, error);
    trial_show(trial, playback_runner(playback));
    is_sound &= playback_seek(playback, length - length % SNAPSHOT_INTERVAL + TICKS, error);
    trial_show(trial, playback_runner(playback));
    return is_sound && playback_seek(playback, 1, error);
}

// The library reads the start of a file without its checksum, under any of these names.
static void list_in_library(Bytes file, Arena *arena) {
    static const char *const NAMES[] = {"cosmic-run-0123456789abcdef.replay", "cosmic-best.replay",
                                        "cosmic-run-0123456789abcdef.replay.pin",
                                        "rpg-latest.replay"};
    Bytes head = {file.data, file.size < REPLAY_HEAD_SIZE ? file.size : REPLAY_HEAD_SIZE};
    Writer listing = writer_in(arena, COUNT_OF(NAMES) * (REPLAY_HEAD_SIZE + KIB));
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        write_u32(&listing, (uint32_t)file.size);
        write_u32(&listing, (uint32_t)strlen(NAMES[i]));
        write_bytes(&listing, text_bytes(text_of(NAMES[i])));
        write_u32(&listing, (uint32_t)head.size);
        write_bytes(&listing, head);
    }
    fuzz_require(library_read(arena, writer_bytes(&listing)).count > 0, "any file is listed", NULL);
}

// The built-in maps serve whatever map it names, so that no input opens a file.
static void take_file(Bytes file, Arena *arena) {
    Replay replay;
    Error error = {""};
    list_in_library(file, arena);
    if (!replay_open(&replay, file, "fuzz", &error)) {
        fuzz_refused(&error);
        return;
    }
    marks_tick_of(&replay.marks, MARK_BINS - 1);
    const Game *game = game_find(replay.header.game);
    if (!game)
        return;
    Trial *trial = &trials[game_index(game)];
    Outside shared = {.content = runner_facts(trial->runner)->given.content};
    Playback *playback = playback_open(arena, &replay, game->rules, &shared, &error);
    if (!playback || !watch(trial, playback, replay.header.ticks, &error))
        fuzz_refused(&error);
}

static void take_edits(int game, Bytes edits, Arena *arena) {
    Trial *trial = &trials[game];
    Error error = {""};
    if (!runner_resume(trial->runner, 1, trial->tuning, sample_edit(samples[game], edits),
                       &error)) {
        fuzz_refused(&error);
        return;
    }
    trial_show(trial, trial->runner);
    take_file(record(game, TICKS, arena), arena);
}

void fuzz_take(Bytes input, Arena *arena) {
    Reader reader = reader_over(input);
    int choice = read_u8(&reader);
    if (choice % FORM_COUNT == WHOLE_FILE)
        take_file(reader.rest, arena);
    else if (choice % FORM_COUNT == CONTENTS)
        take_file(bulky_sealed(arena, STORED_REPLAY, reader.rest), arena);
    else
        take_edits(choice / FORM_COUNT % GAME_COUNT, reader.rest, arena);
}
