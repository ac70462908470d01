// A runner together with whoever plays it, and its recording. Every live run goes through here:
// in a window, on a launcher card, or flat out.
#pragma once

#include "net/client.h"
#include "net/server.h"
#include "net/usher.h"
#include "run/recorder.h"
#include "run/save.h"
#include "run/script.h"

typedef struct {
    const Rules *rules;
    bool bots;
    Script *script;
    bool recorded;
    bool linked;     // players get a client each, if the game has messages
    bool unattended; // it is linked, and nobody plays at this end
    int guests;      // how many bots join the first, in a game that others join by a command
    Outside outside; // zeroed for the built-in maps
} SessionDesc;

typedef struct {
    SessionDesc desc;
    Runner *runner;
    Recorder *recorder; // NULL unless it is recorded
    Server *server;     // NULL unless it is linked
    Client *clients[MAX_SEATS];
    Queue *to_server[MAX_SEATS], *to_client[MAX_SEATS];
    int player_count; // at this end
    Usher usher;
    void *bots[MAX_SEATS];
    void *observation;
} Session;

Session session_create(Arena *arena, SessionDesc desc);
void session_start(Session *session, uint64_t seed, const void *tuning);

// Changes nothing if the save is unsound.
bool session_load(Session *session, const Save *save, const void *tuning, Error *error);

// Begins from the state and tuning that another runner of the same game and map has now.
bool session_copy(Session *session, const Runner *source, Error *error);

// After a load: sends away those who were playing from afar, and gives the first seat a character
// of this computer's owner, whose key may be empty. It takes a few ticks, if it takes any.
// Somebody without one may have lost their key, and borrows the character of whoever saved.
void session_take_over(Session *session, const char *key);

// The same, but the others may be about to join, so somebody without a character gets a released
// one, or else a new one. Returns whether it is new.
bool session_take_over_to_host(Session *session, const char *key);

// Whether a person gives the commands.
bool session_is_played(const Session *session);
bool session_is_over(const Session *session);

// Whether in the last tick anybody changed place, or a shared game's half minute came round.
bool session_wants_autosave(const Session *session);

// `command` is the first seat's, and counts only if the session is played.
void session_tick(Session *session, Command command);
void session_tick_party(Session *session, Party party);

// What this seat's player is shown.
Feed session_feed(const Session *session, int seat);
