// What the parts of the dungeon's view share.
#pragma once

#include "games/dungeon/rules/offers.h"
#include "games/dungeon/rules/party.h"
#include "games/dungeon/view/portals.h"
#include "games/dungeon/view/puppet.h"
#include "games/dungeon/view/renderer.h"
#include "ui/flights.h"
#include "ui/view.h"
#include "ui/widgets.h"

// The rows of the bindings that follow the rules' held actions.
enum {
    ROW_CAMERA = ACTION_BROWSE,
    ROW_MAP,
    ROW_PACK,
    ROW_JOURNAL,
    ROW_QUICK_SAVE,
    ROW_QUICK_LOAD,
    ROW_CHAT,
    ROW_PARTY,
    ROW_PING,
    ROW_PAUSE,
    ROW_COUNT
};

// Among the stored switches, a row's bit says that the player has used it and needs no hint.
enum { SWITCH_FIRST_PERSON = 1 << 30 };
_Static_assert(ROW_PAUSE <= 30, "a row's bit must not be taken for the camera's switch");

enum {
    ACTOR_CAPACITY = 256,
    MAX_PARTICLES = 384,
    MAX_NUMBERS = 16,
    MAX_BLASTS = 12,
    MAX_ORDERS = 64,
    MAX_TOASTS = 3
};

#define LONG_AGO (-100.0)

static const Colour INK = HEX(0x15101e);
static const Colour BRASS = HEX(0xe8b040);
static const Colour PARCHMENT = HEX(0xfff0d0);
static const Colour FIRE = HEX(0xff8a30);
static const Colour SEAL = HEX(0x58c8ff);
static const Colour BLOOD = HEX(0xf02c3c);
static const Colour LOOT_COLOURS[LOOT_KIND_COUNT] = {HEX(0xffc838), HEX(0xf02c3c), HEX(0xb050ff),
                                                     HEX(0x9fe8ff)};
static const Colour HALE = HEX(0x58c878);
static const Colour SEAT_COLOURS[MAX_SEATS] = {HEX(0xff6a58), HEX(0x58b4ff), HEX(0x70e070),
                                               HEX(0xffd040)};

// What is remembered of a figure or a chest between ticks.
typedef struct {
    int id;
    float stride; // cycles of its walk
    float pace;   // metres a tick, smoothed
    double hurt_at, flashed_at, appeared_at;
    int used_at; // the tick on which it last moved
} Actor;

typedef struct {
    const Sprite *sprite;
    Vec3 position, velocity; // in a second
    float size, growth, gravity, spin;
    Colour colour; // without alpha it is light
    double born;
    float life;
} Particle;

// Rises from where a blow landed.
typedef struct {
    int value;
    Vec3 position;
    double born;
    Colour colour;
    float size;
} Number;

// A stroke of lightning, or a ring that spreads over the floor.
typedef struct {
    Vec3 position;
    float radius; // 0 for a stroke
    Colour colour;
    double born;
    bool glares; // a stroke of lightning that may be a flash
} Blast;

typedef struct {
    Phrase text;
    double born;
} Toast;

typedef struct {
    int action, value;
} Order;

typedef enum { PANEL_NONE, PANEL_PACK, PANEL_MAP, PANEL_JOURNAL, PANEL_PARTY } Panel;

typedef struct {
    int held, ignored; // a bit for each row; the ignored ones were pressed for a menu
    int tapped;        // rows that a widget has pressed
    bool was_in_menus; // at the last command
    int turning_ticks;
    Vec2 owed;    // of a turn: too small or too large for the commands so far
    Vec2 instant; // the part of the last command's turn that the picture had shown already
    int order_count;
    Order orders[MAX_ORDERS];
    bool pings;
    Vec2 ping;
    Request request;
} Controls;

// The camera's easing, as of the last tick and the one before.
typedef struct {
    float boom, z, aim;
} Easing;

