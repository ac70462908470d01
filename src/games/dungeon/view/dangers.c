// What can hurt: missiles, traps, and the marked ground where something is about to strike.

#include "games/dungeon/view/view.h"

static const Colour DANGER = HEX(0xff4028);
static const Shade BRIGHT = {{140, 140, 140, 255}, {0}};

static const struct {
    const char *sprite;
    float size;
    Colour colour;
} MISSILES[MISSILE_COUNT] = {
    [MISSILE_ARROW] = {"arrow", 0.14f, HEX(0xfff0d0)},
    [MISSILE_EMBER] = {"ember", 0.42f, HEX(0xff8a30)},
    [MISSILE_WEB] = {"shot_web", 0.7f, HEX(0xd8e0f0)},
    [MISSILE_VENOM] = {"shot_venom", 0.5f, HEX(0x90f030)},
    [MISSILE_FIRE] = {"shot_fire", 0.55f, HEX(0xff4820)},
    [MISSILE_BOLT] = {"shot_bolt", 0.55f, HEX(0xc060ff)},
    [MISSILE_THUNDER] = {.colour = HEX(0x80d0ff)},
};

Colour missile_colour(Missile missile) {
    return MISSILES[missile].colour;
}

// The inner ring reaches the outer as the blow falls.
static void add_warning(const Frame *frame, Vec3 position, float radius, float share,
                        Colour colour) {
    add_ground_mark(frame, "danger", position, radius, shade_of_light(colour, 0.9f + 0.9f * share));
    add_ground_mark(frame, "ring", position, radius * share + 0.01f, shade_of_light(colour, 1.6f));
}

// An arrow is seen as long as its flight looks from here.
static void add_arrow(Billboard billboard, const Shot *shot, Vec3 position) {
    const Frame *frame = billboard.frame;
    Clip tip = camera_clip(&frame->camera, vec3_advance(position, shot->velocity, 1));
    Clip tail = billboard.anchor;
    Vec2 seen =
        vec2((tip.x * tail.depth / max_float(tip.depth, 0.1f) - tail.x) * frame->camera.spread.x,
             (tail.y - tip.y * tail.depth / max_float(tip.depth, 0.1f)) * frame->camera.spread.y);
    bool is_hostile = shot->seat == HOSTILE;
    billboard_glow(billboard, vec2(0, 0), is_hostile ? 0.45f : 0.25f,
                   is_hostile ? DANGER : PARCHMENT, is_hostile ? 2 : 0.7f);
    billboard_centred(billboard, prop(frame->view, "arrow"), vec2(0, 0),
                      vec2(clamp(2 * vec2_length(seen), 0.35f, 0.9f), MISSILES[MISSILE_ARROW].size),
                      vec2_angle(seen), UNLIT);
}

static void add_shot(const Frame *frame, const Shot *shot) {
    Colour colour = missile_colour(shot->missile);
    if (shot->missile == MISSILE_THUNDER) {
        if (shot->ticks_left <= THUNDER_TICKS)
            add_warning(
                frame,
                vec3(shot->position.at, terrain_floor(frame->locale.terrain, shot->position.at)),
                THUNDER_RADIUS, 1 - (float)shot->ticks_left / THUNDER_TICKS, colour);
        return;
    }
    Vec3 position = vec3_advance(shot->position, shot->velocity,
                                 frame->view->panel == PANEL_NONE ? frame->scene->blend - 1 : 0);
    Billboard billboard;
    if (!billboard_at(frame, position, 1, &billboard) || billboard.anchor.depth < 0.8f)
        return;
    billboard.is_on_top = shot->seat == HOSTILE;
    if (shot->missile == MISSILE_ARROW) {
        add_arrow(billboard, shot, position);
        return;
    }
    billboard_glow(billboard, vec2(0, 0), 0.75f, colour, 1.4f);
    billboard_centred(billboard, prop(frame->view, MISSILES[shot->missile].sprite), vec2(0, 0),
                      vec2(0, MISSILES[shot->missile].size),
                      shot->missile == MISSILE_EMBER ? 0.3f * swing(frame->scene, 6, 0)
                                                     : 0.2f * (float)shot->ticks_left,
                      BRIGHT);
}

// It peeps out as a warning, springs, and sinks back.
static void add_trap(const Frame *frame, const Thing *trap) {
    float cycle = (float)trap_cycle(frame->locale.floor, trap);
    float warning = max_float(cycle - (TRAP_PERIOD - TRAP_WARNING), 0) / TRAP_WARNING;
    float out = max_float(min_float(min_float(0.4f + cycle / 4, 1), (TRAP_TICKS + 8 - cycle) / 8),
                          0.22f * warning);
    Vec3 foot = vec3(trap->position, terrain_gap(frame->locale.terrain, trap->sector).floor);
    Billboard billboard;
    if (out <= 0 || !billboard_at(frame, foot, 2, &billboard))
        return;
    if (trap->variant == TRAP_DARTS) {
        billboard_glow(billboard, vec2(0, -trap->z), 0.5f, DANGER, 2 * warning);
        return;
    }
    add_ground_mark(frame, "ring", foot, TRAP_RADIUS + 0.1f,
                    shade_of_light(DANGER, 1.5f * warning));
    if (trap->variant == TRAP_VENT)
        billboard_flame(billboard, vec2(0, 0), 2 * out, trap->source_line);
    else
        billboard_centred(billboard, atlas_find(&frame->view->scenery, "spikes"),
                          vec2(0, -0.42f * out), vec2(1.45f, 0.9f * out), 0,
                          shade_at(frame, foot, trap->sector, 0.4f));
}

void add_dangers(const Frame *frame) {
    const Map *map = frame->locale.terrain.map;
    const Floor *floor = frame->locale.floor;
    for (int i = 0; i < map->trap_count; i++) {
        if (is_shown(frame, map->things[map->traps[i]].sector))
            add_trap(frame, &map->things[map->traps[i]]);
    }
    for (int i = 0; i < floor->monster_count; i++) {
        const Monster *monster = &floor->monsters[i];
        if (monster->mood == MOOD_WINDING_UP &&
            (monster->move == MOVE_SLAM || monster->move == MOVE_BURST))
            add_warning(
                frame, monster_between(frame, i), nature_of(frame->locale.content, monster)->blast,
                min_float((float)monster->mood_ticks / (float)windup_ticks(frame->locale, monster),
                          1),
                DANGER);
    }
    for (int i = 0; i < floor->shot_count; i++)
        add_shot(frame, &floor->shots[i]);
}
