// What befalls monsters: damage, healing, the phases of a boss, and death.

#include "games/dungeon/rules/step.h"

enum { FLINCH_TICKS = 18, PHASE_TICKS = 80, BLOODLUST_TICKS = 2 * TICKS_PER_SECOND };

static const float FRONT_ARC = 150;
static const float IRONHIDE_SHARE = 0.6f;

// A lighter blow never frees one that is held.
void monster_stagger(Monster *monster, int ticks) {
    if (monster->mood == MOOD_STAGGERED && monster->pause >= ticks)
        return;
    monster_set_mood(monster, MOOD_STAGGERED);
    monster->pause = min_int(ticks, LONGEST_WAIT);
}

// A parry or a missed charge leaves it open, as no other stagger does.
void monster_set_reeling(Monster *monster, int ticks) {
    monster_stagger(monster, ticks);
    monster->reeling = min_int(ticks, LONGEST_WAIT);
}

void monster_heal(const Step *step, Monster *monster, int health, int by) {
    Event event = monster_event(EVENT_HEAL, monster, by);
    event.amount = min_int(health, monster->full_health - monster->health);
    monster->health += (int)event.amount;
    if (event.amount > 0)
        announce(step, event);
}

static bool is_magic(Kind by) {
    return by == KIND_EMBER || by == KIND_FROST || by == KIND_LIGHTNING || by == KIND_FLAMES;
}

// A boss's minions cannot outlast it.
static void dismiss_minions(const Step *step, Kind by) {
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *minion = &step->floor->monsters[i];
        if (minion->is_summoned && minion->mood != MOOD_DEAD)
            monster_die(step, minion, by);
    }
}

void monster_die(const Step *step, Monster *monster, Kind by) {
    const Nature *nature = nature_in(step, monster);
    monster->health = monster->burn = monster->chill = 0;
    monster_set_mood(monster, MOOD_DEAD);
    step->game->progress.kills = min_int(step->game->progress.kills + 1, MAX_ID);
    announce(step, monster_event(EVENT_KILL, monster, (int)by));
    if (!monster->is_summoned)
        monster_burst(step, monster);
    if (nature->splits && !is_magic(by))
        monster_raise_minions(step, monster);
    if (nature->attack == MOVE_BURST)
        monsters_suffer_near(step, monster_middle(monster), nature->blast, monster,
                             (Blow){KIND_MONSTER + monster->kind,
                                    monster_damage(step, monster, MOVE_BURST),
                                    .seat = monster->seat});
    if (nature->is_boss)
        dismiss_minions(step, by);
    if (monster->kind == MONSTER_SLIME || monster->kind == MONSTER_RAT_KING)
        story_count_deed(step, monster->kind == MONSTER_SLIME ? QUEST_SLIMES : QUEST_BOUNTY);
    if (monster->kind == MONSTER_LICH)
        story_complete(step, STORY_LICH_KILLED);
}

// No blow takes it any lower, so none can skip a phase. It is 0 only in the last.
static int health_at_end_of_phase(const Step *step, const Monster *monster) {
    int count = step->content->bestiary.phase_counts[monster->kind];
    int to_come = count - 1 - monster->phase;
    return max_int(monster->full_health * to_come / count, to_come > 0);
}

int monster_health_at_start_of_phase(const Step *step, const Monster *monster) {
    int count = step->content->bestiary.phase_counts[monster->kind];
    return max_int(monster->full_health * (count - monster->phase) / count, 1);
}

// It breaks off whatever it was doing, and calls for help.
static void begin_next_phase(const Step *step, Monster *monster) {
    monster->phase++;
    monster_set_mood(monster, MOOD_CHASING);
    monster->pause = PHASE_TICKS;
    monster->recharge = 0;
    monster->turn = false;
    Event event = monster_event(EVENT_PHASE, monster, 0);
    event.amount = monster->phase + 1;
    announce(step, event);
    monster_raise_minions(step, monster);
}

