// The hero's sword, bow and spells, with all that skills add to them.

#include "games/dungeon/rules/step.h"

enum { SHOT_TICKS = 3 * TICKS_PER_SECOND, WHIRL_STAGGER = 18, MOST_LEAPS = 16 };

// How far above or below a hero's chest a sword still reaches.
static const float SWORD_HEIGHT = 1.5f;
static const float ARC_A_RANK = 30;
static const float WHIRL_REACH = 0.6f; // more than a blow's
static const float WEAKEST_DRAW = 0.35f;
static const float VOLLEY_SPREAD = 5 * DEGREE;
static const float WARD_A_POWER = 3;
static const float LEAP_SHARE = 0.8f; // of the damage that each leap keeps

static void announce_shot(const Step *step, const Hero *hero, Kind weapon, int count) {
    announce(step, (Event){EVENT_SHOT, (int)weapon, KIND_HERO, hero->id, count, hero->body.position,
                           hero->body.z, .name = DUNGEON_KIND_NAMES[weapon]});
}

static Vec3 chest_of(const Hero *hero) {
    return vec3(hero->body.position, hero->body.z + BODY_HEIGHT * 0.6f);
}

static bool is_within(const Step *step, const Hero *hero, const Monster *monster, float reach,
                      float arc) {
    Vec3 chest = chest_of(hero);
    Vec3 middle = monster_middle(monster);
    return monster->mood != MOOD_DEAD &&
           vec2_distance(chest.at, middle.at) <= reach + BUILDS[monster->kind].radius &&
           fabsf(middle.z - chest.z) <= SWORD_HEIGHT &&
           (arc >= 360 || body_faces(&hero->body, middle.at, arc)) &&
           terrain_sees(step->terrain, chest, middle);
}

static void strike(const Step *step, const Hero *hero, Monster *monster, Kind by, int damage) {
    monster_suffer(step, monster,
                   (Blow){by, damage, seat_of(step, hero),
                          vec2_towards(hero->body.position, monster->body.position)});
}

// A boss cannot be held, and neither can the dead.
static bool can_be_held(const Step *step, const Monster *monster) {
    return monster->mood != MOOD_DEAD && !nature_in(step, monster)->is_boss;
}

void hero_swing(const Step *step, Hero *hero) {
    const DungeonTuning *tuning = step->tuning;
    bool whirls = rank_in(hero, SKILL_WHIRLWIND) > 0 && ++hero->blows >= BLOWS_A_WHIRLWIND;
    hero->blows = whirls ? 0 : hero->blows;
    Kind by = whirls ? KIND_WHIRLWIND : KIND_SWORD;
    int damage = raised_by(prowess_in(step, hero).sword,
                           whirls ? power_of(hero, tuning, SKILL_WHIRLWIND) : 0);
    float arc = whirls ? 360 : tuning->sword.arc + ARC_A_RANK * (float)rank_in(hero, SKILL_SWEEP);
    float reach = tuning->sword.reach + (whirls ? WHIRL_REACH : 0);
    bool landed = false;
    announce_shot(step, hero, by, 1);
    for (int i = 0, count = step->floor->monster_count; i < count; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (!is_within(step, hero, monster, reach, arc))
            continue;
        landed = true;
        strike(step, hero, monster, by, damage);
        if (whirls && can_be_held(step, monster))
            monster_stagger(monster, WHIRL_STAGGER);
    }
    party_strike_rivals(step, hero, reach, arc,
                        (Attack){(int)by, damage, hero->body.position, .can_be_blocked = true});
    Vec3 chest = chest_of(hero);
    Vec3 tip = vec3_advance(chest, vec3_from_angles(hero->body.yaw, 0), tuning->sword.reach * 0.7f);
    Hit wall = terrain_trace(step->terrain, chest, tip);
    if (!landed && wall.line)
        announce(step, (Event){EVENT_BLOCK, KIND_WALL, KIND_SWORD, .height = chest.z,
                               .position = vec2_lerp(chest.at, tip.at, wall.share * 0.9f)});
    monsters_hear(step, hero);
}

static Shot aimed_shot(const Step *step, const Hero *hero, Missile missile, int damage,
                       float speed) {
    Vec3 eye = eye_of(hero);
    Aim aim = hero_aim(locale_in(step), hero);
    Vec3 way =
        aim.monster ? vec3_subtract(aim.point, eye) : vec3_from_angles(hero->body.yaw, hero->pitch);
    return (Shot){.missile = missile,
                  .position = eye,
                  .velocity = vec3_scale(way, speed / TICKS_PER_SECOND / sqrtf(vec3_dot(way, way))),
                  .damage = max_int(damage, 1),
                  .seat = seat_of(step, hero),
                  .ticks_left = SHOT_TICKS};
}

