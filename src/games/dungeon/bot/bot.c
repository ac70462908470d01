#include "games/dungeon/bot/bot.h"

#include "base/text.h"
#include "games/dungeon/rules/ways.h"

#include <string.h>

enum {
    READING_TICKS = 50,
    BLOCK_LEAD = 5, // ticks before a strike begins
    LONGEST_STALEMATE = 6 * TICKS_PER_SECOND,
};

static const float FASTEST_TURN = 8 * DEGREE;
static const float FIGHTING_RANGE = 13;
static const float BOW_RANGE = 6.5f;
static const float HEEDED_WARNINGS = 0.7f;

void dungeon_bot_start(void *bot, uint64_t seed) {
    ((DungeonBot *)bot)->rng = rng_seeded(seed, RNG_BOT);
}

static void hold(Command *command, int action, bool held) {
    command->actions[action] = held ? ACTION_FULL : 0;
}

// A press counts only once the action has been let go.
static void press(Command *command, const Hero *hero, int action) {
    hold(command, action, !(hero->held >> action & 1));
}

static Command in_town(DungeonBot *bot, const Sight *sight) {
    static const char NAME[] = "Wren";
    const Hero *hero = sight->heroes;
    Command command = {0};
    size_t written = text_of(hero->name).length;
    if (hero->talk == TALK_INTRODUCTION && written < sizeof NAME)
        command.actions[ACTION_LETTER] = (uint16_t)NAME[written];
    if (++bot->waited < READING_TICKS)
        return command;
    bot->waited = 0;
    Objective objective = objective_of(&sight->progress);
    bool has_business = objective == OBJECTIVE_SEE_DUKE || objective == OBJECTIVE_REPORT ||
                        (objective == OBJECTIVE_OPEN_DOOR && hero->quest_count == 0);
    if (hero->talk != TALK_NONE)
        command.actions[ACTION_TALK] = 1;
    else
        command.actions[ACTION_VISIT] = 1 + (has_business ? SPOT_CASTLE : SPOT_SITE);
    return command;
}

static int worth_of(const ItemKind *kind) {
    return kind ? kind->stats[STAT_DAMAGE] + kind->stats[STAT_ARMOUR] + kind->stats[STAT_HEALTH]
                : -1;
}

static void tend_to_gear(Command *command, Locale locale, const Hero *hero) {
    const Items *items = &locale.content->items;
    for (int i = 0; i < PACK_SIZE; i++) {
        const ItemKind *kind =
            hero->pack[i].kind != NO_ITEM ? item_kind(items, hero->pack[i].kind) : NULL;
        if (kind && kind->slot < WORN_SLOT_COUNT &&
            worth_of(kind) > worth_of(item_kind(items, hero->worn[kind->slot].kind)))
            command->actions[ACTION_EQUIP] = (uint16_t)(i + 1);
    }
    for (int i = 0; i < BELT_SIZE && hero->health <= 2 * HEALTH_A_HEART && hero->act != ACT_DRINK;
         i++) {
        const ItemKind *kind = item_kind(items, hero->belt[i].kind);
        if (kind && kind->stats[STAT_HEALTH] > 0)
            press(command, hero, ACTION_POTION + i);
    }
}

static void steer(Command *command, const Hero *hero, Intent intent) {
    Vec2 ahead = vec2_from_angle(hero->body.yaw);
    command_steer(command, vec2(vec2_cross(ahead, intent.way), -vec2_dot(ahead, intent.way)));
    Vec2 apart = vec2_subtract(intent.look_at, hero->body.position);
    float turn = vec2_length(apart) > 0.15f ? wrap_angle(vec2_angle(apart) - hero->body.yaw) : 0;
    turn = clamp(turn * 0.25f, -FASTEST_TURN, FASTEST_TURN);
    command->actions[turn > 0 ? ACTION_TURN_RIGHT : ACTION_TURN_LEFT] =
        (uint16_t)round_to_int(fabsf(turn) / FULL_TURN * ACTION_FULL);
    if (intent.uses)
        press(command, hero, ACTION_USE);
}

static bool is_attacking(const Monster *monster) {
    return monster->mood == MOOD_WINDING_UP ||
           (monster->mood == MOOD_STRIKING && monster->mood_ticks <= BLOW_TICK);
}

