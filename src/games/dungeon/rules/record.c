// The fields of the state and of an observation. Saves know a field by its name here.

#include "games/dungeon/rules/step.h"

// Beyond any map, with room for a shot to fly on.
enum { FAR = 2000 };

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
    FIELD_INT("secrets", Type, progress.secrets, 0, MAX_FLOORS * MAX_SECRETS), \
    FIELD_INT("deepest", Type, progress.deepest, 0, MAX_FLOORS), \
    FIELD_ENUM("difficulty", Type, progress.difficulty, 0, DIFFICULTY_COUNT - 1), \
    FIELD_INT("ending", Type, progress.ending, 0, LONGEST_WAIT), \
    FIELD_LIST("quests", Type, progress.quests, progress.quest_count, &QUEST_RECORD), \
    FIELD_ENUM("outcome", Type, outcome, 0, OUTCOME_LOST)
// clang-format on

static const Field ITEM_FIELDS[] = {
    FIELD_INT("kind", Item, kind, 0, INT32_MAX),
    FIELD_INT("count", Item, count, 0, TALLEST_STACK),
    FIELD_INT("prefix", Item, prefix, 0, INT32_MAX),
    FIELD_INT("suffix", Item, suffix, 0, INT32_MAX),
};
static const Record ITEM_RECORD = RECORD(Item, ITEM_FIELDS);

static const Field QUEST_FIELDS[] = {
    FIELD_INT("deeds", QuestLog, deeds, 0, MOST_POINTS),
    FIELD_BOOL("is_given", QuestLog, is_given),
    FIELD_BOOL("is_paid", QuestLog, is_paid),
};
static const Record QUEST_RECORD = RECORD(QuestLog, QUEST_FIELDS);

static const Field TRAINING_FIELDS[] = {FIELD_INT("rank", Training, rank, 0, HIGHEST_RANK)};
static const Record TRAINING_RECORD = RECORD(Training, TRAINING_FIELDS);

static const Field FOLLOWER_FIELDS[] = {
    FIELD_INT("id", Follower, id, 0, MAX_ID),
    FIELDS_OF_BODY(Follower),
    FIELD_INT("health", Follower, health, 0, MOST_POINTS),
    FIELD_ENUM("mood", Follower, mood, 0, MOOD_COUNT - 1),
    FIELD_INT("mood_ticks", Follower, mood_ticks, 0, LONGEST_WAIT),
    FIELD_INT("pause", Follower, pause, 0, LONGEST_WAIT),
    FIELD_INT("foe", Follower, foe, 0, MAX_ID),
    FIELDS_OF_POINT("goal_", Follower, goal, FAR),
    FIELD_INT("apart", Follower, apart, 0, LONGEST_WAIT),
};
static const Record FOLLOWER_RECORD = RECORD(Follower, FOLLOWER_FIELDS);

