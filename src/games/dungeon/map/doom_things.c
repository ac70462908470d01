// Our monsters, items and props, standing in for Doom's things.

#include "games/dungeon/map/doom.h"

#include "sim/loot_tuning.h"

#include <stdio.h>

enum { MAX_TYPES = 12, MAX_LOOT = 200 };

// A chest is solid, so it needs this much clear floor round its middle.
static const float CHEST_CLEARANCE = 1.6f;

typedef struct {
    int types[MAX_TYPES];
    ThingKind kind;
    const char *name; // of an item or a prop
    int variant, value;
} StandIn;

// Where there are too many of a kind, the later rows lose out.
static const StandIn STAND_INS[] = {
    {{13, 38}, THING_ITEM, .name = "red_key"},
    {{5, 40}, THING_ITEM, .name = "blue_key"},
    {{6, 39}, THING_ITEM, .name = "yellow_key"},

    {{2001}, THING_ITEM, .name = "broadsword"},      // shotgun
    {{82, 2005}, THING_ITEM, .name = "mace"},        // super shotgun, chainsaw
    {{2002}, THING_ITEM, .name = "yew_bow"},         // chaingun
    {{2003}, THING_ITEM, .name = "kite_shield"},     // rocket launcher
    {{2004}, THING_ITEM, .name = "ring_sapphire"},   // plasma gun
    {{2006}, THING_ITEM, .name = "ring_ruby"},       // BFG
    {{2018}, THING_ITEM, .name = "jerkin"},          // armour
    {{2019}, THING_ITEM, .name = "mail"},            // heavy armour
    {{8}, THING_ITEM, .name = "iron_helm"},          // backpack
    {{2023}, THING_ITEM, .name = "potion_red"},      // berserk pack
    {{17, 2047}, THING_ITEM, .name = "potion_blue"}, // cells

    {{83, 2013}, THING_CHEST, .name = "potion_red"},                       // spheres of health
    {{2022, 2024, 2025, 2026, 2045}, THING_CHEST, .name = "potion_green"}, // other power-ups

    {{2012}, THING_LOOT, NULL, LOOT_HEALTH, 3},                // medikit
    {{2011}, THING_LOOT, NULL, LOOT_HEALTH, 1},                // stimpack
    {{2046, 2048, 2049}, THING_LOOT, NULL, LOOT_TREASURE, 10}, // boxes of ammunition
    {{2007, 2008, 2010}, THING_LOOT, NULL, LOOT_TREASURE, 3},  // a little ammunition
    {{2014, 2015}, THING_LOOT, NULL, LOOT_TREASURE, 1},        // bonuses of one point

    // Those that are large or shoot well; those that fly; and the small fry and the biters.
    {{7, 16, 64, 65, 66, 67, 68, 69, 3001, 3003}, THING_MONSTER, .variant = MONSTER_SKELETON},
    {{71, 3005, 3006}, THING_MONSTER, .variant = MONSTER_BAT},
    {{9, 58, 84, 3002, 3004}, THING_MONSTER, .variant = MONSTER_RAT},

    {{44, 45, 46, 55, 56, 57, 70}, THING_PROP, .name = "brazier"}, // torches, burning barrel
    {{85, 86, 2028}, THING_PROP, .name = "lantern"},               // lamps
    {{34, 35}, THING_PROP, .name = "candles"},
    // Doom's barrels can be blown out of the way, so what stands in must not be solid.
    {{2035}, THING_PROP, .name = "rubble"},
    {{30, 32, 48}, THING_PROP, .name = "barrel"},             // tall columns
    {{31, 33, 36, 37, 41}, THING_PROP, .name = "urn"},        // short ones
    {{43, 47, 54}, THING_PROP, .name = "stalagmite"},         // trees and stumps
    {{25, 26, 27, 28, 29, 42}, THING_PROP, .name = "skulls"}, // on poles, or afloat
    {{10, 12, 15}, THING_PROP, .name = "fallen"},             // dead players
    {{18, 19, 20, 21, 22, 23}, THING_PROP, .name = "bones"},  // dead monsters
    {{24, 79, 80, 81}, THING_PROP, .name = "blood"},
    {{49, 50, 51, 52, 53, 73, 74, 75, 76, 77, 78}, THING_PROP, .name = "cage"}, // solid and hanging
    {{59, 60, 61, 62, 63}, THING_PROP, .name = "chain"},                        // hanging
};

// The players' starts and the ends of teleports, which have the same types in every game.
static const int MARKERS[MAX_TYPES] = {TYPE_START, 2, 3, 4, 11, TYPE_DESTINATION};

