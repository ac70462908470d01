// The replay file, which recorder.h writes and playback.h plays. docs/formats.md has the layout.
#pragma once

#include "run/envelope.h"
#include "run/marks.h"
#include "run/runner.h"

#define REPLAY_MAX_SIZE (64 * MIB)

// The header lies within so many bytes of the file's start.
#define REPLAY_HEAD_SIZE (2 * KIB)

enum {
    HASH_INTERVAL = TICKS_PER_SECOND,
    SNAPSHOT_INTERVAL = 5 * TICKS_PER_SECOND,
    KEYFRAME_INTERVAL = 12 * SNAPSHOT_INTERVAL,
    REPLAY_NAME_CAPACITY = 32,
};

typedef struct {
    char name[REPLAY_NAME_CAPACITY];
} ReplayAction;

// What a run's keeper knows of it, and its runner does not.
typedef struct {
    uint64_t date; // when it stopped, in milliseconds since 1970; 0 if unknown
    bool ranked;   // it may count as its game's best
    bool practice;
    bool shared;
} ReplayNotes;

typedef struct {
    char game[REPLAY_NAME_CAPACITY];
    uint64_t seed;
    uint64_t content_hash;
    int ticks;
    int score;
    Outcome outcome;
    int merit;
    int level; // of the hero, in a game that can be saved
    ReplayNotes notes;
    Outside outside;
    bool resumed; // it begins from its first snapshot, and not from its seed
    bool custom;  // already as it began
    int action_count;
    ReplayAction actions[MAX_ACTIONS];
} ReplayHeader;

extern const Record REPLAY_HEADER_RECORD;

// The stream is a series of chunks: one of these bytes, and a block.
typedef enum {
    CHUNK_ACTION = 'A',     // from now on a seat holds an action this hard
    CHUNK_TICKS = 'T',      // so many ticks pass
    CHUNK_TUNING = 'U',     // the tuning from now on
    CHUNK_HASH = 'H',       // of the state now
    CHUNK_KEYFRAME = 'K',   // a whole snapshot, after which no action is held
    CHUNK_DIFFERENCE = 'D', // a snapshot, as its difference from the one before
} ChunkType;

typedef struct {
    const char *source;
    ReplayHeader header;
    Bytes stream;
    Bytes index; // for each keyframe, the offset of the tuning that precedes it
    Marks marks;
} Replay;

// Checks the checksum and the order of the chunks. The replay points into `file` and `source`.
bool replay_open(Replay *replay, Bytes file, const char *source, Error *error);

// Reads the header from the file's first REPLAY_HEAD_SIZE bytes, and vouches for nothing else.
EnvelopeStatus replay_peek(ReplayHeader *header, Bytes head);

// The stream from the last keyframe at or before `tick`.
Reader replay_from_keyframe(const Replay *replay, int tick);