void hero_loose(const Step *step, const Hero *hero, float drawn) {
    const DungeonTuning *tuning = step->tuning;
    bool is_full = drawn >= 1;
    int damage =
        raised_by(points_of((float)prowess_in(step, hero).bow * lerp(WEAKEST_DRAW, 1, drawn)),
                  is_full ? power_of(hero, tuning, SKILL_PIERCE) : 0);
    int further = is_full ? rank_in(hero, SKILL_VOLLEY) : 0;
    Shot shot = aimed_shot(step, hero, MISSILE_ARROW, damage, tuning->bow.speed);
    shot.is_full = is_full;
    shot.passes = is_full ? rank_in(hero, SKILL_PIERCE) : 0;
    announce_shot(step, hero, KIND_ARROW, 1 + further);
    shot_launch(step, shot);

    Vec2 ahead = shot.velocity.at;
    shot.damage = max_int(points_of((float)damage * tuning->skills[SKILL_VOLLEY].power / 100), 1);
    for (int i = 0; i < further; i++) {
        int rank = i / 2 + 1;
        shot.velocity.at =
            vec2_advance(ahead, vec2_right(ahead), VOLLEY_SPREAD * (float)(i % 2 ? -rank : rank));
        shot_launch(step, shot);
    }
}

static void cast_frost(const Step *step, const Hero *hero, int damage) {
    int ticks = ticks_from_seconds(power_of(hero, step->tuning, SKILL_FROST));
    party_strike_rivals(step, hero, step->tuning->frost.reach, 360,
                        (Attack){KIND_FROST, damage, .from = hero->body.position});
    for (int i = 0, count = step->floor->monster_count; i < count; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (!is_within(step, hero, monster, step->tuning->frost.reach, 360))
            continue;
        strike(step, hero, monster, KIND_FROST, damage);
        if (can_be_held(step, monster))
            monster_stagger(monster, ticks);
        monster->chill = monster->mood != MOOD_DEAD ? min_int(2 * ticks, LONGEST_WAIT) : 0;
    }
}

static Monster *next_leap(const Step *step, Monster *const *struck, int count) {
    Vec3 from = monster_middle(struck[count - 1]);
    Monster *nearest = NULL;
    float least = step->tuning->lightning.reach;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        float distance = vec3_distance(from, monster_middle(monster));
        bool is_fresh = monster->mood != MOOD_DEAD && distance < least;
        for (int k = 0; k < count; k++)
            is_fresh &= struck[k] != monster;
        if (is_fresh && terrain_sees(step->terrain, from, monster_middle(monster))) {
            nearest = monster;
            least = distance;
        }
    }
    return nearest;
}

static void cast_lightning(const Step *step, const Hero *hero, float damage) {
    Aim aim = hero_aim(locale_in(step), hero);
    if (!aim.monster) {
        announce(step, (Event){EVENT_BLOCK, KIND_WALL, KIND_LIGHTNING, .position = aim.point.at,
                               .height = aim.point.z});
        return;
    }
    int most = min_int(1 + (int)power_of(hero, step->tuning, SKILL_LIGHTNING), MOST_LEAPS);
    Monster *struck[MOST_LEAPS + 1] = {&step->floor->monsters[aim.monster - step->floor->monsters]};
    for (int i = 0; i < most && struck[i]; i++) {
        strike(step, hero, struck[i], KIND_LIGHTNING, points_of(damage));
        damage *= LEAP_SHARE;
        struck[i + 1] = next_leap(step, struck, i + 1);
    }
}

void hero_cast(const Step *step, Hero *hero) {
    const DungeonTuning *tuning = step->tuning;
    int damage = prowess_in(step, hero).spell;
    announce_shot(step, hero, spell_kind(hero->spell), 1);
    hero_ward(step, hero, points_of(WARD_A_POWER * power_of(hero, tuning, SKILL_WARD)));
    if (hero->spell == SPELL_EMBER)
        shot_launch(step, aimed_shot(step, hero, MISSILE_EMBER, damage, tuning->ember.speed));
    else if (hero->spell == SPELL_FROST)
        cast_frost(step, hero, points_of((float)damage * tuning->frost.share));
    else
        cast_lightning(step, hero, (float)damage * tuning->lightning.share);
}
