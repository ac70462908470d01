// The fields of the state and of an observation. Saves know a field by its name here.

#include "games/dungeon/rules/step.h"

// Beyond any map, with room for a shot to fly on.
enum { FAR = 2000, MOST_POINTS = 1000000 };

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): `point` names a member
#define FIELDS_OF_POINT(prefix, Type, point, most) \
    FIELD_FLOAT(prefix "x", Type, point.x, -(most), most), \
    FIELD_FLOAT(prefix "y", Type, point.y, -(most), most)
// NOLINTEND(bugprone-macro-parentheses)

#define FIELDS_OF_BODY(Type) \
    FIELDS_OF_POINT("", Type, body.position, FAR), \
    FIELDS_OF_POINT("velocity_", Type, body.velocity, 2), \
    FIELD_FLOAT("z", Type, body.z, -FAR, FAR), \
    FIELD_FLOAT("rise", Type, body.rise, -1, 1), \
    FIELD_FLOAT("yaw", Type, body.yaw, -4, 4)

#define FIELDS_OF_PROGRESS(Type) \
    FIELD_INT("clock", Type, progress.clock, 0, MAX_ID), \
    FIELD_INT("story", Type, progress.story, 0, INT32_MAX), \
    FIELD_INT("open", Type, progress.open, 0, (1 << SPOT_COUNT) - 1), \
    FIELD_INT("kills", Type, progress.kills, 0, MAX_ID), \
    FIELD_INT("deaths", Type, progress.deaths, 0, MAX_ID), \
    FIELD_ENUM("outcome", Type, outcome, 0, OUTCOME_LOST)
// clang-format on

static const Field ITEM_FIELDS[] = {
    FIELD_INT("kind", Item, kind, 0, INT32_MAX),
    FIELD_INT("count", Item, count, 0, TALLEST_STACK),
};
static const Record ITEM_RECORD = RECORD(Item, ITEM_FIELDS);

static const Field HERO_FIELDS[] = {
    FIELD_INT("id", Hero, id, 0, MAX_ID),
    FIELD_STRING("name", Hero, name),
    FIELD_INT("place", Hero, place, 0, INT32_MAX),
    FIELD_ENUM("talk", Hero, talk, 0, TALK_COUNT - 1),
    FIELD_INT("receipt", Hero, receipt, 0, MOST_GOLD),
    FIELDS_OF_BODY(Hero),
    FIELD_FLOAT("pitch", Hero, pitch, -1.1, 1.1),
    FIELD_ENUM("act", Hero, act, 0, ACT_COUNT - 1),
    FIELD_INT("act_ticks", Hero, act_ticks, 0, LONGEST_WAIT),
    FIELD_BOOL("bow_out", Hero, bow_out),
    FIELD_INT("held", Hero, held, 0, INT32_MAX),
    FIELD_INT("queued", Hero, queued, 0, ACTION_POTION + BELT_SIZE - 1),
    FIELD_INT("health", Hero, health, 0, MOST_POINTS),
    FIELD_INT("level", Hero, level, 0, HIGHEST_LEVEL),
    FIELD_INT("exp", Hero, exp, 0, MOST_GOLD),
    FIELD_INT("gold", Hero, gold, 0, MOST_GOLD),
    FIELD_INT("keys", Hero, keys, 0, MOST_GOLD),
    FIELD_FLOAT("mana", Hero, mana, 0, MOST_POINTS),
    FIELD_INT("haste", Hero, haste, 0, LONGEST_WAIT),
    FIELD_INT("safety", Hero, safety, 0, LONGEST_WAIT),
    FIELD_LIST("worn", Hero, worn, worn_count, &ITEM_RECORD),
    FIELD_LIST("belt", Hero, belt, belt_count, &ITEM_RECORD),
    FIELD_LIST("pack", Hero, pack, pack_count, &ITEM_RECORD),
    FIELD_LIST("quest", Hero, quest, quest_count, &ITEM_RECORD),
};
static const Record HERO_RECORD = RECORD(Hero, HERO_FIELDS);

static const Field MONSTER_FIELDS[] = {
    FIELD_INT("id", Monster, id, 1, MAX_ID),
    FIELD_ENUM("kind", Monster, kind, 0, MONSTER_KIND_COUNT - 1),
    FIELDS_OF_BODY(Monster),
    FIELDS_OF_POINT("home_", Monster, home, FAR),
    FIELD_INT("health", Monster, health, 0, MOST_POINTS),
    FIELD_ENUM("mood", Monster, mood, 0, MOOD_COUNT - 1),
    FIELD_INT("mood_ticks", Monster, mood_ticks, 0, LONGEST_WAIT),
    FIELD_INT("pause", Monster, pause, 0, LONGEST_WAIT),
    FIELD_INT("seat", Monster, seat, 0, MAX_SEATS - 1),
    FIELDS_OF_POINT("goal_", Monster, goal, FAR),
    FIELD_BOOL("direct", Monster, direct),
    FIELD_INT("lost", Monster, lost, 0, LONGEST_WAIT),
    FIELD_INT("item", Monster, item, 0, INT32_MAX),
    FIELD_INT("keys", Monster, keys, 0, 99),
};
static const Record MONSTER_RECORD = RECORD(Monster, MONSTER_FIELDS);

