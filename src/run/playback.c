#include "run/playback.h"

#include "run/delta.h"

#include <string.h>

enum { UNKNOWN_ACTION = -1 };

struct Playback {
    const Replay *replay;
    const Rules *rules;
    Runner *runner;
    void *built_in_tuning;
    void *tuning;
    int actions[MAX_ACTIONS]; // today's number for each recorded action
    Reader stream;
    Writer snapshot;
    Command held[MAX_SEATS];
    int ticks_left; // of the latest CHUNK_TICKS
    int divergence;
    bool broken;
};

static bool give_up(Playback *playback, int tick, Error *error) {
    playback->broken = true;
    return fail(error, "%s: damaged at tick %d; %s", playback->replay->source, tick,
                error->message);
}

static void compare_hash(Playback *playback, uint64_t hash) {
    if (playback->divergence == NOT_DIVERGED && hash != runner_hash(playback->runner))
        playback->divergence = runner_facts(playback->runner)->tick;
}

static bool read_tuning(Playback *playback, Bytes body, Error *error) {
    memcpy(playback->tuning, playback->built_in_tuning, playback->rules->tuning->size);
    if (!fields_read(playback->rules->tuning, playback->tuning, body, error))
        return false;
    runner_retune(playback->runner, playback->tuning);
    return true;
}

static void read_action(Playback *playback, Reader body) {
    int seat = read_u8(&body);
    int action = playback->actions[read_u8(&body)];
    if (action != UNKNOWN_ACTION)
        playback->held[seat].actions[action] = (uint16_t)read_count(&body);
}

// Takes in one chunk, without running any tick or touching the state.
static bool read_chunk(Playback *playback, ChunkType *type, Error *error) {
    *type = read_u8(&playback->stream);
    Reader body = reader_over(read_block(&playback->stream));
    switch (*type) {
    case CHUNK_ACTION:
        read_action(playback, body);
        return true;
    case CHUNK_TICKS:
        playback->ticks_left = read_u8(&body);
        return true;
    case CHUNK_TUNING:
        return read_tuning(playback, body.rest, error);
    case CHUNK_HASH:
        return true;
    case CHUNK_KEYFRAME:
        memset(playback->held, 0, sizeof playback->held);
        playback->snapshot = writer_over(playback->snapshot.data, playback->snapshot.capacity);
        write_bytes(&playback->snapshot, body.rest);
        return !playback->snapshot.full || fail(error, "its snapshot is too large");
    case CHUNK_DIFFERENCE:
        return delta_apply(&playback->snapshot, body.rest) ||
               fail(error, "its snapshot is malformed");
    }
    return fail(error, "its recording is cut short");
}

static bool is_snapshot(ChunkType type) {
    return type == CHUNK_KEYFRAME || type == CHUNK_DIFFERENCE;
}

// Reads up to the next stretch of ticks, checking the state against whatever is on the way.
static bool read_marks(Playback *playback, Error *error) {
    int tick = runner_facts(playback->runner)->tick;
    while (playback->ticks_left == 0 && playback->stream.rest.size > 0) {
        Reader ahead = playback->stream;
        if (read_u8(&ahead) == CHUNK_HASH) {
            Reader body = reader_over(read_block(&ahead));
            compare_hash(playback, read_u64(&body));
        }
        ChunkType type;
        if (!read_chunk(playback, &type, error))
            return give_up(playback, tick, error);
        if (!is_snapshot(type))
            continue;
        uint64_t played = runner_hash(playback->runner);
        if (!runner_restore(playback->runner, writer_bytes(&playback->snapshot), tick, error))
            return give_up(playback, tick, error);
        compare_hash(playback, played);
    }
    return true;
}

static void match_actions(Playback *playback) {
    const ReplayHeader *header = &playback->replay->header;
    for (int recorded = 0; recorded < header->action_count; recorded++) {
        playback->actions[recorded] = UNKNOWN_ACTION;
        for (int action = 0; action < playback->rules->action_count; action++) {
            if (strcmp(header->actions[recorded].name, playback->rules->action_names[action]) == 0)
                playback->actions[recorded] = action;
        }
    }
}

// Where it can, the run starts from its seed, so that even the first snapshot is checked.
static bool start_run(Playback *playback, Error *error) {
    const ReplayHeader *header = &playback->replay->header;
    ChunkType tuning;
    ChunkType keyframe;
    if (!read_chunk(playback, &tuning, error) || !read_chunk(playback, &keyframe, error))
        return false;
    if (!header->resumed)
        runner_start(playback->runner, header->seed, playback->tuning);
    else if (!runner_resume(playback->runner, header->seed, playback->tuning,
                            writer_bytes(&playback->snapshot), error))
        return false;
    runner_inherit_custom(playback->runner, header->custom);
    return true;
}

Playback *playback_open(Arena *arena, const Replay *replay, const Rules *rules,
                        const Outside *outside, Error *error) {
    Playback *playback = ARENA_NEW(arena, Playback);
    // Twice today's size, as older rules may have stored more.
    size_t snapshot_size = 2 * fields_max_size(rules->state);
    *playback = (Playback){
        .replay = replay,
        .rules = rules,
        .runner = runner_create(arena, rules, outside),
        .built_in_tuning = tuning_built_in(arena, rules).values,
        .tuning = arena_take(arena, rules->tuning->size),
        .stream = replay_from_keyframe(replay, 0),
        .snapshot = writer_in(arena, snapshot_size),
        .divergence = NOT_DIVERGED,
    };
    match_actions(playback);

    if (!start_run(playback, error)) {
        give_up(playback, 0, error);
        return NULL;
    }
    playback->stream = reader_over(replay->stream);
    return read_marks(playback, error) ? playback : NULL;
}

bool playback_step(Playback *playback, Error *error) {
    if (playback_is_over(playback))
        return true;
    runner_tick(playback->runner, playback->held);
    playback->ticks_left--;
    return read_marks(playback, error);
}

// Skims from a keyframe to the snapshot of `target`, and takes that up.
static bool jump_to_snapshot(Playback *playback, int target, Error *error) {
    playback->stream = replay_from_keyframe(playback->replay, target);
    int tick = target - target % KEYFRAME_INTERVAL;
    ChunkType type;
    do {
        playback->ticks_left = 0;
        if (!read_chunk(playback, &type, error))
            return give_up(playback, tick, error);
        tick += playback->ticks_left;
    } while (tick < target || !is_snapshot(type));

    if (!runner_restore(playback->runner, writer_bytes(&playback->snapshot), tick, error))
        return give_up(playback, tick, error);
    playback->broken = false;
    return read_marks(playback, error);
}

bool playback_seek(Playback *playback, int tick, Error *error) {
    tick = clamp_int(tick, 0, playback->replay->header.ticks);
    bool sound = jump_to_snapshot(playback, tick - tick % SNAPSHOT_INTERVAL, error);
    while (sound && runner_facts(playback->runner)->tick < tick)
        sound = playback_step(playback, error);
    return sound;
}

const Runner *playback_runner(const Playback *playback) {
    return playback->runner;
}

bool playback_is_over(const Playback *playback) {
    return playback->broken || playback->ticks_left == 0;
}

int playback_divergence(const Playback *playback) {
    return playback->divergence;
}

bool playback_differs(const Playback *playback) {
    return playback->divergence != NOT_DIVERGED ||
           playback->replay->header.content_hash != runner_facts(playback->runner)->content_hash;
}
