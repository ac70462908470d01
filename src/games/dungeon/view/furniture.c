// What is built of faces but is no sector: tables, chests, and pictures on walls and floors.

#include "games/dungeon/view/polygon.h"
#include "games/dungeon/view/view.h"

static const float TABLE_HEIGHT = 0.86f;
static const float CHEST_HEIGHT = 0.56f;
static const float LID_HEIGHT = 0.3f;
static const float LID_OPEN = 105 * DEGREE;
static const float LID_SECONDS = 0.25f;
static const float DECAL_LIFT = 0.012f;
static const Vec2 LEVER_SIZE = {0.45f, 0.75f};
static const Vec2 CORNER_SHARES[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

enum { LID_STAVES = 5 };

// The normal is on the side from which the corners run clockwise.
static void add_panel(const Frame *frame, Facet face, Vec2 repeats) {
    Vec3 a = vec3_subtract(face.corners[1], face.corners[0]);
    Vec3 b = vec3_subtract(face.corners[3], face.corners[0]);
    Vec3 normal = {{a.at.y * b.z - a.z * b.at.y, a.z * b.at.x - a.at.x * b.z},
                   vec2_cross(a.at, b.at)};
    float towards =
        vec3_dot(normal, vec3_subtract(frame->camera.position, face.corners[0])) > 0 ? 1 : -1;
    face.normal = vec3_scale(normal, towards / max_float(sqrtf(vec3_dot(normal, normal)), 1e-6f));
    for (int i = 0; i < 4; i++)
        face.places[i] = vec2(CORNER_SHARES[i].x * repeats.x, CORNER_SHARES[i].y * repeats.y);
    add_facet(frame, WHOLE_WINDOW, &face);
}

typedef struct {
    Vec2 centre, size;
    float yaw;
    Gap span;
    Vec2 repeats;
} Crate;

static void add_box(const Frame *frame, Facet look, Crate box, Material top) {
    Vec2 corners[4];
    box_corners(box.centre, box.size, box.yaw, corners);
    for (int i = 0; i < 4; i++) {
        Vec2 left = corners[(i + 1) % 4];
        Vec2 right = corners[i];
        if (vec2_cross(vec2_subtract(right, left), vec2_subtract(frame->camera.position.at, left)) <
            0)
            continue;
        for (int k = 0; k < 4; k++)
            look.corners[k] =
                vec3(k == 0 || k == 3 ? left : right, k < 2 ? box.span.ceiling : box.span.floor);
        add_panel(frame, look, box.repeats);
    }
    for (int i = 0; i < 4; i++)
        look.corners[i] = vec3(corners[(i + 1) % 4], box.span.ceiling);
    look.material = top;
    if (top != MATERIAL_NONE)
        add_panel(frame, look, vec2(1, 0.7f));
}

static Facet look_in(const Frame *frame, int sector, Material material, float tint) {
    return (Facet){material, .light = frame->locale.terrain.map->sectors[sector].light,
                   .tint = tint, .foot = terrain_gap(frame->locale.terrain, sector).floor};
}

static void add_table(const Frame *frame, const Thing *table) {
    Facet wood = look_in(frame, table->sector, MATERIAL_WOOD, 0.7f);
    float floor = wood.foot;
    Vec2 legs[4];
    box_corners(table->position, vec2_subtract(table->size, vec2(0.4f, 0.35f)), table->yaw, legs);
    add_box(frame, wood,
            (Crate){table->position,
                    table->size,
                    table->yaw,
                    {floor + TABLE_HEIGHT - 0.1f, floor + TABLE_HEIGHT},
                    {1, 0.1f}},
            MATERIAL_WOOD);
    wood.tint = 0.45f;
    add_box(frame, wood,
            (Crate){table->position,
                    vec2_subtract(table->size, vec2(0.3f, 0.26f)),
                    table->yaw,
                    {floor + 0.62f, floor + TABLE_HEIGHT - 0.1f},
                    {1, 0.15f}},
            MATERIAL_NONE);
    for (int i = 0; i < 4; i++)
        add_box(frame, wood,
                (Crate){legs[i], {0.13f, 0.13f}, table->yaw, {floor, floor + 0.62f}, {0.1f, 0.1f}},
                MATERIAL_NONE);
    add_shadow(frame, vec3(table->position, floor), table->size.x * 0.75f, 0.8f);
}

// `foot` is the middle of its lower edge.
static void upright_corners(Vec3 foot, float yaw, Vec2 size, Vec3 corners[4]) {
    Vec2 along = vec2_scale(vec2_right(vec2_from_angle(yaw)), -size.x);
    for (int i = 0; i < 4; i++)
        corners[i] = vec3(vec2_advance(foot.at, along, CORNER_SHARES[i].x - 0.5f),
                          foot.z + size.y * (1 - CORNER_SHARES[i].y));
}

static void add_wall_decal(const Frame *frame, Facet look, const Sprite *sprite, Vec3 foot,
                           float yaw, Vec2 size) {
    look.material = MATERIAL_DECAL;
    look.normal = vec3_from_angles(yaw, 0);
    upright_corners(foot, yaw, size, look.corners);
    for (int i = 0; i < 4; i++)
        look.places[i] = sprite_place(sprite, CORNER_SHARES[i]);
    if (vec3_dot(look.normal, vec3_subtract(frame->camera.position, foot)) > 0)
        add_facet(frame, WHOLE_WINDOW, &look);
}

// Half a barrel, hinged at the back.
static void add_lid(const Frame *frame, Facet look, const Chest *chest, float angle) {
    Vec2 corners[4];
    box_corners(chest->position, CHEST_SIZE, chest->yaw, corners);
    Vec3 hinges[] = {{corners[0], look.foot + CHEST_HEIGHT},
                     {corners[3], look.foot + CHEST_HEIGHT}};
    Vec3 arcs[2][LID_STAVES + 1];
    for (int i = 0; i < 2 * (LID_STAVES + 1); i++) {
        int stave = i / 2;
        float turn = PI * (float)stave / LID_STAVES;
        Vec3 along = vec3_advance(hinges[i % 2], vec3_from_angles(chest->yaw, angle),
                                  CHEST_SIZE.y * (1 - cosine(turn)) / 2);
        arcs[i % 2][stave] = vec3_advance(along, vec3_from_angles(chest->yaw, angle + PI / 2),
                                          LID_HEIGHT * sine(turn));
    }
    look.foot = NO_FOOT;
    for (int i = 0; i <= LID_STAVES; i++) {
        int next = (i + 1) % (LID_STAVES + 1);
        Facet stave = {look.material,
                       {arcs[0][i], arcs[1][i], arcs[1][next], arcs[0][next]},
                       .light = look.light,
                       .tint = next > 0 ? 0.9f : 0.5f,
                       .foot = NO_FOOT};
        add_panel(frame, stave, vec2(1, next > 0 ? 0.33f : 1));
    }
    for (int i = 0; i < 4; i++) {
        const Vec3 *arc = arcs[i % 2];
        int row = i / 2;
        Facet end = {MATERIAL_WOOD,
                     {arc[row], arc[LID_STAVES - row], arc[LID_STAVES - row - 1], arc[row + 1]},
                     .light = look.light,
                     .tint = 0.7f,
                     .foot = NO_FOOT};
        add_panel(frame, end, vec2(0.5f, 0.2f));
    }
}

static void add_chest(const Frame *frame, const Chest *chest, int sector) {
    Facet look = look_in(frame, sector, MATERIAL_CHEST, 1.1f);
    double opened_at = actor_of(frame->view, chest->id)->hurt_at;
    float shut = chest->open ? fading(frame->scene, opened_at, LID_SECONDS) : 1;
    add_box(
        frame, look,
        (Crate){
            chest->position, CHEST_SIZE, chest->yaw, {look.foot, look.foot + CHEST_HEIGHT}, {1, 1}},
        MATERIAL_CHEST);
    add_lid(frame, look, chest, LID_OPEN * (1 - shut * shut));
    Facet hoard = look;
    hoard.tint = fading(frame->scene, opened_at, 4) > 0 ? 1.5f : 0.08f;
    if (chest->open)
        add_box(frame, hoard,
                (Crate){chest->position,
                        vec2_subtract(CHEST_SIZE, vec2(0.12f, 0.12f)),
                        chest->yaw,
                        {look.foot + CHEST_HEIGHT, look.foot + CHEST_HEIGHT + 0.006f},
                        {1, 1}},
                hoard.tint > 1 ? MATERIAL_GOLD : MATERIAL_WOOD);
    look.tint = 2.5f;
    Vec2 front =
        vec2_advance(chest->position, vec2_from_angle(chest->yaw), CHEST_SIZE.y / 2 + DECAL_LIFT);
    if (chest->locked)
        add_wall_decal(frame, look, atlas_find(&frame->view->decals, "lock"),
                       vec3(front, look.foot + 0.2f), chest->yaw, vec2(0.28f, 0.35f));
    add_shadow(frame, vec3(chest->position, look.foot), 1.1f, 0.8f);
}

typedef struct {
    const Thing *thing;
    const Sprite *sprite;
    Vec2 outline[4];
    float lift;
} Rug;

static Vec2 place_on(const Rug *rug, Vec2 point) {
    Vec2 ahead = vec2_from_angle(rug->thing->yaw);
    Vec2 apart = vec2_subtract(point, rug->thing->position);
    return sprite_place(rug->sprite,
                        vec2(clamp(0.5f + vec2_cross(ahead, apart) / rug->thing->size.x, 0, 1),
                             clamp(0.5f - vec2_dot(ahead, apart) / rug->thing->size.y, 0, 1)));
}

// It lies on every floor that it covers, and climbs the steps between them.
static void lay_rug_in(const Frame *frame, const Rug *rug, int index) {
    Terrain terrain = frame->locale.terrain;
    const Sector *sector = &terrain.map->sectors[index];
    // Cloth and runes are brighter than stains.
    bool is_stain = rug->thing->kind == THING_PROP && rug->thing->size.x == rug->thing->size.y &&
                    rug->thing->glow.radius == 0;
    Facet face = look_in(frame, index, MATERIAL_DECAL, is_stain ? 0.9f : 1.7f);
    float floor = face.foot;
    face.foot = NO_FOOT;
    face.normal.z = 1;
    for (int i = 0; i < sector->tile_count; i++) {
        Polygon part = polygon_of_tile(&terrain.map->tiles[sector->first_tile + i]);
        polygon_cut(&part, rug->outline, 4);
        for (int quad = 0; quad < polygon_quads(&part); quad++) {
            for (int k = 0; k < 4; k++) {
                face.corners[k] = vec3(polygon_corner(&part, quad, k), floor + rug->lift);
                face.places[k] = place_on(rug, face.corners[k].at);
            }
            add_facet(frame, WHOLE_WINDOW, &face);
        }
    }
    for (int i = 0; i < sector->line_count; i++) {
        const Line *line = &terrain.map->lines[terrain.map->sector_lines[sector->first_line + i]];
        float rise = terrain_opening(terrain, line).floor - floor;
        Vec2 ends[] = {line->from, line->to};
        if (rise <= 0 || rise > STEP_HEIGHT / 2 ||
            !segment_cut(&ends[0], &ends[1], rug->outline, 4))
            continue;
        face.normal = vec3(line_normal(line, line->sides[0].sector != index), 0);
        for (int k = 0; k < 4; k++) {
            Vec2 end = ends[k == 1 || k == 2];
            face.corners[k] = vec3(vec2_advance(end, face.normal.at, rug->lift),
                                   floor + rug->lift + (k < 2 ? rise : 0));
            face.places[k] = place_on(rug, vec2_advance(end, face.normal.at, k < 2 ? 0 : rise));
        }
        add_facet(frame, WHOLE_WINDOW, &face);
    }
}

static void add_rug(const Frame *frame, const Thing *thing, const char *sprite, int number) {
    const Portals *portals = &frame->view->portals;
    Rug rug = {thing, atlas_find(&frame->view->decals, sprite),
               .lift = DECAL_LIFT + 0.002f * (float)(number % 5)};
    float reach = vec2_length(thing->size) / 2;
    Billboard seen;
    if (!billboard_at(frame, vec3(thing->position, frame->camera.position.z), 2 * reach, &seen) &&
        fabsf(seen.anchor.depth) > 2 * reach)
        return;
    box_corners(thing->position, thing->size, thing->yaw, rug.outline);
    for (int i = 0; i < portals->count; i++) {
        const Sector *sector = &frame->locale.terrain.map->sectors[portals->order[i]];
        if (rect_contains(rect_inset(sector->bounds, -reach), thing->position) &&
            fabsf(sector->floor - frame->locale.terrain.map->sectors[thing->sector].floor) <
                2 * STEP_HEIGHT)
            lay_rug_in(frame, &rug, portals->order[i]);
    }
}

static void add_seal(const Frame *frame, const Thing *thing, Vec3 foot) {
    Card card =
        card_of(atlas_find(&frame->view->decals, "seal"),
                shade_of_light(WHITE, 0.85f + 0.2f * swing(frame->scene, 0.45f, 0)), SIGHT_RANGE);
    Vec3 corners[4];
    upright_corners(foot, thing->yaw, thing->size, corners);
    for (int i = 0; i < 4; i++)
        card.corners[i] = camera_clip(&frame->camera, corners[i]);
    card.shade = shade_in_fog(&frame->lighting, card.shade, card.corners[0].depth);
    if (!has_happened(&frame->sight->progress, STORY_SILVER_DOOR_OPENED))
        renderer_card(frame->view->renderer, &card);
}

// A picture on a secret door goes when the door does.
static bool has_lost_its_wall(const Frame *frame, const Thing *thing) {
    Terrain terrain = frame->locale.terrain;
    int behind = map_sector_at(terrain.map,
                               vec2_advance(thing->position, vec2_from_angle(thing->yaw), -0.1f));
    int mover = behind != NO_SECTOR ? terrain.map->sectors[behind].mover : NO_MOVER;
    return mover != NO_MOVER && terrain.map->movers[mover].is_hidden &&
           terrain.movers[mover].share > 0;
}

static void add_thing(const Frame *frame, const Thing *thing) {
    const Atlas *decals = &frame->view->decals;
    Facet look = look_in(frame, thing->sector, MATERIAL_DECAL, 1);
    Vec3 foot = vec3(thing->position, look.foot + thing->z);
    if (thing->kind == THING_LEVER) {
        look.light += 4;
        add_wall_decal(
            frame, look,
            atlas_frame(decals, "lever", effect_is_on(frame->locale.terrain, thing->effect)), foot,
            thing->yaw, LEVER_SIZE);
    } else if (thing->kind == THING_TRAP) {
        look.light += 3;
        foot.z -= 0.3f * thing->size.y;
        add_wall_decal(frame, look, atlas_find(decals, "darts"), foot, thing->yaw, thing->size);
    } else if (PROPS[thing->variant].mount == MOUNT_WALL && !has_lost_its_wall(frame, thing)) {
        look.light += PROPS[thing->variant].sheen;
        add_wall_decal(frame, look, atlas_find(decals, PROPS[thing->variant].sprite), foot,
                       thing->yaw, thing->size);
    } else if (PROPS[thing->variant].mount == MOUNT_SHINING) {
        add_seal(frame, thing, foot);
    } else if (PROPS[thing->variant].mount == MOUNT_TABLE) {
        add_table(frame, thing);
    }
}

void add_furniture(const Frame *frame) {
    const Map *map = frame->locale.terrain.map;
    const Floor *floor = frame->locale.floor;
    for (int i = 0; i < map->thing_count; i++) {
        const Thing *thing = &map->things[i];
        if (thing->kind == THING_PROP && PROPS[thing->variant].mount == MOUNT_FLOOR)
            add_rug(frame, thing, PROPS[thing->variant].sprite, i);
        else if (thing->kind == THING_TRAP && thing->variant != TRAP_DARTS)
            add_rug(frame, thing, thing->variant == TRAP_VENT ? "vent" : "plate", i);
        else if ((thing->kind == THING_PROP || thing->kind == THING_LEVER ||
                  thing->kind == THING_TRAP) &&
                 is_shown(frame, thing->sector))
            add_thing(frame, thing);
    }
    for (const Chest *chest = floor->chests; chest < floor->chests + floor->chest_count; chest++) {
        int sector = map_sector_at(map, chest->position);
        if (is_shown(frame, sector))
            add_chest(frame, chest, sector);
    }
}
