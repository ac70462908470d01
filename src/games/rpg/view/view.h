// Top-Down RPG's picture and sound, and what the files that make them share.
//
// The page is a handheld-like frame of panels around the field, which shows one screen of the
// world.
#pragma once

#include "games/rpg/rules/rpg.h"
#include "ui/flights.h"
#include "ui/view.h"

extern const View RPG_VIEW;

static const Colour INK = HEX(0x170f24);
static const Colour LIME = HEX(0xd3ef4e);
static const Colour MINT = HEX(0x5fdfb8);
static const Colour TEAL = HEX(0x1c9c94);
static const Colour GOLD = HEX(0xffc93d);
static const Colour SCARLET = HEX(0xee4b45);
static const Colour CREAM = HEX(0xfff8e6);
static const Colour SLATE = HEX(0x393a45);
static const Colour CHARCOAL = HEX(0x24242c);

// The page's switches. The first two are the rules' and last as long as the page is open; the
// others are the view's own and are stored. Each has a binding, in this order after the common
// ones.
typedef enum { BOX_INVINCIBLE, BOX_CONTINUOUS, BOX_EFFECTS, BOX_MUSIC, BOX_COUNT } PageBox;

// Where everything is, in the page's own units. A part without a width is left out.
typedef struct {
    Vec2 size;
    Rect header, corner, bezel, field, shells[2];
    Rect level, score, high_score, foes, map;
    Rect hearts, boxes, button, trim;
    Rect music, about, hints;
} Layout;

// Where hearts and points fly to.
enum { READOUT_HEALTH, READOUT_SCORE };

// A clip that plays once, on the current screen.
typedef struct {
    const char *clip; // or NULL for a rising number
    double born;
    float life;
    Vec2 position;
    int number;
} Effect;

// Something that stands on the ground, and is drawn in order of its feet.
typedef struct {
    const Sprite *sprite;
    Vec2 position;
    float lift; // above its shadow
    bool mirrored;
    bool large;
    bool shadowless;
    Colour tint;
    float flash;
} Figure;

enum { EFFECT_CAPACITY = 64, FIGURE_CAPACITY = 32, BRAWLER_COUNT = 4 };

typedef struct {
    int count;
    Figure items[FIGURE_CAPACITY];
} Figures;

typedef struct {
    Vec2 position, last_position;
    Vec2 heading;
    Vec2 errand; // where it runs off to after a clash
    bool running_off;
    int wounds;
    int dazed; // ticks
} Brawler;

typedef struct {
    ViewDesc desc;
    Atlas atlas;
    Texture *ground, *canopy;
    const Sprite *letters, *bold_letters;
    Rng rng;

    bool wanted[2]; // the rules' boxes as the player last set them
    bool has_chosen[2];
    int last_pressed, last_sent; // a bit for each box

    Effect effects[EFFECT_CAPACITY];
    int next_effect;
    double hit_at[KIND_COUNT], flashed_at[KIND_COUNT];
    double level_at;
    Flights flights;
    float shake;
    bool ending_heard;
    bool has_ended; // a run, since the page was opened

    int title_screen, title_ticks;
    Brawler brawlers[BRAWLER_COUNT];

    float about_growth; // from 0 to 1
    bool about_hovered;
    int hovered_link;
} RpgView;

// view.c
bool rpg_is_ticked(const RpgView *view, const Scene *scene, PageBox box);
void rpg_flip(RpgView *view, const Scene *scene, PageBox box);
void rpg_play(RpgView *view, const char *effect, Vec2 position);

// A display or control this low has room for one word alone.
static inline bool rpg_is_small(Rect area) {
    return area.height < 60;
}

// layout.c
const Layout *rpg_layout(Rect area);
Rect rpg_box_area(const Layout *layout, PageBox box);
Rect rpg_about_area(const RpgView *view, const Layout *layout);
int rpg_link_count(const Layout *layout);
Rect rpg_link_area(const RpgView *view, const Layout *layout, int link);

// pixels.c
typedef struct {
    float scale;
    Colour colour;
    float align;
    float max_width;
    float angle;
    bool bold;
    bool flat; // without its drop shadow
} Lettering;

// The frame that is this share of the way through the clip.
const Sprite *rpg_frame_at(const RpgView *view, const char *clip, float share);
void rpg_stamp(RpgView *view, const char *name, Vec2 position, float scale, Colour tint);
void rpg_write(RpgView *view, const char *text, Vec2 position, Lettering style);
float rpg_text_width(const RpgView *view, const char *text, Lettering style);

// figures.c
void rpg_add_figure(Figures *figures, Figure figure);
Figure rpg_enemy_figure(const RpgView *view, const Scene *scene, const Enemy *enemy, bool moving);
void rpg_add_cast(const RpgView *view, const Scene *scene, Figures *figures);

// field.c, in the world's pixels
void rpg_draw_place(RpgView *view, const Scene *scene, int screen, Figures *figures);
void rpg_draw_field(RpgView *view, const Scene *scene);

// signs.c, in the world's pixels
void rpg_draw_warnings(RpgView *view, const Scene *scene);
void rpg_draw_signs(RpgView *view, const Scene *scene);
void rpg_draw_ending(RpgView *view, const Scene *scene);

// In seconds, from the last blow to the still picture.
#define ENDING_DELAY 2.4

// title.c
void rpg_start_brawl(RpgView *view, const Scene *scene);
void rpg_step_brawl(RpgView *view, const Scene *scene);
void rpg_draw_title(RpgView *view, const Scene *scene);

// reactions.c
void rpg_add_effect(RpgView *view, const Scene *scene, Effect effect);
void rpg_draw_effects(RpgView *view, const Scene *scene);
void rpg_react(RpgView *view, const Scene *scene, const Event *event);

// For what has no event: arrivals, landings and dust.
void rpg_follow_cast(RpgView *view, const Scene *scene);

// page.c and readouts.c, in the page's units
void rpg_draw_plate(RpgView *view, Rect area, Colour colour, float corner);
void rpg_draw_display(RpgView *view, Rect area);
void rpg_draw_page(RpgView *view, const Scene *scene, const Layout *layout);
void rpg_draw_flights(RpgView *view, const Scene *scene, const Layout *layout);
void rpg_draw_readouts(RpgView *view, const Scene *scene, const Layout *layout);

// controls.c
void rpg_draw_controls(RpgView *view, const Scene *scene, const Layout *layout);

// menus.c
const char *rpg_box_name(const RpgView *view, PageBox box);
const char *rpg_button_name(const RpgView *view, const Scene *scene);
const char *rpg_link_name(const RpgView *view, int link);
Request rpg_menus(void *self, const Scene *scene, Ui *ui, Desk *desk);
