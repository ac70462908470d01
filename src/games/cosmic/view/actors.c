// The ships, rocks, shots and power-ups.

#include "games/cosmic/view/view.h"

static const float TRAIL_ROOT = 19.5f; // behind the ship's centre
static const float BANK_ANGLE = 0.12f;
static const float MUZZLE_OFFSET = 33;
static const float WARNING_TICKS = 24; // for which a gun glows before it fires

// A body, and where it is in this frame.
typedef struct {
    CosmicView *view;
    const Scene *scene;
    const Body *body;
    Vec2 position;
} Actor;

Vec2 cosmic_ship_position(const Scene *scene) {
    const Cosmic *before = scene->previous;
    const Cosmic *now = scene->current;
    Vec2 position = vec2_lerp(before->player.position, now->player.position, scene->blend);
    if (scene->phase == PHASE_TITLE)
        position.y += 26 * swing(scene, 0.3f, 0);
    return position;
}

// The straight wake is cut into strips, each sheared to join two points of a curve. The curve
// chases the ship's past heights through two lags, which rounds off every turn.
static void draw_trail(CosmicView *view, const Scene *scene, Vec2 ship) {
    const Sprite *whole = view->art.trail;
    float step = whole->bounds.width / TRAIL_LENGTH;
    float texels = (float)(whole->source[2] - whole->source[0]) / TRAIL_LENGTH;
    Vec2 near = vec2_advance(ship, vec2_from_angle(view->bank * BANK_ANGLE), -TRAIL_ROOT);
    float chased = near.y;
    float width = step;
    for (int i = 0; i < TRAIL_LENGTH - 1; i++) {
        Vec2 past = vec2_lerp(view->trail[i + 2], view->trail[i + 1], scene->blend);
        chased = lerp(chased, past.y, 0.3f);
        // It stretches and bunches a little with the ship's own speed, but never doubles back.
        float speed = view->trail[i].x - view->trail[i + 1].x;
        width = lerp(width, step + clamp(speed * 0.6f, -step / 3, step), 0.3f);
        Vec2 far = vec2(near.x - width, lerp(near.y, chased, 0.3f));

        Sprite strip = *whole;
        strip.bounds.x = -width;
        strip.bounds.width = width;
        strip.source[0] = (uint16_t)((float)whole->source[2] - texels * (float)(i + 1));
        strip.source[2] = (uint16_t)((float)whole->source[2] - texels * (float)i);
        Quad *quad = sprite_stretch(view->desc.gfx, &strip, near, vec2(1, 1), 0, WHITE);
        quad->shear.y = (near.y - far.y) / width;
        near = far;
    }
}

static void draw_player(CosmicView *view, const Scene *scene) {
    Gfx *gfx = view->desc.gfx;
    Vec2 position = cosmic_ship_position(scene);
    float angle = view->bank * BANK_ANGLE;
    Vec2 scale = vec2(1, 1 - 0.07f * fabsf(view->bank));
    float hurt = fading(scene, view->hurt_at, 0.45f);
    draw_trail(view, scene, position);
    sprite_stretch(gfx, view->art.glow, position, vec2(2.6f, 2), 0,
                   colour_glow(colour_mix(MAGENTA, RED, hurt), 0.22f + 0.3f * hurt));
    sprite_stretch(gfx, view->art.kinds[KIND_PLAYER], position, scale, angle,
                   colour_mix(WHITE, RED, hurt));

    // It outlasts the fastest cooldown, so rapid fire throbs instead of flickering.
    float flare = fading(scene, view->shot_at, 0.2f);
    if (flare > 0)
        sprite_draw(gfx, view->art.muzzle,
                    vec2_advance(position, vec2_from_angle(angle), MUZZLE_OFFSET),
                    0.5f + 0.6f * flare, angle, colour_fade(WHITE, 2 * flare));
}

static void draw_plume(Actor actor, Vec2 root, float width, Colour colour) {
    const Sprite *exhaust = actor.view->art.exhaust;
    float length = 1 + 0.12f * swing(actor.scene, 2.6f, (float)actor.body->id + root.y);
    Vec2 middle = vec2(actor.position.x + root.x + exhaust->bounds.width / 2 * length,
                       actor.position.y + root.y);
    sprite_stretch(actor.view->desc.gfx, exhaust, middle, vec2(length, width), 0,
                   colour_glow(colour, 0.8f));
}

static void draw_health_bar(Actor actor, float above) {
    const Body *ship = actor.body;
    Rect bar = rect_around(vec2(actor.position.x, actor.position.y - above), vec2(38, 2.5f));
    gfx_fill(actor.view->desc.gfx, bar, colour_mix(BLACK, RED, 0.3f));
    bar.width *= (float)ship->health / ((float)ship->health + (float)ship->wounds);
    gfx_fill(actor.view->desc.gfx, bar, RED);
}

