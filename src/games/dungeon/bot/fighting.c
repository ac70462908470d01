// How the bot fights, in each line of skills.

#include "games/dungeon/bot/bot.h"

#include "games/dungeon/rules/ways.h"

enum {
    BLOCK_LEAD = 5, // ticks before a strike begins
    LONGEST_STALEMATE = 6 * TICKS_PER_SECOND,
    MISSILE_LEAD = 22,
    CROWD = 3,
};

static const float FIGHTING_RANGE = 13;
static const float BOW_RANGE = 6.5f;
static const float TOO_NEAR = 3.5f;
static const float HEEDED_WARNINGS = 0.7f;

static bool is_attacking(const Monster *monster) {
    return monster->mood == MOOD_WINDING_UP ||
           (monster->mood == MOOD_STRIKING &&
            (monster->mood_ticks <= BLOW_TICK || monster->move == MOVE_CHARGE));
}

static bool has_given_up_on(const DungeonBot *bot, const Monster *monster) {
    const Duel *duel = &bot->duels[monster->id % DUEL_CAPACITY];
    return duel->id == monster->id && duel->stalemate > LONGEST_STALEMATE;
}

static void keep_track(DungeonBot *bot, const Monster *foe) {
    Duel *duel = &bot->duels[foe->id % DUEL_CAPACITY];
    bool is_unchanged = duel->id == foe->id && duel->health == foe->health;
    *duel = (Duel){foe->id, foe->health, is_unchanged ? duel->stalemate + 1 : 0};
    bot->foe = foe->id;
    if (is_attacking(foe) && bot->warned_by != foe->id)
        bot->heeds = rng_chance(&bot->rng, HEEDED_WARNINGS);
    bot->warned_by = is_attacking(foe) ? foe->id : 0;
}

// The nearest that it can see, and first of all one that is about to strike. One that it has given
// up on is tried again from close by.
const Monster *pick_foe(DungeonBot *bot, Locale locale, const Hero *hero) {
    const Monster *foe = NULL;
    float least = FIGHTING_RANGE;
    for (int i = 0; i < locale.floor->monster_count; i++) {
        const Monster *monster = &locale.floor->monsters[i];
        float distance = vec2_distance(monster->body.position, hero->body.position);
        bool is_at_hand = monster->direct && distance < TOO_NEAR &&
                          fabsf(monster->body.z - hero->body.z) < BODY_HEIGHT;
        if (monster->mood == MOOD_DEAD || (has_given_up_on(bot, monster) && !is_at_hand))
            continue;
        distance -= (float)(2 * is_attacking(monster) + (monster->id == bot->foe));
        if (distance < least &&
            (monster->mood != MOOD_IDLE || body_faces(&hero->body, monster->body.position, 100)) &&
            terrain_sees(locale.terrain, eye_of(hero), monster_middle(monster))) {
            foe = monster;
            least = distance;
        }
    }
    if (foe)
        keep_track(bot, foe);
    return foe;
}

// The nearest thing to this way that it can walk back from.
static Vec2 open_way(Locale locale, const Hero *hero, Vec2 way) {
    static const float TURNS[] = {0, 45, -45, 90, -90};
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        Vec2 turned = vec2_from_angle(vec2_angle(way) + TURNS[i] * DEGREE);
        Body there;
        if (ways_find_footing(locale.terrain, &hero->body,
                              vec2_advance(hero->body.position, turned, 1.5f), &there))
            return turned;
    }
    return vec2(0, 0);
}

// Away from marked ground, and out of the line of a missile.
static Vec2 way_from_shots(Locale locale, const Hero *hero) {
    for (const Shot *shot = locale.floor->shots;
         shot < locale.floor->shots + locale.floor->shot_count; shot++) {
        Vec2 end = vec2_advance(shot->position.at, shot->velocity.at, MISSILE_LEAD);
        Vec2 nearest = segment_nearest(shot->position.at, end, hero->body.position);
        float distance = vec2_distance(nearest, hero->body.position);
        // It overlooks about as many as it does warnings.
        if (shot->seat != HOSTILE || shot->id % 3 == 0 ||
            distance > (shot->missile == MISSILE_THUNDER ? THUNDER_RADIUS : BODY_RADIUS) + 0.3f)
            continue;
        return distance > 0.05f ? vec2_towards(nearest, hero->body.position)
                                : vec2_right(vec2_from_angle(hero->body.yaw));
    }
    return vec2(0, 0);
}

