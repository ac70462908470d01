// What a game's view hands to the engine, and what it is given in return.
//
// A view turns observations and events into picture and sound. It never reaches the state, and has
// random numbers of its own, so nothing that it does can change a run.
#pragma once

#include "ui/score_board.h"

typedef enum { PHASE_TITLE, PHASE_PLAYING, PHASE_OVER } Phase;

// From 0 to 1, as the player has set them.
typedef struct {
    float shake, flashes;
} Comfort;

typedef enum { QUALITY_AUTOMATIC, QUALITY_LOW, QUALITY_FULL } Quality;

// For a game that is seen through a camera.
typedef struct {
    float sensitivity;   // 1 is usual
    bool inverted;       // up and down
    float field_of_view; // in degrees, across a 16:9 picture
    Quality quality;     // a scene's is never automatic
} Lens;

typedef struct {
    Phase phase;
    const void *previous, *current; // observations, a tick apart; in a contest, an array by seat
    float blend;                    // how far the picture is from one to the other
    Given given;
    int best_score;
    bool preview;         // on a launcher card
    bool has_menus;       // as a card and a replay have not
    bool is_played;       // by a person
    const Ui *ui;         // for the names of controls; NULL without menus
    bool is_shared;       // with players on other computers, so that it never pauses
    bool custom;          // the tuning is not the built-in one
    double seconds;       // a clock that stops with the game
    double phase_seconds; // since the phase began
    Rect area;
    Comfort comfort;
    Lens lens;
} Scene;

// All of it outlives the view.
typedef struct {
    Arena *arena; // released after the view closes
    Gfx *gfx;
    Font *font;
    Speaker *speaker;
    const Score *sounds;
    const Words *words;
    const Bindings *bindings; // as the player has them; in a contest, an array by seat
    int *switches;            // bits of the view's own, which are stored with the settings
    const Input *input;
} ViewDesc;

typedef enum {
    REQUEST_NONE,
    REQUEST_PLAY, // a new run
    REQUEST_TITLE,
    REQUEST_PAUSE,
    REQUEST_OPTIONS,
    REQUEST_CONTROLS, // the options, at this game's controls
    REQUEST_CREDITS,
    REQUEST_SCORES,
    REQUEST_WATCH,    // the run that has just ended
    REQUEST_CONTINUE, // from the latest save
    REQUEST_SAVE,     // the menu
    REQUEST_LOAD,     // the menu
    REQUEST_QUICK_SAVE,
    REQUEST_QUICK_LOAD,
    REQUEST_COOP,    // the menu for hosting or joining
    REQUEST_PLAYERS, // of a shared game, with its address and password
    REQUEST_CHAT,
    REQUEST_SAVE_TUNING,
    REQUEST_RESET_TUNING, // to the built-in values
    REQUEST_LEAVE,
} Request;

// What a view's menus may change.
typedef struct {
    Standing standing;
    void *tuning; // the game's tuning in force; a change reaches the run as any other does
    double speed; // of time, where 1 is usual
    int steps;    // single ticks to run
    const SaveCaption *latest_save; // NULL if there is none
} Desk;

typedef struct {
    const Bindings *bindings; // the defaults
    TouchDesc touch;
    bool scores_unfinished; // a run that is given up counts too
    bool locks_pointer;     // after a click during play
    // The mouse and a drag turn its camera. The pointer is locked, and the on-screen controls are
    // shown, only while its menus do not have the keys.
    bool looks_around;
    const Skin *skin; // of every menu over it; NULL for the arcade's
    // Whether a launcher card may still show the run: it must give nothing later away.
    bool (*is_opening)(const void *observation);

    void *(*open)(ViewDesc desc);
    void (*close)(void *view);

    // The phase has changed, or time has jumped.
    void (*begin)(void *view, const Scene *scene);
    // Called at every tick, in every phase, so that a view's own controls always work.
    Command (*command)(void *view, const Scene *scene, Input *input);
    // A contest has these two instead. The second gives NO_SEAT for a pad that nobody plays with.
    Party (*party)(void *view, const Scene *scene, Input *input);
    int (*seat_of_pad)(const void *view, int pad);
    // A contest's match has been taken over from a replay, so the player needs a seat.
    void (*take_over)(void *view, const Scene *scene);
    // Called at every tick, in every phase, with whatever happened in it.
    void (*events)(void *view, const Scene *scene, const Events *events);
    void (*draw)(void *view, const Scene *scene);
    // The widgets over the picture. A launcher card and a replay have none.
    Request (*menus)(void *view, const Scene *scene, Ui *ui, Desk *desk);
    // Whether keys and pads work the widgets during play. It may be NULL.
    bool (*menus_have_keys)(const void *view);
    // Whether one of them is open that Escape closes, instead of pausing. It may be NULL.
    bool (*has_panel)(const void *view);
} View;

// Lets a flash through only if the last was long enough ago: never more than three a second.
static inline bool flash_is_due(double *last_flash, double now) {
    if (now - *last_flash < 0.35)
        return false;
    *last_flash = now;
    return true;
}

// 1 at the moment `then`, falling to 0 over `seconds`.
static inline float fading(const Scene *scene, double then, float seconds) {
    return clamp(1 - (float)(scene->seconds - then) / seconds, 0, 1);
}

// Swings from -1 to 1, and stays smooth however long the game has been open.
static inline float swing(const Scene *scene, float turns_a_second, float phase) {
    return sine(TAU * (float)fmod(scene->seconds * (double)turns_a_second, 1) + phase);
}

// Where a shaking picture is pushed, as far as the player's comfort allows.
static inline Vec2 tremor(const Scene *scene, float strength) {
    return vec2_scale(vec2(swing(scene, 13, 0), swing(scene, 17, 1)),
                      strength * scene->comfort.shake);
}

// Counts the frames of an animation that loops.
static inline int beat(const Scene *scene, float frames_a_second) {
    return (int)fmod(scene->seconds * (double)frames_a_second, 1200);
}
