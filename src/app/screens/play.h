// A game being played: its title screen, its runs, and what becomes of their scores and replays.
#pragma once

#include "app/stage.h"
#include "app/tuner.h"
#include "net/session.h"

typedef struct {
    const Game *game;
    const Tuner *tuner;
    bool bots;
    Script *script;
    bool seeded; // every run uses `seed`, instead of one of its own
    uint64_t seed;
    const char *record_path;
    const char *save_path; // written when a run stops
    Outside outside;
    const Save *save;    // known to be sound; the game opens in it, instead of at its title
    const char *own_key; // tells which characters of a shared save are this player's; may be NULL
} PlayDesc;

// How a run is shared with other computers. It is zeroed in solo play.
typedef struct {
    void *self;
    bool is_guest; // the run is another computer's, and the session lies idle
    // Takes the place of the session's tick, in every phase. Returns whether to autosave.
    bool (*tick)(void *self, Command command);
    void (*restart)(void *self); // a host's session has begun anew
    void (*stop)(void *self);
} Sharing;

// A run that was taken over from a replay. It reaches no top ten, best replay or save.
typedef struct {
    bool is_on;
    void *tuning;     // the replay's
    double countdown; // in seconds
    Arena arena;      // holds the replay's outside map, until the game is closed
} Practice;

typedef struct {
    PlayDesc desc;
    Stage stage;
    Session session;
    Arena replay_arena;
    Bytes replay; // of the run that ended last
    ScoreEntry entry;
    Desk desk;
    Sharing sharing;
    bool is_away; // in one of the app's menus or in another window, while a shared run goes on
    Practice practice;
    bool has_travelled;
    bool was_shared;        // at any time in this run
    bool has_filled_replay; // so the file that was asked for holds the run's first part
    bool write_failed;      // of a file that was asked for
} Play;

// Opens at the title screen.
void play_open(Play *play, Shell *shell, PlayDesc desc);
void play_close(Play *play);

// Each of these keeps the replay of a run that it cuts short.
void play_start_run(Play *play);
void play_show_title(Play *play);

// From now until the title is shown again, or the game is closed.
void play_share(Play *play, Sharing sharing);
void play_show_feed(Play *play, Feed feed, Phase phase);

static inline bool play_is_shared(const Play *play) {
    return play->sharing.self;
}

// What the seat of a player who is away sends, in a game that can be shared.
Command play_idle_command(const Play *play);

static inline Cabinet *play_cabinet(const Play *play) {
    return shell_cabinet(play->stage.shell, play->desc.game);
}

// Tells the player if it cannot, and then changes nothing.
bool play_load(Play *play, const Save *save);

// NULL if this run is not kept in slots.
Slots *play_slots(const Play *play);
void play_quick_save(Play *play);
bool play_quick_load(Play *play);
bool play_continue(Play *play);

static inline bool play_is_running(const Play *play) {
    return play->stage.view && play->stage.phase == PHASE_PLAYING;
}

// Whether keys and pads steer the game, instead of working its widgets.
bool play_takes_keys(const Play *play);

// The values that the run follows, and that its sliders edit.
void *play_tuning(const Play *play);
void play_retune(Play *play);
void play_tick(Play *play);
void play_advance(Play *play, double seconds);

// Without its menus, it is a backdrop for one of the app's own.
Request play_draw(Play *play, bool with_menus);
