// What each kind of monster looks like, and where one is between two ticks.

#include "games/dungeon/view/view.h"

const Creature CREATURES[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT] = {"rat", 1, 0.8f, 1.6f, HEX(0xff3020), MADE_OF_FLESH},
    [MONSTER_BAT] = {"bat", 1, 1.3f, 0.42f, HEX(0xffc030), MADE_OF_FLESH},
    [MONSTER_SKELETON] = {"skeleton", 1, 1.35f, 2.2f, HEX(0x58c8ff), MADE_OF_BONE},
    [MONSTER_ARCHER] = {"archer", 1, 1.3f, 2.2f, HEX(0x58c8ff), MADE_OF_BONE},
    [MONSTER_SPIDER] = {"spider", 1, 0.9f, 1.8f, HEX(0xff4030), MADE_OF_FLESH},
    [MONSTER_CULTIST] = {"cultist", 1, 1.2f, 2.4f, HEX(0xb050ff), MADE_OF_FLESH},
    [MONSTER_SLIME] = {"slime", 1, 1, 2, HEX(0xd8ff60), MADE_OF_SLIME},
    [MONSTER_OOZE] = {"slime", 0.55f, 0.9f, 1.2f, HEX(0xd8ff60), MADE_OF_SLIME},
    [MONSTER_TOAD] = {"toad", 1, 1, 2, HEX(0xffd030), MADE_OF_FLESH},
    [MONSTER_GATOR] = {"gator", 1, 1, 2.6f, HEX(0xff3848), MADE_OF_FLESH},
    [MONSTER_GHOUL] = {"ghoul", 1, 1.9f, 1.8f, HEX(0xe0f060), MADE_OF_FLESH},
    [MONSTER_WRAITH] = {"wraith", 1, 2.2f, 2.6f, HEX(0xc0e8ff), MADE_OF_MIST},
    [MONSTER_SKULL] = {"skull", 1, 1, 0.6f, HEX(0x78ffb0), MADE_OF_BONE},
    [MONSTER_IMP] = {"imp", 1, 1.14f, 1.5f, HEX(0xffd030), MADE_OF_FLESH},
    [MONSTER_GOLEM] = {"golem", 1, 1.1f, 3, HEX(0x58c8ff), MADE_OF_STONE},
    [MONSTER_RAT_KING] = {"rat_king", 1, 1.3f, 2.4f, HEX(0xff3020), MADE_OF_FLESH},
    [MONSTER_WARDEN] = {"warden", 1, 1.8f, 3, HEX(0x58f0b0), MADE_OF_STONE},
    [MONSTER_LICH] = {"lich", 1, 3, 3, HEX(0x58c8ff), MADE_OF_BONE},
};

const Colour TRAIT_COLOURS[TRAIT_COUNT] = {
    [TRAIT_SWIFT] = HEX(0x70f0a0),
    [TRAIT_BRUTAL] = HEX(0xff9030),
    [TRAIT_IRONHIDE] = HEX(0x90c8ff),
    [TRAIT_VAMPIRIC] = HEX(0xff4060),
};

Vec3 monster_between(const Frame *frame, int index) {
    const Monster *monster = &frame->locale.floor->monsters[index];
    const Body *before = &monster->body;
    for (int i = 0; i < frame->before->monster_count && monster->mood != MOOD_IDLE; i++) {
        const Monster *other = &frame->before->monsters[(index + i) % frame->before->monster_count];
        if (other->id == monster->id) {
            before = &other->body;
            break;
        }
    }
    return vec3_lerp(vec3(before->position, before->z),
                     vec3(monster->body.position, monster->body.z), frame->scene->blend);
}
