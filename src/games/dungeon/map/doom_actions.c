#include "games/dungeon/map/doom_actions.h"

enum {
    CREEPING = 2,
    CRAWLING = 4,
    SLOW = 8,
    STEADY = 16,
    FAST = 32,
    BLAZING = 64,
    DOOR_WAIT = 150,
    LIFT_WAIT = 105,
    TRAP_WAIT = 1050,
    DOOR_LIP = -4,
    LIP = 8,
};

// Most motions have a type that works once and one that repeats, for each way of setting them off.
typedef struct {
    Motion motion;
    int manual[2], cross[4], use[6];
} DoomType;

// With Boom's additions, from 142 on.
// clang-format off
static const DoomType DOOM_TYPES[] = {
    {{AIM_OPEN, STEADY, DOOR_WAIT, DOOR_LIP, 0},           {1},   {4, 90},    {29, 63}},
    {{AIM_OPEN, STEADY, 0, DOOR_LIP, 0},                   {31},  {2, 86},    {103, 61, 46}},
    {{AIM_OPEN, BLAZING, DOOR_WAIT, DOOR_LIP, 0},          {117}, {108, 105}, {111, 114}},
    {{AIM_OPEN, BLAZING, 0, DOOR_LIP, 0},                  {118}, {109, 106}, {112, 115}},
    {{AIM_OPEN, STEADY, DOOR_WAIT, DOOR_LIP, LOCK_BLUE},   {26},  {0},        {0}},
    {{AIM_OPEN, STEADY, DOOR_WAIT, DOOR_LIP, LOCK_YELLOW}, {27},  {0},        {0}},
    {{AIM_OPEN, STEADY, DOOR_WAIT, DOOR_LIP, LOCK_RED},    {28},  {0},        {0}},
    {{AIM_OPEN, STEADY, 0, DOOR_LIP, LOCK_BLUE},           {32},  {0},        {0}},
    {{AIM_OPEN, STEADY, 0, DOOR_LIP, LOCK_RED},            {33},  {0},        {0}},
    {{AIM_OPEN, STEADY, 0, DOOR_LIP, LOCK_YELLOW},         {34},  {0},        {0}},
    {{AIM_OPEN, BLAZING, 0, DOOR_LIP, LOCK_BLUE},          {0},   {0},        {133, 99}},
    {{AIM_OPEN, BLAZING, 0, DOOR_LIP, LOCK_RED},           {0},   {0},        {135, 134}},
    {{AIM_OPEN, BLAZING, 0, DOOR_LIP, LOCK_YELLOW},        {0},   {0},        {137, 136}},
    {{AIM_CLOSE, STEADY, 0, 0, 0},                         {0},   {3, 75},    {50, 42}},
    {{AIM_CLOSE, BLAZING, 0, 0, 0},                        {0},   {110, 107}, {113, 116}},
    {{AIM_CLOSE, STEADY, TRAP_WAIT, 0, 0},                 {0},   {16, 76},   {175, 196}},
    {{AIM_HIGHEST_CEILING, SLOW, 0, 0, 0},                 {0},   {40},       {0}},

    {{AIM_LOWEST_FLOOR, FAST, LIFT_WAIT, 0, 0},    {0}, {10, 88},           {21, 62}},
    {{AIM_LOWEST_FLOOR, BLAZING, LIFT_WAIT, 0, 0}, {0}, {121, 120},         {122, 123}},
    {{AIM_LOWEST_FLOOR, SLOW, 0, 0, 0},            {0}, {38, 82, 37, 84},   {23, 60, 159, 177}},
    {{AIM_HIGHEST_FLOOR, SLOW, 0, 0, 0},           {0}, {19, 83},           {102, 45}},
    {{AIM_HIGHEST_FLOOR, FAST, 0, LIP, 0},         {0}, {36, 98},           {71, 70}},
    {{AIM_NEXT_FLOOR_DOWN, SLOW, 0, 0, 0},         {0}, {219, 220},         {221, 222}},
    {{AIM_NEXT_FLOOR_UP, CRAWLING, 0, 0, 0},       {0}, {22, 95},           {20, 68, 47}},
    {{AIM_NEXT_FLOOR_UP, SLOW, 0, 0, 0},           {0}, {119, 128},         {18, 69}},
    {{AIM_NEXT_FLOOR_UP, FAST, 0, 0, 0},           {0}, {130, 129},         {131, 132}},
    {{AIM_UNDER_CEILING, SLOW, 0, 0, 0},           {0}, {5, 91},            {101, 64, 24}},
    {{AIM_OWN_FLOOR, CRAWLING, 0, 24, 0},          {0}, {143, 148},         {15, 66}},
    {{AIM_OWN_FLOOR, CRAWLING, 0, 32, 0},          {0}, {144, 149},         {14, 67}},
    {{AIM_OWN_FLOOR, SLOW, 0, 24, 0},              {0}, {58, 92, 59, 93},   {161, 180, 160, 179}},
    {{AIM_OWN_FLOOR, SLOW, 0, 512, 0},             {0}, {142, 147},         {140, 178}},
    {{AIM_STAIRS, CREEPING, 0, 8, 0},              {0}, {8, 256},           {7, 258}},
    {{AIM_STAIRS, FAST, 0, 16, 0},                 {0}, {100, 257},         {127, 259}},

    {{.aim = AIM_TELEPORT}, {0}, {39, 97, 207, 208}, {174, 195, 209, 210}},
    {{.aim = AIM_EXIT},     {0}, {52, 124},          {11, 51, 197, 198}},
};
// clang-format on