static void draw_ship(Actor actor) {
    const Art *art = &actor.view->art;
    const Body *ship = actor.body;
    Gfx *gfx = actor.view->desc.gfx;
    bool large = ship->kind == KIND_LARGE_SHIP;
    bool red = large && ship->wounds > 0;
    Colour colour = red ? RED : CYAN;
    float half = COSMIC_SHAPES[ship->kind].half.x;

    Flinch flinch = actor.view->flinches[ship->id % FLINCH_CAPACITY];
    float recoil = flinch.id == ship->id ? fading(actor.scene, flinch.hit_at, 0.16f) : 0;
    float flash = flinch.id == ship->id ? fading(actor.scene, flinch.flashed_at, 0.14f) : 0;
    float angle = 0.05f * swing(actor.scene, 0.7f, (float)ship->id) - 0.14f * recoil;
    actor.position.x += 4 * recoil;

    for (int pod = -large; pod <= large; pod += 2)
        draw_plume(actor, vec2(half * 0.7f, POD_OFFSET * (float)pod), large ? 1 : 0.8f, colour);
    const Sprite *hull = red ? art->large_ship_damaged : art->kinds[ship->kind];
    sprite_draw(gfx, hull, actor.position, 1, angle, WHITE);
    if (flash > 0)
        sprite_draw(gfx, hull, actor.position, 1, angle,
                    colour_glow(WHITE, flash * actor.scene->comfort.flashes));

    float charge = 1 - (float)ship->reload / WARNING_TICKS;
    for (int pod = -large; charge > 0 && pod <= large; pod += 2)
        sprite_draw(gfx, art->glow, vec2_add(actor.position, vec2(-half, POD_OFFSET * (float)pod)),
                    0.5f * charge, 0, colour_glow(WHITE, charge));
    if (red)
        draw_health_bar(actor, half + 10);
}

// One that has struck is dim, as it can do no more harm.
static void draw_asteroid(Actor actor) {
    const Art *art = &actor.view->art;
    int id = actor.body->id;
    sprite_draw(actor.view->desc.gfx, art->kinds[KIND_ASTEROID] + id % art->asteroid_frames,
                actor.position, 1, 0.6f * swing(actor.scene, 0.13f, (float)id),
                colour_mix(WHITE, BLACK, actor.body->damage > 0 ? 0 : 0.4f));
}

static void draw_pickup(Actor actor) {
    const Art *art = &actor.view->art;
    Gfx *gfx = actor.view->desc.gfx;
    Kind kind = actor.body->kind;
    float phase = (float)actor.body->id;
    sprite_draw(gfx, art->orbit, actor.position, 1,
                TAU * (float)fmod(actor.scene->seconds * 0.4, 1) + phase, cosmic_kind_colour(kind));
    sprite_draw(gfx, art->kinds[kind], actor.position, 1 + 0.07f * swing(actor.scene, 1.3f, phase),
                0, WHITE);
}

static void draw_player_shot(Actor actor) {
    const CosmicTuning *tuning = actor.scene->given.tuning;
    const Art *art = &actor.view->art;
    bool heavy = actor.body->damage > tuning->player.damage;
    sprite_draw(actor.view->desc.gfx, heavy ? art->heavy_shot : art->kinds[KIND_PLAYER_SHOT],
                actor.position, 1, atan2f(actor.body->velocity.y, actor.body->velocity.x), WHITE);
}

static void draw_enemy_shot(Actor actor) {
    sprite_draw(actor.view->desc.gfx, actor.view->art.kinds[KIND_ENEMY_SHOT], actor.position, 1, 0,
                WHITE);
}

static void (*const DRAW[KIND_COUNT])(Actor actor) = {
    [KIND_SMALL_SHIP] = draw_ship,       [KIND_LARGE_SHIP] = draw_ship,
    [KIND_ASTEROID] = draw_asteroid,     [KIND_PLAYER_SHOT] = draw_player_shot,
    [KIND_ENEMY_SHOT] = draw_enemy_shot, [KIND_HEALTH] = draw_pickup,
    [KIND_RAPID_FIRE] = draw_pickup,     [KIND_EXTRA_DAMAGE] = draw_pickup,
    [KIND_SHOTGUN] = draw_pickup,
};

// Everything flies straight, so a body lay one tick's motion back in the last observation. After
// the end, when the rules have stopped, it coasts on and away.
static void draw_group(CosmicView *view, const Scene *scene, GroupIndex index) {
    const Cosmic *world = scene->current;
    float ticks = scene->blend - 1;
    if (scene->phase == PHASE_OVER)
        ticks = (float)scene->phase_seconds * TICKS_PER_SECOND / 2 - 1;
    const Group *group = &world->groups[index];
    for (const Body *body = group->bodies; body < group->bodies + group->count; body++) {
        Vec2 motion = body_mover(body, world->pace).motion;
        DRAW[body->kind]((Actor){view, scene, body, vec2_advance(body->position, motion, ticks)});
    }
}

// Threats lie over the explosions, and hostile shots over everything, so that none is ever hidden.
void cosmic_draw_action(CosmicView *view, const Scene *scene) {
    const Cosmic *world = scene->current;
    draw_group(view, scene, GROUP_PICKUPS);
    draw_group(view, scene, GROUP_PLAYER_SHOTS);
    cosmic_draw_particles(view, scene, PARTICLE_GLOW, PARTICLE_FLARE);
    draw_group(view, scene, GROUP_OBSTACLES);
    if (world->player.health > 0)
        draw_player(view, scene);
    cosmic_draw_particles(view, scene, PARTICLE_SPARK, PARTICLE_LABEL);
    draw_group(view, scene, GROUP_ENEMY_SHOTS);
}
