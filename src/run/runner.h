// The one holder of a game's state.
//
// Commands and tuning go in; events, observations, hashes and snapshots come out. A runner takes
// all its memory when it is created, and can be started again and again.
#pragma once

#include "run/claims.h"
#include "run/outside.h"
#include "sim/tuning.h"

// Seeds stay exact in any JSON reader.
#define MAX_SEED 999999999999999u

typedef struct Runner Runner;

typedef struct {
    const Rules *rules;
    uint64_t seed;
    int tick;
    Result result;
    Given given;
    int retunings;         // how often the tuning has been set
    bool custom;           // the tuning has differed from the built-in one during this run
    uint64_t content_hash; // of the built-in tuning, maps and tables
    Outside outside;
    bool resumed; // it began from a save, and not from its seed
} RunFacts;

// All that one seat is shown of a run, whether it is held here or at the far end of a channel.
typedef struct {
    const RunFacts *facts;
    const Events *events; // of the latest tick
    const void *source;
    int seat;
    void (*observe)(const void *source, int seat, void *observation);
} Feed;

static inline void feed_observe(Feed feed, void *observation) {
    feed.observe(feed.source, feed.seat, observation);
}

// `outside` may be NULL, or zeroed, for the built-in maps.
Runner *runner_create(Arena *arena, const Rules *rules, const Outside *outside);
void runner_start(Runner *runner, uint64_t seed, const void *tuning);

// Starts from a snapshot instead. Changes nothing if that is unsound.
bool runner_resume(Runner *runner, uint64_t seed, const void *tuning, Bytes snapshot, Error *error);

// A resumed run is custom if the run that led to its snapshot was.
void runner_inherit_custom(Runner *runner, bool custom);

// In force from the next tick on.
void runner_retune(Runner *runner, const void *tuning);

// Takes a command for each seat. Once the outcome is settled, only the tick count moves.
void runner_tick(Runner *runner, const Command *commands);

const RunFacts *runner_facts(const Runner *runner);
const Events *runner_events(const Runner *runner); // of the latest tick
void runner_observe(const Runner *runner, int seat, void *observation);
Feed runner_feed(const Runner *runner, int seat);
uint64_t runner_hash(const Runner *runner);
SaveCaption runner_caption(const Runner *runner);
Mark runner_mark(const Runner *runner, const Event *event);
int runner_merit(const Runner *runner);

// For a game with a Company. Starting or resuming clears the claims, which no rule reads.
Roster runner_roster(const Runner *runner);
const Claims *runner_claims(const Runner *runner);
void runner_set_claims(Runner *runner, const Claims *claims);
void runner_claim(Runner *runner, int character, const char *key);
void runner_count_guest_tick(Runner *runner);

// Adds `state`, and `entities` if they are wanted, to the open object.
void runner_report(const Runner *runner, Json *json, bool with_entities);

void runner_snapshot(const Runner *runner, Writer *writer);

// Changes nothing if the snapshot is unsound.
bool runner_restore(Runner *runner, Bytes snapshot, int tick, Error *error);