static const Field HERO_FIELDS[] = {
    FIELD_INT("id", Hero, id, 0, MAX_ID),
    FIELD_STRING("name", Hero, name),
    FIELD_BOOL("is_away", Hero, is_away),
    FIELD_BOOL("duels", Hero, duels),
    FIELD_INT("place", Hero, place, 0, INT32_MAX),
    FIELD_ENUM("talk", Hero, talk, 0, TALK_COUNT - 1),
    FIELD_INT("talks_due", Hero, talks_due, 0, (1 << TALK_COUNT) - 1),
    FIELD_INT("shop", Hero, shop, 0, SPOT_TAVERN),
    FIELD_INT("receipt", Hero, receipt, 0, MOST_GOLD),
    FIELD_INT("portal", Hero, portal, 0, INT32_MAX),
    FIELDS_OF_POINT("portal_", Hero, portal_position, FAR),
    FIELDS_OF_POINT("ping_", Hero, ping, FAR),
    FIELD_INT("pinged_at", Hero, pinged_at, 0, MAX_ID),
    FIELDS_OF_BODY(Hero),
    FIELD_FLOAT("pitch", Hero, pitch, -1.1, 1.1),
    FIELD_ENUM("act", Hero, act, 0, ACT_COUNT - 1),
    FIELD_INT("act_ticks", Hero, act_ticks, 0, LONGEST_WAIT),
    FIELD_BOOL("bow_out", Hero, bow_out),
    FIELD_ENUM("spell", Hero, spell, 0, SPELL_COUNT - 1),
    FIELD_INT("blows", Hero, blows, 0, BLOWS_A_WHIRLWIND),
    FIELD_INT("held", Hero, held, 0, INT32_MAX),
    FIELD_INT("queued_actions", Hero, queued, 0, INT32_MAX),
    FIELD_INT("recovery", Hero, recovery, 0, LONGEST_WAIT),
    FIELD_INT("parry_rest", Hero, parry_rest, 0, LONGEST_WAIT),
    FIELD_BOOL("can_parry", Hero, can_parry),
    FIELD_INT("health", Hero, health, 0, MOST_POINTS),
    FIELD_INT("level", Hero, level, 0, HIGHEST_LEVEL),
    FIELD_INT("exp", Hero, exp, 0, MOST_GOLD),
    FIELD_INT("gold", Hero, gold, 0, MOST_GOLD),
    FIELD_INT("keys", Hero, keys, 0, MOST_GOLD),
    FIELD_FLOAT("mana", Hero, mana, 0, MOST_POINTS),
    FIELD_INT("haste", Hero, haste, 0, LONGEST_WAIT),
    FIELD_INT("ward", Hero, ward, 0, MOST_POINTS),
    FIELD_INT("slowness", Hero, slowness, 0, LONGEST_WAIT),
    FIELD_INT("poison", Hero, poison, 0, LONGEST_WAIT),
    FIELD_BOOL("goes_alone", Hero, goes_alone),
    FIELD_INT("stocked_at", Hero, stocked_at, 0, MAX_ID),
    FIELD_INT("safety", Hero, safety, 0, LONGEST_WAIT),
    FIELD_LIST("worn", Hero, worn, worn_count, &ITEM_RECORD),
    FIELD_LIST("belt", Hero, belt, belt_count, &ITEM_RECORD),
    FIELD_LIST("pack", Hero, pack, pack_count, &ITEM_RECORD),
    FIELD_LIST("quest", Hero, quest, quest_count, &ITEM_RECORD),
    FIELD_LIST("handed", Hero, handed, handed_count, &ITEM_RECORD),
    FIELD_LIST("stock", Hero, stock, stock_count, &ITEM_RECORD),
    FIELD_LIST("skills", Hero, skills, skill_count, &TRAINING_RECORD),
    FIELD_LIST("followers", Hero, followers, follower_count, &FOLLOWER_RECORD),
};
static const Record HERO_RECORD = RECORD(Hero, HERO_FIELDS);

static const Field MONSTER_FIELDS[] = {
    FIELD_INT("id", Monster, id, 1, MAX_ID),
    FIELD_ENUM("kind", Monster, kind, 0, MONSTER_KIND_COUNT - 1),
    FIELDS_OF_BODY(Monster),
    FIELDS_OF_POINT("home_", Monster, home, FAR),
    FIELD_INT("health", Monster, health, 0, MOST_POINTS),
    FIELD_INT("full_health", Monster, full_health, 1, MOST_POINTS),
    FIELD_ENUM("trait", Monster, trait, 0, TRAIT_COUNT - 1),
    FIELD_INT("phase", Monster, phase, 0, MAX_PHASES - 1),
    FIELD_ENUM("move", Monster, move, 0, MOVE_COUNT - 1),
    FIELD_INT("recharge", Monster, recharge, 0, LONGEST_WAIT),
    FIELD_BOOL("turn", Monster, turn),
    FIELD_INT("chill", Monster, chill, 0, LONGEST_WAIT),
    FIELD_INT("burn", Monster, burn, 0, LONGEST_WAIT),
    FIELD_INT("burn_damage", Monster, burn_damage, 0, MOST_POINTS),
    FIELD_INT("decoy", Monster, decoy, 0, ROLE_COUNT),
    FIELD_BOOL("in_sight", Monster, in_sight),
    FIELD_ENUM("mood", Monster, mood, 0, MOOD_COUNT - 1),
    FIELD_INT("mood_ticks", Monster, mood_ticks, 0, LONGEST_WAIT),
    FIELD_INT("pause", Monster, pause, 0, LONGEST_WAIT),
    FIELD_INT("seat", Monster, seat, 0, MAX_SEATS - 1),
    FIELDS_OF_POINT("goal_", Monster, goal, FAR),
    FIELD_BOOL("direct", Monster, direct),
    FIELD_INT("lost", Monster, lost, 0, LONGEST_WAIT),
    FIELD_INT("item", Monster, item, 0, INT32_MAX),
    FIELD_INT("keys", Monster, keys, 0, 99),
    FIELD_INT("fight", Monster, fight, 0, INT32_MAX),
    FIELD_BOOL("is_summoned", Monster, is_summoned),
    FIELD_INT("reeling", Monster, reeling, 0, LONGEST_WAIT),
    FIELD_INT("thwarted", Monster, thwarted, 0, LONGEST_WAIT),
};
static const Record MONSTER_RECORD = RECORD(Monster, MONSTER_FIELDS);

