// What waits on a new screen, and where.

#include "games/rpg/rules/step.h"

enum { ONE_HEART = 2, PICKY_TRIES = 200 };

static const float CLEAR_OF_LINK = 60;
static const float CLEAR_OF_OTHERS = 4;

// A charger starts at the edge that lies behind this heading.
static const Vec2 CHARGES[ENEMY_KIND_COUNT] = {
    [KIND_DODONGO] = {1, 0},
    [KIND_DARKNUT] = {0, 1},
    [KIND_AQUAMENTUS] = {-1, 0},
};

static bool is_uncrowded(const Rpg *world, Vec2 spot, float radius) {
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *other = &world->enemies[i];
        if (vec2_distance(spot, other->position) <
            radius + enemy_radius(other->kind) + CLEAR_OF_OTHERS)
            return false;
    }
    for (int i = 0; i < world->heart_count; i++) {
        if (vec2_distance(spot, world->hearts[i].position) < TILE)
            return false;
    }
    return true;
}

// Even on an edge at whose middle Link stands, some of it is clear of him and of the solids. Others
// may have taken all of that, so in the end it shares a spot with them.
static Vec2 find_spot(Step *step, float radius, Vec2 charge) {
    for (int tries = 0;; tries++) {
        float margin = radius + TILE / 2.0f;
        Vec2 spot;
        spot.x = rng_between(&step->world->rng, margin, SCREEN_WIDTH - margin);
        spot.y = rng_between(&step->world->rng, margin, SCREEN_HEIGHT - margin);
        spot = rpg_confine(vec2_advance(spot, charge, -SCREEN_WIDTH), radius);
        if (vec2_distance(spot, step->world->link.position) >= CLEAR_OF_LINK &&
            !rpg_solid_at(current_screen(step), spot, radius + CLEAR_OF_OTHERS) &&
            (tries > PICKY_TRIES || is_uncrowded(step->world, spot, radius)))
            return spot;
    }
}

Vec2 rpg_free_spot(Step *step, float radius) {
    return find_spot(step, radius, vec2(0, 0));
}

static bool appears(const Step *step, Kind kind) {
    int since = step->world->level - step->tuning->enemies[kind].from_level;
    return since >= 0 && (kind != KIND_MOBLIN || since % step->tuning->moblin.every == 0);
}

static void add_enemy(Step *step, Kind kind) {
    Rpg *world = step->world;
    bool charges = vec2_length(CHARGES[kind]) > 0;
    Enemy enemy = {
        .id = world->next_id++,
        .kind = kind,
        .position = find_spot(step, enemy_radius(kind), CHARGES[kind]),
        .heading = charges ? CHARGES[kind] : facing_vector(FACING_DOWN),
        .life = step->tuning->enemies[kind].life,
    };
    enter_mode(&enemy, MODE_ARRIVING, ARRIVAL_TICKS);
    world->enemies[world->enemy_count++] = enemy;
}

static void add_heart(Step *step, Kind kind) {
    Rpg *world = step->world;
    Heart heart = {.id = world->next_id++, kind, rpg_free_spot(step, TILE)};
    world->hearts[world->heart_count++] = heart;
}

void rpg_begin_level(Step *step) {
    Rpg *world = step->world;
    int lowest = world->link.lowest_health;
    world->level++;
    world->visited |= (uint64_t)1 << world->screen;
    world->enemy_count = world->heart_count = world->cleared_for = 0;
    world->link.lowest_health = world->link.health;

    if (lowest <= full_health(step->tuning) - ONE_HEART)
        add_heart(step, KIND_HEART);
    if ((lowest <= ONE_HEART && world->level > 1) || appears(step, KIND_MOBLIN))
        add_heart(step, KIND_BIG_HEART);
    for (Kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        if (appears(step, kind))
            add_enemy(step, kind);
    }
}