static Vec2 way_from_harm(const DungeonBot *bot, Locale locale, const Hero *hero,
                          const Monster *foe) {
    Vec2 away = vec2_towards(foe->body.position, hero->body.position);
    if (!bot->heeds || !is_attacking(foe))
        return way_from_shots(locale, hero);
    if ((foe->move == MOVE_SLAM || foe->move == MOVE_BURST) &&
        vec2_distance(foe->body.position, hero->body.position) <
            nature_of(locale.content, foe)->blast + 0.7f)
        return away;
    if (foe->move == MOVE_CHARGE)
        return vec2_scale(vec2_right(away),
                          vec2_cross(vec2_from_angle(foe->body.yaw), away) < 0 ? -1 : 1);
    return way_from_shots(locale, hero);
}

static Spell spell_for(Locale locale, const Hero *hero) {
    int near = 0;
    for (int i = 0; i < locale.floor->monster_count; i++) {
        const Monster *monster = &locale.floor->monsters[i];
        near += monster->mood != MOOD_DEAD && monster->chill == 0 &&
                vec2_distance(monster->body.position, hero->body.position) < TOO_NEAR;
    }
    if (near >= CROWD && knows_spell(hero, SPELL_FROST))
        return SPELL_FROST;
    return rank_in(hero, SKILL_LIGHTNING) > 0 ? SPELL_LIGHTNING : SPELL_EMBER;
}

// Returns whether it has the mana.
static bool cast_at(Command *command, Locale locale, const Hero *hero, const Monster *foe) {
    Spell spell = spell_for(locale, hero);
    if (hero->mana < (float)spell_cost(locale.tuning, spell))
        return hero->act == ACT_CAST;
    if (hero->act == ACT_NONE && hero->spell != spell)
        press(command, hero, ACTION_SPELL);
    else if (hero->act == ACT_NONE &&
             (spell == SPELL_FROST || body_faces(&hero->body, foe->body.position, 10)))
        press(command, hero, ACTION_CAST);
    return true;
}

static void shoot_at(Command *command, Locale locale, const Hero *hero, const Monster *foe) {
    bool is_drawn = hero->act == ACT_DRAW &&
                    hero->act_ticks >= act_timing(hero, ACT_DRAW, locale.tuning).length;
    hold(command, ACTION_FIRE, !(is_drawn && body_faces(&hero->body, foe->body.position, 8)));
}

// Returns the way that it wants to walk.
static Vec2 attack(SkillLine line, Command *command, Locale locale, const Hero *hero,
                   const Monster *foe) {
    const Nature *nature = nature_of(locale.content, foe);
    Vec2 towards = vec2_towards(hero->body.position, foe->body.position);
    float reach = locale.tuning->sword.reach + BUILDS[foe->kind].radius - BODY_RADIUS;
    float distance = vec2_distance(foe->body.position, hero->body.position);
    bool can_close = distance < reach
                         ? fabsf(foe->body.z - hero->body.z) < 1
                         : ways_is_clear(locale.terrain, &hero->body, foe->body.position);
    bool stops_arrows = nature->has_shield && rank_in(hero, SKILL_PIERCE) == 0;
    Vec2 retreat =
        distance < TOO_NEAR ? open_way(locale, hero, vec2_scale(towards, -1)) : vec2(0, 0);
    if ((line == LINE_MAGIC ||
         ((stops_arrows || nature->magic > nature->steel) && distance > reach + 1)) &&
        cast_at(command, locale, hero, foe))
        return retreat;

    bool is_far = distance > BOW_RANGE - (float)hero->bow_out && nature->gait != GAIT_KEEP_AWAY &&
                  !nature->is_boss;
    bool wants_bow = hero->worn[SLOT_BOW].kind != NO_ITEM &&
                     (!can_close || nature->attack == MOVE_BURST ||
                      (!stops_arrows && (line == LINE_ARCHERY || is_far)));
    if (wants_bow != hero->bow_out) {
        press(command, hero, ACTION_SWAP);
        return vec2(0, 0);
    }
    if (wants_bow) {
        shoot_at(command, locale, hero, foe);
        return retreat;
    }
    hold(command, ACTION_FIRE,
         body_faces(&hero->body, foe->body.position, 50) && distance < reach + 0.5f);
    return vec2_scale(towards, distance > reach ? 1 : 0);
}

Intent fight(const DungeonBot *bot, Command *command, Locale locale, const Hero *hero,
             const Monster *foe) {
    Intent intent = {.look_at = foe->body.position};
    if (bot->heeds && is_attacking(foe) && foe->move == MOVE_BLOW && foe->decoy == 0 &&
        (foe->mood == MOOD_STRIKING || windup_ticks(locale, foe) - foe->mood_ticks <= BLOCK_LEAD)) {
        hold(command, ACTION_BLOCK, true);
        return intent;
    }
    Vec2 escape = way_from_harm(bot, locale, hero, foe);
    // A swing would slow its escape.
    if (vec2_length(escape) == 0 || hero->bow_out)
        intent.way = attack(bot_line(bot, locale.tuning), command, locale, hero, foe);
    if (vec2_length(escape) > 0)
        intent.way = open_way(locale, hero, escape);
    return intent;
}
