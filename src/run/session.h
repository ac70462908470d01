// A runner together with whoever plays it, and its recording. Every live run goes through here:
// in a window, on a launcher card, or flat out.
#pragma once

#include "run/recorder.h"
#include "run/script.h"

typedef struct {
    const Rules *rules;
    bool bots;
    Script *script;
    bool recorded;
} SessionDesc;

typedef struct {
    SessionDesc desc;
    Runner *runner;
    Recorder *recorder; // NULL unless it is recorded
    void *bots[MAX_SEATS];
    void *observation;
} Session;

Session session_create(Arena *arena, SessionDesc desc);
void session_start(Session *session, uint64_t seed, const void *tuning);

// Whether a person gives the commands.
bool session_is_played(const Session *session);
bool session_is_over(const Session *session);

// `command` is the first seat's, and counts only if the session is played.
void session_tick(Session *session, Command command);
