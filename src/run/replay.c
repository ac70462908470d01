#include "run/replay.h"

static const Field ACTION_FIELDS[] = {FIELD_STRING("name", ReplayAction, name)};
static const Record ACTION_RECORD = RECORD(ReplayAction, ACTION_FIELDS);

static const Field HEADER_FIELDS[] = {
    FIELD_STRING("game", ReplayHeader, game),
    FIELD_BITS("seed", ReplayHeader, seed),
    FIELD_BITS("content_hash", ReplayHeader, content_hash),
    FIELD_INT("ticks", ReplayHeader, ticks, 0, MAX_TICKS),
    FIELD_INT("score", ReplayHeader, score, 0, INT32_MAX),
    FIELD_ENUM("outcome", ReplayHeader, outcome, 0, OUTCOME_OVER),
    FIELD_INT("merit", ReplayHeader, merit, 0, INT32_MAX),
    FIELD_INT("level", ReplayHeader, level, 0, INT32_MAX),
    FIELD_BITS("date", ReplayHeader, notes.date),
    FIELD_BOOL("ranked", ReplayHeader, notes.ranked),
    FIELD_BOOL("practice", ReplayHeader, notes.practice),
    FIELD_BOOL("shared", ReplayHeader, notes.shared),
    FIELDS_OF_OUTSIDE(ReplayHeader),
    FIELD_BOOL("resumed", ReplayHeader, resumed),
    FIELD_BOOL("custom", ReplayHeader, custom),
    FIELD_LIST("actions", ReplayHeader, actions, action_count, &ACTION_RECORD),
};
const Record REPLAY_HEADER_RECORD = RECORD(ReplayHeader, HEADER_FIELDS);

typedef struct {
    const Replay *replay;
    Reader stream;
    Reader index;
} Walk;

static bool take_chunk(Walk *walk, ChunkType type, Reader *body) {
    Reader ahead = walk->stream;
    if (read_u8(&ahead) != type)
        return false;
    *body = reader_over(read_block(&ahead));
    walk->stream = ahead;
    return !ahead.failed;
}

// What must stand at a tick: a hash each second and at the end, and the snapshots that are due.
static bool check_marks(Walk *walk, int tick) {
    bool is_last = tick == walk->replay->header.ticks;
    Reader body;
    if (tick % HASH_INTERVAL != 0 && !is_last)
        return true;
    if (!take_chunk(walk, CHUNK_HASH, &body))
        return false;
    if (tick % KEYFRAME_INTERVAL == 0) {
        size_t offset = walk->replay->stream.size - walk->stream.rest.size;
        return read_u32(&walk->index) == offset && take_chunk(walk, CHUNK_TUNING, &body) &&
               take_chunk(walk, CHUNK_KEYFRAME, &body);
    }
    return (tick % SNAPSHOT_INTERVAL != 0 && !is_last) || take_chunk(walk, CHUNK_DIFFERENCE, &body);
}

// The changes of command and tuning, and the ticks that they lead up to. Returns 0 if unsound.
static int check_stretch(Walk *walk, int tick) {
    const ReplayHeader *header = &walk->replay->header;
    Reader body;
    take_chunk(walk, CHUNK_TUNING, &body);
    while (take_chunk(walk, CHUNK_ACTION, &body)) {
        int seat = read_u8(&body);
        int action = read_u8(&body);
        if (seat >= MAX_SEATS || action >= header->action_count || read_count(&body) > ACTION_FULL)
            return 0;
    }
    int room = min_int(HASH_INTERVAL - tick % HASH_INTERVAL, header->ticks - tick);
    int ticks = take_chunk(walk, CHUNK_TICKS, &body) ? read_u8(&body) : 0;
    return ticks <= room ? ticks : 0;
}

static bool check_stream(const Replay *replay) {
    Walk walk = {replay, reader_over(replay->stream), reader_over(replay->index)};
    for (int tick = 0; check_marks(&walk, tick);) {
        if (tick == replay->header.ticks)
            return walk.stream.rest.size == 0 && !walk.index.failed;
        int ticks = check_stretch(&walk, tick);
        if (ticks == 0)
            break;
        tick += ticks;
    }
    return false;
}

bool replay_open(Replay *replay, Bytes file, const char *source, Error *error) {
    Bytes contents;
    if (envelope_open(file, STORED_REPLAY, source, &contents, error) != ENVELOPE_SOUND)
        return false;
    *replay = (Replay){.source = source};
    Reader reader = reader_over(contents);
    if (!fields_read(&REPLAY_HEADER_RECORD, &replay->header, read_block(&reader), error))
        return fail(error, "%s: damaged; %s", source, error->message);
    replay->index = read_block(&reader);
    replay->stream = read_block(&reader);
    bool has_sound_marks = reader.rest.size == 0 || marks_read(&replay->marks, read_block(&reader));
    if (reader.failed || !has_sound_marks || replay->header.seed > MAX_SEED ||
        !check_stream(replay))
        return fail(error, "%s: damaged; its recording is malformed", source);
    return true;
}

EnvelopeStatus replay_peek(ReplayHeader *header, Bytes head) {
    Reader reader = reader_over(head);
    EnvelopeStatus status = envelope_peek(&reader, STORED_REPLAY);
    Error error;
    *header = (ReplayHeader){0};
    if (status != ENVELOPE_SOUND)
        return status;
    if (fields_read(&REPLAY_HEADER_RECORD, header, read_block(&reader), &error) && !reader.failed)
        return ENVELOPE_SOUND;
    *header = (ReplayHeader){0};
    return ENVELOPE_DAMAGED;
}

Reader replay_from_keyframe(const Replay *replay, int tick) {
    Reader index = reader_over(replay->index);
    read_bytes(&index, sizeof(uint32_t) * (size_t)(tick / KEYFRAME_INTERVAL));
    Reader stream = reader_over(replay->stream);
    read_bytes(&stream, read_u32(&index));
    return stream;
}
