// What the parts of Fantasy Brawl's view share.
#pragma once

#include "games/brawl/rules/brawl.h"
#include "gfx/atlas.h"
#include "ui/view.h"

static const Colour INK = HEX(0x27163a);
static const Colour PLATE = HEX(0x352658);
static const Colour GOLD = HEX(0xffc838);
static const Colour LIME = HEX(0x70dc48);
static const Colour RED = HEX(0xff4838);
static const Colour PINK = HEX(0xff78d0);
static const Colour SKY = HEX(0x58e0ff);
static const Colour VIOLET = HEX(0x8440e0);
static const Colour PALE = HEX(0xc8b8ec);
static const Colour SEAT_COLOURS[MAX_SEATS] = {HEX(0x38d8f0), HEX(0xff5c9c), HEX(0xa4e848),
                                               HEX(0xff8434)};

// Shots fly, and are aimed, this far above the point on the ground that the rules know.
#define CHEST_HEIGHT 44.0f

// Rows of the bindings, after the rules' own.
enum { ROW_PREVIOUS = ACTION_SEAT, ROW_NEXT, ROW_BOTS, ROW_LEAVE, ROW_PAUSE, ROW_COUNT };

// Who has a seat, and what they have chosen. It outlasts a match.
typedef struct {
    bool is_taken, is_ready;
    int pad;         // or NO_PAD
    bool has_chosen; // until then the champion is the one that the seed gives the seat
    Kind champion;
    Command before; // the controls on the tick before
} Seat;

// How a champion is seen to move.
typedef struct {
    float stride; // in cycles of two steps
    float shown_health;
    double hurt_at, flashed_at, threw_at, blocked_at, died_at, cast_at;
    double denied_at[ABILITY_COUNT], filled_at[ABILITY_COUNT];
    int wounds, wounds_particle; // blows that come close together show as one number
} Acting;

typedef struct {
    int subject; // the seat that it follows
    Vec2 position, before;
    float shake;
} Camera;

// One player's part of the screen.
typedef struct {
    int seat;
    Rect area;
    Rect seen; // of the island
    const Brawl *sight, *before;
} Pane;

typedef struct {
    int count;
    Pane panes[MAX_SEATS];
    Rect spare; // the quarter that three players leave
} Split;

typedef struct {
    const Sprite *sprite; // NULL for words
    int frames;
    char text[24];
    Vec2 position, drift; // the drift is the whole way that it goes
    float fall;           // how far gravity takes it
    float size, growth, angle, spin;
    Colour colour;
    float life;
    double born;
    int secret_of; // a seat, from 1, that it would give away
} Particle;

typedef enum {
    PART_HEAD,
    PART_BODY,
    PART_ARM,
    PART_LEG,
    PART_TAIL,
    PART_PORTRAIT,
    PART_ICONS,
    PART_COUNT
} Part;

enum { MAX_PARTICLES = 256 };

typedef struct {
    ViewDesc desc;
    Atlas sprites, scenery;
    Texture *ground, *chart, *backdrop;
    const Sprite *parts[CHAMPION_COUNT][PART_COUNT];
    Rng rng;

    Seat seats[MAX_SEATS];
    Command idle[MAX_SEATS + 1]; // the controls of each pad without a seat, and of the keys
    int wanted_level;            // of the bots, from 1; 0 leaves them as they are
    Vec2 pointer;                // where the mouse last was
    bool aims_by_mouse;
    bool is_aimed[ABILITY_COUNT]; // by a finger on its button
    Vec2 dragged;                 // the way from a button to its finger, on the tick before
    bool hurries, tells_story, is_deserted;

    Acting acting[MAX_SEATS];
    Camera cameras[MAX_SEATS];
    Particle particles[MAX_PARTICLES];
    int next_particle;
} BrawlView;

static inline const Brawl *sight_of(const Scene *scene, int seat) {
    return (const Brawl *)scene->current + seat;
}

// As the seat's own player sees them.
static inline const Fighter *fighter_of(const Scene *scene, int seat) {
    return &sight_of(scene, seat)->fighters[seat];
}

static inline const Fighter *fighter_before(const Scene *scene, int seat) {
    return &((const Brawl *)scene->previous)[seat].fighters[seat];
}

static inline Vec2 raised(Vec2 position, float height) {
    return vec2(position.x, position.y - height);
}

// Grows from 0 to 1 as `share` does, with a little overshoot.
static inline float pop(float share) {
    float left = 1 - clamp(share, 0, 1);
    return 1 - left * left * (3 * left - 2);
}

