#include "run/recorder.h"

#include "base/text.h"
#include "run/delta.h"
#include "run/envelope.h"

#include <string.h>

#define INDEX_CAPACITY (sizeof(uint32_t) * (MAX_TICKS / KEYFRAME_INTERVAL + 1))
// For all but the index and the stream.
#define SPARE_CAPACITY (2 * REPLAY_HEAD_SIZE + MARKS_MAX_SIZE)

struct Recorder {
    ReplayHeader header;
    Writer stream;
    Writer index;
    Writer snapshot, last_snapshot;
    Writer body; // of the chunk being made
    Command held[MAX_SEATS];
    Marks marks;
    int first_tick; // of the runner
    int unwritten_ticks;
    int retunings;
    bool ended;
};

Recorder *recorder_create(Arena *arena, const Rules *rules, size_t limit) {
    size_t snapshot_size = fields_max_size(rules->state);
    Recorder *recorder = ARENA_NEW(arena, Recorder);
    recorder->stream = writer_in(arena, limit - INDEX_CAPACITY - SPARE_CAPACITY);
    recorder->index = writer_in(arena, INDEX_CAPACITY);
    recorder->snapshot = writer_in(arena, snapshot_size);
    recorder->last_snapshot = writer_in(arena, snapshot_size);
    recorder->body = writer_in(arena, 2 * snapshot_size + fields_max_size(rules->tuning));

    ReplayHeader *header = &recorder->header;
    text_copy(header->game, sizeof header->game, text_of(rules->name));
    header->action_count = rules->action_count;
    for (int i = 0; i < rules->action_count; i++)
        text_copy(header->actions[i].name, REPLAY_NAME_CAPACITY, text_of(rules->action_names[i]));
    return recorder;
}

static int tick_of(const Recorder *recorder, const Runner *runner) {
    return runner_facts(runner)->tick - recorder->first_tick;
}

static void write_chunk(Recorder *recorder, ChunkType type) {
    write_u8(&recorder->stream, (uint8_t)type);
    write_block(&recorder->stream, writer_bytes(&recorder->body));
    recorder->body.size = 0;
}

static void write_ticks(Recorder *recorder) {
    if (recorder->unwritten_ticks == 0)
        return;
    write_u8(&recorder->body, (uint8_t)recorder->unwritten_ticks);
    write_chunk(recorder, CHUNK_TICKS);
    recorder->unwritten_ticks = 0;
}

static void write_tuning(Recorder *recorder, const RunFacts *facts) {
    write_ticks(recorder);
    fields_write(facts->rules->tuning, facts->given.tuning, &recorder->body);
    write_chunk(recorder, CHUNK_TUNING);
    recorder->retunings = facts->retunings;
}

static void write_hash(Recorder *recorder, const Runner *runner) {
    write_ticks(recorder);
    write_u64(&recorder->body, runner_hash(runner));
    write_chunk(recorder, CHUNK_HASH);
}

static void write_snapshot(Recorder *recorder, const Runner *runner) {
    Writer snapshot = recorder->snapshot;
    snapshot.size = 0;
    runner_snapshot(runner, &snapshot);
    if (tick_of(recorder, runner) % KEYFRAME_INTERVAL == 0) {
        write_u32(&recorder->index, (uint32_t)recorder->stream.size);
        write_tuning(recorder, runner_facts(runner));
        write_bytes(&recorder->body, writer_bytes(&snapshot));
        write_chunk(recorder, CHUNK_KEYFRAME);
        memset(recorder->held, 0, sizeof recorder->held);
    } else {
        delta_write(writer_bytes(&recorder->last_snapshot), writer_bytes(&snapshot),
                    &recorder->body);
        write_chunk(recorder, CHUNK_DIFFERENCE);
    }
    recorder->snapshot = recorder->last_snapshot;
    recorder->last_snapshot = snapshot;
}