// A mover's argument 0 is its tag and 1 its speed, so here 0 means that it has no such argument.
typedef struct {
    int type;
    Aim aim;
    int wait_argument, lock_argument, offset_argument;
    int scale, offset; // what the offset's argument is multiplied by, and what is added
} HexenType;

// Its sector's tag comes one argument later than Teleport's.
enum { HEXEN_TELEPORT_NO_FOG = 71 };

// clang-format off
static const HexenType HEXEN_TYPES[] = {
    {10,  AIM_CLOSE,           0, 0, 0,  0, 0},        // Door_Close
    {11,  AIM_OPEN,            0, 0, 0,  0, DOOR_LIP}, // Door_Open
    {12,  AIM_OPEN,            2, 0, 0,  0, DOOR_LIP}, // Door_Raise
    {13,  AIM_OPEN,            2, 3, 0,  0, DOOR_LIP}, // Door_LockedRaise

    {62,  AIM_LOWEST_FLOOR,    2, 0, 0,  0, LIP},      // Plat_DownWaitUpStay
    {206, AIM_LOWEST_FLOOR,    2, 0, 3,  1, 0},        // Plat_DownWaitUpStayLip
    {63,  AIM_OWN_FLOOR,       2, 0, 3, -8, 0},        // Plat_DownByValue
    {64,  AIM_HIGHEST_FLOOR,   2, 0, 0,  0, 0},        // Plat_UpWaitDownStay
    {65,  AIM_OWN_FLOOR,       2, 0, 3,  8, 0},        // Plat_UpByValue
    {172, AIM_NEXT_FLOOR_UP,   2, 0, 0,  0, 0},        // Plat_UpNearestWaitDownStay
    {228, AIM_NEXT_FLOOR_UP,   0, 0, 0,  0, 0},        // Plat_RaiseAndStayTx0

    {20,  AIM_OWN_FLOOR,       0, 0, 2, -1, 0},        // Floor_LowerByValue
    {36,  AIM_OWN_FLOOR,       0, 0, 2, -8, 0},        // Floor_LowerByValueTimes8
    {23,  AIM_OWN_FLOOR,       0, 0, 2,  1, 0},        // Floor_RaiseByValue
    {35,  AIM_OWN_FLOOR,       0, 0, 2,  8, 0},        // Floor_RaiseByValueTimes8
    {21,  AIM_LOWEST_FLOOR,    0, 0, 0,  0, 0},        // Floor_LowerToLowest
    {241, AIM_LOWEST_FLOOR,    0, 0, 0,  0, 0},        // Floor_LowerToLowestTxTy
    {242, AIM_HIGHEST_FLOOR,   0, 0, 2,  1, -128},     // Floor_LowerToHighest
    {22,  AIM_NEXT_FLOOR_DOWN, 0, 0, 0,  0, 0},        // Floor_LowerToNearest
    {24,  AIM_HIGHEST_FLOOR,   0, 0, 0,  0, 0},        // Floor_RaiseToHighest
    {25,  AIM_NEXT_FLOOR_UP,   0, 0, 0,  0, 0},        // Floor_RaiseToNearest
    {238, AIM_UNDER_CEILING,   0, 0, 0,  0, 0},        // Floor_RaiseToLowestCeiling
    {217, AIM_STAIRS,          0, 0, 2,  1, 0},        // Stairs_BuildUpDoom

    {70,  AIM_TELEPORT,        0, 0, 0,  0, 0},        // Teleport
    {71,  AIM_TELEPORT,        0, 0, 0,  0, 0},        // Teleport_NoFog
    {74,  AIM_EXIT,            0, 0, 0,  0, 0},        // Teleport_NewMap
    {75,  AIM_EXIT,            0, 0, 0,  0, 0},        // Teleport_EndGame
    {243, AIM_EXIT,            0, 0, 0,  0, 0},        // Exit_Normal
    {244, AIM_EXIT,            0, 0, 0,  0, 0},        // Exit_Secret
};
// clang-format on