typedef struct {
    ViewDesc desc;
    Rng rng;
    Atlas props, scenery, items, decals;
    Puppet *hero, *hands, *followers[ROLE_COUNT];
    Puppet *monsters[MONSTER_KIND_COUNT]; // each NULL until it is needed
    const Map *prepared;                  // whose pictures have been decoded
    Renderer *renderer;
    Texture *painting;
    char painting_name[NAME_CAPACITY];
    Portals portals;
    Machine movers[MAX_MOVERS]; // between two ticks

    Controls controls;
    Panel panel;
    int chosen_place; // in the pack's panel or a shop's list, counting from 1
    int shop, tab;
    const char *remark; // the keeper's latest, as a key of the shop's section; or NULL
    Phrase refusal;     // which takes its place
    int difficulty;
    float map_zoom;
    Vec2 map_cursor; // from the middle of the sheet
    char name[HERO_NAME_CAPACITY];
    Talk talk;
    int page;
    double page_at;
    int spot; // that is lit, or -1
    double spot_at, refused_at;

    int ticks;
    int place;   // as of the last tick
    int striker; // the hero whose blow the next hits come from
    Easing eased, was_eased;
    Camera camera; // as of the last tick
    Actor actors[ACTOR_CAPACITY];
    Particle particles[MAX_PARTICLES];
    Number numbers[MAX_NUMBERS];
    Blast blasts[MAX_BLASTS];
    int next_particle, next_number, next_blast;
    Toast toasts[MAX_TOASTS], banner;
    Flights flights;
    int gained;            // gold, in the latest run of pickups
    const char *objective; // a key of [objectives]
    const char *battle;    // the music of the latest
    Vec3 flare;            // where fire last burst
    Vec2 hurt_from;
    float shake;
    double arrived_at, objective_at, hurt_at, shaken_at, fought_at, gained_at;
    double burst_at, flared_at, glared_at; // the last ember, the last that lit up, and any flash
    double bounce_heard_at, conjured_at;

    bool has_keys; // its menus do
    bool is_named;
    bool is_pointing; // with the map's cursor
    bool is_still;    // the floor waits for a panel
    bool is_critical; // the next hit is
} DungeonView;

// One picture of a floor, in the making.
typedef struct {
    DungeonView *view;
    const Scene *scene;
    const Sight *sight;
    const Floor *before; // a tick ago, or else now
    Locale locale;
    Hero hero; // between the ticks
    Camera camera;
    Lighting lighting;
    bool is_full;
} Frame;

static inline const Sprite *prop(const DungeonView *view, const char *name) {
    return atlas_find(&view->props, name);
}

static inline const Sprite *item_sprite(const DungeonView *view, const ItemKind *kind) {
    return atlas_find(&view->items, kind->name);
}

static inline const char *line_of(const DungeonView *view, const char *section, const char *name) {
    return word_in(view->desc.words, section, name);
}

static inline bool is_first_person(const DungeonView *view) {
    return *view->desc.switches & SWITCH_FIRST_PERSON;
}

static inline bool has_company(const Scene *scene) {
    return scene->is_shared || ((const Sight *)scene->current)->companion_count > 0;
}

static inline bool is_shown(const Frame *frame, int sector) {
    return sector != NO_SECTOR && frame->view->portals.shown[sector];
}

// view.c
bool menus_have_keys(const void *self);
Actor *actor_of(DungeonView *view, int id);
void draw_painting(DungeonView *view, const char *name, Rect area, Colour tint);

// controls.c
extern const Bindings DUNGEON_BINDINGS;
Command dungeon_command(void *self, const Scene *scene, Input *input);
void give_order(DungeonView *view, int action, int value);
void give_ping(DungeonView *view, Vec2 point);
Vec2 unsent_look(const DungeonView *view, const Scene *scene);

// frame.c
Frame frame_begin(DungeonView *view, const Scene *scene);
void ease_camera(DungeonView *view, const Scene *scene, bool at_once);
void draw_world(Frame *frame);