static const Field FIGHT_FIELDS[] = {
    FIELD_INT("tag", Fight, tag, 1, INT32_MAX),
    FIELD_INT("wave", Fight, wave, 0, MAX_WAVES),
    FIELD_BOOL("is_won", Fight, is_won),
};
static const Record FIGHT_RECORD = RECORD(Fight, FIGHT_FIELDS);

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
    FIELD_INT("prefix", Pickup, item.prefix, 0, INT32_MAX),
    FIELD_INT("suffix", Pickup, item.suffix, 0, INT32_MAX),
    FIELDS_OF_POINT("", Pickup, position.at, FAR),
    FIELD_FLOAT("z", Pickup, position.z, -FAR, FAR),
    FIELD_BOOL("shunned", Pickup, shunned),
    FIELD_BOOL("refused", Pickup, refused),
};
static const Record PICKUP_RECORD = RECORD(Pickup, PICKUP_FIELDS);

static const Field SHOT_FIELDS[] = {
    FIELD_INT("id", Shot, id, 1, MAX_ID),
    FIELD_ENUM("missile", Shot, missile, 0, MISSILE_COUNT - 1),
    FIELDS_OF_POINT("", Shot, position.at, FAR),
    FIELD_FLOAT("z", Shot, position.z, -FAR, FAR),
    FIELDS_OF_POINT("velocity_", Shot, velocity.at, 2),
    FIELD_FLOAT("velocity_z", Shot, velocity.z, -2, 2),
    FIELD_INT("damage", Shot, damage, 0, MOST_POINTS),
    FIELD_INT("seat", Shot, seat, HOSTILE, MAX_SEATS - 1),
    FIELD_INT("ticks_left", Shot, ticks_left, 0, 600),
    FIELD_BOOL("is_full", Shot, is_full),
    FIELD_INT("passes", Shot, passes, 0, HIGHEST_RANK),
    FIELD_INT("last_hit", Shot, last_hit, 0, MAX_ID),
};
static const Record SHOT_RECORD = RECORD(Shot, SHOT_FIELDS);

static const Field SEEN_FIELDS[] = {FIELD_BITS("bits", SeenSectors, bits)};
static const Record SEEN_RECORD = RECORD(SeenSectors, SEEN_FIELDS);

static const Field FLOOR_FIELDS[] = {
    FIELD_INT("name", Floor, name, 1, INT32_MAX),
    FIELD_LIST("movers", Floor, movers, mover_count, &MOVER_RECORD),
    FIELD_LIST("fights", Floor, fights, fight_count, &FIGHT_RECORD),
    FIELD_INT("secrets", Floor, secrets, 0, INT32_MAX),
    FIELD_INT("relics", Floor, relics, 0, INT32_MAX),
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
    FIELD_INT("next_piece_id", Dungeon, next_piece_id, FIRST_PIECE_ID, LOOT_LAST_ID),
    FIELDS_OF_PROGRESS(Dungeon),
    FIELD_LIST("heroes", Dungeon, heroes, hero_count, &HERO_RECORD),
    FIELD_LIST("reserve", Dungeon, reserve, reserve_count, &HERO_RECORD),
    FIELD_LIST("floors", Dungeon, floors, floor_count, &FLOOR_RECORD),
};
const Record DUNGEON_STATE_RECORD = RECORD(Dungeon, STATE_FIELDS);

static const Field COMPANION_FIELDS[] = {
    FIELD_INT("id", Companion, id, 1, MAX_ID),
    FIELD_INT("seat", Companion, seat, 0, MAX_SEATS - 1),
    FIELD_STRING("name", Companion, name),
    FIELD_INT("place", Companion, place, 0, INT32_MAX),
    FIELD_INT("level", Companion, level, 0, HIGHEST_LEVEL),
    FIELD_INT("health", Companion, health, 0, MOST_POINTS),
    FIELD_INT("full_health", Companion, full_health, 1, MOST_POINTS),
    FIELD_BOOL("has_fallen", Companion, has_fallen),
    FIELD_BOOL("duels", Companion, duels),
};
static const Record COMPANION_RECORD = RECORD(Companion, COMPANION_FIELDS);

static const Field SIGHT_FIELDS[] = {
    FIELDS_OF_PROGRESS(Sight),
    FIELD_INT("seat", Sight, seat, 0, MAX_SEATS - 1),
    FIELD_LIST("companions", Sight, companions, companion_count, &COMPANION_RECORD),
    FIELD_LIST("heroes", Sight, heroes, hero_count, &HERO_RECORD),
    FIELD_LIST("floors", Sight, floors, floor_count, &FLOOR_RECORD),
};
const Record DUNGEON_SIGHT_RECORD = RECORD(Sight, SIGHT_FIELDS);