// Hexen's types that are listed by what they are for.
static const struct {
    int first, last;
    const char *name;
} FEATURES[] = {
    {80, 85, "script"},  {226, 226, "script"},   {118, 118, "slope"},
    {181, 181, "slope"}, {160, 160, "3D floor"},
};

static bool is_among(const int *types, int count, int type) {
    for (int i = 0; i < count; i++) {
        if (types[i] == type)
            return true;
    }
    return false;
}

static Action action_in_doom(const DoomLine *line) {
    for (const DoomType *row = DOOM_TYPES; row < DOOM_TYPES + COUNT_OF(DOOM_TYPES); row++) {
        // UDMF asks for the tag in both places, but not every editor obliges.
        Action action = {row->motion, .tag = line->arguments[0] ? line->arguments[0] : line->id};
        action.is_manual = is_among(row->manual, COUNT_OF(row->manual), line->type);
        action.on_cross = is_among(row->cross, COUNT_OF(row->cross), line->type);
        action.on_use = action.is_manual || is_among(row->use, COUNT_OF(row->use), line->type);
        if (action.on_cross || action.on_use)
            return action;
    }
    return (Action){0};
}

// Kept small enough that no sum can overflow.
static int argument(const DoomLine *line, int index) {
    return index > 0 ? clamp_int(line->arguments[index], INT16_MIN, INT16_MAX) : 0;
}

static Action action_in_hexen(const DoomLine *line) {
    for (const HexenType *row = HEXEN_TYPES; row < HEXEN_TYPES + COUNT_OF(HEXEN_TYPES); row++) {
        if (row->type != line->type)
            continue;
        Action action = {
            .motion = {row->aim, argument(line, 1), argument(line, row->wait_argument),
                       argument(line, row->offset_argument) * row->scale + row->offset,
                       line->lock ? line->lock : argument(line, row->lock_argument)},
            .on_cross = line->on_cross,
            .on_use = line->on_use || line->on_shot,
            .is_manual = row->aim < AIM_TELEPORT && line->arguments[0] == 0,
            .tag = line->arguments[0],
        };
        if (row->aim == AIM_TELEPORT) {
            action.thing_id = line->arguments[0];
            action.tag = line->arguments[line->type == HEXEN_TELEPORT_NO_FOG ? 2 : 1];
        }
        return action;
    }
    return (Action){0};
}

static void list_type(const DoomMap *doom, int type) {
    for (int i = 0; i < COUNT_OF(FEATURES) && doom->has_hexen_lines; i++) {
        if (type >= FEATURES[i].first && type <= FEATURES[i].last) {
            map_add_unsupported(doom->map, FEATURES[i].name);
            return;
        }
    }
    doom_list(doom, "line type", type);
}

Action doom_action(const DoomMap *doom, const DoomLine *line) {
    if (line->type == 0)
        return (Action){0};
    Action action = doom->has_hexen_lines ? action_in_hexen(line) : action_in_doom(line);
    if (action.on_cross || action.on_use)
        return action;
    if (action.motion.aim == AIM_NONE)
        list_type(doom, line->type);
    else
        map_add_unsupported(doom->map, "line that no player sets off");
    return (Action){0};
}

// ZDoom numbers the three cards and then the three skulls, from 1 and again from 129.
int doom_key(const DoomMap *doom, int lock) {
    static const char *const KEYS[] = {"red_key", "blue_key", "yellow_key"};
    enum { EITHER_SHAPE = 128 };
    int plain = lock > EITHER_SHAPE ? lock - EITHER_SHAPE : lock;
    if (plain >= LOCK_RED && plain <= 2 * COUNT_OF(KEYS) && !doom->other_game)
        return text_tag(text_of(KEYS[(plain - LOCK_RED) % COUNT_OF(KEYS)]));
    if (lock != 0)
        doom_list(doom, "lock", lock);
    return NO_ITEM;
}
