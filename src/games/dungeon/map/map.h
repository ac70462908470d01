// One floor of the dungeon: sectors, the lines between them, and what stands in them.
//
// A reader fills in the first part of a Map, and map_finish derives the rest. After that it is only
// read. Lengths are in metres and angles in radians; x runs east, y south and z up.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "games/dungeon/map/items.h"

// The largest body, for which the grid and the blocks are made.
#define BODY_RADIUS 0.4f
#define BODY_HEIGHT 1.75f
#define STEP_HEIGHT 0.75f

#define MAP_MAX_SIZE (64 * MIB)
#define MAP_REACH 1024.0f // of any coordinate or height
#define BLOCK_SIZE 2.0f
#define CELL_SIZE 0.5f

static const Vec2 CHEST_SIZE = {1.15f, 0.7f};

enum {
    MAX_SECTORS = 8192,
    MAX_LINES = 65536,
    MAX_THINGS = 8192,
    MAX_MOVERS = 512,
    MAX_MONSTERS = 640,
    MAX_CHESTS = 128,
    MAX_PICKUPS = 384,
    MAX_FIGHTS = 16,
    MAX_WAVES = 9,
    MAX_SECRETS = 30,
    MAX_RELICS = 30,
    DEEPEST = 10,
    ANY_MONSTER = -1,
    MAX_PROBLEMS = 32,
    MAX_UNSUPPORTED = 128,
    NO_SECTOR = -1,
    NO_MOVER = -1,
};

typedef enum { EXIT_NONE, EXIT_TOWN, EXIT_END, EXIT_UP, EXIT_DOWN, EXIT_TELEPORT } Exit;

// What comes of entering a sector, crossing a line or pulling a lever. Zeroed, it is nothing.
typedef struct {
    int tag; // of the movers or the fight that it sets off
    StoryStep step;
    Exit exit;
    int secret;       // that it finds, counting from 1
    Vec2 destination; // of a teleport
    float yaw;
} Effect;

typedef struct {
    float floor, ceiling; // at rest
    float light;          // 1 is a dim hall
    float trim;           // the height of a carved band on its walls, above the floor; 0 for none
    Material ground, roof;
    Effect effect;
    int source_line; // in a text map

    int mover;
    Rect bounds;
    int first_line, line_count; // in the map's sector_lines
    int first_tile, tile_count;
} Sector;

typedef struct {
    int sector;
    Material wall;  // all of a solid wall, or the part below the opening
    Material upper; // above the opening
} Side;

// The first side is on the right, going from `from` to `to`, and always has a sector.
typedef struct {
    Vec2 from, to;
    Side sides[2];
    bool fence; // stops bodies and loot, but neither sight nor shots
    Effect effect;
} Line;

// A door, a gate or a lift: a sector whose ceiling or floor has a second height.
typedef struct {
    int sector;
    int name; // tells it apart in a save; unique and above 0
    int tag;
    bool is_floor;
    float moved;     // the second height
    float speed;     // a second
    float wait;      // seconds until it goes back; 0 for never
    bool by_hand;    // using any of its lines sets it off
    bool by_weight;  // so does standing on it
    int key;         // the item that a hand needs, or NO_ITEM
    StoryStep needs; // before a hand can work it
    StoryStep step;  // that setting it off completes
    int fight;       // a gate is shut while this lasts, and anything else moves once it is won
    bool is_hidden;  // it looks like a wall
} MoverPlan;

// Monsters that come in waves.
typedef struct {
    int tag;
    int last_wave;
} FightPlan;

typedef enum {
    THING_START,   // where a hero arrives from above
    THING_LANDING, // from below
    THING_GATEWAY, // from the town, by the sewer or the crypt
    THING_REFUGE,  // where one restarts while the entrance is sealed
    THING_MONSTER, // `variant` is a MonsterKind or ANY_MONSTER; it may hold an `item` and `keys`
    THING_CHEST,   // may hold an `item`, and be `locked`
    THING_ITEM,    // `item`
    THING_LOOT,    // `variant` is a LootKind, worth `value`
    THING_LEVER,   // on the nearest wall, with an `effect`
    THING_TRAP,    // `variant` is a TrapKind, which is `value` percent through its cycle
    THING_RELIC,   // `variant` is a RelicKind, and `value` counts the relics before it
    THING_PROP,    // `variant` is a place in PROPS
    THING_LIGHT,   // `glow`
} ThingKind;

