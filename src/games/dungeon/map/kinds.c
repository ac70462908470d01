#include "games/dungeon/map/kinds.h"

#include "base/text.h"

const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    "none",  "wall",  "floor", "pillar", "step",  "trim",   "wood", "water", "chest", "gold",
    "brick", "earth", "rock",  "crypt",  "tiles", "planks", "door", "gate",  "metal", "silver",
};

const char *const STORY_NAMES[STORY_STEP_COUNT] = {
    "none",        "duke_quest",   "entrance_sealed",    "silver_door_seen",
    "exit_opened", "scroll_given", "silver_door_opened",
};

// clang-format off
#define FIRELIGHT(strength, radius) {{(strength), 0.38f * (strength), 0.1f * (strength)}, (radius)}

const PropKind PROPS[] = {
    {"torch", "sconce", MOUNT_BRACKET, {0, 0.75f}, 2.05f, 0, 0.62f, FIRELIGHT(5.2f, 4.4f)},
    {"brazier", "brazier", MOUNT_STANDING, {0, 1.1f}, 0, 0.4f, 0.8f, FIRELIGHT(7, 5.6f)},
    {"candles", "candles", MOUNT_STANDING, {0, 0.42f}, .glow = FIRELIGHT(3, 2.6f)},
    {"lantern", "lantern", MOUNT_STANDING, {0, 0.5f}, .glow = {{5, 2.6f, 0.8f}, 4.6f}},
    {"mushrooms", "mushrooms", MOUNT_STANDING, {0, 0.55f}, .glow = {{0.3f, 2.4f, 1.8f}, 3.4f}},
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
