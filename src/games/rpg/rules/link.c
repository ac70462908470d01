// Link's walking and sword, and what touches him.

#include "games/rpg/rules/step.h"

static const float HEART_REACH = 11;

// The direction pushed hardest, and among equals the newest. FACING_COUNT if there is none.
static Facing wanted_facing(Step *step, const Command *command) {
    int *since = step->world->link.held_since;
    Facing best = FACING_COUNT;
    for (Facing way = 0; way < FACING_COUNT; way++) {
        int strength = command->actions[way];
        since[way] = strength == 0 ? 0 : since[way] > 0 ? since[way] : step->world->tick;
        if (strength > 0 && (best == FACING_COUNT || strength > command->actions[best] ||
                             (strength == command->actions[best] && since[way] > since[best])))
            best = way;
    }
    return best;
}

static void leave_screen(Step *step) {
    Rpg *world = step->world;
    Link *link = &world->link;
    Vec2 way = facing_vector(link->facing);
    world->screen = screen_beyond(world->screen, way);
    world->scroll = SCROLL_TICKS;
    link->position = rpg_confine(vec2_advance(link->position, way, -SCREEN_WIDTH), LINK_RADIUS);
    link->recoil_ticks = link->safety = 0;
    rpg_begin_level(step);
    events_add(step->events, (Event){EVENT_LEVEL, .amount = world->level});
}

static void walk(Step *step) {
    Link *link = &step->world->link;
    Vec2 ahead = rpg_link_stride(current_screen(step), link->position, link->facing,
                                 step->tuning->link.speed / TICKS_PER_SECOND);
    link->position = rpg_confine(ahead, LINK_RADIUS);
    if (exits_are_open(step->world) && vec2_distance(ahead, link->position) > 0)
        leave_screen(step);
}

static void begin_swing(Step *step) {
    Link *link = &step->world->link;
    link->swing = SWING_TICKS;
    link->swing_wanted = false;
    link->swings++;
    events_add(step->events, (Event){EVENT_SHOT, .by = KIND_LINK, .id = LINK_ID, .amount = 1,
                                     .position = link->position});
}

void rpg_control_link(Step *step, const Command *command, int pressed) {
    Link *link = &step->world->link;
    Facing wanted = wanted_facing(step, command);
    if (step->world->scroll > 0)
        return;
    link->safety = max_int(link->safety - 1, 0);
    link->swing = max_int(link->swing - 1, 0);
    link->swing_wanted |= pressed >> ACTION_FIRE & 1;
    bool recoiling = link->recoil_ticks > 0;
    if (recoiling) {
        link->recoil_ticks--;
        link->position = rpg_walk(current_screen(step), link->position, link->recoil, LINK_RADIUS);
    }
    if (link->swing > 0)
        return;

    link->facing = wanted == FACING_COUNT ? link->facing : wanted;
    if (link->swing_wanted || command->actions[ACTION_FIRE] > 0)
        begin_swing(step);
    else if (wanted != FACING_COUNT && !recoiling)
        walk(step);
}

static void strike(Step *step, Enemy *enemy) {
    Rpg *world = step->world;
    int damage = step->tuning->link.damage;
    enemy->struck_by = world->link.swings;
    enemy->life = max_int(enemy->life - damage, 0);
    report_enemy(step, enemy, (Event){EVENT_HIT, .by = KIND_LINK, .amount = damage});
    if (enemy->life > 0) {
        enemy->recoil = vec2_scale(facing_vector(world->link.facing),
                                   step->tuning->enemy_knockback / RECOIL_TICKS);
        enemy->recoil_ticks = 2 * RECOIL_TICKS;
        return;
    }
    int points = step->tuning->enemies[enemy->kind].points;
    world->score = min_int(world->score + points, MAX_SCORE);
    report_enemy(step, enemy, (Event){EVENT_KILL, .amount = points});
    enemy->id = 0;
    if (enemy->kind == KIND_MOBLIN && !world->continuous)
        world->outcome = OUTCOME_WON;
}

static void suffer(Step *step, const Enemy *enemy) {
    Link *link = &step->world->link;
    int halves = round_to_int(2 * step->tuning->enemies[enemy->kind].strength);
    link->health = max_int(link->health - halves, 0);
    link->lowest_health = min_int(link->lowest_health, link->health);
    link->safety = ticks_from_seconds(step->tuning->link.safety);
    link->recoil = vec2_scale(direction_to(enemy->position, link->position),
                              step->tuning->link.knockback / RECOIL_TICKS);
    link->recoil_ticks = RECOIL_TICKS;
    events_add(step->events, (Event){EVENT_HIT, KIND_LINK, (int)enemy->kind, LINK_ID, halves / 2.0,
                                     .position = link->position});
    if (link->health > 0)
        return;
    step->world->outcome = OUTCOME_LOST;
    events_add(step->events,
               (Event){EVENT_KILL, .kind = KIND_LINK, .id = LINK_ID, .position = link->position});
}

static void collect_hearts(Step *step) {
    Rpg *world = step->world;
    for (int i = world->heart_count - 1; i >= 0; i--) {
        Heart heart = world->hearts[i];
        if (vec2_distance(heart.position, world->link.position) > HEART_REACH)
            continue;
        int hearts = heart.kind == KIND_BIG_HEART ? step->tuning->link.hearts : 1;
        world->link.health = min_int(world->link.health + 2 * hearts, full_health(step->tuning));
        events_add(step->events, (Event){EVENT_PICKUP, (int)heart.kind, .id = heart.id,
                                         .amount = hearts, .position = heart.position});
        world->hearts[i] = world->hearts[--world->heart_count];
    }
}

static bool is_present(const Enemy *enemy) {
    return enemy->id != 0 && enemy->mode != MODE_ARRIVING;
}

// Hearts and the sword come first, so a tie within one tick goes Link's way.
void rpg_resolve_contacts(Step *step) {
    Rpg *world = step->world;
    const Link *link = &world->link;
    Enemy *end = world->enemies + world->enemy_count;
    collect_hearts(step);
    for (Enemy *enemy = world->enemies; enemy < end; enemy++) {
        if (link->swing > SWING_TICKS - SHARP_TICKS && is_present(enemy) &&
            enemy->struck_by != link->swings &&
            rpg_sword_reaches(link->position, link->facing, enemy->position,
                              enemy_radius(enemy->kind)))
            strike(step, enemy);
    }
    for (const Enemy *enemy = world->enemies; enemy < end; enemy++) {
        bool safe = link->safety > 0 || world->invincible || world->outcome != OUTCOME_RUNNING;
        if (!safe && is_present(enemy) &&
            vec2_distance(enemy->position, link->position) <
                enemy_radius(enemy->kind) + LINK_RADIUS)
            suffer(step, enemy);
    }
}