typedef struct {
    ThingKind kind;
    int variant;
    Vec2 position;
    float yaw;
    float z;   // above the floor
    Vec2 size; // of a prop
    int item, value, keys;
    bool locked, elite;
    float absence; // the chance that a game lacks it
    int fight, wave;
    Effect effect;
    Glow glow;
    int source_line; // in a text map

    int sector;
} Thing;

// A piece of a sector's floor, between two parallels of y.
typedef struct {
    int sector;
    float top, bottom;
    float top_left, top_right, bottom_left, bottom_right;
} Tile;

// What a body meets whose centre is in the middle of the cell.
typedef struct {
    float floor, ceiling; // leaving out whichever the mover moves
    int16_t mover;
    bool open : 1;      // it touches no wall or fence
    bool reachable : 1; // from the start, with every door open
    bool brink : 1;     // only a body's edge holds it up
} Cell;

// Squares over the whole map, by rows.
typedef struct {
    int columns, rows;
} Lattice;

// For each block, a run of `items` from starts[block] up to starts[block + 1].
typedef struct {
    int *starts, *items;
} BlockLists;

typedef struct {
    int sector; // or NO_SECTOR
    int source_line;
    Vec2 position;
    const char *message;
} Problem;

typedef struct {
    char what[48];
    int count;
} Unsupported;

typedef struct {
    char name[NAME_CAPACITY];
    int sector_count, line_count, mover_count, thing_count;
    Sector *sectors;
    Line *lines;
    MoverPlan *movers;
    Thing *things;
    Look look;
    int depth; // how strong its monsters and its loot are, from 1
    int secret_count, relic_count, fight_count;
    FightPlan fights[MAX_FIGHTS];
    int unsupported_count;
    Unsupported unsupported[MAX_UNSUPPORTED];

    int tag; // of the name
    int problem_count;
    Problem problems[MAX_PROBLEMS]; // the first ones; a map with any must not be played
    int *sector_lines;
    int trap_count;
    int *traps; // among the things
    int tile_count;
    Tile *tiles;
    Vec2 origin;
    Lattice blocks, grid;
    BlockLists block_tiles;
    BlockLists block_lines; // all that a body in the block may touch
    Cell *cells;
} Map;

// Things that cannot be placed are problems too. Fails only on a map that is past a limit.
bool map_finish(Map *map, Arena *arena, const char *source, Error *error);

// A prop with its kind's usual size and height.
Thing map_prop(int variant, Vec2 position);

void map_add_problem(Map *map, Problem problem);
void map_add_unsupported(Map *map, const char *what);

int map_sector_at(const Map *map, Vec2 point);
float map_floor_area(const Map *map);

// The first thing of this kind, or NULL.
const Thing *map_find(const Map *map, ThingKind kind);

// The square of this size that holds the point, or the nearest one.
static inline int lattice_index(const Map *map, Lattice lattice, float size, Vec2 point) {
    Vec2 at = vec2_scale(vec2_subtract(point, map->origin), 1 / size);
    return (int)clamp(at.y, 0, (float)(lattice.rows - 1)) * lattice.columns +
           (int)clamp(at.x, 0, (float)(lattice.columns - 1));
}

static inline int map_block_at(const Map *map, Vec2 point) {
    return lattice_index(map, map->blocks, BLOCK_SIZE, point);
}

static inline int map_cell_at(const Map *map, Vec2 point) {
    return lattice_index(map, map->grid, CELL_SIZE, point);
}

static inline Vec2 map_cell_centre(const Map *map, int cell) {
    int row = cell / map->grid.columns;
    Vec2 place = vec2((float)(cell % map->grid.columns) + 0.5f, (float)row + 0.5f);
    return vec2_advance(map->origin, place, CELL_SIZE);
}

// Whether a body could go from one cell to its neighbour, if the movers were as it needs them.
bool map_could_step(const Map *map, const Cell *from, const Cell *to);

// 0 or 1: the side of the line that the point is on.
static inline int line_side(const Line *line, Vec2 point) {
    return vec2_cross(vec2_subtract(line->to, line->from), vec2_subtract(point, line->from)) < 0;
}

// Points away from the line, into this side.
static inline Vec2 line_normal(const Line *line, int side) {
    return vec2_scale(vec2_right(vec2_towards(line->from, line->to)), side == 0 ? 1 : -1);
}

// Clockwise from the back left, for something of this width and depth that faces along `yaw`.
void box_corners(Vec2 centre, Vec2 size, float yaw, Vec2 corners[4]);