static const Field MOVER_FIELDS[] = {
    FIELD_INT("name", Machine, name, 1, INT32_MAX),
    FIELD_FLOAT("share", Machine, share, 0, 1),
    FIELD_BOOL("on", Machine, on),
    FIELD_INT("wait", Machine, wait, 0, LONGEST_WAIT),
};
static const Record MOVER_RECORD = RECORD(Machine, MOVER_FIELDS);

static const Field CHEST_FIELDS[] = {
    FIELD_INT("id", Chest, id, 1, MAX_ID), FIELDS_OF_POINT("", Chest, position, FAR),
    FIELD_FLOAT("yaw", Chest, yaw, -4, 4), FIELD_INT("item", Chest, item, 0, INT32_MAX),
    FIELD_INT("keys", Chest, keys, 0, 99), FIELD_BOOL("locked", Chest, locked),
    FIELD_BOOL("open", Chest, open),
};
static const Record CHEST_RECORD = RECORD(Chest, CHEST_FIELDS);

static const Field PICKUP_FIELDS[] = {
    FIELD_INT("id", Pickup, id, 1, MAX_ID),
    FIELD_INT("kind", Pickup, item.kind, 1, INT32_MAX),
    FIELD_INT("count", Pickup, item.count, 1, TALLEST_STACK),
    FIELDS_OF_POINT("", Pickup, position.at, FAR),
    FIELD_FLOAT("z", Pickup, position.z, -FAR, FAR),
    FIELD_BOOL("shunned", Pickup, shunned),
    FIELD_BOOL("refused", Pickup, refused),
};
static const Record PICKUP_RECORD = RECORD(Pickup, PICKUP_FIELDS);

static const Field SHOT_FIELDS[] = {
    FIELD_INT("id", Shot, id, 1, MAX_ID),
    FIELD_BOOL("is_ember", Shot, is_ember),
    FIELDS_OF_POINT("", Shot, position.at, FAR),
    FIELD_FLOAT("z", Shot, position.z, -FAR, FAR),
    FIELDS_OF_POINT("velocity_", Shot, velocity.at, 2),
    FIELD_FLOAT("velocity_z", Shot, velocity.z, -2, 2),
    FIELD_INT("damage", Shot, damage, 0, MOST_POINTS),
    FIELD_INT("seat", Shot, seat, 0, MAX_SEATS - 1),
    FIELD_INT("ticks_left", Shot, ticks_left, 0, 600),
};
static const Record SHOT_RECORD = RECORD(Shot, SHOT_FIELDS);

static const Field SEEN_FIELDS[] = {FIELD_BITS("bits", SeenSectors, bits)};
static const Record SEEN_RECORD = RECORD(SeenSectors, SEEN_FIELDS);

static const Field FLOOR_FIELDS[] = {
    FIELD_INT("name", Floor, name, 1, INT32_MAX),
    FIELD_LIST("movers", Floor, movers, mover_count, &MOVER_RECORD),
    FIELD_LIST("seen", Floor, seen, seen_count, &SEEN_RECORD),
    FIELD_LIST("chests", Floor, chests, chest_count, &CHEST_RECORD),
    FIELD_LIST("monsters", Floor, monsters, monster_count, &MONSTER_RECORD),
    FIELD_LIST("pickups", Floor, pickups, pickup_count, &PICKUP_RECORD),
    FIELD_INT("tick", Floor, tally.tick, 0, MAX_TICKS),
    FIELD_INT("moving", Floor, tally.moving, 0, MAX_PIECES),
    FIELD_LIST("pieces", Floor, pieces, tally.count, &LOOT_PIECE_RECORD),
    FIELD_LIST("shots", Floor, shots, shot_count, &SHOT_RECORD),
};
static const Record FLOOR_RECORD = RECORD(Floor, FLOOR_FIELDS);

static const Field STATE_FIELDS[] = {
    FIELD_BITS("rng", Dungeon, rng.state),
    FIELD_INT("next_id", Dungeon, next_id, 0, FIRST_PIECE_ID - 1),
    FIELD_INT("next_piece_id", Dungeon, next_piece_id, FIRST_PIECE_ID, MAX_ID),
    FIELDS_OF_PROGRESS(Dungeon),
    FIELD_LIST("heroes", Dungeon, heroes, hero_count, &HERO_RECORD),
    FIELD_LIST("floors", Dungeon, floors, floor_count, &FLOOR_RECORD),
};
const Record DUNGEON_STATE_RECORD = RECORD(Dungeon, STATE_FIELDS);

static const Field SIGHT_FIELDS[] = {
    FIELDS_OF_PROGRESS(Sight),
    FIELD_LIST("heroes", Sight, heroes, hero_count, &HERO_RECORD),
    FIELD_LIST("floors", Sight, floors, floor_count, &FLOOR_RECORD),
};
const Record DUNGEON_SIGHT_RECORD = RECORD(Sight, SIGHT_FIELDS);
