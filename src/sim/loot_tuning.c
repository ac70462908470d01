#include "sim/loot_tuning.h"

const char *const LOOT_PREFABS[LOOT_PREFAB_COUNT] = {"coin",  "ingot",  "gem", "orb",
                                                     "heart", "potion", "key"};
const char *const LOOT_SOUNDS[LOOT_SOUND_COUNT] = {"clink", "chime", "throb", "jangle", "pop"};
