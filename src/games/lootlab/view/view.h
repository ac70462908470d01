// The Loot Lab's picture and sound, and what the files that make them share.
//
// The room is seen from above, with height drawn straight up the screen. Beside it is the panel in
// which a designer edits the tuning of one kind of loot from one source.
#pragma once

#include "games/lootlab/rules/lab.h"
#include "ui/flights.h"
#include "ui/view.h"

extern const View LOOTLAB_VIEW;

// The room is drawn in the units of its sprites.
#define TILE_SIZE 32.0f
#define HEIGHT_SCALE 0.8f

static const Vec2 ROOM_SIZE = {ROOM_WIDTH * TILE_SIZE, ROOM_HEIGHT *TILE_SIZE};
static const Colour LOOT_COLOURS[LOOT_KIND_COUNT] = {HEX(0xffc838), HEX(0xf02c3c), HEX(0xb050ff),
                                                     HEX(0xfff192)};
static const Colour LAB_INK = HEX(0x15101e);

// The panel's own binding follows the rules' actions.
enum { ACTION_PANEL = LAB_ACTION_COUNT };

// The panel's sources: the test drop, and then the LootSources.
enum { TEST_DROP, PANEL_SOURCE_COUNT = 1 + LOOT_SOURCE_COUNT };

enum { HEAT_DROPS = 1000, HEAT_CELLS = 3, ARC_POINTS = 160, PUFF_CAPACITY = 32 };

// What the tuning in the panel would do, found by running the real loot module.
typedef struct {
    uint64_t of; // a hash of the tuning and the selection
    int heat[ROOM_HEIGHT * HEAT_CELLS][ROOM_WIDTH * HEAT_CELLS];
    int hottest;
    Vec2 arc[ARC_POINTS]; // distance and height, at even times, of a far-flying piece
    int arc_ticks;
    LootPiece pieces[HEAT_DROPS];
} Forecast;

typedef struct {
    const char *clip;
    double born;
    Vec2 position;
} Puff;

typedef struct {
    ViewDesc desc;
    Atlas atlas;
    Texture *room;
    Flights flights;
    Puff puffs[PUFF_CAPACITY];
    int next_puff;
    double hit_at[MAX_SOURCES], hurt_at, bounce_heard_at;
    int *order; // scratch, for sorting the pieces by depth

    int kind, source; // selected in the panel
    bool shows_heat;
    bool has_keys; // the panel has, instead of the player
    bool panel_held, wants_drop, dragging;
    LabTuning lowest, highest; // that each slider has had to show
    Forecast forecast;
} LabView;

typedef struct {
    Rect room, panel;
} Layout;

Layout lab_layout(const Scene *scene);

static inline Vec2 project(Vec2 position, float z) {
    return vec2(position.x * TILE_SIZE, (position.y - z * HEIGHT_SCALE) * TILE_SIZE);
}

// scene.c and readouts.c, in the room's units
void lab_draw_room(LabView *view, const Scene *scene);
void lab_draw_readouts(LabView *view, const Scene *scene);

// forecast.c
// Where the selected source stands, which its spawn position is measured from.
Vec2 lab_source_home(const LabView *view, const Lab *lab);
LootDrop lab_selected_drop(const LabView *view, const Lab *lab, const LabTuning *tuning);
void lab_update_forecast(LabView *view, const Scene *scene);
void lab_draw_heat(LabView *view);
void lab_draw_arc(LabView *view, const Scene *scene, Ui *ui, Rect area);

// sliders.c
float lab_sliders_height(const LabView *view);
void lab_sliders(LabView *view, Ui *ui, Rect rows, LabTuning *tuning);

// panel.c
Request lab_menus(void *self, const Scene *scene, Ui *ui, Desk *desk);