// paint.c
const Sprite *paint_find(const BrawlView *view, const char *name);
void paint(const BrawlView *view, const char *name, Vec2 at, float scale, Colour tint);
void paint_text(const BrawlView *view, const char *text, Vec2 at, TextStyle style);
void paint_pill(const BrawlView *view, Rect area, Colour colour);
void paint_plate(const BrawlView *view, Rect area, Colour colour);
void paint_bar(const BrawlView *view, Rect area, float share, Colour colour);
void paint_mark(const BrawlView *view, int seat, Vec2 at, float scale);
void paint_portrait(const BrawlView *view, Kind champion, int seat, Circle circle, float light);
void paint_arc(const BrawlView *view, Circle circle, float share, float width, Colour colour);
const char *champion_name(const BrawlView *view, Kind champion);

// seats.c
extern const Bindings BRAWL_BINDINGS;
Party seats_command(void *self, const Scene *scene, Input *input);
int seats_of_pad(const void *self, int pad);
void seats_take(BrawlView *view, const Scene *scene, int pad, int seat);
void seats_open(BrawlView *view, const Scene *scene, const Input *input);
void seats_take_over(void *self, const Scene *scene);
void seats_swap(BrawlView *view, int seat, int step);
void seats_ready(BrawlView *view, int seat);
void seats_next_level(BrawlView *view, const Scene *scene);
Phrase seats_prompt(const BrawlView *view, const Scene *scene, int seat, int row);
bool seats_may_hurry(const Scene *scene);

// aim.c, for the seat without a pad. The first holds an ability back until its finger lifts.
void aim_await_release(BrawlView *view, const Input *input, Command *command);
void aim_by_hand(BrawlView *view, const Scene *scene, int seat, const Input *input,
                 Command *command);

// panes.c
Split panes_split(const BrawlView *view, const Scene *scene);
void panes_follow(BrawlView *view, const Scene *scene, bool at_once);
Vec2 pane_position(const Pane *pane, const Scene *scene, int seat);

// These draw in the island's units: field.c, champion.c, shots.c, storm.c and particles.c.
void field_draw(const BrawlView *view, const Scene *scene, const Pane *pane);
void champion_draw_footing(const BrawlView *view, const Scene *scene, const Pane *pane, int seat);
void champion_draw(const BrawlView *view, const Scene *scene, const Pane *pane, int seat);
void champion_draw_label(const BrawlView *view, const Scene *scene, const Pane *pane, int seat);
void shots_draw_floor(const BrawlView *view, const Scene *scene, const Pane *pane);
void shots_draw_air(const BrawlView *view, const Scene *scene, const Pane *pane);
void storm_draw(const BrawlView *view, const Scene *scene, const Pane *pane);
void storm_shade(Gfx *gfx, Rect area, Circle safe, float softness, Colour colour);
void particles_add(BrawlView *view, const Scene *scene, Particle particle);
void particles_burst(BrawlView *view, const Scene *scene, Particle particle, int count,
                     float reach);
void particles_draw(const BrawlView *view, const Scene *scene, const Pane *pane);

// puppet.c. The champion alone, with the point between the feet at `at`.
void puppet_draw(const BrawlView *view, const Scene *scene, int seat, Vec2 at, float size,
                 Colour tint);

// sounds.c
void sounds_play(const BrawlView *view, const char *effect);
void sounds_play_at(BrawlView *view, const Scene *scene, const char *effect, Vec2 position);
void sounds_follow(BrawlView *view, const Scene *scene);

// reactions.c and acting.c
void react(BrawlView *view, const Scene *scene, const Event *event);
void acting_follow(BrawlView *view, const Scene *scene, int seat);

// hud.c, minimap.c and banners.c
void hud_draw(const BrawlView *view, const Scene *scene, const Pane *pane);
void minimap_draw(const BrawlView *view, const Scene *scene, Rect area, const Pane *pane);
float banners_scale(const Scene *scene, bool is_split);
void banners_draw(const BrawlView *view, const Scene *scene, bool is_split);

// The ticks into a tally at which its table opens, and between its stars.
enum { TALLY_DELAY = 80, TALLY_BEAT = 22 };

// menus.c, yard.c and results.c
Request brawl_menus(void *self, const Scene *scene, Ui *ui, Desk *desk);
void yard_menu(BrawlView *view, const Scene *scene, Ui *ui);
Request results_menu(BrawlView *view, const Scene *scene, Ui *ui);