// billboards.c. A billboard faces the picture, and is measured in metres from its anchor.
typedef struct {
    const Frame *frame;
    Clip anchor;
    float nearer;   // how far it is brought forward, so that it does not cut into walls
    bool is_on_top; // of the other billboards
} Billboard;
bool billboard_at(const Frame *frame, Vec3 position, float size, Billboard *billboard);
void billboard_add(Billboard billboard, const Sprite *sprite, Affine affine, Shade shade);
void billboard_centred(Billboard billboard, const Sprite *sprite, Vec2 offset, Vec2 size,
                       float angle, Shade shade);
void billboard_glow(Billboard billboard, Vec2 offset, float radius, Colour colour, float strength);
void billboard_flame(Billboard billboard, Vec2 foot, float height, int seed);
void add_ground_mark(const Frame *frame, const char *sprite, Vec3 position, float radius,
                     Shade shade);
void add_shadow(const Frame *frame, Vec3 position, float radius, float darkness);
Shade shade_at(const Frame *frame, Vec3 position, int sector, float base);
float flicker(const Scene *scene, int seed);

// facets.c
void add_facet(const Frame *frame, Window window, const Facet *facet);

// masonry.c, furniture.c, scenery.c, dangers.c
void add_sectors(const Frame *frame);
void add_furniture(const Frame *frame);
void add_scenery(const Frame *frame);
void add_dangers(const Frame *frame);
Colour missile_colour(Missile missile);

// party.c
// One of the sight's heroes, between the ticks.
Hero hero_in_frame(const Frame *frame, int index);
void add_party(const Frame *frame);
void advance_party(DungeonView *view, const Scene *scene);

// company.c
const char *companion_name(const DungeonView *view, const char *name);
void draw_seat_badge(const DungeonView *view, int seat, Vec2 centre, float radius, float opacity);
void draw_duel_mark(const DungeonView *view, Vec2 centre, float size);
void draw_companion(const DungeonView *view, const Scene *scene, const Companion *who, Rect area);
Request party_menus(DungeonView *view, const Scene *scene, Ui *ui);

// friends.c
void draw_friends(const Frame *frame, Vec2 size);
// The friend whom the hero would revive, or NULL.
const Hero *friend_to_revive(const Frame *frame);
bool may_give_up(const Scene *scene);
Rect give_up_area(Vec2 size);
void draw_last_breath(const Frame *frame, Vec2 size);
void hear_pings(DungeonView *view, const Scene *scene);

// creatures.c
typedef struct {
    const char *figure;
    float scale;
    float stride; // metres in a cycle of its walk
    float idle_seconds;
    Colour eyes;
    enum { MADE_OF_FLESH, MADE_OF_BONE, MADE_OF_SLIME, MADE_OF_STONE, MADE_OF_MIST } stuff;
} Creature;
extern const Creature CREATURES[MONSTER_KIND_COUNT];
const Puppet *monster_puppet(const Frame *frame, MonsterKind kind);
extern const Colour TRAIT_COLOURS[TRAIT_COUNT];
Vec3 monster_between(const Frame *frame, int index);
void add_monsters(const Frame *frame);
void advance_monsters(DungeonView *view, const Floor *floor);

// particles.c
typedef struct {
    const char *sprite;
    int count;
    float speed, size, growth, gravity, life;
    Colour colour;
} Spray;
void spray(DungeonView *view, const Scene *scene, Vec3 position, Spray desc);
void add_blast(DungeonView *view, Blast blast);
void add_particles(const Frame *frame);

// sounds.c
Playing heard_from(Locale locale, const Hero *hero, Vec3 position);
void play_here(DungeonView *view, const char *effect, float decibels);
void play_varied(DungeonView *view, const char *effect, float decibels);
void play_at(DungeonView *view, const Scene *scene, const char *effect, Vec3 position,
             float decibels);
