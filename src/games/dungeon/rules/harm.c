// What befalls heroes and their followers: attacks, blocks, poison, healing and wards.

#include "games/dungeon/rules/step.h"

enum { MERCY_TICKS = 20, POISON_PERIOD = TICKS_PER_SECOND / 2 };

static const float HERO_KNOCKBACK = 0.7f;
static const float BLOCKED_KNOCKBACK = 0.3f;
static const float POISON_SHARE = 0.012f; // of the most health, each period
static const float PARRY_A_RANK = 0.05f;  // seconds
static const float CHEST_HEIGHT = BODY_HEIGHT * 0.6f;

int list_victims(const Step *step, Victim victims[MAX_VICTIMS]) {
    int count = 0;
    for (Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++) {
        if (!is_prey(step, hero))
            continue;
        victims[count++] = (Victim){hero, NULL};
        for (Role role = 0; role < ROLE_COUNT; role++) {
            if (is_with(&hero->followers[role]))
                victims[count++] = (Victim){hero, &hero->followers[role]};
        }
    }
    return count;
}

static Event event_of(EventType type, Victim victim, int by, Vec2 position) {
    int kind = victim.follower ? KIND_FOLLOWER + (int)(victim.follower - victim.hero->followers)
                               : KIND_HERO;
    return (Event){type,
                   kind,
                   by,
                   victim.follower ? victim.follower->id : victim.hero->id,
                   .position = position,
                   .height = body_of(victim)->z + CHEST_HEIGHT};
}

// The amount of a block is 1 for a parry.
static void block(const Step *step, Hero *hero, Attack attack) {
    const DungeonTuning *tuning = step->tuning;
    Monster *striker = attack.striker;
    Vec2 away = vec2_towards(hero->body.position, attack.from);
    bool parries =
        hero->can_parry &&
        hero->act_ticks < ticks_from_seconds(tuning->block.parry +
                                             PARRY_A_RANK * (float)rank_in(hero, SKILL_RIPOSTE));
    Event event = event_of(EVENT_BLOCK, (Victim){hero, NULL}, attack.by, attack.from);
    event.amount = parries && striker;
    announce(step, event);
    if (parries)
        hero->parry_rest = 0;
    else
        knock_back(&hero->body, away, -BLOCKED_KNOCKBACK);
    if (!striker)
        return;
    int riposte = points_of((float)prowess_in(step, hero).sword *
                            power_of(hero, tuning, SKILL_RIPOSTE) / 100);
    if (riposte > 0)
        monster_suffer(step, striker, (Blow){KIND_SWORD, riposte, seat_of(step, hero), away});
    knock_back(&striker->body, away, BLOCKED_KNOCKBACK);
    if (parries && striker->mood != MOOD_DEAD)
        monster_set_reeling(striker, ticks_from_seconds(tuning->block.stagger));
}

static void hurt_hero(const Step *step, Hero *hero, int damage, int by) {
    int warded = min_int(hero->ward, damage);
    hero->ward -= warded;
    hero->health = max_int(hero->health - (damage - warded), 0);
    hero->safety = MERCY_TICKS;
    if (hero->health > 0)
        return;
    hero->act = ACT_DEAD;
    hero->act_ticks = 0;
    step->game->progress.deaths = min_int(step->game->progress.deaths + 1, MAX_ID);
    announce(step, event_of(EVENT_KILL, (Victim){hero, NULL}, by, hero->body.position));
}

static void hurt_follower(const Step *step, Victim victim, int damage, int by) {
    Follower *follower = victim.follower;
    follower->health = max_int(follower->health - damage, 0);
    if (follower->health > 0)
        return;
    follower->mood = MOOD_DEAD;
    follower->mood_ticks = 0;
    announce(step, event_of(EVENT_KILL, victim, by, follower->body.position));
}

// Followers have their hero's armour, so that they keep pace.
Harm victim_suffer(const Step *step, Victim victim, Attack attack) {
    Hero *hero = victim.hero;
    Body *body = body_of(victim);
    if (!victim.follower && attack.can_be_blocked && hero->act == ACT_BLOCK &&
        body_faces(body, attack.from, step->tuning->block.arc)) {
        block(step, hero, attack);
        return HARM_BLOCKED;
    }
    int damage = (attack.damage * (100 - prowess_in(step, hero).armour) + 99) / 100;
    if (damage == 0 || (!victim.follower && hero->safety > 0) ||
        has_happened(&step->game->progress, STORY_LICH_KILLED))
        return HARM_NONE;
    Event event =
        event_of(EVENT_HIT, victim, attack.by, victim.follower ? body->position : attack.from);
    event.amount = damage;
    announce(step, event);
    knock_back(body, vec2_towards(attack.from, body->position), HERO_KNOCKBACK);
    if (victim.follower)
        hurt_follower(step, victim, damage, attack.by);
    else
        hurt_hero(step, hero, damage, attack.by);
    return HARM_TAKEN;
}

void victims_suffer_near(const Step *step, Vec3 point, float radius, Attack attack) {
    Victim victims[MAX_VICTIMS];
    for (int i = list_victims(step, victims) - 1; i >= 0; i--) {
        const Body *body = body_of(victims[i]);
        Vec3 chest = vec3(body->position, body->z + CHEST_HEIGHT);
        if (vec2_distance(chest.at, point.at) < radius && fabsf(chest.z - point.z) < BODY_HEIGHT &&
            terrain_sees(step->terrain, point, chest))
            victim_suffer(step, victims[i], attack);
    }
}

void hero_heal(const Step *step, Hero *hero, int health, int by) {
    Event event = event_of(EVENT_HEAL, (Victim){hero, NULL}, by, hero->body.position);
    event.amount = clamp_int(prowess_in(step, hero).health - hero->health, 0, health);
    hero->health += (int)event.amount;
    hero->poison = 0;
    if (event.amount > 0 && step->floor)
        announce(step, event);
    else if (event.amount > 0)
        confide(step, hero, event);
}

// Wards do not add up.
void hero_ward(const Step *step, Hero *hero, int points) {
    if (points <= hero->ward)
        return;
    hero->ward = points;
    confide(step, hero,
            (Event){EVENT_USE, KIND_WARD, .id = hero->id, .position = hero->body.position});
}

void hero_poison(const Step *step, Hero *hero, int ticks) {
    if (hero->poison == 0)
        confide(step, hero, (Event){EVENT_USE, KIND_POISON, .id = hero->id});
    hero->poison = max_int(hero->poison, ticks);
}

// Poison leaves the last point of health.
void hero_endure(const Step *step, Hero *hero) {
    Prowess prowess = prowess_in(step, hero);
    hero->health = min_int(hero->health, prowess.health);
    hero->mana = min_float(hero->mana + prowess.regain / TICKS_PER_SECOND, (float)prowess.mana);
    if (hero->poison > 0 && step->game->progress.clock % POISON_PERIOD == 0 && hero->health > 1) {
        Event event = event_of(EVENT_HIT, (Victim){hero, NULL}, KIND_POISON, hero->body.position);
        event.amount =
            clamp_int(points_of((float)prowess.health * POISON_SHARE), 1, hero->health - 1);
        hero->health -= (int)event.amount;
        announce(step, event);
    }
    hero->haste = max_int(hero->haste - 1, 0);
    hero->slowness = max_int(hero->slowness - 1, 0);
    hero->poison = max_int(hero->poison - 1, 0);
    hero->safety = max_int(hero->safety - 1, 0);
}