static float share_taken(const Step *step, const Monster *monster, Blow blow) {
    const Nature *nature = nature_in(step, monster);
    float share = (float)(is_magic(blow.by) ? nature->magic : nature->steel) / 100;
    // Dividing the damage, and not raising the health, follows a party as it comes and goes.
    share /= party_factor(step, step->tuning->party.toughness);
    if (monster->trait == TRAIT_IRONHIDE)
        share *= IRONHIDE_SHARE;
    if (monster->reeling > 0)
        return 2 * share;
    if (body_faces(&monster->body, vec2_subtract(monster->body.position, blow.direction),
                   FRONT_ARC))
        share *= (float)nature->front / 100;
    return share;
}

// What the hero's gear and skills add to a hit of the hero's own.
static int enhance(const Step *step, const Monster *monster, Blow blow, int damage) {
    Hero *hero = &step->game->heroes[blow.seat];
    bool is_blade = blow.by == KIND_SWORD || blow.by == KIND_WHIRLWIND;
    if (!is_prey(step, hero) || blow.by == KIND_FLAMES ||
        !(is_blade || blow.by == KIND_ARROW || is_magic(blow.by)))
        return damage;
    Prowess prowess = prowess_in(step, hero);
    if (prowess.critical > 0 && rng_int(&step->game->rng, 1, 100) <= prowess.critical) {
        damage *= 2;
        Event event = monster_event(EVENT_USE, monster, (int)blow.by);
        event.kind = KIND_CRITICAL;
        announce(step, event);
    }
    int drawn = (min_int(damage, monster->health) * prowess.leech + 99) / 100;
    hero->health = min_int(hero->health + drawn, max_int(prowess.health, hero->health));
    bool kills = damage >= monster->health && health_at_end_of_phase(step, monster) == 0;
    if (is_blade && kills && rank_in(hero, SKILL_BLOODLUST) > 0) {
        hero_heal(
            step, hero,
            points_of((float)prowess.health * power_of(hero, step->tuning, SKILL_BLOODLUST) / 100),
            KIND_SKILL);
        hero->haste = max_int(hero->haste, BLOODLUST_TICKS);
    }
    return damage;
}

void monster_suffer(const Step *step, Monster *monster, Blow blow) {
    int damage = max_int(points_of((float)blow.damage * share_taken(step, monster, blow)), 1);
    Event hit = monster_event(EVENT_HIT, monster, (int)blow.by);
    hit.amount = damage = enhance(step, monster, blow, damage);
    announce(step, hit);
    int least = health_at_end_of_phase(step, monster);
    monster->health = max_int(monster->health - damage, least);
    bool is_jolted = blow.by != KIND_FLAMES;
    if (is_jolted && !(monster->mood == MOOD_STRIKING && monster->move == MOVE_CHARGE))
        knock_back(&monster->body, blow.direction, step->tuning->monsters[monster->kind].knockback);
    if (monster->health == 0) {
        monster_die(step, monster, blow.by);
        return;
    }
    monster_wake(step, monster, blow.seat);
    if (is_jolted && nature_in(step, monster)->flinches && monster->trait == TRAIT_NONE &&
        monster->chill == 0)
        monster_stagger(monster, FLINCH_TICKS);
    if (monster->health == least)
        begin_next_phase(step, monster);
}

void monsters_suffer_near(const Step *step, Vec3 point, float radius, const Monster *spared,
                          Blow blow) {
    // Whatever one of them splits into is too late for this blow.
    for (int i = 0, count = step->floor->monster_count; i < count; i++) {
        Monster *monster = &step->floor->monsters[i];
        Vec3 middle = monster_middle(monster);
        blow.direction = vec2_towards(point.at, middle.at);
        if (monster != spared && monster->mood != MOOD_DEAD &&
            vec3_distance(middle, point) < radius && terrain_sees(step->terrain, point, middle))
            monster_suffer(step, monster, blow);
    }
}