void hero_treads(DungeonView *view, const Scene *scene, const Hero *hero);
void keep_music(DungeonView *view, const Scene *scene);
void keep_ambience(DungeonView *view, const Scene *scene);

// reactions.c
void dungeon_events(void *self, const Scene *scene, const Events *events);

// ornament.c
extern const Skin DUNGEON_SKIN;
void draw_plate(Gfx *gfx, Rect area, float corner, float lit);
void draw_dial(const DungeonView *view, Vec2 centre, float radius, bool filled);
void draw_sprite(const DungeonView *view, const Sprite *sprite, Vec2 centre, float size,
                 Colour tint);
void draw_portrait(const DungeonView *view, const Puppet *puppet, const Scene *scene, Rect area);
void draw_icon(const DungeonView *view, const char *name, Vec2 centre, float size, Colour tint);
TextStyle inked(float size, Colour colour, float align);
void draw_gauge(const DungeonView *view, Rect area, float share, Colour colour);
Phrase grouped_number(int number);
Phrase health_text(Customer customer);
// On the top edge of a speech.
void draw_name_tag(const DungeonView *view, const char *name, Rect speech);

// wares.c
extern const Colour RARITY_COLOURS[RARITY_COUNT];
Phrase item_title(const DungeonView *view, const Items *items, Item item);
Phrase item_summary(const DungeonView *view, const Items *items, Item item);
// Each of these cuts what it writes off the top of the area.
void write_line(const DungeonView *view, Rect *area, const char *text, float size, Colour colour);
void write_stats(const DungeonView *view, Rect *area, const Items *items, Item item,
                 const Item *worn);
float stats_height(const Items *items, Item item, const Item *worn);
// What it would take the place of; NULL if it is no gear.
const Item *rival_of(const Items *items, const Hero *hero, Item item);

// hud.c, standings.c, captions.c, automap.c
Rect companions_area(const Sight *sight);
Rect followers_area(const Sight *sight);
void draw_standings(const Frame *frame, Vec2 size);
const char *spell_icon(Spell spell);
const char *objective_key(const Sight *sight, const Content *content);
float hud_scale(const Scene *scene);
void draw_hud(const Frame *frame);
Request hud_menus(DungeonView *view, const Scene *scene, Ui *ui);
// Where a point of the world is, if it is in front of the camera.
bool on_picture(const Frame *frame, Vec3 point, Vec2 size, Vec2 *at);
Phrase control_for(const Frame *frame, int row);
void draw_captions(const Frame *frame, Vec2 size);
void draw_toasts(const DungeonView *view, const Scene *scene, Vec2 top, float width, float size);
const char *objective_line(const DungeonView *view);
void draw_minimap(const Frame *frame, Vec2 centre, float radius);
void draw_automap(const Frame *frame);
void automap_menus(DungeonView *view, const Scene *scene, Ui *ui);

// town.c, talk.c, shop.c, pack.c, journal.c, title.c
void draw_town(DungeonView *view, const Scene *scene);
Request town_menus(DungeonView *view, const Scene *scene, Ui *ui);
void draw_talk(DungeonView *view, const Scene *scene);
bool is_naming(const DungeonView *view, const Scene *scene);
void talk_menus(DungeonView *view, const Scene *scene, Ui *ui);
const char *hero_name(const DungeonView *view, const Hero *hero);
void pack_menus(DungeonView *view, const Scene *scene, Ui *ui);
void draw_shop(DungeonView *view, const Scene *scene);
void shop_menus(DungeonView *view, const Scene *scene, Ui *ui);
void journal_menus(DungeonView *view, const Scene *scene, Ui *ui);
// That of the deepest floor so far, by which the townsfolk choose their words.
const char *chapter_of(const Scene *scene);
bool is_victory(const Scene *scene);
void draw_title(DungeonView *view, const Scene *scene);
Request title_menus(DungeonView *view, const Scene *scene, Ui *ui, const Desk *desk);
Request ending_menus(DungeonView *view, const Scene *scene, Ui *ui);