static const struct {
    int most;
    const char *excess;
} LIMITS[THING_PROP + 1] = {
    [THING_MONSTER] = {MAX_MONSTERS, "monster past the limit"},
    [THING_CHEST] = {MAX_CHESTS, "chest past the limit"},
    [THING_ITEM] = {MAX_PICKUPS / 2, "item past the limit"},
    [THING_LOOT] = {MAX_LOOT, "loot past the limit"},
    [THING_PROP] = {MAX_THINGS, "prop past the limit"},
};

typedef struct {
    const DoomMap *doom;
    int counts[COUNT_OF(LIMITS)];
    int chests_tried;
} Stocking;

static bool has_type(const int types[MAX_TYPES], int type) {
    for (int i = 0; i < MAX_TYPES && types[i] != 0; i++) {
        if (types[i] == type)
            return true;
    }
    return false;
}

static bool appears(const DoomThing *thing) {
    return thing->in_medium_skill && thing->in_single_player;
}

static bool has_room_for_chest(const DoomMap *doom, const DoomThing *thing) {
    Vec2 at = doom_point(thing->at);
    for (const Line *line = doom->map->lines; line < doom->map->lines + doom->line_count; line++) {
        if (vec2_distance(segment_nearest(line->from, line->to, at), at) < CHEST_CLEARANCE)
            return false;
    }
    for (const DoomThing *other = doom->things; other < doom->things + doom->thing_count; other++) {
        if (other != thing && (appears(other) || has_type(MARKERS, other->type)) &&
            vec2_distance(doom_point(other->at), at) < CHEST_CLEARANCE)
            return false;
    }
    return true;
}

static void add_stand_in(Stocking *stocking, const StandIn *stand_in, const DoomThing *given) {
    Map *map = stocking->doom->map;
    ThingKind kind = stand_in->kind;
    // Without its chest, the potion lies on the floor.
    if (kind == THING_CHEST &&
        (stocking->chests_tried++ >= MAX_CHESTS || !has_room_for_chest(stocking->doom, given)))
        kind = THING_ITEM;
    if (stocking->counts[kind] == LIMITS[kind].most || map->thing_count == MAX_THINGS) {
        map_add_unsupported(map, LIMITS[kind].excess);
        return;
    }

    Thing thing = {kind, stand_in->variant, doom_point(given->at), .value = stand_in->value};
    if (kind == THING_PROP)
        thing = map_prop(prop_find(stand_in->name), thing.position);
    else if (stand_in->name)
        thing.item = text_tag(text_of(stand_in->name));
    thing.yaw = doom_yaw(given->angle);
    map->things[map->thing_count++] = thing;
    stocking->counts[kind]++;
}

static void list_unsupported(const DoomMap *doom, const DoomThing *thing) {
    if (thing->action != 0)
        doom_list(doom, "thing with special", thing->action);
    if (has_type(MARKERS, thing->type))
        return;
    for (int i = 0; i < COUNT_OF(STAND_INS) && !doom->other_game; i++) {
        if (has_type(STAND_INS[i].types, thing->type))
            return;
    }
    Unsupported entry = {.what = "thing type"};
    if (doom->other_game)
        snprintf(entry.what, sizeof entry.what, "%s thing type", doom->other_game);
    doom_list(doom, entry.what, thing->type);
}

// Doom puts the player at the last of several, and a dummy at each of the others.
void doom_add_start(const DoomMap *doom) {
    for (int i = doom->thing_count - 1; i >= 0; i--) {
        const DoomThing *thing = &doom->things[i];
        if (thing->type != TYPE_START)
            continue;
        if (doom->map->thing_count > 0)
            map_add_unsupported(doom->map, "extra start for player 1");
        else
            doom->map->things[doom->map->thing_count++] = (Thing){
                THING_START, .position = doom_point(thing->at), .yaw = doom_yaw(thing->angle)};
    }
}

void doom_add_things(const DoomMap *doom) {
    const DoomThing *end = doom->things + doom->thing_count;
    Stocking stocking = {.doom = doom};
    for (int i = 0; i < COUNT_OF(STAND_INS) && !doom->other_game; i++) {
        for (const DoomThing *thing = doom->things; thing < end; thing++) {
            if (appears(thing) && has_type(STAND_INS[i].types, thing->type))
                add_stand_in(&stocking, &STAND_INS[i], thing);
        }
    }
    for (const DoomThing *thing = doom->things; thing < end; thing++) {
        if (appears(thing))
            list_unsupported(doom, thing);
    }
}
