// Listings of the replays' folder: names, sizes and the heads of files.

#include "fuzz/samples.h"
#include "run/library.h"
#include "run/recorder.h"

static void list_file(Writer *listing, const char *name, Bytes file) {
    name += strlen(LIBRARY_FOLDER);
    write_u32(listing, (uint32_t)file.size);
    file.size = file.size < REPLAY_HEAD_SIZE ? file.size : REPLAY_HEAD_SIZE;
    write_u32(listing, (uint32_t)strlen(name));
    write_bytes(listing, (Bytes){(const uint8_t *)name, strlen(name)});
    write_u32(listing, (uint32_t)file.size);
    write_bytes(listing, file);
}

void fuzz_prepare(void) {
    Trial *trial = trials_create();
    const char *game = GAMES->rules->name;
    Recorder *recorder = recorder_create(fuzz_arena(), GAMES->rules, 4 * MIB);
    Writer listing = writer_in(fuzz_arena(), 16 * REPLAY_HEAD_SIZE);
    for (ReplayCopy copy = 0; copy < COPY_COUNT; copy++) {
        runner_start(trial->runner, copy, trial->tuning);
        recorder_begin(recorder, trial->runner);
        recorder_annotate(recorder, (ReplayNotes){.date = copy, .ranked = true});
        Bytes file = recorder_finish(recorder, trial->runner, fuzz_arena());
        list_file(&listing, library_run_name(game, file).text, file);
        list_file(&listing, library_copy_name(game, copy).text, file);
        list_file(&listing, LIBRARY_FOLDER "other.replay" PIN_ENDING, (Bytes){file.data, 0});
        fuzz_offer(writer_bytes(&listing));
    }
}

void fuzz_take(Bytes input, Arena *arena) {
    Library library = library_read(arena, input);
    for (const LibraryEntry *entry = library.entries; entry < library.entries + library.count;
         entry++) {
        bool is_safe = entry->is_pinned || entry->is_best || !entry->is_managed ||
                       entry->status != ENVELOPE_SOUND;
        fuzz_require(!is_safe || !entry->is_surplus, "only a plain run is surplus", NULL);
    }
}
