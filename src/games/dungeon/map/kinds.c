#include "games/dungeon/map/kinds.h"

#include "base/text.h"

const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    "none",  "wall", "floor",  "pillar", "step",  "trim",    "wood",   "water",
    "chest", "gold", "brick",  "earth",  "rock",  "crypt",   "tiles",  "planks",
    "door",  "gate", "metal",  "silver", "sewer", "cobbles", "sludge", "tomb",
    "slabs", "bone", "basalt", "marble", "books",
};

const char *const LOOK_NAMES[LOOK_COUNT] = {"cellars", "sewers", "crypt", "sanctum"};

const char *const STORY_NAMES[STORY_STEP_COUNT] = {
    "none",         "duke_quest",         "entrance_sealed", "silver_door_seen", "exit_opened",
    "scroll_given", "silver_door_opened", "sewer_opened",    "crypt_opened",     "lich_killed",
};

// clang-format off
#define FIRELIGHT(strength, radius) {{(strength), 0.38f * (strength), 0.1f * (strength)}, (radius)}

const PropKind PROPS[] = {
    {"torch", "sconce", MOUNT_BRACKET, {0, 0.75f}, 2.05f, 0, 0.62f, .glow = FIRELIGHT(5.2f, 4.4f)},
    {"brazier", "brazier", MOUNT_STANDING, {0, 1.1f}, 0, 0.4f, 0.8f, .glow = FIRELIGHT(7, 5.6f)},
    {"candles", "candles", MOUNT_STANDING, {0, 0.42f}, .glow = FIRELIGHT(3, 2.6f)},
    {"lantern", "lantern", MOUNT_STANDING, {0, 0.5f}, .glow = {{5, 2.6f, 0.8f}, 4.6f}},
    {"mushrooms", "mushrooms", MOUNT_STANDING, {0, 0.55f}, .glow = {{0.3f, 2.4f, 1.8f}, 3.4f}},
    {"candelabra", "candelabra", MOUNT_STANDING, {0, 1.7f}, .glow = FIRELIGHT(4.5f, 4.2f)},
    {"crystal", "crystal", MOUNT_STANDING, {0, 1.5f}, 0, 0.45f, .glow = {{3, 0.9f, 6}, 5}},
    {"coil", "coil", MOUNT_STANDING, {0, 2.8f}, 0, 0.55f, .glow = {{1.6f, 4, 8}, 6}},
    {"lectern", "lectern", MOUNT_STANDING, {0, 1.3f}, 0, 0.3f, .glow = {{1.6f, 1.4f, 3}, 3}},
    {"vat", "vat", MOUNT_STANDING, {0, 2.2f}, 0, 0.55f, .glow = {{0.7f, 4, 1.4f}, 4.2f}},
    {"pipe", "pipe", MOUNT_STANDING, {0, 2.4f}, .radius = 0.3f},
    {"throne", "throne", MOUNT_STANDING, {0, 2.6f}, .radius = 0.8f},
    {"coffin", "coffin", MOUNT_STANDING, {0, 2}, .radius = 0.42f},
    {"gravestone", "gravestone", MOUNT_STANDING, {0, 1.1f}, .radius = 0.35f},
    {"angel", "angel", MOUNT_STANDING, {0, 2.8f}, .radius = 0.55f},
    {"orrery", "orrery", MOUNT_STANDING, {0, 2.4f}, .radius = 0.6f},
    {"refuse", "refuse", MOUNT_STANDING, .size = {0, 0.7f}},
    {"barrel", "barrel", MOUNT_STANDING, {0, 1.05f}, .radius = 0.42f},
    {"crate", "crate", MOUNT_STANDING, {0, 0.95f}, .radius = 0.48f},
    {"sacks", "sacks", MOUNT_STANDING, {0, 0.7f}, .radius = 0.4f},
    {"wheelbarrow", "wheelbarrow", MOUNT_STANDING, {0, 0.8f}, .radius = 0.5f},
    {"statue", "statue", MOUNT_STANDING, {0, 3}, .radius = 0.55f},
    {"urn", "urn", MOUNT_STANDING, {0, 0.85f}, .radius = 0.3f},
    {"stalagmite", "stalagmite", MOUNT_STANDING, {0, 1.5f}, .radius = 0.35f},
    {"tools", "tools", MOUNT_STANDING, .size = {0, 1.2f}},
    {"ladder", "ladder", MOUNT_STANDING, .size = {0, 2.4f}},
    {"fallen", "fallen", MOUNT_STANDING, .size = {0, 0.5f}},
    {"bones", "bones", MOUNT_STANDING, .size = {0, 0.33f}},
    {"skulls", "skulls", MOUNT_STANDING, .size = {0, 0.6f}},
    {"rubble", "rubble", MOUNT_STANDING, .size = {0, 0.36f}},
    {"nest", "nest", MOUNT_STANDING, .size = {0, 0.5f}},
    {"book", "book", MOUNT_STANDING, .size = {0, 0.22f}},
    {"chain", "chain", MOUNT_HANGING, .size = {0, 1.8f}},
    {"cage", "cage", MOUNT_HANGING, .size = {0, 2.2f}},
    {"roots", "roots", MOUNT_HANGING, .size = {0, 1.8f}},
    {"outfall", "outfall", MOUNT_WALL, .size = {1.6f, 2.33f}},
    {"window", "window", MOUNT_WALL, {1.5f, 3}, 1.6f, .sheen = 5},
    {"effigy", "effigy", MOUNT_WALL, {1.3f, 2.6f}, .z = 0.3f},
    {"crack", "crack", MOUNT_WALL, {1.16f, 1.6f}, 0.3f, .sheen = 3},
    {"arch", "arch", MOUNT_WALL, .size = {3.7f, 4.16f}},
    {"banner", "banner", MOUNT_WALL, {1.05f, 2.8f}, .z = 1.5f},
    {"web", "web", MOUNT_WALL, {1.2f, 1.2f}, .z = 2},
    {"shelf", "shelf", MOUNT_WALL, {1.8f, 1.8f}, .z = 0.6f},
    {"plaque", "plaque", MOUNT_WALL, {1, 1}, .z = 1.7f},
    {"seal", "seal", MOUNT_SHINING, .size = {3, 3.6f}},
    {"runner", "runner", MOUNT_FLOOR, .size = {1.6f, 3.6f}},
    {"blood", "blood", MOUNT_FLOOR, .size = {1.5f, 1.5f}},
    {"moss", "moss", MOUNT_FLOOR, .size = {2, 2}},
    {"grate", "grate", MOUNT_FLOOR, .size = {1, 1}},
    {"runes", "runes", MOUNT_FLOOR, {2.8f, 2.8f}, .glow = {{0.6f, 1.8f, 3}, 3.2f}},
    {"sigil", "sigil", MOUNT_FLOOR, {6, 6}, .glow = {{2, 0.7f, 4}, 5}},
    {"puddle", "puddle", MOUNT_FLOOR, .size = {1.8f, 1.8f}},
    {"table", NULL, MOUNT_TABLE, .size = {1.8f, 1}},
};
// clang-format on
const int PROP_COUNT = COUNT_OF(PROPS);

int prop_find(const char *name) {
    for (int i = 0; i < PROP_COUNT; i++) {
        if (text_is(text_of(name), PROPS[i].name))
            return i;
    }
    return -1;
}