// The nearest that it can see, and first of all one that is about to strike.
static const Monster *pick_foe(const DungeonBot *bot, Locale locale, const Hero *hero) {
    const Monster *foe = NULL;
    float least = FIGHTING_RANGE;
    for (int i = 0; i < locale.floor->monster_count; i++) {
        const Monster *monster = &locale.floor->monsters[i];
        if (monster->mood == MOOD_DEAD || (monster->id == bot->spared && !is_attacking(monster)))
            continue;
        float distance = vec2_distance(monster->body.position, hero->body.position) -
                         (float)(2 * is_attacking(monster) + (monster->id == bot->foe));
        if (distance < least &&
            (monster->mood != MOOD_IDLE || body_faces(&hero->body, monster->body.position, 100)) &&
            terrain_sees(locale.terrain, eye_of(hero), monster_middle(monster))) {
            foe = monster;
            least = distance;
        }
    }
    return foe;
}

static void keep_track(DungeonBot *bot, const Monster *foe) {
    bot->stalemate = foe->id == bot->foe && foe->health == bot->foe_health ? bot->stalemate + 1 : 0;
    bot->spared = bot->stalemate > LONGEST_STALEMATE ? foe->id : bot->spared;
    bot->foe = foe->id;
    bot->foe_health = foe->health;
    if (is_attacking(foe) && bot->warned_by != foe->id)
        bot->heeds = rng_chance(&bot->rng, HEEDED_WARNINGS);
    bot->warned_by = is_attacking(foe) ? foe->id : 0;
}

static Intent fight(const DungeonBot *bot, Command *command, Locale locale, const Hero *hero,
                    const Monster *foe) {
    const DungeonTuning *tuning = locale.tuning;
    Vec2 there = foe->body.position;
    float distance = vec2_distance(there, hero->body.position);
    bool can_close = distance < tuning->sword.reach
                         ? fabsf(foe->body.z - hero->body.z) < 1
                         : ways_is_clear(locale.terrain, &hero->body, there);
    bool wants_bow = (!can_close || distance > BOW_RANGE - (float)hero->bow_out) &&
                     hero->worn[SLOT_BOW].kind != NO_ITEM;
    bool is_aimed = body_faces(&hero->body, there, wants_bow ? 6 : 50);
    int warning_left = ticks_from_seconds(tuning->monsters[foe->kind].windup) - foe->mood_ticks;
    Intent intent = {.look_at = there};

    if (bot->heeds && is_attacking(foe) &&
        (foe->mood == MOOD_STRIKING || warning_left <= BLOCK_LEAD)) {
        hold(command, ACTION_BLOCK, true);
    } else if (foe->kind == MONSTER_SKELETON && distance > tuning->sword.reach + 1 &&
               hero->mana >= (float)tuning->ember.cost) {
        if (hero->act == ACT_NONE && body_faces(&hero->body, there, 6))
            press(command, hero, ACTION_CAST);
    } else if (wants_bow != hero->bow_out) {
        press(command, hero, ACTION_SWAP);
    } else if (wants_bow) {
        hold(command, ACTION_FIRE,
             !(is_aimed && hero->act == ACT_DRAW &&
               hero->act_ticks >= act_timing(ACT_DRAW, tuning).length));
    } else {
        hold(command, ACTION_FIRE, is_aimed && distance < tuning->sword.reach + 0.5f);
        intent.way =
            vec2_scale(vec2_towards(hero->body.position, there), distance > tuning->sword.reach);
    }
    return intent;
}

Command dungeon_bot_think(void *memory, const void *observation, Given given) {
    DungeonBot *bot = memory;
    const Sight *sight = observation;
    const Hero *hero = sight->heroes;
    Command command = {0};
    if (hero->id == 0) {
        command.actions[ACTION_JOIN] = 1;
        return command;
    }
    if (hero->place != bot->place || hero->act == ACT_DEAD)
        memset(&bot->errands, 0, offsetof(Errands, steps));
    bot->place = hero->place;
    if (hero->place == TOWN)
        return in_town(bot, sight);

    Locale locale = locale_of(sight, given);
    const Monster *foe = pick_foe(bot, locale, hero);
    tend_to_gear(&command, locale, hero);
    if (foe) {
        keep_track(bot, foe);
        bot->errands.until_planning = min_int(bot->errands.until_planning, 10);
    }
    steer(&command, hero,
          foe ? fight(bot, &command, locale, hero, foe)
              : errands_pursue(&bot->errands, locale, sight, &bot->rng));
    return command;
}