void recorder_begin(Recorder *recorder, const Runner *runner) {
    recorder->header.seed = runner_facts(runner)->seed;
    recorder->header.content_hash = runner_facts(runner)->content_hash;
    recorder->header.outside = runner_facts(runner)->outside;
    recorder->header.resumed = runner_facts(runner)->resumed || runner_facts(runner)->tick > 0;
    recorder->header.custom = runner_facts(runner)->custom;
    recorder->header.notes = (ReplayNotes){0};
    recorder->first_tick = runner_facts(runner)->tick;
    recorder->marks = (Marks){0};
    recorder->stream.size = 0;
    recorder->index.size = 0;
    recorder->unwritten_ticks = 0;
    recorder->ended = false;
    write_hash(recorder, runner);
    write_snapshot(recorder, runner);
}

static void end_recording(Recorder *recorder, const Runner *runner) {
    const RunFacts *facts = runner_facts(runner);
    int tick = tick_of(recorder, runner);
    if (tick % HASH_INTERVAL != 0)
        write_hash(recorder, runner);
    if (tick % SNAPSHOT_INTERVAL != 0)
        write_snapshot(recorder, runner);
    recorder->header.ticks = tick;
    recorder->header.score = facts->result.score;
    recorder->header.outcome = facts->result.outcome;
    recorder->header.merit = runner_merit(runner);
    recorder->header.level = facts->rules->caption ? runner_caption(runner).level : 0;
    recorder->ended = true;
}

static void write_changed_actions(Recorder *recorder, const Rules *rules, const Command *commands) {
    for (int seat = 0; seat < rules->seat_count; seat++) {
        for (int action = 0; action < rules->action_count; action++) {
            uint16_t strength = commands[seat].actions[action];
            if (strength == recorder->held[seat].actions[action])
                continue;
            recorder->held[seat].actions[action] = strength;
            write_ticks(recorder);
            write_u8(&recorder->body, (uint8_t)seat);
            write_u8(&recorder->body, (uint8_t)action);
            write_count(&recorder->body, strength);
            write_chunk(recorder, CHUNK_ACTION);
        }
    }
}

void recorder_note_tick(Recorder *recorder, const Runner *runner, const Command *commands) {
    const RunFacts *facts = runner_facts(runner);
    if (recorder->ended)
        return;
    if (facts->retunings != recorder->retunings)
        write_tuning(recorder, facts);
    write_changed_actions(recorder, facts->rules, commands);
    recorder->unwritten_ticks++;
    int tick = tick_of(recorder, runner);
    const Events *events = runner_events(runner);
    for (int i = 0; i < events->count; i++)
        marks_add(&recorder->marks, tick, runner_mark(runner, &events->items[i]));
    if (tick % HASH_INTERVAL == 0)
        write_hash(recorder, runner);
    if (tick % SNAPSHOT_INTERVAL == 0)
        write_snapshot(recorder, runner);

    // There must always be room for the largest tick and the closing snapshot.
    size_t room = recorder->stream.capacity - recorder->stream.size;
    if (room < 2 * recorder->body.capacity || tick == MAX_TICKS)
        end_recording(recorder, runner);
}

bool recorder_has_ended(const Recorder *recorder) {
    return recorder->ended;
}

void recorder_annotate(Recorder *recorder, ReplayNotes notes) {
    recorder->header.notes = notes;
}

Bytes recorder_finish(Recorder *recorder, const Runner *runner, Arena *arena) {
    if (!recorder->ended)
        end_recording(recorder, runner);
    uint8_t header_memory[REPLAY_HEAD_SIZE];
    Writer header = writer_over(header_memory, sizeof header_memory);
    fields_write(&REPLAY_HEADER_RECORD, &recorder->header, &header);
    uint8_t marks_memory[MARKS_MAX_SIZE];
    Writer marks = writer_over(marks_memory, sizeof marks_memory);
    marks_write(&recorder->marks, &marks);

    size_t size = SPARE_CAPACITY + recorder->index.size + recorder->stream.size;
    Writer file = writer_in(arena, size);
    envelope_begin(&file, STORED_REPLAY);
    write_block(&file, writer_bytes(&header));
    write_block(&file, writer_bytes(&recorder->index));
    write_block(&file, writer_bytes(&recorder->stream));
    write_block(&file, writer_bytes(&marks));
    envelope_seal(&file);
    return writer_bytes(&file);
}

int recorder_ticks(const Recorder *recorder) {
    return recorder->header.ticks;
}
