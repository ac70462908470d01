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
    const Save *save; // known to be sound; the game opens in it, instead of at its title
} PlayDesc;

typedef struct {
    PlayDesc desc;
    Stage stage;
    Session session;
    Arena replay_arena;
    Bytes replay; // of the run that ended last
    ScoreEntry entry;
    Desk desk;
    bool has_travelled;
    bool write_failed; // of a file that was asked for
} Play;

// Opens at the title screen.
void play_open(Play *play, Shell *shell, PlayDesc desc);
void play_close(Play *play);

// Each of these keeps the replay of a run that it cuts short.
void play_start_run(Play *play);
void play_show_title(Play *play);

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

void play_retune(Play *play);
void play_tick(Play *play);
void play_advance(Play *play, double seconds);

// Without its menus, it is a backdrop for one of the app's own.
Request play_draw(Play *play, bool with_menus);
